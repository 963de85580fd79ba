#pragma once

#include "core/document/element.h"

namespace nearside {

/// The picture in shades of grey, and as transparent as it was. An SVG becomes pixels, and a damaged picture stays as
/// it is. Recent ones are remembered. Safe to call from several threads.
[[nodiscard]] Shared<Picture> inGrey(const Shared<Picture>& picture);

} // namespace nearside
