#pragma once

#include "core/document/label.h"

namespace nearside::geogebra {

/// A text that GeoGebra sets as LaTeX. With no dollar signs all of it is mathematics, and otherwise only what is
/// between them. A `\\` starts a new line anywhere.
[[nodiscard]] Label labelOfLatex(std::string_view latex);

} // namespace nearside::geogebra
