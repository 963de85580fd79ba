#pragma once

#include "core/constructing/operands.h"

namespace nearside {

/// What there is to build on at the pointer. All of it exists and is in sight, and each list has the best first.
struct Pointed {
    /// The pointer and its reach are given on the page.
    Pointed(const Scene& within, Point pointer, double radius);

    const Scene& scene;
    Point at;     ///< In the plane.
    double reach; ///< In centimetres.

    std::vector<Operand> points;
    /// What a point can lie on. A polygon gives its sides, and axes each axis. A line or a ray counts all the way
    /// along.
    std::vector<Operand> strokes;
    std::vector<Operand> things;   ///< The whole elements that are hit, and then those that enclose the pointer.
    std::vector<Operand> backdrop; ///< What has an inside or a centre, and the axes, if their boxes hold the pointer.

    /// The innermost axes that the pointer is in, or the number line that it is on. Null if there are none.
    [[nodiscard]] const Operand* axes() const;
};

} // namespace nearside
