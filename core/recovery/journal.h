#pragma once

#include "core/recovery/origin.h"

#include <memory>

namespace nearside {

class JournalFiles;
class WorkFolder;

/// Keeps one diagram's unsaved work on disk: a base, and each step since. Only `flush` waits for the disk.
///
/// The base is copied on one thread while the steps are written on another, so that a large diagram doesn't hold up
/// its first edit. Destroying a journal leaves its files, as a crash does.
class Journal {
public:
    enum class Base {
        Saved,   ///< The diagram's own file holds it, and stands in until the copy is whole.
        Unsaved, ///< Nothing can be recovered until the copy is whole.
    };

    Journal(Document base, Origin origin, Base sort);
    /// Goes on from abandoned work, of which `base` is the result, and waits for the disk. Whenever a crash comes,
    /// just one of the two can be recovered. After a failure, that is the abandoned one, which this holds
    /// and discards as its own. Work that is not `complete` stays marked so.
    Journal(Document base, std::unique_ptr<WorkFolder> abandoned, bool complete);

    /// After a crash, either all of the changes come back or none.
    void append(ChangeList changes);
    /// Keeps a change that is still being made, in place of the last such. `append` and an empty draft end it.
    void setDraft(Change draft);
    /// Follows a save. Any thread may call it, on its own copy of the journal, even after `discard`.
    void setOrigin(Origin origin);
    /// Goes on from another document. The files stay until the new ones can take their place.
    void restart(Document base, Origin origin);
    /// Removes the files. Nothing may be appended afterwards.
    void discard();

    /// Why the work is not being kept, or nothing. After a failure, what was written before it still recovers.
    [[nodiscard]] std::string failure() const;
    /// Tries again after a failure. `now` is the document as it stands. Any draft must be set again.
    void resume(const Document& now, const Origin& origin);
    /// True once all of the files are in place, until a failure.
    [[nodiscard]] bool isSound() const;
    /// Soon there is a `failure` if the files have been deleted.
    void inspect();

    /// Waits until every journal has done all that it was told. Any thread may call it.
    static void flush();

private:
    void moveToNewFiles(Document base, Origin origin);

    std::shared_ptr<JournalFiles> files_;
};

} // namespace nearside
