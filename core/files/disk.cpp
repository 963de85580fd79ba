#include "core/files/disk.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <fcntl.h>
#include <unistd.h>

namespace nearside {
namespace {

/// Makes a rename in the folder last through a power cut, which `QSaveFile` does not.
void syncFolder(const QString& folder)
{
    if (const int descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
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
            count = file.read(bytes.data() + filled, static_cast<qint64>(room - filled));
            if (count < 0)
                throw failure(file.errorString());
            if (count == 0) {
                bytes.resize(filled);
                return bytes;
            }
        }
    }
}

void writeFile(const QString& path, std::string_view bytes)
{
    QSaveFile file(path);
    // `commit` alone can succeed on a full disk, and leave a file that is cut short.
    const bool written = file.open(QFile::WriteOnly) &&
                         file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.flush() &&
                         file.commit();
    if (!written)
        throw Error{"cannot be written: " + file.errorString().toStdString()}.in(path.toStdString());
    syncFolder(QFileInfo(path).canonicalPath());
}

} // namespace nearside
