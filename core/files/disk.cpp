#include "core/files/disk.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <fcntl.h>
#include <unistd.h>

#include <tuple>

namespace nearside {
namespace {

/// The most that is read or written between two looks at whether the job was cancelled.
constexpr std::size_t bytesAtOnce = 4 << 20;

/// Why no file can be begun at `path`, where the system's own words would blame the wrong thing.
QString obstacleAt(const QString& path, const QString& systemCause)
{
    const QFileInfo file(QFileInfo(path).isSymLink() ? QFileInfo(path).symLinkTarget() : path);
    const QFileInfo folder(file.absolutePath());
    if (file.isDir())
        return "it is a folder";
    if (!folder.isDir())
        return QString("the folder %1 does not exist").arg(folder.filePath());
    if (!folder.isWritable())
        return QString("the folder %1 is read-only").arg(folder.filePath());
    return file.exists() && !file.isWritable() ? "it is read-only" : systemCause;
}

/// Only root may give a file away, but any member of its group may keep that.
void keepOwners(const QFileInfo& old, int descriptor)
{
    if (old.exists() && ::fchown(descriptor, old.ownerId(), old.groupId()) != 0)
        std::ignore = ::fchown(descriptor, ::geteuid(), old.groupId());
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
    const auto failure = [&](const QString& cause) {
        return Error{"cannot be written: " + cause.toStdString()}.in(path.toStdString());
    };
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly | QFile::Unbuffered))
        throw failure(obstacleAt(path, file.errorString()));
    keepOwners(QFileInfo(path), file.handle());
    if (access == Access::OwnerOnly)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);

    // `commit` alone can succeed on a full disk, and leave a file that is cut short.
    for (std::size_t done = 0; done < bytes.size(); done += bytesAtOnce) {
        reportProgress(static_cast<double>(done) / static_cast<double>(bytes.size()));
        const std::string_view piece = bytes.substr(done, bytesAtOnce);
        if (file.write(piece.data(), std::ssize(piece)) != std::ssize(piece) || !file.flush())
            throw failure(file.errorString());
    }
    // Some file systems report a full disk only now. EINVAL is from one that cannot sync at all.
    if (::fsync(file.handle()) != 0 && errno != EINVAL)
        throw failure(qt_error_string());
    reportProgress(1);
    if (!file.commit())
        throw failure(file.errorString());
    syncFolder(QFileInfo(path).canonicalPath());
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
