#include "core/disk/disk.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/disk/descriptor.h"
#include "core/disk/permissions.h"
#include "core/document/id.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <tuple>

namespace nearside {
namespace {

namespace fs = std::filesystem;

/// The most that is read or written between two looks at whether the job was cancelled.
constexpr std::size_t bytesAtOnce = 4 << 20;

std::string lastSystemError()
{
    return qt_error_string(errno).toStdString();
}

Error unwritable(const FilePath& path, const std::string& cause)
{
    return Error{"cannot be written: " + cause}.in(path.native());
}

/// The file that `path` leads to through symbolic links, which need not exist yet.
FilePath targetOf(const FilePath& path)
{
    constexpr int mostLinks = 40; // As in Linux.
    std::error_code failure;
    fs::path target = fs::absolute(path, failure);
    for (int links = 0; fs::is_symlink(target, failure); ++links) {
        if (links == mostLinks)
            throw unwritable(path, "its symbolic links go round in a ring");
        target = target.parent_path() / fs::read_symlink(target, failure);
    }
    return target;
}

bool mayWrite(const FilePath& path)
{
    return ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0 || (errno != EACCES && errno != EROFS);
}

/// Why `target` cannot be replaced, where the system's own words would blame the wrong thing. Empty if it can.
std::string obstacleAt(const FilePath& target)
{
    std::error_code failure;
    const fs::file_status old = fs::status(target, failure);
    const FilePath folder = target.parent_path();
    if (fs::exists(old) && !fs::is_regular_file(old))
        return fs::is_directory(old) ? "it is a folder" : "it is a device or a pipe";
    if (!fs::is_directory(folder, failure) && failure != std::errc::permission_denied)
        return "the folder " + folder.native() + " does not exist";
    if (!mayWrite(folder))
        return "the folder " + folder.native() + " is read-only";
    return mayWrite(target) ? "" : "it is read-only";
}

/// A new file that is to take another's place. Where the system allows, it has no name until then, so that a crash
/// leaves nothing behind.
class Replacement {
public:
    /// Check `descriptor()`.
    Replacement(const FilePath& folder, mode_t mode) : name_(folder / (".nearside-" + randomId()))
    {
        if (::access("/proc/self/fd", X_OK) == 0)
            file_ = Descriptor(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
        if (file_)
            return;
        file_ = Descriptor(::open(name_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
        named_ = static_cast<bool>(file_);
    }
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement()
    {
        if (named_)
            ::unlink(name_.c_str());
    }

    [[nodiscard]] const Descriptor& descriptor() const { return file_; }

    [[nodiscard]] bool takePlaceOf(const FilePath& target)
    {
        const std::string unnamed = "/proc/self/fd/" + std::to_string(file_.number());
        named_ = named_ || ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name_.c_str(), AT_SYMLINK_FOLLOW) == 0;
        if (!named_ || ::rename(name_.c_str(), target.c_str()) != 0)
            return false;
        named_ = false;
        return true;
    }

private:
    FilePath name_;
    Descriptor file_;
    bool named_ = false;
};

} // namespace

std::string readFile(const FilePath& path)
{
    const auto failure = [&](const std::string& cause) { return Error{"cannot be read: " + cause}.in(path.native()); };
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat facts{};
    if (!file || ::fstat(file.number(), &facts) != 0)
        throw failure(lastSystemError());
    if (S_ISDIR(facts.st_mode))
        throw failure("it is a folder");

    // A pipe has no size, so read until the end.
    std::string bytes;
    std::size_t filled = 0;
    for (std::size_t room = facts.st_size + 4096;; room = std::min(filled * 2, limits::fileBytes + 1)) {
        if (std::max<std::size_t>(filled, facts.st_size) > limits::fileBytes)
            throw failure("it is larger than " + std::to_string(limits::fileBytes >> 30) + " GB");
        bytes.resize(room);
        while (filled < room) {
            stopIfCancelled();
            const ssize_t count = ::read(file.number(), bytes.data() + filled, std::min(room - filled, bytesAtOnce));
            if (count == 0) {
                bytes.resize(filled);
                return bytes;
            }
            if (count > 0)
                filled += count;
            else if (errno != EINTR)
                throw failure(lastSystemError());
        }
    }
}

void writeFile(const FilePath& path, std::string_view bytes, Access access)
{
    std::ignore = writeFileIf([] { return true; }, path, bytes, access);
}

bool writeFileIf(const std::function<bool()>& mayReplace, const FilePath& path, std::string_view bytes, Access access)
{
    const FilePath target = targetOf(path);
    if (const std::string obstacle = obstacleAt(target); !obstacle.empty())
        throw unwritable(path, obstacle);
    const bool replaces = sizeOfFile(target).has_value();
    Replacement file(target.parent_path(), replaces || access == Access::OwnerOnly ? S_IRUSR | S_IWUSR : DEFFILEMODE);
    if (!file.descriptor())
        throw unwritable(path, lastSystemError());
    if (access == Access::Usual)
        copyPermissions(target, file.descriptor().number());

    writeAndSync(file.descriptor().number(), bytes, path);
    reportProgress(1);
    if (!mayReplace())
        return false;
    if (!file.takePlaceOf(target))
        throw unwritable(path, lastSystemError());
    syncFolder(target.parent_path());
    return true;
}

void writeAndSync(int descriptor, std::string_view bytes, const FilePath& path)
{
    for (std::size_t done = 0; done < bytes.size();) {
        reportProgress(static_cast<double>(done) / static_cast<double>(bytes.size()));
        const std::string_view piece = bytes.substr(done, bytesAtOnce);
        if (const ssize_t count = ::write(descriptor, piece.data(), piece.size()); count >= 0)
            done += count;
        else if (errno != EINTR)
            throw unwritable(path, lastSystemError());
    }
    // Some file systems report a full disk only now. EINVAL is from one that cannot sync at all.
    if (::fsync(descriptor) != 0 && errno != EINVAL)
        throw unwritable(path, lastSystemError());
}

void syncFolder(const FilePath& folder)
{
    if (const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)); opened)
        ::fsync(opened.number());
}

bool isSameFile(const FilePath& path, const FilePath& other)
{
    std::error_code failure;
    const fs::path resolved = fs::canonical(path, failure);
    return !path.empty() && (path == other || (!resolved.empty() && resolved == fs::canonical(other, failure)));
}

std::optional<std::size_t> sizeOfFile(const FilePath& path)
{
    std::error_code failure;
    const std::size_t size = fs::file_size(path, failure);
    return failure ? std::nullopt : std::optional(size);
}

} // namespace nearside
