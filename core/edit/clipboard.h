#pragma once

#include "core/edit/elements.h"

namespace nearside {

/// The selection as a page of its own. Glue within it is kept, and glue to anything outside it is dropped.
/// It holds only what is in sight: nothing from a hidden layer, and no name of a layer or of the page.
[[nodiscard]] Page copyOf(const Scene& scene, const Selection& selection);

/// Gives the id that something takes in place of its own.
using Naming = std::function<Id(const Id&)>;

/// Adds all that is on `copied`, moved by `offset`, with ids as `renewedContents` gives them.
[[nodiscard]] Change paste(const Scene& scene, const Page& copied, Vector offset, const Destination& destination = {},
                           const Naming& naming = {});

/// Where to paste `copied`, if not at `offset`: a copy that lay exactly on its twin would not be noticed. It takes the
/// next clear place in `view`, row by row, and if there is none, lies a little aside.
[[nodiscard]] Vector steppedAside(const Scene& scene, const Scene& copied, Vector offset, const Rect& view);

/// The same elements and groups, from back to front, with new ids and with their references to each other kept.
/// With no `naming` the ids are random, and the copies no longer count as made from text.
[[nodiscard]] std::pair<std::vector<Element>, std::vector<Group>> renewedContents(const Page& page,
                                                                                  const Naming& naming = {});

} // namespace nearside
