#pragma once

#include "core/solid/polyhedron.h"
#include "core/solid/segment3.h"

namespace nearside {

[[nodiscard]] std::vector<Point3> pointsAt(std::span<const Point3> points, std::span<const int> indices);

/// A mesh's polygons, and how they join. It refers to the points.
struct MeshSurface {
    struct Edge {
        int from = 0; ///< Less than `to`.
        int to = 0;
        int uses = 0;                   ///< How many polygons have it. On a closed surface, two.
        std::array<int, 2> polygons{};  ///< The first two of those.
        std::array<bool, 2> forwards{}; ///< Whether each of them runs from `from` to `to`.

        [[nodiscard]] int across(int polygon) const { return polygons[polygons[0] == polygon ? 1 : 0]; }
    };

    /// Leaves out the loops that have no area, and those that repeat another.
    MeshSurface(std::span<const Point3> allPoints, std::vector<Loop> loops);

    [[nodiscard]] std::vector<Point3> pointsOf(const Loop& loop) const { return pointsAt(points, loop); }
    [[nodiscard]] Segment3 segmentOf(const Edge& edge) const { return {points[edge.from], points[edge.to]}; }
    /// True if no edge has just one polygon.
    [[nodiscard]] bool isClosed() const;
    /// Winds the chosen polygons the other way.
    void flip(const std::vector<bool>& chosen);

    std::span<const Point3> points;
    std::vector<Loop> polygons;
    std::vector<Vector3> areaVectors;
    std::vector<Edge> edges;
    std::vector<std::vector<int>> joins; ///< For each polygon, those of its edges that have two uses.
};

/// The parts of a surface that hang together by their edges.
struct Shells {
    std::vector<int> ofPolygon;
    std::vector<double> volumes; ///< What each encloses, if it is closed.
    bool haveTwoSides = true;    ///< False if one is twisted like a Möbius strip, so that it can't be wound one way.
};

/// Winds each shell so that its normals point out of it.
[[nodiscard]] Shells windShells(MeshSurface& surface);

} // namespace nearside
