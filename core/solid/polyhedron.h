#pragma once

#include "core/solid/face.h"

#include <array>

namespace nearside {

/// The indices of a face's vertices, in order round it.
using Loop = std::vector<int>;

/// A point that turns with a solid: `t` of the way between two of its vertices. A vertex itself has `from == to`.
struct SolidPoint {
    int from = 0;
    int to = 0;
    double t = 0;

    bool operator==(const SolidPoint&) const = default;
};

/// A convex solid.
class Polyhedron {
public:
    struct Edge {
        int from = 0; ///< Less than `to`.
        int to = 0;
        std::array<int, 2> faces{};
    };

    /// The standard cube, with corners at ±5.
    Polyhedron();
    /// Winds each face so that its normal points outward. Throws `Error` unless the faces close round a volume.
    Polyhedron(std::vector<Point3> vertices, std::vector<Loop> loops);
    /// The same from faces whose shared corners are exactly equal.
    [[nodiscard]] static Polyhedron of(std::span<const Face> faces);

    [[nodiscard]] const std::vector<Point3>& vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
    /// One for each face.
    [[nodiscard]] const std::vector<Loop>& loops() const { return loops_; }
    [[nodiscard]] Face face(std::size_t index) const { return Face(pointsOf(loops_[index])); }
    /// The same as `face(index).normal()`, without the work.
    [[nodiscard]] Vector3 normal(std::size_t index) const { return areaVectors_[index].unit(); }

    [[nodiscard]] std::vector<Point3> pointsOf(const Loop& loop) const;
    /// True if both its vertices are ours, and it lies between them.
    [[nodiscard]] bool has(const SolidPoint& point) const;
    [[nodiscard]] Point3 at(const SolidPoint& point) const;

    /// The mean of the vertices.
    [[nodiscard]] Point3 centre() const { return centre_; }
    /// From the centre to the farthest vertex.
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] double volume() const;
    [[nodiscard]] double area() const;

    [[nodiscard]] Polyhedron rotated(Axis axis, double degrees, Pivot pivot = Pivot::Origin) const;

    bool operator==(const Polyhedron& other) const { return vertices_ == other.vertices_ && loops_ == other.loops_; }

private:
    void checkIndices() const;
    void windOutward();
    void findEdges();

    std::vector<Point3> vertices_;
    std::vector<Loop> loops_;
    std::vector<Vector3> areaVectors_;
    std::vector<Edge> edges_;
    Point3 centre_;
    double radius_ = 0;
};

} // namespace nearside
