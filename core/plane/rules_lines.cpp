#include "core/base/number.h"
#include "core/plane/rule.h"

namespace nearside::plane {
namespace {

constexpr double mostCorners = 1000;

Line through(Point a, Point b)
{
    return {a, b};
}

/// Its two points span the way from `point` to its foot, so that it is drawn at least so far.
Line perpendicular(Point point, Straight to)
{
    const Vector way = to.vector().perpendicular() / to.length();
    const double toFoot = way.dot(to.startPoint - point);
    const double spare = std::max(1 - std::abs(toFoot), 0.0) / 2;
    return {point + way * (std::min(toFoot, 0.0) - spare), point + way * (std::max(toFoot, 0.0) + spare)};
}

Line perpendicularBisector(Point a, Point b)
{
    const Point middle = Line{a, b}.pointAt(0.5);
    const Vector across = (b - a).perpendicular() / 4;
    return {middle - across, middle + across};
}

/// Of length 1, between two ways. Where they are opposite, it is to the left of the first.
Vector wayBetween(Vector first, Vector second)
{
    const Vector a = first / first.length();
    const Vector b = second / second.length();
    if (a.dot(b) >= 0)
        return (a + b) / (a + b).length();
    const Vector across = (a - b).perpendicular() / (a - b).length(); // Their sum has lost its digits.
    return a.cross(b) < 0 ? -across : across;
}

Line angleBisector(Point a, Point vertex, Point c)
{
    const double length = std::min(vertex.distanceTo(a), vertex.distanceTo(c));
    return {vertex, vertex + wayBetween(a - vertex, c - vertex) * length};
}

/// The first runs between the ways of the two lines. Parallel lines have only that: the line midway between them.
std::optional<Line> bisectorOfLines(Straight g, Straight h, double n)
{
    if (g.length() == 0 || h.length() == 0)
        return std::nullopt;
    const Locus other = Locus::line(h.startPoint, h.vector());
    const std::vector<Point> crossing = Locus::line(g.startPoint, g.vector()).crossings(other);
    if (crossing.empty()) {
        const Point midway = Line{g.startPoint, other.nearestTo(g.startPoint)}.pointAt(0.5);
        return answerNumbered(std::array{Line{midway, midway + g.vector()}}, n);
    }
    const Point vertex = crossing.front();
    const Vector way = wayBetween(g.vector(), h.vector()) * std::min(g.length(), h.length()) / 2;
    return answerNumbered(
        std::array{Line{vertex - way, vertex + way}, Line{vertex - way.perpendicular(), vertex + way.perpendicular()}},
        n);
}

std::optional<Contour> regularPolygon(Point a, Point b, double count)
{
    if (!(count >= 3 && count <= mostCorners))
        return std::nullopt;
    const int sides = static_cast<int>(count);
    Polyline corners{a, b};
    for (int side = 1; side + 1 < sides; ++side)
        corners.push_back(corners.back() + Transform::rotation(360.0 * side / sides)(b - a));
    return Contour::through(corners, true);
}

/// An angle after a corner bends the side that starts there into an arc that turns so far.
std::optional<Contour> throughCorners(Point first, std::span<const Value> rest, bool closed)
{
    Polyline corners{first};
    std::vector<double> sweeps{0};
    for (const Value& value : rest) {
        if (value.sort == Sort::Angle) {
            sweeps.back() = std::fmod(toDegrees(value.as<Amount>()->value), 360);
        } else {
            corners.push_back(Taking<Point>::from({&value, 1}));
            sweeps.push_back(0);
        }
    }
    if (corners.size() < 2 || !std::ranges::all_of(sweeps, [](double sweep) { return std::isfinite(sweep); }))
        return std::nullopt;
    return Contour::through(corners, closed, sweeps);
}

Rule cornersRule(std::string_view command, bool closed)
{
    Rule made = rule(command, "A, B, C, …", Sort::Polygon,
                     [=](Point first, const Several<Value>& rest) { return throughCorners(first, rest, closed); });
    made.parameters.back() = {{Sort::Point, Sort::Angle}, {Sort::Vector}};
    return made;
}

} // namespace

Rules lineRules()
{
    const auto along = [](Point from, Straight line) { return Line{from, from + line.vector()}; };
    const auto same = [](Straight line) { return Line(line); };
    return {
        rule("Segment", "A, B", Sort::Segment, through),
        rule("Segment", "point, length", Sort::Segment,
             [](Point a, double length) { return Line{a, a + Vector{length}}; }),
        rule("Side", "polygon, number", Sort::Segment,
             [](const Contour& polygon, double n) {
                 const std::optional<Segment> side = answerNumbered(polygon.segments, n);
                 return side ? valueOf(*side) : Value{Sort::Segment};
             }),
        rule("Ray", "start, point", Sort::Ray, through),
        rule("Ray", "start, vector", Sort::Ray, along),
        rule("Vector", "A, B", Sort::Vector, through),
        rule("Vector", "point", Sort::Vector, [](Vector vector) { return vector; }),

        rule("Line", "A, B", Sort::Line, through),
        rule("Line", "point, parallel line", Sort::Line, along),
        rule("Line", "segment", Sort::Line, same),
        rule("xAxis", "", Sort::Line, [] { return Line{{0, 0}, {1, 0}}; }),
        rule("yAxis", "", Sort::Line, [] { return Line{{0, 0}, {0, 1}}; }),
        rule("PerpendicularLine", "point, line", Sort::Line, perpendicular),
        rule("PerpendicularBisector", "A, B", Sort::Line, perpendicularBisector),
        rule("PerpendicularBisector", "segment", Sort::Line,
             [](Stretch segment) { return perpendicularBisector(segment.startPoint, segment.endPoint); }),
        rule("AngleBisector", "A, vertex, C", Sort::Line, angleBisector),
        rule("AngleBisector", "line, line", Sort::Line,
             [](Straight g, Straight h) { return bisectorOfLines(g, h, 1); }),
        rule("AngleBisector", "line, line, number", Sort::Line, bisectorOfLines),

        rule("Polygon", "A, B, number of corners", Sort::Polygon,
             [](Point a, Point b, Only<Amount, Sort::Number> count) { return regularPolygon(a, b, count.value); }),
        cornersRule("Polygon", true),
        cornersRule("Polyline", false),

        rule("Ticks", "A, B", Sort::Ticks, through),
        rule("Ticks", "segment", Sort::Ticks, same),
        rule("Ticks", "arc", Sort::Ticks, [](const Arc& arc) { return arc; }),
        rule("Arrows", "A, B", Sort::Arrows, through),
        rule("Arrows", "line", Sort::Arrows, same),
        rule("Brace", "A, B", Sort::Brace, through),
        rule("Brace", "segment", Sort::Brace, same),
    };
}

} // namespace nearside::plane
