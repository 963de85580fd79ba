#include "ui/session/file_watcher.h"

#include <QGuiApplication>
#include <QWindow>

#include <sys/inotify.h>
#include <sys/stat.h>

#include <cstring>

namespace nearside {
namespace {

/// Git removes a file and then writes it, and no state in between should be taken for a version.
constexpr std::chrono::milliseconds stillness{100};

/// An unmounting is told without being asked for.
constexpr std::uint32_t departureEvents = IN_MOVE_SELF | IN_DELETE_SELF;
constexpr std::uint32_t fileEvents = departureEvents | IN_ATTRIB | IN_MODIFY;
constexpr std::uint32_t folderEvents = departureEvents | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE;

} // namespace

FileWatcher::FileWatcher() : inotify_(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC))
{
    pause_.setSingleShot(true);
    pause_.setInterval(stillness);
    polling_.setInterval(std::chrono::seconds(1));
    connect(&pause_, &QTimer::timeout, this, &FileWatcher::look);
    connect(&polling_, &QTimer::timeout, this, &FileWatcher::lookSoon);
    connect(&events_, &QSocketNotifier::activated, this, &FileWatcher::readEvents);
    // A network drive tells of no change that another machine makes.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &FileWatcher::lookSoon);
    if (inotify_) {
        events_.setSocket(inotify_.number());
        events_.setEnabled(true);
    }
}

void FileWatcher::watch(const FilePath& path)
{
    path_ = path;
    moving_ = !path.empty();
    renewWatches();
    pause_.start();
}

void FileWatcher::readEvents()
{
    std::array<char, 4096> bytes{};
    const ssize_t count = ::read(inotify_.number(), bytes.data(), bytes.size());
    for (ssize_t start = 0; start < count;) {
        inotify_event event{};
        std::memcpy(&event, bytes.data() + start, sizeof event);
        moving_ = moving_ || event.wd == fileWatch_;
        start += static_cast<ssize_t>(sizeof event + event.len);
    }
    lookSoon();
}

void FileWatcher::lookSoon()
{
    if (!path_.empty() && !pause_.isActive())
        pause_.start();
}

void FileWatcher::look()
{
    renewWatches();
    if (path_.empty())
        return;
    Stamp now{};
    if (struct stat file{}; ::stat(path_.c_str(), &file) == 0)
        now = {static_cast<std::int64_t>(file.st_dev), static_cast<std::int64_t>(file.st_ino), file.st_size,
               file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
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
    constexpr int mostLinks = 40; // As in Linux.
    const std::set<int> old = std::exchange(watches_, {});
    fileWatch_ = addWatch(path_, fileEvents);
    std::error_code failure;
    bool watched = fileWatch_ >= 0 || !std::filesystem::exists(path_, failure);
    FilePath name = path_;
    for (int links = 0; links < mostLinks && !name.empty(); ++links) {
        watched = watchFoldersAbove(name) && watched;
        const FilePath target = std::filesystem::read_symlink(name, failure);
        name = failure ? FilePath() : FilePath(name.parent_path() / target);
    }
    for (const int watch : old)
        if (!watches_.contains(watch))
            ::inotify_rm_watch(inotify_.number(), watch);
    if (watched)
        polling_.stop();
    else
        polling_.start();
}

/// Negative if it fails.
int FileWatcher::addWatch(const FilePath& path, std::uint32_t events)
{
    const int watch = ::inotify_add_watch(inotify_.number(), path.c_str(), events | IN_MASK_ADD);
    if (watch >= 0)
        watches_.insert(watch);
    return watch;
}

/// The nearest folder that exists tells of its entries, and the others only of their own going.
/// Returns false if the nearest cannot be watched.
bool FileWatcher::watchFoldersAbove(const FilePath& path)
{
    FilePath folder = path.parent_path();
    std::error_code failure;
    while (folder.has_relative_path() && !std::filesystem::is_directory(folder, failure))
        folder = folder.parent_path();
    const bool watched = addWatch(folder, folderEvents) >= 0;
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        addWatch(folder, departureEvents);
    }
    return watched;
}

} // namespace nearside
