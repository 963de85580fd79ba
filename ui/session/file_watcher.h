#pragma once

#include "core/disk/descriptor.h"
#include "core/disk/file_path.h"

#include <QSocketNotifier>
#include <QTimer>

#include <array>
#include <set>

namespace nearside {

/// Tells when the file at a path may have changed: written, replaced by a rename, removed, or brought back.
/// It asks inotify itself, since `QFileSystemWatcher` takes only names that are UTF-8.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// An empty path stops it.
    void watch(const FilePath& path);

signals:
    /// Comes once the file has been still for a moment, and once after `watch`, for a change just before it.
    void touched();

private:
    /// Which file it is, its size, and when it last changed. All zeros if there is none.
    using Stamp = std::array<std::int64_t, 5>;

    void readEvents();
    void lookSoon();
    void look();
    void renewWatches();
    int addWatch(const FilePath& path, std::uint32_t events);
    bool watchFoldersAbove(const FilePath& path);

    FilePath path_;
    Stamp stamp_{};
    bool moving_ = false;
    Descriptor inotify_;
    QSocketNotifier events_{QSocketNotifier::Read};
    std::set<int> watches_;
    int fileWatch_ = -1;
    QTimer pause_;
    QTimer polling_; ///< While the system has no watches to spare.
};

} // namespace nearside
