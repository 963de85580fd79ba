#include "core/files/disk.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <tuple>

namespace nearside {
namespace {

/// The most that is read or written between two looks at whether the job was cancelled.
constexpr std::size_t bytesAtOnce = 4 << 20;

Error unwritable(const QString& path, const QString& cause)
{
    return Error{"cannot be written: " + cause.toStdString()}.in(path.toStdString());
}

/// Why no file can be begun at `path`, where the system's own words would blame the wrong thing.
QString obstacleAt(const QString& path, const QString& systemCause)
{
    const QFileInfo file(QFileInfo(path).isSymLink() ? QFileInfo(path).symLinkTarget() : path);
    const QFileInfo folder(file.absolutePath());
    if (!folder.isDir())
        return QString("the folder %1 does not exist").arg(folder.filePath());
    if (!folder.isWritable())
        return QString("the folder %1 is read-only").arg(folder.filePath());
    return file.exists() && !file.isWritable() ? "it is read-only" : systemCause;
}

/// Qt's own copy of the permissions would give the owner whatever this process may do.
void keepOwnersAndMode(const QString& path, int descriptor)
{
    struct stat old{};
    if (::stat(QFile::encodeName(path).constData(), &old) != 0)
        return;
    // Only root may give a file away, but any member of its group may keep that.
    if (::fchown(descriptor, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(descriptor, ::geteuid(), old.st_gid);
    ::fchmod(descriptor, old.st_mode & ALLPERMS);
}

} // namespace

std::string readFile(const QString& path)
{
    const auto failure = [&](const QString& cause) {
        return Error{"cannot be read: " + cause.toStdString()}.in(path.toStdString());
    };
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw failure("it is a folder");
    if (!file.open(QFile::ReadOnly | QFile::Unbuffered))
        throw failure(file.errorString());

    // A pipe has no size, so read until the end.
    std::string bytes;
    std::size_t filled = 0;
    for (std::size_t room = file.size() + 4096;; room = std::min(filled * 2, limits::fileBytes + 1)) {
        if (std::max<std::size_t>(filled, file.size()) > limits::fileBytes)
            throw failure(QString("it is larger than %1 GB").arg(limits::fileBytes >> 30));
        bytes.resize(room);
        for (qint64 count = 0; filled < room; filled += count) {
            stopIfCancelled();
            count = file.read(bytes.data() + filled, static_cast<qint64>(std::min(room - filled, bytesAtOnce)));
            if (count < 0)
                throw failure(file.errorString());
            if (count == 0) {
                bytes.resize(filled);
                return bytes;
            }
        }
    }
}

void writeFile(const QString& path, std::string_view bytes, Access access)
{
    std::ignore = writeFileIf([] { return true; }, path, bytes, access);
}

bool writeFileIf(const std::function<bool()>& mayReplace, const QString& path, std::string_view bytes, Access access)
{
    const QFileInfo old(path);
    if (old.exists() && !old.isFile())
        throw unwritable(path, old.isDir() ? "it is a folder" : "it is a device or a pipe");
    // QSaveFile follows links too, but goes astray at a ".." in a folder that is itself reached by a link.
    QSaveFile file(old.exists() ? old.canonicalFilePath() : path);
    if (!file.open(QFile::WriteOnly | QFile::Unbuffered))
        throw unwritable(path, obstacleAt(path, file.errorString()));
    keepOwnersAndMode(path, file.handle());
    if (access == Access::OwnerOnly)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);

    // `commit` alone can succeed on a full disk, and leave a file that is cut short.
    writeAndSync(file.handle(), bytes, path);
    reportProgress(1);
    if (!mayReplace())
        return false;
    if (!file.commit())
        throw unwritable(path, file.errorString());
    syncFolder(QFileInfo(path).canonicalPath());
    return true;
}

void writeAndSync(int descriptor, std::string_view bytes, const QString& path)
{
    // Qt's own `write` drops the cause when only a part fits.
    for (std::size_t done = 0; done < bytes.size();) {
        reportProgress(static_cast<double>(done) / static_cast<double>(bytes.size()));
        const std::string_view piece = bytes.substr(done, bytesAtOnce);
        if (const ssize_t count = ::write(descriptor, piece.data(), piece.size()); count >= 0)
            done += count;
        else if (errno != EINTR)
            throw unwritable(path, qt_error_string());
    }
    // Some file systems report a full disk only now. EINVAL is from one that cannot sync at all.
    if (::fsync(descriptor) != 0 && errno != EINVAL)
        throw unwritable(path, qt_error_string());
}

void syncFolder(const QString& folder)
{
    if (const int descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

bool isSameFile(const QString& path, const QString& other)
{
    const QString resolved = QFileInfo(path).canonicalFilePath();
    return !path.isEmpty() &&
           (path == other || (!resolved.isEmpty() && resolved == QFileInfo(other).canonicalFilePath()));
}

} // namespace nearside
