#pragma once

#include "core/figure/stroking.h"
#include "core/geometry/path.h"

// Qt loses its way in paths that reach far out of view, and gives up on a long run of dashes.
namespace nearside {

/// Figures that fill the same part of `view` as `path` does, and stay within it.
[[nodiscard]] Path fillWithin(const Path& path, const Rect& view);

/// The stretches of the outline that lie within `view`. With `dashes`, the lengths of dashes and gaps in turn, only the
/// dashes are left. They are counted from the start of each figure, so the view does not move them.
[[nodiscard]] Path strokeWithin(const Path& path, const Rect& view, std::span<const double> dashes = {});

/// The outline in pieces of a few steps each, less those that lie wholly outside `view`. Unless `stroking` is
/// round they overlap, so that each corner lies within one of them.
[[nodiscard]] std::vector<Path> piecesWithin(const Path& path, const Rect& view, const Stroking& stroking = {});

} // namespace nearside
