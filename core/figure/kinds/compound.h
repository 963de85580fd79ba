#pragma once

#include "core/figure/kinds/drawn.h"
#include "core/figure/parts.h"

// What is the same for every kind with parts. Each has one overload of these too, as in parts.h:
//
//   sizeOf, textOfPart, boxOfPart, partAt     The last takes a point in the frame's own coordinates.
namespace nearside::kinds {

template <Compound Body>
FigureFacts factsOf(const Drawn<Body>& /*compound*/)
{
    return {.hasMargin = std::is_same_v<Body, SequenceBody>};
}

template <Compound Body>
Rect boxOf(const Drawn<Body>& compound)
{
    return compound.body.frame.bounds();
}

template <Compound Body>
LabelPlace placeOf(const Label& label, const Drawn<Body>& compound)
{
    return placeInFrame(label, compound.style, compound.body.frame);
}

} // namespace nearside::kinds
