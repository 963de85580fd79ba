#pragma once

#include "core/document/element.h"

// What labels say: their words and their formulas, without formatting or places.
namespace nearside {

[[nodiscard]] Label unformatted(const Label& label);

/// All its labels, one below the other, as `Element::text` has them.
[[nodiscard]] Label joinedLabelsOf(const Element& element);

} // namespace nearside
