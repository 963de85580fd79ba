#include "core/solid/mesh_space.h"

namespace nearside {
namespace {

/// Things touch if they are nearer than this fraction of the mesh's size.
constexpr double touchingShare = 1e-9;

/// So odd that no edge of a model lies along a ray in this direction.
constexpr Vector3 oddDirection{0.8314696123, 0.4713967368, 0.2940228811};

std::vector<BoxTree::Box> boxesOfPolygons(const MeshSurface& surface, double margin)
{
    std::vector<BoxTree::Box> boxes(surface.polygons.size());
    std::ranges::transform(surface.polygons, boxes.begin(),
                           [&](const Loop& loop) { return BoxTree::Box::around(surface.pointsOf(loop), margin); });
    return boxes;
}

} // namespace

MeshSpace::MeshSpace(const MeshSurface& surface, double span)
    : surface_(surface), span_(span), tree_(boxesOfPolygons(surface, touchingShare * span))
{}

std::optional<Point3> MeshSpace::crossing(const MeshFaces& faces) const
{
    std::vector<std::vector<int>> facesAt(surface_.points.size());
    for (std::size_t polygon = 0; polygon < surface_.polygons.size(); ++polygon)
        for (const int corner : surface_.polygons[polygon])
            facesAt[corner].push_back(faces.ofPolygon[polygon]);
    std::ranges::for_each(facesAt, std::ranges::sort);

    const double margin = touchingShare * span_;
    for (const MeshSurface::Edge& edge : surface_.edges) {
        if (!faces.isBorder(edge))
            continue;
        for (const int polygon : tree_.boxesOn(surface_.segmentOf(edge))) {
            const auto isOnFace = [&](int end) {
                return std::ranges::binary_search(facesAt[end], faces.ofPolygon[polygon]);
            };
            if (isOnFace(edge.from) || isOnFace(edge.to))
                continue;
            if (const auto point = inPlaneOf(polygon, surface_.segmentOf(edge), margin);
                point && covers(polygon, *point, margin))
                return point;
        }
    }
    return std::nullopt;
}

std::vector<bool> MeshSpace::cavities(const Shells& shells) const
{
    std::vector<bool> isCavity(shells.volumes.size());
    std::vector<bool> isDone(shells.volumes.size());
    for (const MeshSurface::Edge& edge : surface_.edges) {
        const int shell = shells.ofPolygon[edge.polygons[0]];
        if (isDone[shell])
            continue;
        isDone[shell] = true;
        // Shells may share a corner, so the ray starts between two.
        const Point3 start = surface_.segmentOf(edge).at(0.5);
        const Segment3 ray{start, start + oddDirection * (3 * span_)};
        const auto isPierced = [&](int polygon) {
            const auto point = shells.ofPolygon[polygon] == shell ? std::nullopt : inPlaneOf(polygon, ray, 0);
            return point && covers(polygon, *point, 0);
        };
        isCavity[shell] = std::ranges::count_if(tree_.boxesOn(ray), isPierced) % 2 == 1;
    }
    return isCavity;
}

std::optional<Point3> MeshSpace::inPlaneOf(int polygon, const Segment3& segment, double margin) const
{
    const Vector3 normal = surface_.areaVectors[polygon].unit();
    const Point3 anchor = surface_.points[surface_.polygons[polygon].front()];
    const double from = normal.dot(segment.from - anchor);
    const double to = normal.dot(segment.to - anchor);
    if (std::min(from, to) > margin || std::max(from, to) < -margin || std::abs(from - to) <= 2 * margin)
        return std::nullopt;
    return segment.at(std::clamp(from / (from - to), 0.0, 1.0));
}

bool MeshSpace::covers(int polygon, Point3 point, double margin) const
{
    // A ray from a point inside crosses an odd number of sides.
    const Loop& loop = surface_.polygons[polygon];
    const Vector3 ahead = surface_.points[loop[1]] - surface_.points[loop[0]];
    const Vector3 aside = surface_.areaVectors[polygon].unit().cross(ahead);
    bool isInside = false;
    for (Point3 last = surface_.points[loop.back()]; const int corner : loop) {
        const Segment3 side{last, surface_.points[corner]};
        if (side.distanceTo(point) < margin)
            return true;
        const double from = aside.dot(side.from - point);
        const double to = aside.dot(side.to - point);
        if ((from > 0) != (to > 0) && ahead.dot(side.at(from / (from - to)) - point) > 0)
            isInside = !isInside;
        last = side.to;
    }
    return isInside;
}

} // namespace nearside
