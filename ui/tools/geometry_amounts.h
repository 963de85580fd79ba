#pragma once

#include "core/constructing/pointed.h"
#include "ui/tools/tool_context.h"

// How the geometry tools read an amount. Each of these is a `GeometryStep::Reader`: it takes what is typed, or else
// works one out from where the pointer is.
namespace nearside::amounts {

using Operands = std::vector<Operand>;
using Before = std::span<const Operand>;

/// After a centre.
Operands radius(ToolContext& context, const Pointed& pointed, Before before);
/// After two corners. The pointer stands for the centre.
Operands numberOfSides(ToolContext& context, const Pointed& pointed, Before before);
/// After two ends. It gives two numbers.
Operands ratio(ToolContext& context, const Pointed& pointed, Before before);
/// After a figure and a centre. The pointer stands for the image of the place where the figure was pointed at.
Operands angle(ToolContext& context, const Pointed& pointed, Before before);
Operands factor(ToolContext& context, const Pointed& pointed, Before before);

/// After a corner. Each gives AB and the two amounts for the third corner, and has to be typed.
Operands threeSides(ToolContext& context, const Pointed& pointed, Before before);
Operands sideAngleSide(ToolContext& context, const Pointed& pointed, Before before);
Operands angleSideAngle(ToolContext& context, const Pointed& pointed, Before before);

/// After an origin: how far axes reach across and up, in whole units.
Operands reachOfAxes(ToolContext& context, const Pointed& pointed, Before before);
/// A place on a number line. The first time, it gives the line before the number.
Operands bound(ToolContext& context, const Pointed& pointed, Before before);
/// After a graph: an x in its coordinates. That of a named point or a crossing follows it.
Operands abscissa(ToolContext& context, const Pointed& pointed, Before before);

/// No amount, but read in the same way: the corners and arcs of what is enclosed round the pointer.
Operands enclosure(ToolContext& context, const Pointed& pointed, Before before);

} // namespace nearside::amounts
