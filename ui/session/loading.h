#pragma once

#include "core/recovery/recovery.h"
#include "core/scene/scene.h"

// The slow part of opening a diagram, which runs off the UI thread. Failures are thrown as `Error`.
namespace nearside {

struct Loaded {
    Reading reading;
    Origin origin;
    std::optional<Scene> scene;     ///< Of the page to show.
    std::optional<Journal> journal; ///< Only recovered work has one.
    QString trouble;                ///< Why some abandoned work could not be recovered.
    bool lacksEdits = false;        ///< The journal did not hold all of the work.
    bool isOnlyCopy = false;        ///< It cannot be read again, and so counts as unsaved.
};

enum class IfMissing { Fail, StartEmpty };

/// The file as it is on disk.
[[nodiscard]] Loaded loadSaved(const FilePath& path, IfMissing ifMissing);
/// The newest work that was abandoned on the file, even if that no longer opens, or else the file.
[[nodiscard]] Loaded loadOrRecover(const FilePath& path, IfMissing ifMissing);
/// The work in that folder, or an empty diagram if there is none to recover.
[[nodiscard]] Loaded loadAbandoned(const FilePath& folder);

} // namespace nearside
