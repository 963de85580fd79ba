#pragma once

#include "core/document/document.h"
#include "core/recovery/origin.h"

#include <memory>
#include <optional>

namespace nearside {

class WorkFolder;

/// Keeps one diagram's unsaved work on disk: a base, and each change since. Only `flush` waits for the disk.
///
/// The base is copied on one thread while the changes are written on another, so that a large diagram doesn't hold up
/// its first edit. Until the copy is whole, the diagram's own file stands in for it.
/// Destroying a journal leaves its files, as a crash does.
class Journal {
public:
    Journal(Document base, Origin origin);
    /// Goes on from abandoned work, of which `base` is the result, and waits for the disk. Whenever a crash comes,
    /// just one of the two can be recovered. After a failure, that is the abandoned one, which this holds
    /// and discards as its own.
    Journal(Document base, std::unique_ptr<WorkFolder> abandoned);

    void append(Change change);
    /// Follows a save. Any thread may call it, on its own copy of the journal, even after `discard`.
    void setOrigin(Origin origin);
    /// Removes the files. Nothing may be appended afterwards.
    void discard();

    /// Why the work is not being kept, or nothing. After a failure, what was written before it still recovers.
    [[nodiscard]] std::string failure() const;

    /// Waits until every journal has done all that it was told. Any thread may call it.
    static void flush();

private:
    class Files;

    void begin(Document base, std::optional<Origin> origin);

    std::shared_ptr<Files> files_;
};

} // namespace nearside
