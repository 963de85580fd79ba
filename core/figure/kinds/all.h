#pragma once

#include "core/figure/kinds/construction.h"
#include "core/figure/kinds/dimension.h"
#include "core/figure/kinds/image.h"
#include "core/figure/kinds/line.h"
#include "core/figure/kinds/path.h"
#include "core/figure/kinds/sequence.h"
#include "core/figure/kinds/shape.h"
#include "core/figure/kinds/solid.h"
#include "core/figure/kinds/table.h"

// How each kind of element looks. Its file has one overload of each of these, for a `Drawn` of its body.
//
//   figureOf, reachOf           As in figure.h, but without the labels.
//   factsOf                     Its `FigureFacts`.
//   outlineOf, boxOf, portsOf   As in outline.h.
//   placeOf                     As in label_placement.h.
//   traitsOf                    As in traits.h, but without those that every element has.
namespace nearside::kinds {

/// Calls `ask` with the element as a `Drawn` of its kind.
auto visitDrawn(const Element& element, const Resolved& resolved, const auto& ask)
{
    return element.visit(
        [&]<class Body>(const Body& body) { return ask(Drawn<Body>{body, element, *element.style, resolved}); });
}

} // namespace nearside::kinds
