#include "core/base/number.h"
#include "core/plane/crossings.h"
#include "core/plane/paths.h"
#include "core/plane/rule.h"
#include "core/plane/triangle.h"

namespace nearside::plane {
namespace {

/// The one nearest to that point, or with none the first.
std::optional<Point> bestCrossing(const Value& a, const Value& b, std::optional<Point> near = {})
{
    std::optional<Point> best;
    for (const std::optional<Point>& crossing : crossingsOf(a, b, near))
        if (crossing && (!best || (near && crossing->distanceTo(*near) < best->distanceTo(*near))))
            best = crossing;
    return best;
}

std::optional<Point> firstCrossing(const AnyPath& a, const AnyPath& b)
{
    return bestCrossing(a, b);
}

/// If the other crossing lies off the end of a segment, the known one is not taken for it.
std::optional<Point> otherCrossing(const AnyPath& a, const AnyPath& b, Point known)
{
    std::vector<std::optional<Point>> crossings = crossingsOf(a, b);
    const auto distance = [&](const std::optional<Point>& point) {
        return point ? point->distanceTo(known) : INFINITY;
    };
    if (crossings.size() < 2)
        return std::nullopt;
    crossings.erase(std::ranges::min_element(crossings, {}, distance));
    return std::ranges::min(crossings, {}, distance);
}

std::optional<Point> crossingBetween(const Graph& f, const AnyPath& other, double from, double to)
{
    const Curve part{.y = f.y, .from = std::max(f.from, from), .to = std::min(f.to, to)};
    return part.from < part.to ? firstCrossing({{Sort::Function, part}}, other) : std::nullopt;
}

std::optional<Point> vertexOf(const Contour& polygon, double n)
{
    if (!polygon.closed && std::round(n) == static_cast<double>(polygon.segments.size() + 1))
        return polygon.end();
    const std::optional<Segment> side = answerNumbered(polygon.segments, n);
    return side ? std::optional(side->start()) : std::nullopt;
}

std::optional<Point> triangleCentre(Point a, Point b, Point c, double n)
{
    const Triangle triangle{a, b, c};
    const Point ofNinePoints = Line{triangle.circumcentre(), triangle.orthocentre()}.pointAt(0.5);
    return answerNumbered(std::array{triangle.incentre(), triangle.centroid(), triangle.circumcentre(),
                                     triangle.orthocentre(), ofNinePoints},
                          n);
}

Point cornerBySideAndAngle(Point a, Point b, double angle, double side)
{
    return a + Transform::rotation(toDegrees(angle))((b - a) / a.distanceTo(b)) * side;
}

std::optional<Point> cornerBySides(Point a, Point b, double fromA, double fromB)
{
    const std::vector<Point> both = Locus::circle(a, fromA).crossings(Locus::circle(b, fromB));
    return both.empty() || std::min(fromA, fromB) < 0 ? std::nullopt : std::optional(both.back());
}

std::optional<Point> cornerByAngles(Point a, Point b, double atA, double atB)
{
    if (atA <= 0 || atB <= 0 || atA + atB >= std::numbers::pi - 1e-12)
        return std::nullopt;
    return cornerBySideAndAngle(a, b, atA, a.distanceTo(b) * std::sin(atB) / std::sin(atA + atB));
}

} // namespace

Rules pointRules()
{
    constexpr Sort point = Sort::Point;
    return {
        rule("Point", "", point, [](Point same) { return same; }),
        rule("Point", "path", point, [](const AnyPath& path) { return pointAt(path, 0.5); }),
        rule("Point", "path, fraction", point, [](const AnyPath& path, double t) { return pointAt(path, t); }),
        rule("Point", "point, vector", point, [](Point from, Vector by) { return from + by; }),
        rule("ClosestPoint", "path, point", point, [](const AnyPath& path, Point to) { return nearestOn(path, to); }),

        rule("Midpoint", "A, B", point, [](Point a, Point b) { return Line{a, b}.pointAt(0.5); }),
        rule("Midpoint", "segment", point, [](Stretch segment) { return segment.pointAt(0.5); }),
        rule("Midpoint", "", point, [](const Arc& conic) { return conic.centre; }),
        rule("Center", "circle", point, [](const Arc& conic) { return conic.centre; }),
        rule("Divide", "A, B, m, n", point,
             [](Point a, Point b, double m, double n) { return a + (b - a) * m / (m + n); }),

        rule("Intersect", "a, b", point, firstCrossing),
        rule("Intersect", "a, b, number", point,
             [](const AnyPath& a, const AnyPath& b, double n) { return answerNumbered(crossingsOf(a, b), n); }),
        rule("Intersect", "a, b, near this point", point,
             [](const AnyPath& a, const AnyPath& b, Point near) { return bestCrossing(a, b, near); }),
        rule("Intersect", "f, g, from x, to x", point, crossingBetween),
        rule("Intersect", "", point,
             [](const Only<Curve, Sort::Curve>& a, const AnyPath& b, double t, double /*ofOther*/) {
                 return bestCrossing({Sort::Curve, Curve(a)}, b, a.at(t));
             }),
        rule("IntersectOther", "a, b, known crossing", point, otherCrossing),
        rule("IntersectAlong", "curve, b, near t, way", point,
             [](const AnyPath& curve, const AnyPath& other, double t, double way) {
                 return (curves | conics).has(curve.sort) ? crossingAlong(curve, other, t, way) : std::nullopt;
             }),

        rule("Vertex", "polygon, number", point, vertexOf),
        rule("Vertex", "", point, [](Stretch segment, double n) { return answerNumbered(segment.points(), n); }),
        rule("Centroid", "polygon", point, centroidOf),
        rule("Centroid", "A, B, C", point, [](Point a, Point b, Point c) { return Triangle{a, b, c}.centroid(); }),
        rule("TriangleCenter", "A, B, C, number", point, triangleCentre),

        rule("CornerBySides", "A, B, AC, BC", point, cornerBySides),
        rule("CornerByAngles", "A, B, angle at A, angle at B", point, cornerByAngles),
        rule("CornerBySideAndAngle", "A, B, angle at A, AC", point, cornerBySideAndAngle),
    };
}

} // namespace nearside::plane
