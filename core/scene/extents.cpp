#include "core/scene/extents.h"

#include "core/plane/paths.h"
#include "core/plane/tracing.h"
#include "core/plane/values.h"
#include "core/scene/constructed.h"

namespace nearside {
namespace {

// In centimetres.
constexpr double overhang = 1;      ///< Past the outermost point on a line or a graph.
constexpr double leastOfLine = 3;   ///< Between the ends of its overhangs.
constexpr double graphReach = 6;    ///< From its origin, of a graph that has no axes.
constexpr double curveReach = 1000; ///< The same for a curve with two ends, which may run off to a pole between them.
constexpr double traceTolerance = 5e-4;

/// The axes that it is defined in, unless there are none, or they are a mere number line.
struct OwnAxes {
    Rect range;
    bool hidden = false;
};

OwnAxes ownAxesOf(const Page& page, const ResolvedValues& values, const ConstructionBody& construction)
{
    const plane::Term& definition = *construction.definition;
    if (!definition.calls("in") || definition.arguments.back().form != plane::Term::Form::Input)
        return {};
    const Glue& glue = *construction.inputs[definition.arguments.back().input];
    const plane::Value system = valueAt(page, values, glue);
    const auto* axes = system.as<plane::Axes>();
    if (!axes || axes->range.height() == 0)
        return {};
    return {axes->placed(axes->range), page.elements.find(glue.element)->as<ConstructionBody>()->hidden};
}

/// The points in sight that are built directly on the element. They need not lie on it.
Polyline pointsBuiltOn(const Page& page, const ResolvedValues& values, std::span<const Slot> dependents)
{
    Polyline points;
    for (const Slot slot : dependents)
        if (const auto* constructed = std::get_if<Constructed>(&values[slot]);
            constructed && constructed->value.as<Point>() && !page.elements[slot].as<ConstructionBody>()->hidden)
            points.push_back(*constructed->value.as<Point>());
    return points;
}

std::optional<Line> stretchOf(const Line& line, bool isRay, const Rect& range, std::span<const Point> points)
{
    const Vector way = line.vector().unit();
    const auto along = [&](Point point) { return way.dot(point - line.startPoint); };
    const auto between = [&](double from, double to) {
        return Line{line.startPoint + way * (isRay ? 0 : from), line.startPoint + way * to};
    };
    if (!range.empty()) {
        const double reach = range.width() + range.height();
        const Line across = between(along(range.centre()) - reach, std::max(along(range.centre()), 0.0) + reach);
        const auto span = across.spanIn(range);
        return span ? std::optional(Line{across.pointAt((*span)[0]), across.pointAt((*span)[1])}) : std::nullopt;
    }
    double from = 0;
    double to = line.length();
    for (const Point point : points)
        if (std::abs(way.cross(point - line.startPoint)) <= touching) {
            from = std::min(from, along(point));
            to = std::max(to, along(point));
        }
    const double margin = std::max(overhang, (leastOfLine - (to - from)) / (isRay ? 1 : 2));
    return between(from - margin, to + margin);
}

Rect windowFor(const plane::Value& value, std::span<const Point> points)
{
    const plane::Curve& curve = *value.as<plane::Curve>();
    const Point origin = curve.placed(Point{});
    const bool hasEnds = std::isfinite(curve.to - curve.from);
    Rect window = Rect::around(origin, hasEnds && value.sort == plane::Sort::Curve ? curveReach : graphReach);
    const auto takeIn = [&](Point point, double margin) {
        if (plane::fitsOnPage({plane::Sort::Point, point}) && !window.contains(point))
            window = window.united(Rect::around(point, margin));
    };
    for (const Point point : points)
        takeIn(point, overhang);
    if (hasEnds)
        for (const Point end : {curve.at(curve.from), curve.at(curve.to)})
            if (std::abs(end.y - origin.y) < curveReach)
                takeIn(end, overhang);
    return window;
}

} // namespace

bool hasExtent(const Element& element)
{
    const auto* construction = element.as<ConstructionBody>();
    return construction && (plane::curves | plane::Sorts{plane::Sort::Line, plane::Sort::Ray}).has(construction->sort);
}

Constructed withExtent(const Page& page, const ResolvedValues& values, const Backlinks& dependents, Slot slot)
{
    const Element& element = page.elements[slot];
    const ConstructionBody& construction = *element.as<ConstructionBody>();
    const auto& resolved = std::get<Constructed>(values[slot]);
    Constructed result{.value = resolved.value, .toAxes = resolved.toAxes};
    if (!result.value.exists() || construction.hidden || construction.isFreePoint())
        return result;
    auto [range, hasHiddenAxes] = ownAxesOf(page, values, construction);
    Polyline points =
        range.empty() || hasHiddenAxes ? pointsBuiltOn(page, values, dependents.to(element.id)) : Polyline{};
    if (hasHiddenAxes) { // Nobody sees where they end, so it must still reach its points.
        if (const auto* line = result.value.as<Line>())
            points.insert(points.end(), {line->startPoint, line->endPoint});
        for (const Point point : points)
            range = range.contains(point) ? range : range.united(Rect::around(point, overhang));
    }
    if (const auto* line = result.value.as<Line>()) {
        if (const auto stretch = stretchOf(*line, result.value.sort == plane::Sort::Ray, range, points))
            result.trace = {{stretch->startPoint, stretch->endPoint}};
    } else if (const auto* curve = result.value.as<plane::Curve>()) {
        result.window = range.empty() ? windowFor(result.value, points) : range;
        result.trace = plane::traced(*curve, result.window, traceTolerance);
        // A graph that passes far from its origin is shown where it comes nearest.
        if (const bool isOutOfSight = range.empty() && result.trace.empty(); isOutOfSight) {
            const Point nearest = plane::nearestOn(result.value, result.window.centre());
            if (plane::fitsOnPage({plane::Sort::Point, nearest})) {
                result.window = Rect::around(nearest, graphReach);
                result.trace = plane::traced(*curve, result.window, traceTolerance);
            }
        }
    }
    for (Polyline& piece : result.trace)
        std::ranges::transform(piece, piece.begin(), plane::toPage);
    return result;
}

} // namespace nearside
