#pragma once

#include "core/document/label.h"
#include "core/geometry/frame.h"

namespace nearside::jsoncanvas {

/// A card scrolls when it holds too much. We have no scrolling, so this makes the text smaller, and says if it did.
/// It estimates without consulting any font, so a conversion gives the same bytes on every machine.
bool shrinkToFit(Label& label, Style& style, const Frame& frame);

} // namespace nearside::jsoncanvas
