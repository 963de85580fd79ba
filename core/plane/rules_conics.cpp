#include "core/geometry/frame.h"
#include "core/plane/paths.h"
#include "core/plane/rule.h"
#include "core/plane/triangle.h"

namespace nearside::plane {
namespace {

std::optional<Arc> circleOf(Point centre, double radius)
{
    return radius >= 0 ? std::optional(Arc::circle(centre, radius)) : std::nullopt;
}

Arc circumcircle(Point a, Point b, Point c)
{
    const Point centre = Triangle{a, b, c}.circumcentre();
    return Arc::circle(centre, centre.distanceTo(a));
}

Arc incircle(Point a, Point b, Point c)
{
    const Triangle triangle{a, b, c};
    return Arc::circle(triangle.incentre(), std::abs(triangle.turn()) / triangle.perimeter());
}

std::optional<Arc> ellipseOf(Point focus, Point other, double semiMajor)
{
    const Vector half = (other - focus) / 2;
    if (semiMajor <= half.length())
        return std::nullopt;
    const Vector major = half == Vector{} ? Vector{1, 0} : half.unit();
    return Arc{focus + half, major * semiMajor,
               major.perpendicular() * std::sqrt(semiMajor * semiMajor - half.dot(half))};
}

/// Anticlockwise, between the rays from the centre through the two points.
std::optional<Arc> partOf(Arc conic, Point from, Point to)
{
    if (conic.xAxis.cross(conic.yAxis) < 0)
        conic.yAxis = -conic.yAxis;
    const Transform toUnitCircle = conic.fromUnitCircle().inverse();
    conic.start = toUnitCircle(from - conic.centre).degrees();
    conic.sweep = normalDegrees(toUnitCircle(to - conic.centre).degrees() - conic.start);
    return from == conic.centre || to == conic.centre ? std::nullopt : std::optional(conic);
}

std::optional<Arc> partBetweenAngles(const Arc& conic, double from, double to)
{
    const auto at = [&](double angle) { return conic.fromUnitCircle()(Point{std::cos(angle), std::sin(angle)}); };
    return partOf(conic, at(from), at(to));
}

std::optional<Arc> circularArc(Point centre, Point from, Point to)
{
    return partOf(Arc::circle(centre, centre.distanceTo(from)), from, to);
}

std::optional<Arc> arcThrough(Point a, Point b, Point c)
{
    std::optional<Arc> arc = partOf(circumcircle(a, b, c), a, c);
    if (arc && Triangle{a, b, c}.turn() < 0)
        arc->sweep -= 360;
    return arc;
}

/// The tangent where the conic is at `unit` on the unit circle. Its two points reach to `from`, if that is elsewhere.
Line tangentAt(const Arc& conic, Vector unit, std::optional<Point> from = {})
{
    const Transform stretch = conic.fromUnitCircle();
    const Point touch = conic.centre + stretch(unit);
    const Vector way = stretch(unit.perpendicular()).unit();
    const double reach = from ? way.dot(*from - touch) : 0;
    return {touch + way * std::min(reach, -0.5), touch + way * std::max(reach, 0.5)};
}

/// The direction whose cosine with `way` is given, to the left for the number 1 and to the right for 2.
std::optional<Vector> directionOff(Vector way, double cosine, double n)
{
    constexpr double rounding = 1e-10; // It must not put a point of a circle inside, nor give it two tangents.
    if (!(std::abs(cosine) <= 1 + rounding))
        return std::nullopt;
    const double sine = std::abs(cosine) < 1 - rounding ? std::sqrt(1 - cosine * cosine) : 0;
    const Vector unit = way / way.length();
    return answerNumbered(
        std::array{unit * cosine + unit.perpendicular() * sine, unit * cosine - unit.perpendicular() * sine}, n);
}

std::optional<Line> tangentFrom(Point point, const Arc& conic, double n)
{
    const Vector way = conic.fromUnitCircle().inverse()(point - conic.centre);
    const std::optional<Vector> unit = directionOff(way, 1 / way.length(), n);
    return unit ? std::optional(tangentAt(conic, *unit, point)) : std::nullopt;
}

std::optional<Line> tangentAlong(Straight line, const Arc& conic, double n)
{
    const std::optional<Vector> unit = directionOff(conic.fromUnitCircle().inverse()(line.vector()), 0, n);
    return unit ? std::optional(tangentAt(conic, *unit)) : std::nullopt;
}

/// Numbers 1 and 2 keep both circles on one side, and 3 and 4 pass between them.
std::optional<Line> commonTangent(const Arc& a, const Arc& b, double n)
{
    const bool passesBetween = n > 2.5;
    const double first = a.xAxis.length();
    const double second = b.xAxis.length() * (passesBetween ? -1 : 1);
    const Vector way = b.centre - a.centre;
    const std::optional<Vector> unit = directionOff(way, (first - second) / way.length(), passesBetween ? n - 2 : n);
    if (!unit || !isCircular(a) || !isCircular(b))
        return std::nullopt;
    return tangentAt(Arc::circle(a.centre, first), *unit, b.centre + *unit * second);
}

} // namespace

Rules conicRules()
{
    return {
        rule("Circle", "centre, point", Sort::Circle,
             [](Point centre, Point on) { return circleOf(centre, centre.distanceTo(on)); }),
        rule("Circle", "centre, radius", Sort::Circle, circleOf),
        rule("Circle", "A, B, C", Sort::Circle, circumcircle),
        rule("Incircle", "A, B, C", Sort::Circle, incircle),
        rule("Ellipse", "focus, focus, point", Sort::Ellipse,
             [](Point f, Point g, Point on) { return ellipseOf(f, g, (on.distanceTo(f) + on.distanceTo(g)) / 2); }),
        rule("Ellipse", "focus, focus, semimajor axis", Sort::Ellipse, ellipseOf),

        rule("Semicircle", "A, B", Sort::Arc,
             [](Point a, Point b) {
                 return Arc::circle(Line{a, b}.pointAt(0.5), a.distanceTo(b) / 2, (b - a).degrees(), 180);
             }),
        rule("CircularArc", "centre, from, to", Sort::Arc, circularArc),
        rule("CircularSector", "centre, from, to", Sort::Sector, circularArc),
        rule("CircumcircularArc", "A, B, C", Sort::Arc, arcThrough),
        rule("CircumcircularSector", "A, B, C", Sort::Sector, arcThrough),
        rule("Arc", "", Sort::Arc, partBetweenAngles),
        rule("Sector", "", Sort::Sector, partBetweenAngles),
        rule("Arc", "circle, from, to", Sort::Arc, partOf),
        rule("Sector", "circle, from, to", Sort::Sector, partOf),

        rule("Tangent", "point, circle", Sort::Line,
             [](Point point, const Arc& conic) { return tangentFrom(point, conic, 1); }),
        rule("Tangent", "point, circle, number", Sort::Line, tangentFrom),
        rule("Tangent", "parallel line, circle", Sort::Line,
             [](Straight line, const Arc& conic) { return tangentAlong(line, conic, 1); }),
        rule("Tangent", "", Sort::Line, tangentAlong),
        rule("Tangent", "circle, circle", Sort::Line,
             [](const Arc& a, const Arc& b) { return commonTangent(a, b, 1); }),
        rule("Tangent", "", Sort::Line, commonTangent),
    };
}

} // namespace nearside::plane
