#include "core/plane/values.h"

#include "core/base/number.h"
#include "core/base/overloaded.h"

#include <charconv>

namespace nearside::plane {
namespace {

/// In centimetres from the origin. A page ends a little further out.
constexpr double farthest = 1e7;
constexpr std::size_t mostTextBytes = 10'000;
constexpr std::size_t mostTextPieces = 1000;

Line imageOf(const Line& line, const Transform& by)
{
    return {by(line.startPoint), by(line.endPoint)};
}

/// An angle always turns anticlockwise, so in a mirror it starts from its other arm.
void moveAmount(Amount& amount, Sort sort, const Transform& by)
{
    if (!amount.place)
        return;
    if (Line& arm = *amount.place; sort == Sort::Angle && by.determinant() < 0)
        arm.endPoint = Transform::rotation(toDegrees(amount.value), arm.startPoint)(arm.endPoint);
    amount.place = imageOf(*amount.place, by);
}

bool isNearEnough(Point point)
{
    return std::abs(point.x) <= farthest && std::abs(point.y) <= farthest;
}

bool isNearEnough(const Line& line)
{
    return isNearEnough(line.startPoint) && isNearEnough(line.endPoint);
}

/// A map that flattens the plane could not be undone.
bool isUsable(const Transform& placed)
{
    return isNearEnough(placed(Point{})) && isNearEnough(placed(Point{1, 1})) && std::abs(placed.determinant()) > 1e-18;
}

bool isShortEnough(const Words& words)
{
    std::size_t bytes = 0;
    for (const Words::Piece& piece : words.pieces)
        bytes += piece.text.size();
    return bytes <= mostTextBytes && words.pieces.size() <= mostTextPieces;
}

Amount measuredAt(Point place, double value, Amount::Unit unit)
{
    return {value, unit, Line{place, place}};
}

Amount amountOfConic(const Arc& arc, Sort sort)
{
    if (sort == Sort::Arc || sort == Sort::Ticks) {
        const Point middle = arc.pointAt(0.5);
        const Vector along = (arc.centre - middle).perpendicular() * 1e-3;
        return {arc.length(), Amount::Unit::Length, Line{middle - along, middle + along}};
    }
    const double area = std::abs(arc.xAxis.cross(arc.yAxis) * toRadians(arc.sweep)) / 2;
    return measuredAt(arc.centre + arc.offsetAt(0.5) * (arc.isWhole() ? 0 : 0.6), area, Amount::Unit::Area);
}

std::string roundedText(double number, int decimals)
{
    const double rounded = 0 + roundToDecimals(number, decimals);
    std::array<char, 32> digits{}; // One that does not fit gets an exponent, but 100000 and 0.0001 do not.
    const auto [end, fault] = std::to_chars(digits.begin(), digits.end(), rounded, std::chars_format::fixed);
    return fault == std::errc{} ? std::string(digits.begin(), end) : formatNumber(number);
}

} // namespace

Value transformed(Value value, const Transform& by)
{
    const bool staysOnTheLeft = value.sort == Sort::Brace && by.determinant() < 0;
    const auto moveSides = [&](Contour& polygon) {
        for (Segment& side : polygon.segments)
            side = {imageOf(side.chord, by), by.determinant() < 0 ? 0 - side.sweep : side.sweep};
    };
    std::visit(Overloaded{[](std::monostate) {}, [&](Amount& amount) { moveAmount(amount, value.sort, by); },
                          [&](Point& point) { point = by(point); },
                          [&](Line& line) { line = imageOf(staysOnTheLeft ? line.reversed() : line, by); },
                          [&](Arc& arc) { arc = {by(arc.centre), by(arc.xAxis), by(arc.yAxis), arc.start, arc.sweep}; },
                          moveSides, [&](Region& region) { region.outline = region.outline.transformed(by); },
                          [&](OneOf<Curve, Axes> auto& placed) { placed.placed = placed.placed.then(by); },
                          [&](Words& words) { words.place = words.place ? by(*words.place) : words.place; },
                          [&](Interval& interval) { interval.line = imageOf(interval.line, by); }},
               value.data);
    return value;
}

bool fitsOnPage(const Value& value)
{
    const auto stepFits = [](const Path::Step& step) {
        return isNearEnough(step.to) && isNearEnough(step.control1) && isNearEnough(step.control2);
    };
    const auto pieceFits = [](const Words::Piece& piece) { return std::isfinite(piece.number.value_or(0)); };
    return std::visit(
        Overloaded{[](std::monostate) { return false; },
                   [](const Amount& amount) {
                       return std::isfinite(amount.value) && isNearEnough(amount.place.value_or(Line{}));
                   },
                   [](const OneOf<Point, Line> auto& place) { return isNearEnough(place); },
                   [](const Arc& arc) {
                       return isNearEnough(arc.centre) && isNearEnough(Point{} + arc.xAxis) &&
                              isNearEnough(Point{} + arc.yAxis) && std::isfinite(arc.start + arc.sweep);
                   },
                   [](const Contour& polygon) {
                       return std::ranges::all_of(polygon.segments,
                                                  [](const Segment& side) { return isNearEnough(side.chord); });
                   },
                   [&](const Region& region) {
                       return std::isfinite(region.area) && std::ranges::all_of(region.outline.steps(), stepFits);
                   },
                   [](const Curve& curve) {
                       return !curve.x.isTooLong() && !curve.y.isTooLong() && curve.from < curve.to &&
                              isUsable(curve.placed);
                   },
                   [&](const Words& words) {
                       return isShortEnough(words) && std::ranges::all_of(words.pieces, pieceFits) &&
                              isNearEnough(words.place.value_or(Point{}));
                   },
                   [](const Axes& axes) {
                       return isUsable(axes.placed) &&
                              isNearEnough(imageOf({axes.range.topLeft(), axes.range.bottomRight()}, axes.placed));
                   },
                   [](const Interval& interval) { return isNearEnough(interval.line); }},
        value.data);
}

std::optional<Amount> amountOf(const Value& value)
{
    if (const auto* amount = value.as<Amount>())
        return *amount;
    if (const auto* line = value.as<Line>(); line && value.sort != Sort::Line && value.sort != Sort::Ray)
        return Amount{line->length(), Amount::Unit::Length, *line};
    if (const auto* arc = value.as<Arc>())
        return amountOfConic(*arc, value.sort);
    if (const auto* polygon = value.as<Contour>())
        return polygon->closed ? measuredAt(centroidOf(*polygon), std::abs(signedAreaOf(*polygon)), Amount::Unit::Area)
                               : measuredAt(polygon->start(), polygon->length(), Amount::Unit::Length);
    if (const auto* region = value.as<Region>())
        return measuredAt(region->outline.bounds().centre(), region->area, region->unit);
    return std::nullopt;
}

std::string textOf(const Value& value, int decimals)
{
    if (const auto* point = value.as<Point>())
        return '(' + roundedText(point->x, decimals) + ", " + roundedText(point->y, decimals) + ')';
    if (const auto* words = value.as<Words>()) {
        std::string text;
        for (const auto& [letters, number, isAngle] : words->pieces)
            text += letters + (number ? textOf({isAngle ? Sort::Angle : Sort::Number, Amount{*number}}, decimals) : "");
        return text;
    }
    const std::optional<Amount> amount = amountOf(value);
    if (!amount)
        return {};
    if (value.sort == Sort::Angle)
        return roundedText(toDegrees(amount->value), decimals) + "°";
    constexpr std::array<const char*, 3> units{"", " cm", " cm²"};
    return roundedText(amount->value, decimals) + units[static_cast<std::size_t>(amount->unit)];
}

Value valueOf(const Segment& side)
{
    if (side.isStraight())
        return {Sort::Segment, side.chord};
    return {Sort::Arc, Arc::circle(side.centre(), side.radius(), (side.start() - side.centre()).degrees(), side.sweep)};
}

bool isTilted(const Transform& map)
{
    return std::abs(map.xAxis.y) > 1e-9 * std::abs(map.xAxis.x) || std::abs(map.yAxis.x) > 1e-9 * std::abs(map.yAxis.y);
}

bool isCircular(const Arc& arc)
{
    const double radius = arc.xAxis.length();
    return std::abs(arc.yAxis.length() - radius) <= 1e-11 * radius &&
           std::abs(arc.xAxis.dot(arc.yAxis)) <= 1e-11 * radius * radius;
}

double signedAreaOf(const Contour& polygon)
{
    double twice = 0;
    for (const Segment& side : polygon.segments) {
        twice += (side.start() - polygon.start()).cross(side.end() - polygon.start());
        if (const double angle = toRadians(side.sweep); !side.isStraight())
            twice += side.radius() * side.radius() * (angle - std::sin(angle));
    }
    return twice / 2;
}

Point centroidOf(const Contour& polygon)
{
    Vector moment;
    double weight = 0;
    for (const Segment& side : polygon.segments) {
        const Vector from = side.start() - polygon.start();
        const Vector to = side.end() - polygon.start();
        moment = moment + (from + to) * from.cross(to);
        weight += 3 * from.cross(to);
    }
    const Rect box = polygon.bounds();
    const Point centroid = polygon.start() + moment / weight;
    // One with no area has none, and a crossed one may have it anywhere.
    return box.contains(centroid) ? centroid : box.centre();
}

} // namespace nearside::plane
