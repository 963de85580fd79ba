#pragma once

#include "core/formats/dia/appearance.h"
#include "core/formats/dia/object.h"

namespace nearside::dia {

/// Gives a shape its text as a label, at the place where Dia draws it.
void addText(Element& shape, const Object& object, TextBlock block);

/// Moves a free text to where its handle, its vertical alignment (by Dia's numbers) and its margin put it.
void hangFromHandle(TextBlock& block, const Style& style, Point handle, int verticalAlignment, double margin);

} // namespace nearside::dia
