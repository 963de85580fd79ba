#pragma once

#include "core/document/element.h"
#include "core/geometry/contour.h"

namespace nearside {

/// Gives the labels of `source`, which ran along `before`, to the elements that take its place. These start with one
/// for each of `pieces`. Free text is added to them for an outline that has been opened, and where there is no piece.
void handOverLabels(const Element& source, const Contour& before, std::span<const Contour> pieces,
                    std::vector<Element>& elements);

} // namespace nearside
