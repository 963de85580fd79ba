#include "core/formats/dia/gaps.h"

#include "core/figure/outline.h"
#include "core/formats/foreign/draft.h"

namespace nearside::dia {
namespace {

/// Where `step` last crosses the outline.
std::optional<Point> exitFrom(const std::vector<Polyline>& outline, const Line& step)
{
    std::optional<double> last;
    for (const Polyline& figure : outline)
        for (std::size_t i = 1; i < figure.size(); ++i)
            last = std::max(last, step.crossing({figure[i - 1], figure[i]}));
    return last ? std::optional(step.pointAt(*last)) : std::nullopt;
}

} // namespace

Gaps::Gaps(const Object& line, int lastHandle, const Shapes& shapes)
    : lengths_{line.properties["absolute_start_gap"].length(), line.properties["absolute_end_gap"].length()}
{
    for (const End end : bothEnds)
        if (const Id target = line.targetOf(end == End::Start ? 0 : lastHandle);
            !target.empty() && shapes.contains(target))
            targets_[static_cast<int>(end)] = shapes.at(target);
}

const Element* Gaps::centredOn(End end, Point point) const
{
    const Element* target = targets_[static_cast<int>(end)];
    return target && floatsOn(*target, point) ? target : nullptr;
}

Point Gaps::afterAutoGap(End end, Point point, Point next) const
{
    const Element* shape = centredOn(end, point);
    if (!shape)
        return point;
    const double reach = std::abs(shape->frame()->width) + std::abs(shape->frame()->height);
    return exitFrom(outlineOf(*shape).flattened(), {point, point + (next - point).unit() * reach}).value_or(point);
}

Vector Gaps::shiftOf(End end, Point point, Point next) const
{
    return afterAutoGap(end, point, next) + (next - point).unit() * lengthAt(end) - point;
}

Polyline Gaps::leftInSegments(const Polyline& points, bool withoutAutoGap) const
{
    Polyline result = points;
    for (const End end : bothEnds) {
        Point& point = end == End::Start ? result.front() : result.back();
        // With an auto gap alone the end floats, which also holds when the shape is moved.
        if (points.size() > 1 && lengthAt(end) != 0 && (withoutAutoGap || centredOn(end, point)))
            point = rounded(point + shiftOf(end, point, end == End::Start ? points[1] : points.end()[-2]));
    }
    return result;
}

Line Gaps::leftInChord(const Line& chord) const
{
    return {rounded(afterAutoGap(End::Start, chord.startPoint, chord.endPoint)),
            rounded(afterAutoGap(End::Finish, chord.endPoint, chord.startPoint))};
}

Path Gaps::leftInBezier(const Path& curve) const
{
    std::vector<Path::Step> steps = curve.steps();
    if (steps.size() < 2 || !std::all_of(steps.begin() + 1, steps.end(),
                                         [](const Path::Step& step) { return step.verb == Path::Verb::Cubic; }))
        return curve;
    const auto move = [&](End end, Point& point, Point& control, Point beyond) {
        const Vector shift = shiftOf(end, point, control == point ? beyond : control);
        point = rounded(point + shift);
        control = control + shift;
    };
    move(End::Start, steps[0].to, steps[1].control1, steps[1].control2);
    move(End::Finish, steps.back().to, steps.back().control2, steps.back().control1);
    Path result = Path().moveTo(steps.front().to);
    for (const Path::Step& step : std::span(steps).subspan(1))
        result.cubicTo(step.control1, step.control2, step.to);
    return result;
}

} // namespace nearside::dia
