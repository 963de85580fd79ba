#pragma once

#include "core/scene/scene.h"

namespace nearside::drawio {

/// The figure's paths, for a shape in that style and frame.
[[nodiscard]] std::vector<OutlinePart> outlinePartsOf(const Figure& figure, const Style& style, const Frame& frame);

/// The value of `shape` in a style that draws the element's figure, without its text, within `frame`.
[[nodiscard]] std::string stencilOfFigure(const Element& element, const Frame& frame);

/// A shape that looks like the dimension, and has its number as a label.
[[nodiscard]] Element drawingOfDimension(const Scene& scene, Slot slot);

} // namespace nearside::drawio
