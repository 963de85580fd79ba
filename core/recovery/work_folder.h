#pragma once

#include "core/disk/descriptor.h"
#include "core/disk/file_path.h"

#include <memory>
#include <vector>

namespace nearside {

/// The private folder that keeps one diagram's unsaved work. Its holder has a lock, which other machines see too and
/// which the system lifts when the holder dies. So a folder that can be claimed is one that was abandoned.
class WorkFolder {
public:
    /// `$XDG_STATE_HOME/nearside`.
    [[nodiscard]] static FilePath home();
    /// The paths of those that nobody holds, the newest first.
    [[nodiscard]] static std::vector<FilePath> abandoned();

    /// Throws `Error`.
    [[nodiscard]] static std::unique_ptr<WorkFolder> create();
    /// Null if it is held already, or gone.
    [[nodiscard]] static std::unique_ptr<WorkFolder> claim(const FilePath& path);

    /// Takes no lock. Use `create` or `claim`.
    explicit WorkFolder(FilePath path) : path_(std::move(path)) {}

    /// Without this file, the rest is rubbish.
    [[nodiscard]] static FilePath originFileIn(const FilePath& folder) { return folder / "origin.json"; }
    [[nodiscard]] FilePath originFile() const { return originFileIn(path_); }
    [[nodiscard]] FilePath baseFile() const { return path_ / "base.nearside.json"; }
    [[nodiscard]] FilePath editsFile() const { return path_ / "edits.jsonl"; }
    [[nodiscard]] FilePath draftFile() const { return path_ / "draft.jsonl"; }

    /// Notes that an edit was made which the folder lacks. This works on a full disk too.
    void markIncomplete() const;
    [[nodiscard]] bool isMarkedIncomplete() const;

    /// Takes the place of `other` in one step, by taking its origin, and then removes it. Throws `Error`.
    void succeed(const WorkFolder& other) const;
    void remove() const;
    /// Keeps the files, where `abandoned` no longer finds them. Returns their folder.
    FilePath setAside() const;

private:
    [[nodiscard]] bool lock();
    /// It is emptied to mark the folder as incomplete, since that takes no room.
    [[nodiscard]] FilePath completeFile() const { return path_ / "complete"; }

    FilePath path_;
    Descriptor lockedFolder_;
    Descriptor lockedFile_;
};

} // namespace nearside
