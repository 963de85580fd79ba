#pragma once

#include "core/document/element.h"
#include "core/formats/excalidraw/wording.h"

namespace nearside::excalidraw {

inline constexpr double frameCornerRadius = 8;

/// What shows of a member of `frame`, as elements of which the first has its id. Nothing if all of it shows.
///
/// As on Excalidraw's canvas, a member that lies wholly outside its frame shows whole, unless it is in a group.
[[nodiscard]] std::optional<std::vector<Element>> clippedBy(const Rect& frame, const Element& member,
                                                            const Wording& wording);

} // namespace nearside::excalidraw
