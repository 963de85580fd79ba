#pragma once

#include "core/figure/label_placement.h"

namespace nearside {

/// A class box's label, split at its lines of "--".
struct Compartments {
    std::vector<PlacedText> texts;
    Path dividers; ///< In the page's coordinates.
    Vector size;   ///< The room that it all needs.
};

[[nodiscard]] Compartments compartmentsOf(const Label& label, const Style& style, const LabelPlace& place);

} // namespace nearside
