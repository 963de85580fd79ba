#pragma once

#include "core/constructing/assembly.h"

// The constructions of school geometry that take more than one command. Each adds to an assembly what its operands ask.
namespace nearside {

/// From a point and a straight in either order: the height, its named foot and its right angle. From the corners of a
/// triangle: all three. A foot that lies off its segment is joined to it by dashes.
void addHeights(Assembly& assembly);
/// From the corners of a triangle: the circle, its centre, and where it touches each side.
void addIncircle(Assembly& assembly);
/// From a point, a straight or a circle, and a conic or a curve, in either order: every tangent that there is.
void addTangents(Assembly& assembly);
/// From two points and a number of sides, on the side of the two where that number was given.
void addRegularPolygon(Assembly& assembly);
/// From a point, the length of the level side that starts there, and the two other amounts that `command` takes.
void addTriangle(Assembly& assembly, std::string_view command);
/// From a centre and two points: the shorter arc or sector, unless the other is asked for.
void addAboutCentre(Assembly& assembly, std::string_view command);

/// From a place and how far they reach across and up: axes, or a number line.
void addAxes(Assembly& assembly, bool hasHeight);
/// From a number line and two numbers in either order. One that asks for the other way is left out of the interval.
void addInterval(Assembly& assembly);
/// From a place. One that asks for the other way makes it a slider for an angle.
void addSlider(Assembly& assembly);

/// Applies `command` to each operand but the last `arguments`, which it takes too. A figure on named points is built
/// on their images, which are named with primes.
void addImages(Assembly& assembly, std::string_view command, std::size_t arguments);

/// The command on an arm's point, the vertex and the other arm's point. The operands are those three; two straights,
/// for the angle between the places where they were pointed at; or a polygon, for the corner nearest to that place.
[[nodiscard]] Recipe callOnAngle(const Assembly& assembly, std::string_view command);
/// The command on two points, in the order that has on its left the outside of their polygon, or else the pointer.
[[nodiscard]] Recipe callFacingOut(const Assembly& assembly, std::string_view command);
/// The region whose corners the operands are. A conic between two of them is followed the way that was pointed at.
[[nodiscard]] Recipe regionOf(const Assembly& assembly);
/// The region under one graph, or between two, from one x to another.
[[nodiscard]] Recipe areaOfGraphs(const Assembly& assembly);

} // namespace nearside
