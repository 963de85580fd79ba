#pragma once

#include "core/document/label.h"

namespace nearside::dot {

/// Sets the family, and the weight and the slant if the name has them, as "Times-BoldItalic" does.
void readFontName(std::string_view name, TextFormat& format);

/// A name that Graphviz knows for one of our families.
[[nodiscard]] std::string fontNameFor(std::string_view family);

} // namespace nearside::dot
