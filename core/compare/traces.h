#pragma once

#include "core/compare/versions.h"

// A layout and a text diagram leave traces on an element: its plan, its `textRole` and its `fromText`. Nobody wrote
// those or could choose between two of them, so they are never in conflict.
namespace nearside {

[[nodiscard]] Element withoutTraces(Element element);

/// `merged` has none yet. All three versions must be there.
[[nodiscard]] Element withMergedTraces(Element merged, const Versions<Element>& element);

} // namespace nearside
