#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace nearside {

/// Tells when the file at a path may have changed: written, replaced by a rename, removed, or brought back.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// An empty path stops it.
    void watch(const QString& path);

signals:
    /// Comes once the file has been still for a moment, and once after `watch`, for a change just before it.
    void touched();

private:
    struct Stamp {
        QString target;
        QDateTime changed;
        qint64 size = 0;

        bool operator==(const Stamp&) const = default;
    };

    void look();
    void renewWatches();

    QString path_;
    Stamp stamp_;
    bool moving_ = false;
    QFileSystemWatcher watcher_;
    QTimer pause_;
};

} // namespace nearside
