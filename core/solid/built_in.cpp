#include "core/solid/built_in.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/geometry/point.h"
#include "core/solid/classify.h"
#include "core/solid/stance.h"

#include <numeric>

namespace nearside {
namespace {

namespace dimension {

using Unit = Dimension::Unit;
constexpr Dimension sides{"sides", "Sides", Unit::Count, 3, 1000};
constexpr Dimension edge{"edge", "Edge"};
constexpr Dimension topEdge{"top-edge", "Top edge"};
constexpr Dimension width{"width", "Width"};
constexpr Dimension depth{"depth", "Depth"};
constexpr Dimension height{"height", "Height"};
constexpr Dimension alpha{"alpha", "Angle DAA₁", Unit::Degrees, 1, 179};
constexpr Dimension beta{"beta", "Angle BAA₁", Unit::Degrees, 1, 179};
constexpr Dimension gamma{"gamma", "Angle BAD", Unit::Degrees, 1, 179};

} // namespace dimension

/// A regular polygon round the y axis, whose first side is at the front unless it is twisted by part of a side.
std::vector<Point3> ringAt(double y, const Sizes& sizes, const std::string& edge = "edge", double twist = 0)
{
    const double step = 360 / sizes.at("sides");
    const double radius = sizes.at(edge) / 2 / Vector::atDegrees(step / 2).y;
    std::vector<Point3> ring;
    for (int i = 0; i < sizes.at("sides"); ++i) {
        // Twelve digits, so that a square's corners are not 4.999999999999999.
        const Vector spoke = Vector::atDegrees((i - 0.5 + twist) * step - 90) * radius;
        const int decimals = std::max(0, 12 - static_cast<int>(std::log10(radius)));
        ring.push_back({roundToDecimals(spoke.x, decimals), y, roundToDecimals(spoke.y, decimals)});
    }
    return ring;
}

Loop countingFrom(int first, int count)
{
    Loop loop(count);
    std::iota(loop.begin(), loop.end(), first);
    return loop;
}

enum class Band { Quadrilaterals, Triangles };

Polyhedron joined(std::vector<Point3> base, std::span<const Point3> top, Band band = Band::Quadrilaterals)
{
    const auto n = static_cast<int>(base.size());
    std::vector<Loop> loops{countingFrom(0, n), countingFrom(n, n)};
    for (int i = 0; i < n; ++i) {
        const int next = (i + 1) % n;
        if (band == Band::Quadrilaterals)
            loops.push_back({i, next, n + next, n + i});
        else
            loops.insert(loops.end(), {Loop{i, next, n + i}, Loop{next, n + next, n + i}});
    }
    base.insert(base.end(), top.begin(), top.end());
    return {std::move(base), std::move(loops)};
}

Polyhedron pointed(std::vector<Point3> base, std::initializer_list<double> apexLevels)
{
    const auto n = static_cast<int>(base.size());
    std::vector<Loop> loops;
    if (apexLevels.size() == 1)
        loops.push_back(countingFrom(0, n));
    for (const double y : apexLevels) {
        for (int i = 0; i < n; ++i)
            loops.push_back({i, (i + 1) % n, static_cast<int>(base.size())});
        base.push_back({0, y, 0});
    }
    return {std::move(base), std::move(loops)};
}

/// The edges from A to B, to D and to A₁ give the rest.
Polyhedron boxOf(Vector3 across, Vector3 back, Vector3 up)
{
    const auto level = [&](Point3 a) { return std::vector{a, a + across, a + across + back, a + back}; };
    const Point3 a = Point3{} - (across + back + up) / 2;
    return joined(level(a), level(a + up));
}

Polyhedron cuboidOf(double width, double depth, double height)
{
    return boxOf({width, 0, 0}, {0, 0, depth}, {0, -height, 0});
}

Polyhedron makeParallelepiped(const Sizes& sizes)
{
    const Vector back = Vector::atDegrees(sizes.at("gamma"));
    const double x = Vector::atDegrees(sizes.at("beta")).x;
    const double z = (Vector::atDegrees(sizes.at("alpha")).x - x * back.x) / back.y;
    const double rise = 1 - x * x - z * z;
    if (rise < 1e-9)
        throw Error{
            "these angles make no corner: each must be less than the other two together, and all less than 360°"};
    return boxOf({sizes.at("width"), 0, 0}, Vector3{back.x, 0, back.y} * sizes.at("depth"),
                 Vector3{x, -std::sqrt(rise), z} * sizes.at("height"));
}

Polyhedron makeTetrahedron(const Sizes& sizes)
{
    const double height = sizes.at("edge") * std::sqrt(2.0 / 3);
    return pointed(ringAt(height / 4, {{"sides", 3}, {"edge", sizes.at("edge")}}), {-height * 3 / 4});
}

Polyhedron makeOctahedron(const Sizes& sizes)
{
    const double radius = sizes.at("edge") / std::numbers::sqrt2;
    return pointed(ringAt(0, {{"sides", 4}, {"edge", sizes.at("edge")}}), {-radius, radius});
}

/// The hull of the seeds under every change of sign and every cycling of the axes, stood on a face.
Polyhedron symmetric(std::initializer_list<Vector3> seeds, double scale)
{
    std::vector<Point3> points;
    for (const Vector3 seed : seeds)
        for (int signs = 0; signs < 8; ++signs) {
            const auto signOf = [&](int bit) { return (signs & bit) != 0 ? -scale : scale; };
            const Point3 p{seed.x * signOf(1), seed.y * signOf(2), seed.z * signOf(4)};
            points.insert(points.end(), {p, {p.y, p.z, p.x}, {p.z, p.x, p.y}});
        }
    const Polyhedron hull = hullOf(points).solid;
    const Polyhedron solid = reordered(hull, textbookOrder(hull, classify(hull).build));
    std::vector<Point3> vertices = solid.vertices();
    for (const Rotation upright = uprightRotation(solid); Point3 & vertex : vertices)
        vertex = upright(vertex);
    return {std::move(vertices), solid.loops()};
}

Polyhedron makeDodecahedron(const Sizes& sizes)
{
    using std::numbers::phi;
    return symmetric({{1, 1, 1}, {0, 1 / phi, phi}}, sizes.at("edge") * phi / 2);
}

Polyhedron makeIcosahedron(const Sizes& sizes)
{
    return symmetric({{0, 1, std::numbers::phi}}, sizes.at("edge") / 2);
}

Polyhedron makePrism(const Sizes& sizes)
{
    const double half = sizes.at("height") / 2;
    return joined(ringAt(half, sizes), ringAt(-half, sizes, sizes.contains("top-edge") ? "top-edge" : "edge"));
}

Polyhedron makeAntiprism(const Sizes& sizes)
{
    const double half = sizes.at("height") / 2;
    return joined(ringAt(half, sizes), ringAt(-half, sizes, "edge", 0.5), Band::Triangles);
}

Polyhedron makePyramid(const Sizes& sizes)
{
    return pointed(ringAt(sizes.at("height") / 2, sizes), {-sizes.at("height") / 2});
}

Polyhedron makeBipyramid(const Sizes& sizes)
{
    return pointed(ringAt(0, sizes), {-sizes.at("height") / 2, sizes.at("height") / 2});
}

} // namespace

Polyhedron BuiltIn::make(const Sizes& sizes) const
{
    Sizes complete;
    for (const auto& [dimension, usual] : dimensions) {
        const auto given = sizes.find(dimension->name);
        const double value = given == sizes.end() ? usual : given->second;
        const bool isCount = dimension->unit == Dimension::Unit::Count;
        if (!(value >= dimension->least && value <= dimension->most) || (isCount && value != std::floor(value)))
            throw Error{inQuotes(dimension->name) + " must be a " + (isCount ? "whole " : "") + "number from " +
                        formatMeasure(dimension->least) + " to " + formatMeasure(dimension->most)};
        complete.emplace(dimension->name, value);
    }
    for (const auto& [key, value] : sizes)
        if (!complete.contains(key))
            throw Error{"the " + std::string(name) + " has no " + inQuotes(key)};
    return build(complete);
}

std::span<const Dimension* const> allDimensions()
{
    using namespace dimension;
    static constexpr std::array all{&sides, &edge, &topEdge, &width, &depth, &height, &alpha, &beta, &dimension::gamma};
    return all;
}

std::span<const BuiltIn> builtIns()
{
    using namespace dimension;
    static const std::vector<BuiltIn> all{
        {"cube", {{&edge, 10}}, [](const Sizes& s) { return cuboidOf(s.at("edge"), s.at("edge"), s.at("edge")); }},
        {"cuboid",
         {{&width, 12}, {&depth, 8}, {&height, 7}},
         [](const Sizes& s) { return cuboidOf(s.at("width"), s.at("depth"), s.at("height")); }},
        {"parallelepiped",
         {{&width, 12}, {&depth, 8}, {&height, 8}, {&alpha, 90}, {&beta, 75}, {&dimension::gamma, 90}},
         makeParallelepiped},
        {"tetrahedron", {{&edge, 10}}, makeTetrahedron},
        {"octahedron", {{&edge, 10}}, makeOctahedron},
        {"dodecahedron", {{&edge, 10}}, makeDodecahedron},
        {"icosahedron", {{&edge, 10}}, makeIcosahedron},
        {"prism", {{&sides, 3}, {&edge, 10}, {&height, 12}}, makePrism},
        {"pyramid", {{&sides, 4}, {&edge, 10}, {&height, 12}}, makePyramid},
        {"frustum", {{&sides, 4}, {&edge, 10}, {&topEdge, 5}, {&height, 7}}, makePrism},
        {"antiprism", {{&sides, 5}, {&edge, 10}, {&height, 10}}, makeAntiprism},
        {"bipyramid", {{&sides, 5}, {&edge, 10}, {&height, 22}}, makeBipyramid},
    };
    return all;
}

const BuiltIn* findBuiltIn(std::string_view name)
{
    if (name.size() > 8 && equalIgnoringCase(name.substr(0, 7), "regular"))
        name.remove_prefix(8);
    const auto all = builtIns();
    const auto found = std::ranges::find_if(all, [&](const BuiltIn& row) { return equalIgnoringCase(row.name, name); });
    return found == all.end() ? nullptr : &*found;
}

} // namespace nearside
