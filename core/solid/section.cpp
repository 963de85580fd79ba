#include "core/solid/section.h"

#include <algorithm>
#include <map>

namespace nearside {
namespace {

std::vector<Section::Corner> cornersOn(const Plane& plane, const Polyhedron& solid)
{
    // Wide enough that a plane through three corners of a face meets the rest, if they were written to six decimals.
    const double onPlane = 2e-6 * solid.radius();
    std::map<std::pair<int, int>, Section::Corner> found;
    for (const Polyhedron::Edge& edge : solid.edges()) {
        const auto add = [&](const SolidPoint& place) {
            Section::Corner& corner = found[{place.from, place.to}];
            corner.place = place;
            corner.faces.insert(corner.faces.end(), edge.faces.begin(), edge.faces.end());
        };
        const double from = plane.heightOf(solid.vertices()[edge.from]);
        const double to = plane.heightOf(solid.vertices()[edge.to]);
        if (std::abs(from) <= onPlane)
            add({edge.from, edge.from});
        if (std::abs(to) <= onPlane)
            add({edge.to, edge.to});
        if (std::min(from, to) < -onPlane && std::max(from, to) > onPlane)
            add({edge.from, edge.to, from / (from - to)});
    }
    std::vector<Section::Corner> corners;
    for (auto& [ends, corner] : found) {
        std::ranges::sort(corner.faces);
        corner.faces.erase(std::ranges::unique(corner.faces).begin(), corner.faces.end());
        corners.push_back(std::move(corner));
    }
    return corners;
}

} // namespace

std::optional<Plane> Plane::through(Point3 a, Point3 b, Point3 c)
{
    const Vector3 normal = (b - a).cross(c - a);
    const double longest = std::max({a.distanceTo(b), b.distanceTo(c), c.distanceTo(a)});
    if (normal.length() <= 1e-9 * longest * longest || !enclosesArea(std::array{a, b, c}))
        return std::nullopt;
    return Plane{a, normal.unit()};
}

std::vector<int> Section::facesAlong(std::size_t side) const
{
    std::vector<int> faces;
    std::ranges::set_intersection(corners[side].faces, corners[(side + 1) % corners.size()].faces,
                                  std::back_inserter(faces));
    return faces;
}

std::array<SolidPoint, 3> Section::anchors() const
{
    const auto best = [this](auto score) { return std::ranges::max_element(points, {}, score) - points.begin(); };
    const auto second = best([&](Point3 point) { return point.distanceTo(points[0]); });
    const auto third =
        best([&](Point3 point) { return (point - points[0]).cross(points[second] - points[0]).length(); });
    return {corners[0].place, corners[second].place, corners[third].place};
}

Section sectionOf(const Polyhedron& solid, const Plane& plane)
{
    Section section{.corners = cornersOn(plane, solid)};
    const auto locate = [&] {
        section.points.clear();
        for (const Section::Corner& corner : section.corners)
            section.points.push_back(solid.at(corner.place));
    };
    locate();
    if (section.points.size() > 3) {
        const Point3 middle = centreOf(section.points);
        const Vector3 across = section.points[0] - middle;
        const Vector3 along = plane.normal.cross(across);
        std::ranges::sort(section.corners, {}, [&](const Section::Corner& corner) {
            const Vector3 spoke = solid.at(corner.place) - middle;
            return std::atan2(spoke.dot(along), spoke.dot(across));
        });
        locate();
    }
    return section;
}

} // namespace nearside
