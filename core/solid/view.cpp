#include "core/solid/view.h"

#include <algorithm>
#include <map>

namespace nearside {
namespace {

constexpr auto cubeColors = std::to_array<std::pair<Vector3, Color>>({
    {{-1, 0, 0}, Color::rgb(0xff0000)},
    {{1, 0, 0}, Color::rgb(0x00ff00)},
    {{0, 0, -1}, Color::rgb(0x0000ff)},
    {{0, 0, 1}, Color::rgb(0xff00ff)},
    {{0, 1, 0}, Color::rgb(0x00ffff)},
    {{0, -1, 0}, Color::rgb(0xffff00)},
});

std::optional<Color> cubeColorFacing(Vector3 normal)
{
    for (const auto& [direction, color] : cubeColors)
        if (normal.dot(direction) > 1 - 1e-9)
            return color;
    return std::nullopt;
}

/// Steps of the golden angle keep any few hues in a row far apart.
Color spreadHue(int index)
{
    const auto channel = [index](double phase) {
        return static_cast<std::uint8_t>(170 + 80 * Vector::atDegrees(index * 137.508 + phase).x);
    };
    return {channel(0), channel(-120), channel(120), 255};
}

} // namespace

Point3 View::staged(Point3 point) const
{
    return Point3{} + rotation_((point - solid_->centre()) * (Camera::stageRadius / solid_->radius()));
}

std::vector<Point> View::project(std::span<const Point3> points) const
{
    std::vector<Point> result(points.size());
    std::ranges::transform(points, result.begin(), [this](Point3 point) { return project(point); });
    return result;
}

SolidPoint View::pointDrawnAt(int from, int to, double t) const
{
    if (t <= 0 || t >= 1) {
        const int end = t <= 0 ? from : to;
        return {end, end};
    }
    const auto size = [this](int end) { return camera_.magnification(staged(solid_->vertices()[end])); };
    return {from, to, t * size(to) / std::lerp(size(from), size(to), t)};
}

bool View::shows(int face) const
{
    const Point3 corner = solid_->vertices()[solid_->loops()[face].front()];
    return camera_.sees(rotation_(solid_->normal(face)), staged(corner));
}

std::vector<int> View::visibleFaces() const
{
    std::vector<int> faces;
    for (int face = 0; face < std::ssize(solid_->loops()); ++face)
        if (shows(face))
            faces.push_back(face);
    return faces;
}

std::vector<Point> View::silhouette() const
{
    const Point middle = project(solid_->centre());
    std::map<double, Point> byAngle;
    for (const Polyhedron::Edge& edge : solid_->edges())
        if (shows(edge.faces[0]) != shows(edge.faces[1]))
            for (const Point end : {vertex(edge.from), vertex(edge.to)})
                byAngle.emplace((end - middle).degrees(), end);
    std::vector<Point> corners;
    corners.reserve(byAngle.size());
    for (const auto& [angle, corner] : byAngle)
        corners.push_back(corner);
    return corners;
}

double View::lightOn(int face) const
{
    const Vector3 towardsLight = Vector3{-0.45, -0.7, -0.55}.unit();
    return (1 + rotation_.then(camera_.attitude())(solid_->normal(face)).dot(towardsLight)) / 2;
}

Color faceColor(const Polyhedron& solid, int face)
{
    const auto isSquareToAnAxis = [&](int other) { return cubeColorFacing(solid.normal(other)).has_value(); };
    const bool isBox = solid.loops().size() == 6 && std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5}, isSquareToAnAxis);
    return isBox ? *cubeColorFacing(solid.normal(face)) : spreadHue(face);
}

} // namespace nearside
