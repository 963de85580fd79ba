#pragma once

#include <QString>
#include <QStringList>

#include <memory>

namespace nearside {

/// The private folder that keeps one diagram's unsaved work. Its holder has a lock on it, which the system lifts when
/// the process dies. So a folder that can be claimed is one that was abandoned.
class WorkFolder {
public:
    /// `$XDG_STATE_HOME/nearside`.
    [[nodiscard]] static QString home();
    /// The paths of them all, held or not, the newest first.
    [[nodiscard]] static QStringList all();

    /// Throws `Error`.
    [[nodiscard]] static std::unique_ptr<WorkFolder> create();
    /// Null if it is held already, or gone.
    [[nodiscard]] static std::unique_ptr<WorkFolder> claim(const QString& path);

    /// Takes the lock if it is free. Use `create` or `claim`, which check that it was.
    explicit WorkFolder(QString path);
    ~WorkFolder();
    WorkFolder(const WorkFolder&) = delete;
    WorkFolder& operator=(const WorkFolder&) = delete;

    /// Written first and removed first: without this file, the rest is rubbish.
    [[nodiscard]] static QString originFileIn(const QString& folder) { return folder + "/origin.json"; }
    [[nodiscard]] QString originFile() const { return originFileIn(path_); }
    [[nodiscard]] QString baseFile() const { return path_ + "/base.nearside.json"; }
    [[nodiscard]] QString editsFile() const { return path_ + "/edits.jsonl"; }

    void remove() const;
    /// Keeps the files, where `all` no longer finds them. Returns their folder.
    QString setAside() const;

private:
    QString path_;
    int descriptor_;
    bool locked_;
};

} // namespace nearside
