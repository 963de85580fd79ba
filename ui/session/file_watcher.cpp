#include "ui/session/file_watcher.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QWindow>

namespace nearside {
namespace {

/// Git removes a file and then writes it, and no state in between should be taken for a version.
constexpr std::chrono::milliseconds stillness{100};

QString nearestFolderOf(const QString& path)
{
    QString folder = QFileInfo(path).absolutePath();
    while (!QFileInfo(folder).isDir())
        folder = QFileInfo(folder).absolutePath();
    return folder;
}

} // namespace

FileWatcher::FileWatcher()
{
    pause_.setSingleShot(true);
    pause_.setInterval(stillness);
    connect(&pause_, &QTimer::timeout, this, &FileWatcher::look);
    const auto lookSoon = [this] {
        if (!path_.isEmpty() && !pause_.isActive())
            pause_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this, lookSoon] {
        moving_ = true;
        lookSoon();
    });
    // A network drive tells of no change that another machine makes.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, lookSoon);
}

void FileWatcher::watch(const QString& path)
{
    path_ = path;
    moving_ = !path.isEmpty();
    renewWatches();
    pause_.start();
}

void FileWatcher::look()
{
    renewWatches();
    if (path_.isEmpty())
        return;
    const QFileInfo file(path_);
    const Stamp now{file.canonicalFilePath(), file.metadataChangeTime(), file.size()};
    if (std::exchange(stamp_, now) != now) {
        moving_ = true;
        pause_.start();
    } else if (std::exchange(moving_, false)) {
        emit touched();
    }
}

/// A watch follows the file that it was put on, not its name.
void FileWatcher::renewWatches()
{
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    if (path_.isEmpty())
        return;
    const QFileInfo file(path_);
    QStringList paths{nearestFolderOf(path_)};
    if (file.isSymLink())
        paths.append(nearestFolderOf(file.symLinkTarget()));
    if (file.exists())
        paths.append(path_);
    paths.removeDuplicates();
    watcher_.addPaths(paths);
}

} // namespace nearside
