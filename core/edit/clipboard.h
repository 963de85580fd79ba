#pragma once

#include "core/edit/elements.h"

namespace nearside {

/// The selection as a page of its own. Glue within it is kept, and glue to anything outside it is dropped.
/// It holds only what is in sight: nothing from a hidden layer, and no name of a layer or of the page.
[[nodiscard]] Page copyOf(const Scene& scene, const Selection& selection);

/// Adds all that is on `copied`, with new ids, moved by `offset`.
[[nodiscard]] Change paste(const Scene& scene, const Page& copied, Vector offset, const Destination& destination = {});

/// Where to paste `copied`, if not at `offset`: a copy that lay exactly on its twin would not be noticed. It takes the
/// next clear place in `view`, row by row, and if there is none, lies a little aside.
[[nodiscard]] Vector steppedAside(const Scene& scene, const Scene& copied, Vector offset, const Rect& view);

/// The same elements and groups, from back to front, with new ids and with their references to each other kept.
[[nodiscard]] std::pair<std::vector<Element>, std::vector<Group>> renewedContents(const Page& page);

} // namespace nearside
