#pragma once

#include "core/document/element.h"

namespace nearside::drawio {

/// The value of `shape` in a style that draws the element's figure, without its text, within `frame`.
[[nodiscard]] std::string stencilOfFigure(const Element& element, const Frame& frame);

} // namespace nearside::drawio
