#pragma once

#include "core/document/element.h"
#include "core/formats/drawio/cells.h"

namespace nearside::drawio {

/// Makes a box stand for artwork that is not in the file: it can be seen, its label can be read, and it remembers
/// what it was. An icon with no label is given its name.
void makeStandIn(Element& box, const Cell& cell, Notes& notes);

/// Makes a stand-in translucent if it would hide a smaller shape of those `behind` it, as the real one may not have.
void uncover(Element& element, std::span<const Element> behind);

} // namespace nearside::drawio
