#pragma once

#include <QString>
#include <QStringList>

#include <memory>

namespace nearside {

/// A hold on a folder that nobody else can have, in this process or another. The system lifts it when its holder dies.
class FolderLock {
public:
    enum class IfHeld { GiveUp, Wait };

    FolderLock(const QString& folder, IfHeld ifHeld);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    [[nodiscard]] bool isMine() const { return mine_; }

private:
    int descriptor_;
    bool mine_;
};

/// The private folder that keeps one diagram's unsaved work. Its holder has a lock on it, so a folder that can be
/// claimed is one that was abandoned.
class WorkFolder {
public:
    /// `$XDG_STATE_HOME/nearside`.
    [[nodiscard]] static QString home();
    /// The paths of those that nobody holds, the newest first.
    [[nodiscard]] static QStringList abandoned();

    /// Throws `Error`.
    [[nodiscard]] static std::unique_ptr<WorkFolder> create();
    /// Null if it is held already, or gone.
    [[nodiscard]] static std::unique_ptr<WorkFolder> claim(const QString& path);

    /// Takes the lock if it is free. Use `create` or `claim`, which check that it was.
    explicit WorkFolder(QString path) : path_(std::move(path)), lock_(path_, FolderLock::IfHeld::GiveUp) {}

    /// Without this file, the rest is rubbish.
    [[nodiscard]] static QString originFileIn(const QString& folder) { return folder + "/origin.json"; }
    [[nodiscard]] QString originFile() const { return originFileIn(path_); }
    [[nodiscard]] QString baseFile() const { return path_ + "/base.nearside.json"; }
    [[nodiscard]] QString editsFile() const { return path_ + "/edits.jsonl"; }

    /// Takes the place of `other` in one step, by taking its origin, and then removes it. Throws `Error`.
    void succeed(const WorkFolder& other) const;
    void remove() const;
    /// Keeps the files, where `abandoned` no longer finds them. Returns their folder.
    QString setAside() const;

private:
    QString path_;
    FolderLock lock_;
};

} // namespace nearside
