#include "core/figure/marks.h"

#include "core/base/number.h"

namespace nearside {
namespace {

/// Between the strokes of a mark that has several.
double markSpacingOf(const Style& style)
{
    return 2.2 + 1.2 * style.width;
}

/// `count` copies of `stroke` in a row along the x axis, about its origin.
Path inARow(const Polyline& stroke, int count, double spacing)
{
    Path row;
    for (int i = 0; i < count; ++i)
        row.append(Path::through(stroke).transformed(Transform::translation({(i - (count - 1) / 2.0) * spacing, 0})));
    return row;
}

/// Along the x axis about its origin, with its tip upwards.
Path braceOf(double length)
{
    constexpr double lift = 4;
    constexpr double spine = -(lift + braceHeight) / 2;
    const double end = length / 2;
    const double curl = std::min(7.0, length / 4);
    Path brace;
    brace.moveTo({-end, -lift}).quadTo({-end, spine}, {curl - end, spine}).lineTo({-curl, spine});
    brace.quadTo({0, spine}, {0, -braceHeight}).quadTo({0, spine}, {curl, spine});
    return brace.lineTo({end - curl, spine}).quadTo({end, spine}, {end, -lift});
}

} // namespace

std::optional<Station> middleOf(const Existing& construction)
{
    const auto station = [](Point point, Vector way) {
        return Station{point, way.length() > 0 ? way.unit() : Vector{1, 0}};
    };
    if (const auto* line = construction.as<Line>())
        return station(onPage(*line).pointAt(0.5), onPage(*line).vector());
    const auto* inPlane = construction.as<Arc>();
    if (!inPlane)
        return std::nullopt;
    const Arc arc = onPage(*inPlane);
    return station(arc.pointAt(0.5), arc.offsetAt(0.501) - arc.offsetAt(0.499));
}

Path markOf(const Existing& construction)
{
    const std::optional<Station> middle = middleOf(construction);
    if (!middle)
        return {};
    const double length = construction.as<Line>() ? onPage(*construction.as<Line>()).length() : 0;
    const double spacing = markSpacingOf(construction.style);
    const double size = 4 + construction.style.width;
    const int count = construction.body.marks;
    Transform toPage{middle->direction, middle->direction.perpendicular(), middle->point - Point{}};
    if (construction.sort() == plane::Sort::Brace)
        return braceOf(length).transformed(toPage);
    if (construction.sort() == plane::Sort::Ticks)
        return inARow({{0, -size}, {0, size}}, count, spacing).transformed(toPage);
    // Arrows leave the very middle to ticks, and to a point there.
    toPage.offset = toPage.offset + middle->direction * std::min(3.5 * size, length / 5);
    return inARow({{-0.7 * size, -0.8 * size}, {0.7 * size, 0}, {-0.7 * size, 0.8 * size}}, count, 1.5 * spacing)
        .transformed(toPage);
}

std::optional<AngleMark> AngleMark::of(const Existing& construction)
{
    const auto* amount = construction.as<plane::Amount>();
    if (construction.sort() != plane::Sort::Angle || !amount || !amount->place)
        return std::nullopt;
    const Line arm = onPage(*amount->place);
    const double degrees = std::clamp(toDegrees(amount->value), -360.0, 360.0);
    AngleMark mark{Arc::circle(arm.startPoint, 1, arm.vector().degrees(), -degrees), construction.body.marks,
                   markSpacingOf(construction.style)};
    // A narrow angle needs a wider arc to be seen, but none should reach far along a short arm.
    const double usual = 8 + 1.5 * construction.style.width;
    const double wished = usual * (mark.isSquare() ? 1 : std::clamp(3.6 - std::abs(degrees) / 45, 1.9, 3.2));
    const double radius = std::clamp(0.6 * arm.length(), 0.7 * usual, wished) +
                          (mark.isSquare() ? 0 : (mark.count - 1) * mark.spacing * 0.7);
    mark.outermost = Arc::circle(arm.startPoint, radius, mark.outermost.start, mark.outermost.sweep);
    return mark;
}

bool AngleMark::isSquare() const
{
    return std::abs(std::abs(outermost.sweep) - 90) < 0.005; // It reads 90° to two decimals.
}

Path AngleMark::border() const
{
    if (!isSquare())
        return Path().arc(outermost);
    return Path::through(
        std::array{outermost.pointAt(0), outermost.pointAt(0) + outermost.offsetAt(1), outermost.pointAt(1)});
}

Path AngleMark::arcs() const
{
    Path path = border();
    for (int i = 1; i < count && !isSquare(); ++i)
        path.append(Path().arc(
            Arc::circle(outermost.centre, outermost.xAxis.x - i * spacing, outermost.start, outermost.sweep)));
    return path;
}

Path AngleMark::wedge() const
{
    return border().lineTo(outermost.centre).close();
}

} // namespace nearside
