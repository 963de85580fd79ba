#pragma once

#include "core/solid/polyhedron.h"

namespace nearside {

/// Tolerances are fractions of a solid's size.
inline constexpr double defaultTolerance = 1e-4;
inline constexpr double leastTolerance = 1e-12;
inline constexpr double mostTolerance = 0.1;

inline constexpr std::size_t mostHullPoints = 3'000'000;

/// The smallest convex solid that holds some points.
struct Hull {
    Polyhedron solid;         ///< Its vertices keep the order that they had among the points.
    std::vector<int> sources; ///< For each vertex, its index among the points.
    std::size_t repeated = 0; ///< Points within the tolerance of an earlier one.
    std::size_t inner = 0;    ///< Other points that are no corners: they lie inside, on a face or on an edge.
};

/// Triangles within the tolerance of one plane become one face. Throws `Error` if the points enclose no volume.
[[nodiscard]] Hull hullOf(std::span<const Point3> points, double tolerance = defaultTolerance);

} // namespace nearside
