#pragma once

#include "core/document/document_builder.h"
#include "core/recovery/journal.h"

namespace nearside {

/// Unsaved work that no running editor holds.
struct AbandonedWork {
    FilePath folder;
    Origin origin;
};

/// The newest first.
[[nodiscard]] std::vector<AbandonedWork> abandonedWork();

struct Recovered {
    Reading reading;
    /// It has taken the place of the abandoned one, with `reading.document` as its base. There is none if all that was
    /// kept is saved already.
    std::optional<Journal> journal;
    bool complete = true; ///< False if some edits may be missing.
};

/// Takes the work over. `saved` is what its file holds now, or a blank document. Gives nothing if another editor was
/// quicker. Throws an `Error` that says where damaged work was set aside.
[[nodiscard]] std::optional<Recovered> recover(const AbandonedWork& work, const Document& saved);

} // namespace nearside
