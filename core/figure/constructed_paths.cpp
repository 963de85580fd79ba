#include "core/figure/constructed_paths.h"

#include "core/figure/arrowheads.h"
#include "core/figure/axes.h"
#include "core/figure/marks.h"
#include "core/figure/slider.h"
#include "core/plane/tracing.h"

namespace nearside {
namespace {

using plane::Sort;

/// In as many curves as keep it within a two-hundredth of a unit, since points must be seen to lie on it at any zoom.
Path pathOfConic(const Arc& arc, Sort sort)
{
    constexpr double strayOfQuarter = 2.8e-4; // In radii. It falls with the sixth power of the angle.
    const double radius = std::max(arc.xAxis.length(), arc.yAxis.length());
    const double perQuarter = std::clamp(std::pow(radius * strayOfQuarter / 0.005, 1.0 / 6), 1.0, 32.0);
    const int count = static_cast<int>(std::ceil(std::clamp(std::abs(arc.sweep) / 90, 0.01, 4.0) * perQuarter));
    Path path;
    if (sort == Sort::Sector)
        path.moveTo(arc.centre);
    Arc piece = arc;
    piece.sweep /= count;
    for (int i = 0; i < count; ++i, piece.start += piece.sweep)
        path.arc(piece);
    if (sort != Sort::Arc)
        path.close();
    return path;
}

Path pathThrough(std::span<const Polyline> pieces)
{
    Path path;
    for (const Polyline& piece : pieces)
        path.append(Path::through(piece));
    return path;
}

/// The part of a graph or a curve in `wanted`. Nothing where the scene's own trace will do.
std::optional<Path> finerTraceOf(const Existing& construction, const Rect& wanted)
{
    constexpr double sceneTolerance = 0.02;
    constexpr double finest = 1e-5;
    const Style& style = construction.style;
    const auto* curve = construction.as<plane::Curve>();
    // A tile has a few hundred pixels to a side, so two tiles differ by far too little for a seam to show.
    const double tolerance = std::max(std::max(wanted.width(), wanted.height()) / 8000, finest);
    // Dashes and arrowheads count from the ends of the whole.
    if (!curve || wanted.empty() || tolerance >= sceneTolerance || Stroking::of(style).isDashed() ||
        arrowheadReach(style) > 0)
        return std::nullopt;
    const Rect area = wanted.grown(2 * strokeReachOf(style) + sceneTolerance)
                          .intersected(pathThrough(construction.constructed.trace).hull().grown(sceneTolerance));
    const Rect window = plane::fromPage(area).intersected(construction.constructed.window);
    if (window.empty())
        return Path{};
    return pathThrough(plane::traced(*curve, window, tolerance / plane::unitsPerCentimetre)).transformed(plane::toPage);
}

std::vector<PaintedPath> vectorOf(const Line& line, Style style)
{
    if (style.endArrow == Arrowhead::None)
        style.endArrow = Arrowhead::Arrow;
    if (line.length() == 0)
        return {strokedAs(style, Path::through(line.points()))};
    return strokeWithHeads(Path::through(line.points()), style, headScaleFor(line.points(), style));
}

std::vector<PaintedPath> amountPathsOf(const Existing& construction)
{
    if (const std::optional<AngleMark> mark = AngleMark::of(construction))
        return {{.path = mark->wedge(), .fill = construction.style.fill}, strokedAs(construction.style, mark->arcs())};
    return isSlider(construction) ? sliderPathsOf(construction) : std::vector<PaintedPath>{};
}

} // namespace

std::optional<Existing> Existing::of(const Element& element, const Resolved& resolved)
{
    const auto* body = element.as<ConstructionBody>();
    const auto* constructed = std::get_if<Constructed>(&resolved);
    if (!body || !constructed || !constructed->value.exists())
        return std::nullopt;
    return Existing{element, *body, *element.style, *constructed};
}

bool isShownConstruction(const Element& element, const Resolved& resolved)
{
    const std::optional<Existing> construction = Existing::of(element, resolved);
    return construction && !construction->body.hidden;
}

Line onPage(const Line& line)
{
    return {plane::toPage(line.startPoint), plane::toPage(line.endPoint)};
}

Arc onPage(const Arc& arc)
{
    return {plane::toPage(arc.centre), plane::toPage(arc.xAxis), plane::toPage(arc.yAxis), arc.start, arc.sweep};
}

Path centreLineOf(const Existing& construction)
{
    const Sort sort = construction.sort();
    const auto through = [](const Line& line) { return Path::through(line.points()); };
    if (markSorts.has(sort))
        return markOf(construction);
    if ((plane::curves | plane::Sorts{Sort::Line, Sort::Ray}).has(sort))
        return pathThrough(construction.constructed.trace);
    const auto ofAmount = [&](const plane::Amount&) {
        const std::optional<AngleMark> mark = AngleMark::of(construction);
        if (mark)
            return mark->arcs();
        return isSlider(construction) ? through(sliderTrackOf(construction.body)) : Path{};
    };
    return std::visit(Overloaded{ofAmount, [&](Point point) { return through(onPage(Line{point, point})); },
                                 [&](const Line& line) { return through(onPage(line)); },
                                 [&](const Arc& arc) { return pathOfConic(onPage(arc), sort); },
                                 [](const Contour& polygon) {
                                     return polygon.segments.empty() ? Path{}
                                                                     : polygon.path().transformed(plane::toPage);
                                 },
                                 [](const plane::Region& region) { return region.outline.transformed(plane::toPage); },
                                 [&](const plane::Axes& axes) { return AxesLayout(axes, construction.style).lines(); },
                                 [&](const plane::Interval& interval) { return through(onPage(interval.line)); },
                                 [](const OneOf<std::monostate, plane::Curve, plane::Words> auto&) { return Path{}; }},
                      construction.constructed.value.data);
}

Path insideOf(const Existing& construction)
{
    if (const auto* interval = construction.as<plane::Interval>())
        return bandOver(*interval);
    return plane::areas.has(construction.sort()) ? centreLineOf(construction) : Path{};
}

std::vector<PaintedPath> paintedPathsOf(const Existing& construction, const Rect& wanted)
{
    const Style& style = construction.style;
    const Sort sort = construction.sort();
    if (const auto* point = construction.as<Point>())
        return {{.path = Path::ellipse(Rect::around(plane::toPage(*point), dotRadiusOf(construction.body, style))),
                 .fill = style.stroke}};
    if (const auto* axes = construction.as<plane::Axes>())
        return AxesLayout(*axes, style).paths();
    if (const auto* interval = construction.as<plane::Interval>())
        return intervalPathsOf(*interval, style);
    if (construction.as<plane::Amount>())
        return amountPathsOf(construction);
    if (const auto* line = construction.as<Line>(); line && sort == Sort::Vector)
        return vectorOf(onPage(*line), style);
    std::optional<Path> finer = finerTraceOf(construction, wanted);
    Path path = finer ? std::move(*finer) : centreLineOf(construction);
    if (path.empty())
        return {};
    if (plane::areas.has(sort))
        return {strokedAs(style, std::move(path), style.fill)};
    const bool isOnePiece = std::ranges::count(path.steps(), Path::Verb::Move, &Path::Step::verb) == 1;
    if (markSorts.has(sort) || !isOnePiece || arrowheadReach(style) == 0)
        return {strokedAs(style, std::move(path))};
    return strokeWithHeads(path, style);
}

double dotRadiusOf(const ConstructionBody& point, const Style& style)
{
    return (point.isFreePoint() ? 1.2 : 0.85) + style.width;
}

} // namespace nearside
