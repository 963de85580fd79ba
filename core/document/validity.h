#pragma once

#include "core/document/element.h"

namespace nearside {

/// True if every position and size is finite and small enough for a file to hold.
[[nodiscard]] bool isWithinLimits(const Element& element);

/// Gives an element the one form that it has after saving and loading: no negative size, no empty label, and so on.
void normalise(Element& element);

void clampToRanges(Style& style);

} // namespace nearside
