#include "core/solid/polyhedron.h"

#include "core/base/error.h"

#include <algorithm>
#include <map>

namespace nearside {
namespace {

/// One face's use of an edge.
struct HalfEdge {
    std::pair<int, int> ends; ///< The lesser first.
    int face = 0;
    bool forwards = false;
};

std::vector<HalfEdge> sortedHalfEdges(const std::vector<Loop>& loops)
{
    std::vector<HalfEdge> halves;
    for (int face = 0; face < std::ssize(loops); ++face)
        for (int from = loops[face].back(); const int to : loops[face]) {
            halves.push_back({std::minmax(from, to), face, from < to});
            from = to;
        }
    std::ranges::sort(halves, {}, &HalfEdge::ends);
    return halves;
}

} // namespace

Polyhedron::Polyhedron()
    : Polyhedron({{-5, 5, -5}, {5, 5, -5}, {5, 5, 5}, {-5, 5, 5}, {-5, -5, -5}, {5, -5, -5}, {5, -5, 5}, {-5, -5, 5}},
                 {{0, 1, 2, 3}, {4, 5, 6, 7}, {0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}})
{}

Polyhedron::Polyhedron(std::vector<Point3> vertices, std::vector<Loop> loops)
    : vertices_(std::move(vertices)), loops_(std::move(loops))
{
    checkIndices();
    centre_ = centreOf(vertices_);
    for (const Point3 vertex : vertices_)
        radius_ = std::max(radius_, vertex.distanceTo(centre_));
    windOutward();
    findEdges();
}

Polyhedron Polyhedron::of(std::span<const Face> faces)
{
    std::map<Point3, int> indices;
    std::vector<Point3> vertices;
    std::vector<Loop> loops;
    for (const Face& face : faces) {
        Loop& loop = loops.emplace_back();
        for (const Point3 point : face.points()) {
            const auto [entry, isNew] = indices.emplace(point, vertices.size());
            if (isNew)
                vertices.push_back(point);
            loop.push_back(entry->second);
        }
    }
    return {std::move(vertices), std::move(loops)};
}

void Polyhedron::checkIndices() const
{
    if (vertices_.size() < 4 || loops_.size() < 4)
        throw Error{"a solid needs four vertices and four faces, or more"};
    std::vector<int> lastFace(vertices_.size(), -1);
    for (int face = 0; face < std::ssize(loops_); ++face)
        for (const int vertex : loops_[face]) {
            const auto use = [&] { return "face " + std::to_string(face) + " names vertex " + std::to_string(vertex); };
            if (vertex < 0 || vertex >= std::ssize(vertices_))
                throw Error{use() + ", but the last is " + std::to_string(vertices_.size() - 1)};
            if (lastFace[vertex] == face)
                throw Error{use() + " twice"};
            lastFace[vertex] = face;
        }
    if (const auto unused = std::ranges::find(lastFace, -1); unused != lastFace.end())
        throw Error{"vertex " + std::to_string(unused - lastFace.begin()) + " is on no face"};
}

void Polyhedron::windOutward()
{
    areaVectors_.reserve(loops_.size());
    for (Loop& loop : loops_) {
        std::vector<Point3> points = pointsOf(loop);
        if (!enclosesArea(points))
            throw Error{"face " + std::to_string(areaVectors_.size()) +
                        " needs three vertices that are not on one line"};
        const double height = areaVectorOf(points).unit().dot(centreOf(points) - centre_);
        if (std::abs(height) <= 1e-13 * radius_)
            throw Error{"the solid is flat, or not convex"};
        if (height < 0) {
            std::reverse(loop.begin() + 1, loop.end());
            std::reverse(points.begin() + 1, points.end());
        }
        areaVectors_.push_back(areaVectorOf(points));
    }
}

void Polyhedron::findEdges()
{
    const std::vector<HalfEdge> halves = sortedHalfEdges(loops_);
    edges_.reserve(halves.size() / 2);
    for (std::size_t i = 0; i < halves.size(); i += 2) {
        const auto [from, to] = halves[i].ends;
        const auto fault = [&](const char* cause) {
            return Error{"the edge from vertex " + std::to_string(from) + " to " + std::to_string(to) + cause};
        };
        const auto isSame = [&](std::size_t other) {
            return other < halves.size() && halves[other].ends == halves[i].ends;
        };
        if (!isSame(i + 1) || isSame(i + 2))
            throw fault(" is not on exactly two faces");
        if (halves[i].forwards == halves[i + 1].forwards)
            throw fault(" folds inward, and a solid must be convex");
        edges_.push_back({from, to, {halves[i].face, halves[i + 1].face}});
    }
    if (vertices_.size() + loops_.size() != edges_.size() + 2)
        throw Error{"the faces do not make one solid"};
}

std::vector<Point3> Polyhedron::pointsOf(const Loop& loop) const
{
    std::vector<Point3> points(loop.size());
    std::ranges::transform(loop, points.begin(), [this](int vertex) { return vertices_[vertex]; });
    return points;
}

bool Polyhedron::has(const SolidPoint& point) const
{
    return std::min(point.from, point.to) >= 0 && std::max(point.from, point.to) < std::ssize(vertices_) &&
           point.t >= 0 && point.t <= 1;
}

Point3 Polyhedron::at(const SolidPoint& point) const
{
    return vertices_[point.from] + (vertices_[point.to] - vertices_[point.from]) * point.t;
}

double Polyhedron::volume() const
{
    double sum = 0;
    for (std::size_t face = 0; face < loops_.size(); ++face)
        sum += areaVectors_[face].dot(centreOf(pointsOf(loops_[face])) - centre_);
    return sum / 3;
}

double Polyhedron::area() const
{
    double sum = 0;
    for (const Vector3 areaVector : areaVectors_)
        sum += areaVector.length();
    return sum;
}

Polyhedron Polyhedron::rotated(Axis axis, double degrees, Pivot pivot) const
{
    const Rotation rotation = Rotation::about(axis, degrees);
    const Point3 fixed = pivot == Pivot::Centre ? centre_ : Point3{};
    Polyhedron result = *this;
    for (Point3& vertex : result.vertices_)
        vertex = rotation(vertex, fixed);
    for (Vector3& areaVector : result.areaVectors_)
        areaVector = rotation(areaVector);
    result.centre_ = rotation(centre_, fixed);
    return result;
}

} // namespace nearside
