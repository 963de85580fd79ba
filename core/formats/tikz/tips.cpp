#include "core/formats/tikz/tips.h"

#include "core/formats/tikz/recognising.h"

namespace nearside::tikz {
namespace {

/// A point, and two wings that mirror each other.
struct HeadShape {
    Point point;
    Vector back;      ///< Of length 1, along the line.
    double wings = 0; ///< How far back they are.
    double tail = 0;  ///< How far back the outline crosses the line: less than `wings` if it has a notch.
    double width = 0;
    bool closed = false;

    [[nodiscard]] double length() const { return std::max(wings, tail); }
    [[nodiscard]] bool isDiamond() const { return std::abs(tail - 2 * wings) < 1e-6; }
};

std::optional<HeadShape> headShapeOf(const Path& path)
{
    constexpr std::size_t mostSteps = 5;
    const std::vector<Path> figures = path.steps().size() <= mostSteps ? figuresOf(path) : std::vector<Path>();
    std::optional<Corners> corners = figures.size() == 1 ? cornersOf(figures.front()) : std::nullopt;
    if (!corners || corners->radius > 0 || corners->points.size() < 3 ||
        corners->points.size() > (corners->closed ? 4U : 3U))
        return std::nullopt;
    Polyline& points = corners->points;
    if (!corners->closed)
        std::swap(points[0], points[1]);
    const Vector across = points.back() - points[1];
    const Vector axis = points[1] + across / 2 - points[0];
    const Vector toTail = points.size() == 4 ? points[2] - points[0] : axis;
    const Vector back = axis.unit();
    const HeadShape shape{points[0], back, axis.length(), toTail.dot(back), across.length(), corners->closed};
    const bool isMirrored = std::abs(across.dot(back)) < 1e-6 && std::abs(toTail.cross(back)) < 1e-6;
    const bool isKnown = shape.isDiamond() || (shape.tail > shape.wings / 2 && shape.tail < shape.wings + 1e-6);
    return isMirrored && isKnown ? std::optional(shape) : std::nullopt;
}

} // namespace

std::optional<Tip> tipOf(const PaintedPath& head, const PaintedPath& line, Point end, const Coordinates& coordinates)
{
    const bool isSolid = head.fill == line.stroke && !head.stroke.visible();
    const bool isOutline = !head.fill.visible() && head.stroke == line.stroke && head.width == line.width;
    const std::optional<HeadShape> shape = isSolid || isOutline ? headShapeOf(head.path) : std::nullopt;
    constexpr double smallest = 0.02; // In centimetres. The library divides by a tip's sizes.
    if (!shape || (isSolid && !shape->closed) ||
        coordinates.centimetres(std::min(shape->wings, shape->width)) < smallest)
        return std::nullopt;
    const Point stop = shape->point + shape->back * (shape->closed ? shape->tail : 0);
    const bool isNotched = shape->tail < shape->wings - 1e-6;
    if (!end.near(stop, shape->length() / 4) || (isOutline && isNotched))
        return std::nullopt;

    const auto sized = [&](const std::string& start, double growth) {
        return start + "length=" + coordinates.bigPoints(shape->length() * growth) +
               ", width=" + coordinates.bigPoints(shape->width * growth);
    };
    const std::string kind = shape->isDiamond() ? "Diamond[" : "Triangle[";
    if (isSolid && isNotched)
        return Tip{sized("Stealth[", 1) + ", inset=" + coordinates.bigPoints(shape->wings - shape->tail) + ']',
                   shape->point};
    if (isSolid) // The library strokes a tip too, which would blunt a slim one.
        return Tip{sized(kind, 1) + (shape->wings > 2 * shape->width ? ", line width=0.1bp]" : "]"), shape->point};
    const Point point = shape->point - shape->back * (line.width / 2);
    if (!shape->closed)
        return Tip{sized("Straight Barb[round, ", 1) + ']', point};
    // The library measures a closed tip round the outside of its stroke, as if that were mitred.
    const double mitre = line.width * std::hypot(shape->wings, shape->width / 2) / shape->width;
    const double growth = 1 + (mitre + (shape->isDiamond() ? mitre : line.width / 2)) / shape->length();
    return Tip{sized(kind + "open, round, ", growth) + ']', point};
}

Path endingAt(const Path& figure, Point point)
{
    const std::span steps = figure.steps();
    const Path::Step& last = steps.back();
    if (last.verb != Path::Verb::Line || !Line{steps.end()[-2].to, point}.near(last.to, 0.01))
        return Path(figure).lineTo(point);
    Path longer;
    for (const Path::Step& step : steps.first(steps.size() - 1)) {
        if (step.verb == Path::Verb::Cubic)
            longer.cubicTo(step.control1, step.control2, step.to);
        else
            longer.lineTo(step.to);
    }
    return longer.lineTo(point);
}

} // namespace nearside::tikz
