#include "core/figure/path_cutting.h"

namespace nearside {
namespace {

void addStep(Path& path, const Path::Step& step)
{
    if (step.verb == Path::Verb::Move)
        path.moveTo(step.to);
    else if (step.verb == Path::Verb::Cubic)
        path.cubicTo(step.control1, step.control2, step.to);
    else
        path.lineTo(step.to);
}

/// The curve that starts at `from`, as far as `t`, by de Casteljau's construction.
Path::Step firstPartOf(Point from, const Path::Step& curve, double t)
{
    const auto mix = [t](Point a, Point b) { return Line{a, b}.pointAt(t); };
    const Point first = mix(from, curve.control1);
    const Point middle = mix(curve.control1, curve.control2);
    const Point second = mix(first, middle);
    return {Path::Verb::Cubic, mix(second, mix(middle, mix(curve.control2, curve.to))), first, second};
}

/// The step from `from`, which is further than `distance` from `tip`, until it is that near.
Path::Step stoppedShort(Point from, const Path::Step& step, Point tip, double distance)
{
    if (step.verb != Path::Verb::Cubic && step.to == tip)
        return {Path::Verb::Line, tip + (from - tip).unit() * distance};
    const auto part = [&](double t) {
        return step.verb == Path::Verb::Cubic ? firstPartOf(from, step, t)
                                              : Path::Step{Path::Verb::Line, Line{from, step.to}.pointAt(t)};
    };
    double t = 0;
    for (int halvings = 1; halvings <= 24; ++halvings)
        if (const double further = t + std::ldexp(1, -halvings); !part(further).to.near(tip, distance))
            t = further;
    return part(t);
}

} // namespace

Path reversed(const Path& figure)
{
    const auto& steps = figure.steps();
    Path result = Path().moveTo(figure.currentPoint());
    for (std::size_t i = steps.size(); i > 1; --i)
        addStep(result, {steps[i - 1].verb, steps[i - 2].to, steps[i - 1].control2, steps[i - 1].control1});
    return result;
}

Path shortened(const Path& figure, double distance)
{
    if (distance <= 0)
        return figure;
    const auto& steps = figure.steps();
    const Point tip = figure.currentPoint();
    std::size_t kept = steps.size();
    while (kept > 0 && steps[kept - 1].to.near(tip, distance))
        --kept;
    if (kept == 0)
        return Path().moveTo(steps.front().to);
    Path result;
    for (std::size_t i = 0; i < kept; ++i)
        addStep(result, steps[i]);
    addStep(result, stoppedShort(steps[kept - 1].to, steps[kept], tip, distance));
    return result;
}

Path lengthenedAtStart(const Path& path, Point start)
{
    Path result = Path().moveTo(start).lineTo(path.steps().front().to);
    for (const Path::Step& step : std::span(path.steps()).subspan(1))
        addStep(result, step);
    return result;
}

bool crosses(const Path& path, const Rect& area, const Transform& toPage)
{
    for (const Polyline& figure : path.transformed(toPage.inverse()).flattened())
        for (std::size_t i = 1; i < figure.size(); ++i)
            if (Line{figure[i - 1], figure[i]}.spanIn(area))
                return true;
    return false;
}

Path outside(const Path& path, const Rect& gap, const Transform& toPage)
{
    const Transform fromPage = toPage.inverse();
    Path result;
    const auto draw = [&](Point from, const Path::Step& step) {
        if (result.empty() || result.currentPoint() != from)
            result.moveTo(from);
        addStep(result, step);
    };
    const auto drawOutside = [&](const Line& segment) {
        const auto span = Line{fromPage(segment.startPoint), fromPage(segment.endPoint)}.spanIn(gap);
        const auto [enters, leaves] = span.value_or(std::array{1.0, 1.0});
        if (enters > 0)
            draw(segment.startPoint, {Path::Verb::Line, segment.pointAt(enters)});
        if (leaves < 1)
            draw(segment.pointAt(leaves), {Path::Verb::Line, segment.endPoint});
    };

    Point from;
    for (const Path::Step& step : path.steps()) {
        if (step.verb == Path::Verb::Line) {
            drawOutside({from, step.to});
        } else if (step.verb == Path::Verb::Cubic) {
            if (fromPage(Rect::bounding({{from, step.control1, step.control2, step.to}})).intersects(gap)) {
                const Polyline curve =
                    Path().moveTo(from).cubicTo(step.control1, step.control2, step.to).flattened()[0];
                for (std::size_t i = 1; i < curve.size(); ++i)
                    drawOutside({curve[i - 1], curve[i]});
            } else {
                draw(from, step);
            }
        }
        from = step.to;
    }
    return result;
}

} // namespace nearside
