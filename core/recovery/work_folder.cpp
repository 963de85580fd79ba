#include "core/recovery/work_folder.h"

#include "core/base/error.h"
#include "core/disk/disk.h"
#include "core/document/id.h"

#include <QDateTime>
#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdio>

namespace nearside {
namespace {

namespace fs = std::filesystem;

/// NFS passes a lock on a file to its server, but keeps a lock on a folder to one machine.
FilePath lockFileIn(const FilePath& folder)
{
    return folder / "lock";
}

/// Asks without taking the lock, so that one who only looks is never mistaken for a holder.
bool isHeld(const FilePath& folder)
{
    const Descriptor file(::open(lockFileIn(folder).c_str(), O_RDONLY | O_CLOEXEC));
    if (!file)
        return errno != ENOENT;
    struct flock whole{.l_type = F_WRLCK};
    return ::fcntl(file.number(), F_OFD_GETLK, &whole) != 0 || whole.l_type != F_UNLCK;
}

} // namespace

FilePath WorkFolder::home()
{
    if (const fs::path state = qgetenv("XDG_STATE_HOME").toStdString(); state.is_absolute())
        return state / "nearside";
    const FilePath user = qgetenv("HOME").toStdString();
    return (user.is_absolute() ? user : FilePath(QDir::homePath())) / ".local/state/nearside";
}

std::vector<FilePath> WorkFolder::abandoned()
{
    std::vector<FilePath> paths;
    std::error_code failure;
    for (fs::directory_iterator entry(home(), failure); entry != end(entry); entry.increment(failure))
        if (entry->path().filename().native().starts_with("unsaved-") && !isHeld(entry->path()))
            paths.emplace_back(entry->path());
    std::ranges::sort(paths, std::greater{});
    return paths;
}

std::unique_ptr<WorkFolder> WorkFolder::create()
{
    const auto refusal = [](const std::string& cause) {
        return Error{"no folder can be made and locked there: " + cause}.in(home().native());
    };
    if (std::error_code failure; !fs::create_directories(home(), failure) && failure)
        throw refusal(failure.message());
    const std::string time = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz-").toStdString();
    auto folder = std::make_unique<WorkFolder>(home() / ("unsaved-" + time + randomId()));
    try {
        if (::chmod(home().c_str(), S_IRWXU) != 0 || ::mkdir(folder->path_.c_str(), S_IRWXU) != 0 || !folder->lock())
            throw refusal(qt_error_string().toStdString());
        writeFile(folder->completeFile(), "yes\n", Access::OwnerOnly);
    } catch (const Error&) {
        folder->remove();
        throw;
    }
    syncFolder(home().parent_path());
    syncFolder(home());
    return folder;
}

std::unique_ptr<WorkFolder> WorkFolder::claim(const FilePath& path)
{
    auto folder = std::make_unique<WorkFolder>(path);
    return folder->lock() ? std::move(folder) : nullptr;
}

bool WorkFolder::lock()
{
    lockedFolder_ = Descriptor(::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lockedFolder_ || (::flock(lockedFolder_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK))
        return false;
    lockedFile_ = Descriptor(::open(lockFileIn(path_).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    // On a read-only or full disk the folder's own lock must do, or the work could not be recovered at all.
    if (!lockedFile_)
        return !isHeld(path_);
    struct flock whole{.l_type = F_WRLCK};
    return ::fcntl(lockedFile_.number(), F_OFD_SETLK, &whole) == 0;
}

void WorkFolder::markIncomplete() const
{
    if (isMarkedIncomplete())
        return;
    const Descriptor emptied(
        ::open(completeFile().c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (emptied)
        ::fsync(emptied.number());
}

bool WorkFolder::isMarkedIncomplete() const
{
    return sizeOfFile(completeFile()) == 0U;
}

void WorkFolder::succeed(const WorkFolder& other) const
{
    if (sizeOfFile(other.originFile()) && std::rename(other.originFile().c_str(), originFile().c_str()) != 0)
        throw Error{"cannot be written: " + qt_error_string().toStdString()}.in(originFile().native());
    syncFolder(path_);
    other.remove();
}

void WorkFolder::remove() const
{
    std::error_code ignored;
    fs::remove(originFile(), ignored);
    fs::remove_all(path_, ignored);
}

FilePath WorkFolder::setAside() const
{
    const FilePath aside = home() / ("damaged-" + path_.filename().native());
    return std::rename(path_.c_str(), aside.c_str()) == 0 ? aside : path_;
}

} // namespace nearside
