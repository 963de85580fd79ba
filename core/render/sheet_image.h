#pragma once

#include "core/render/sheet.h"

namespace nearside {

/// Like `imageOf`, but much quicker for a large diagram: it leaves out what is too small to make out, as the canvas
/// does.
[[nodiscard]] QImage draftImageOf(const Sheet& sheet);

} // namespace nearside
