#pragma once

#include "core/document/element.h"
#include "core/figure/resolved.h"

namespace nearside {

/// The source of each formula in the element's labels, in a construction's caption, and in a solid's names.
[[nodiscard]] std::vector<std::string> formulasIn(const Element& element, const Resolved& resolved);

} // namespace nearside
