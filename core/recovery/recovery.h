#pragma once

#include "core/document/document_builder.h"
#include "core/recovery/journal.h"

namespace nearside {

/// Unsaved work that no running editor holds.
struct AbandonedWork {
    QString folder;
    Origin origin;
};

/// The newest first.
[[nodiscard]] std::vector<AbandonedWork> abandonedWork();

struct Recovered {
    Reading reading;
    Journal journal; ///< It has taken the place of the abandoned one, with `reading.document` as its base.
};

/// Takes the work over. `saved` is what its file holds now, or a blank document. Gives nothing if another editor was
/// quicker, or if the work is just what is saved. Throws an `Error` that says where damaged work was set aside.
[[nodiscard]] std::optional<Recovered> recover(const AbandonedWork& work, const Document& saved);

} // namespace nearside
