#pragma once

#include "core/render/patches.h"

namespace nearside {

/// The picture with the pixels that lie under `covers` painted as those are. An SVG becomes pixels for that.
/// Nothing if that would change no pixel.
[[nodiscard]] std::optional<Picture> blankedUnder(const PlacedPicture& placed, std::span<const Patch* const> covers);

} // namespace nearside
