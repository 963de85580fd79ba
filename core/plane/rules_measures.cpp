#include "core/base/number.h"
#include "core/geometry/frame.h"
#include "core/plane/paths.h"
#include "core/plane/rule.h"

namespace nearside::plane {
namespace {

Amount lengthBetween(Point a, Point b)
{
    return {a.distanceTo(b), Amount::Unit::Length, Line{a, b}};
}

Amount distanceToPath(Point point, const AnyPath& path)
{
    return lengthBetween(point, nearestOn(path, point));
}

/// Lines that are not parallel meet.
Amount distanceBetween(Straight g, Straight h)
{
    if (std::abs(g.vector().unit().cross(h.vector().unit())) > 1e-12)
        return {0, Amount::Unit::Length};
    return distanceToPath(g.pointAt(0.5), {{Sort::Line, Line(h)}});
}

Amount lengthOfConic(const Arc& arc)
{
    return *amountOf({Sort::Arc, arc});
}

Amount perimeterOf(const Contour& polygon)
{
    const Point middle = centroidOf(polygon);
    return {polygon.length(), Amount::Unit::Length, Line{middle, middle}};
}

/// Anticlockwise from the first way to the second.
std::optional<Amount> angleAt(Point vertex, Vector first, Vector second)
{
    if (first == Vector{} || second == Vector{})
        return std::nullopt;
    double angle = std::atan2(first.cross(second), first.dot(second));
    if (angle < 0) // Rounding must not turn no angle into a whole one.
        angle = angle > -1e-14 ? 0 : angle + 2 * std::numbers::pi;
    const double shorterArm = std::min(first.length(), second.length());
    return Amount{angle, Amount::Unit::None, Line{vertex, vertex + first.unit() * shorterArm}};
}

std::optional<Amount> interiorAngle(Point a, Point vertex, Point c)
{
    return (a - vertex).cross(c - vertex) < 0 ? angleAt(vertex, c - vertex, a - vertex)
                                              : angleAt(vertex, a - vertex, c - vertex);
}

std::optional<Amount> angleBetween(Straight g, Straight h)
{
    if (g.length() == 0 || h.length() == 0)
        return std::nullopt;
    const std::vector<Point> crossing =
        Locus::line(g.startPoint, g.vector()).crossings(Locus::line(h.startPoint, h.vector()));
    return angleAt(crossing.empty() || !fitsOnPage({Sort::Point, crossing.front()}) ? g.startPoint : crossing.front(),
                   g.vector(), h.vector());
}

/// On the polygon's inside, whichever way round it runs.
std::optional<Amount> angleOfPolygon(const Contour& polygon, double n)
{
    const std::optional<Segment> next = answerNumbered(polygon.segments, n);
    if (!next)
        return std::nullopt;
    const Vector back =
        answerNumbered(polygon.segments, n - 1).value_or(polygon.segments.back()).chord.reversed().vector();
    const Vector on = next->chord.vector();
    return signedAreaOf(polygon) < 0 ? angleAt(next->start(), back, on) : angleAt(next->start(), on, back);
}

/// A piece of a region's outline: a point, a segment or an arc.
struct OutlinePiece {
    Line chord;
    std::optional<Arc> arc;

