#pragma once

#include "core/graph/graph.h"

// How one element takes over what text says of it, and keeps the rest.
namespace nearside {

/// With the outline of `model`, or its arrowheads and its sort of stroke.
[[nodiscard]] Element withFormOf(Element element, const Element& model);

/// With the labels or the rows of `model`. Its labels keep their places and their colours, and its rows their ids.
[[nodiscard]] Element withWordsOf(Element element, const Element& model);

/// With all in which `now` differs from `before`. Its frame stays, though its text may no longer fit.
[[nodiscard]] Element followed(Element element, const Element& before, const Element& now);

/// The frame that `node` needs, now that it has followed the text and is no longer `old`. It shrinks only if its size
/// was still the one that the text gave it.
[[nodiscard]] Frame frameAfterFollowing(const Element& node, const Element& old, const GraphNode& said);

/// An edge as it is said from its other end.
[[nodiscard]] Element turnedRound(Element edge);

} // namespace nearside
