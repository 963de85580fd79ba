#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// True for a `.ggb` and for the `geogebra.xml` within it, damaged or not.
[[nodiscard]] bool isGeogebra(std::string_view bytes);

/// Throws `Error`.
[[nodiscard]] Reading readGeogebra(std::string_view bytes);

} // namespace nearside