    void turnRound()
    {
        chord = chord.reversed();
        if (arc)
            arc = Arc{arc->centre, arc->xAxis, arc->yAxis, arc->start + arc->sweep, -arc->sweep};
    }
    [[nodiscard]] double gapTo(Point point) const
    {
        return std::min(chord.startPoint.distanceTo(point), chord.endPoint.distanceTo(point));
    }
};

/// Each is turned round if it then follows the one before more closely.
std::vector<OutlinePiece> piecesInTurn(std::span<const Value> values)
{
    std::vector<OutlinePiece> pieces;
    for (const Value& value : values) {
        if (const auto* arc = value.as<Arc>())
            pieces.push_back({{arc->pointAt(0), arc->pointAt(1)}, *arc});
        else
            pieces.push_back({value.as<Line>() ? *value.as<Line>() : Line{*value.as<Point>(), *value.as<Point>()}});
    }
    if (OutlinePiece& first = pieces.front();
        pieces.size() > 1 && pieces[1].gapTo(first.chord.startPoint) + touching < pieces[1].gapTo(first.chord.endPoint))
        first.turnRound();
    for (std::size_t i = 1; i < pieces.size(); ++i)
        if (const Point end = pieces[i - 1].chord.endPoint;
            end.distanceTo(pieces[i].chord.endPoint) + touching < end.distanceTo(pieces[i].chord.startPoint))
            pieces[i].turnRound();
    return pieces;
}

Region regionWithin(const Several<Value>& values)
{
    const std::vector<OutlinePiece> pieces = piecesInTurn(values);
    const Point start = pieces.front().chord.startPoint;
    Path outline = Path().moveTo(start);
    double twiceArea = 0;
    for (const auto& [chord, arc] : pieces) {
        twiceArea += (outline.currentPoint() - start).cross(chord.startPoint - start) +
                     (chord.startPoint - start).cross(chord.endPoint - start);
        outline.lineTo(chord.startPoint);
        if (arc) {
            twiceArea += arc->xAxis.cross(arc->yAxis) * (toRadians(arc->sweep) - std::sin(toRadians(arc->sweep)));
            outline.arc(*arc);
        }
        outline.lineTo(chord.endPoint);
    }
    return {outline.close(), std::abs(twiceArea) / 2, Amount::Unit::Area};
}

Rule taking(Sorts last, Rule rule)
{
    rule.parameters.back() = {last};
    return rule;
}

} // namespace

Rules measureRules()
{
    constexpr Sort number = Sort::Number;
    const auto area = [](const Value& value) {
        return value.as<Contour>() && !value.as<Contour>()->closed ? std::nullopt : amountOf(value);
    };
    return {
        rule("Distance", "A, B", number, lengthBetween),
        // `p = (1, 2)` is a vector, and is meant as a point.
        rule("Distance", "", number, [](Point a, Vector b) { return lengthBetween(a, Point{} + b); }),
        rule("Distance", "", number, [](Vector a, Vector b) { return lengthBetween(Point{} + a, Point{} + b); }),
        rule("Distance", "", number, [](Vector a, Point b) { return lengthBetween(Point{} + a, b); }),
        rule("Distance", "", number, [](Vector a, const AnyPath& path) { return distanceToPath(Point{} + a, path); }),
        rule("Distance", "point, path", number, distanceToPath),
        rule("Distance", "line, line", number, distanceBetween),
        rule("Distance", "", number, [](const AnyPath& path, Point point) { return distanceToPath(point, path); }),
        rule("Length", "segment", number,
             [](Stretch segment) { return lengthBetween(segment.startPoint, segment.endPoint); }),
        rule("Length", "arc", number, lengthOfConic),
        rule("Length", "", number, [](Point point) { return lengthBetween({}, point); }),
        rule("Length", "", number, perimeterOf),
        rule("Perimeter", "polygon", number, perimeterOf),
        rule("Perimeter", "", number,
             [](Only<Arc, Sort::Sector> sector) {
                 return sector.length() + sector.offsetAt(0).length() + sector.offsetAt(1).length();
             }),
        rule("Perimeter", "circle", number, lengthOfConic),
        rule("Radius", "circle", number,
             [](const Arc& arc) {
                 return isCircular(arc) ? std::optional(Amount{arc.xAxis.length(), Amount::Unit::Length,
                                                               Line{arc.centre, arc.pointAt(0)}})
                                        : std::nullopt;
             }),
        rule("Slope", "line", number,
             [](Straight line) {
                 const Vector way = line.vector();
                 return Amount{std::abs(way.x) > 1e-14 * std::abs(way.y) ? way.y / way.x : NAN, Amount::Unit::None,
                               Line(line)};
             }),

        rule("Angle", "A, vertex, C", Sort::Angle,
             [](Point a, Point vertex, Point c) { return angleAt(vertex, a - vertex, c - vertex); }),
        rule("Angle", "line, line", Sort::Angle, angleBetween),
        rule("Angle", "", Sort::Angle, [](Vector u, Vector v) { return angleAt({}, u, v); }),
        rule("Angle", "vector", Sort::Angle,
             [](Straight line) { return angleAt(line.startPoint, {line.length(), 0}, line.vector()); }),
        rule("Angle", "", Sort::Angle,
             [](Point point) { return angleAt({}, {point.distanceTo({}), 0}, point - Point{}); }),
        rule("Angle", "", Sort::Angle, [](double radians) { return toRadians(normalDegrees(toDegrees(radians))); }),
        rule("Angle", "polygon", Sort::Angle, [](const Contour& polygon) { return angleOfPolygon(polygon, 1); }),
        rule("Angle", "polygon, number", Sort::Angle, angleOfPolygon),
        rule("Angle", "A, vertex, angle", Sort::Angle,
             [](Point a, Point vertex, double angle) {
                 return angleAt(vertex, a - vertex, Transform::rotation(toDegrees(angle))(a - vertex));
             }),
        rule("InteriorAngle", "A, vertex, C", Sort::Angle, interiorAngle),

        taking(areas, rule("Area", "polygon, circle or sector", number, area)),
        rule("Area", "A, B, C, …", number,
             [](Point a, Point b, Several<Point> corners) {
                 corners.insert(corners.begin(), {a, b});
                 return amountOf({Sort::Polygon, Contour::through(corners, true)});
             }),
        taking(conics | Sorts{Sort::Point, Sort::Segment},
               rule("Region", "points, segments and arcs in turn", Sort::Region, regionWithin)),
    };
}

} // namespace nearside::plane
