#include "core/constructing/sites.h"

#include "core/base/number.h"
#include "core/document/references.h"
#include "core/plane/crossings.h"
#include "core/plane/paths.h"
#include "core/plane/values.h"

namespace nearside {
namespace {

using plane::Sort;

class SiteSearch {
public:
    explicit SiteSearch(const Pointed& pointed) : pointed_(pointed), scene_(pointed.scene) {}

    std::optional<Site> find(std::optional<Point> previous)
    {
        const std::vector<Operand>& strokes = pointed_.strokes;
        for (const Operand& stroke : strokes)
            offerEndsAndMiddle(stroke);
        for (const Operand& figure : pointed_.backdrop)
            offerCentre(figure);
        for (std::size_t i = 0; i < strokes.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j)
                offerCrossing(strokes[j], strokes[i]);
            if (previous && strokes[i].value.as<Line>())
                offerFoot(strokes[i], *previous);
        }
        const auto isDrawn = [&](const Operand& stroke) { return !isAnAxis(stroke); };
        if (const auto stroke = std::ranges::find_if(strokes, isDrawn); !best_ && stroke != strokes.end()) {
            const double fraction = roundFractionOn(stroke->value, pointed_.at, pointed_.reach);
            offer(SnapKind::OnLine, Recipe::call("Point", {stroke->recipe, fraction}), {&*stroke});
        }
        if (previous && !best_ && !pointed_.axes())
            for (const Operand& stroke : Pointed(scene_, plane::toPage(*previous), 0.5).strokes)
                offerProduced(stroke);
        return best_;
    }

private:
    /// A point on an axis is better given by its coordinates.
    [[nodiscard]] bool isAnAxis(const Operand& stroke) const
    {
        return pointed_.axes() && pointed_.axes()->slot == stroke.slot;
    }

    [[nodiscard]] bool beatsBest(SnapKind kind, Point place) const
    {
        const auto rank = [&](SnapKind of, Point at) {
            return std::pair(std::min(of, SnapKind::Midpoint), at.distanceTo(pointed_.at));
        };
        return !best_ || rank(kind, place) < rank(best_->kind, best_->point.point());
    }

    void offer(SnapKind kind, Operand point, std::initializer_list<const Operand*> strokes = {})
    {
        // What is anywhere on a stroke is near enough, though rounding may have taken it a little out of reach.
        if (!point.value.as<Point>() ||
            (kind != SnapKind::OnLine && !point.point().near(pointed_.at, pointed_.reach)) ||
            !beatsBest(kind, point.point()))
            return;
        best_ = {std::move(point), kind};
        for (const Operand* stroke : strokes)
            showExtension(*stroke);
    }

    void offer(SnapKind kind, Recipe recipe, std::initializer_list<const Operand*> strokes = {})
    {
        offer(kind, operandOf(scene_, std::move(recipe)), strokes);
    }

    void showExtension(const Operand& stroke)
    {
        if (!scene_.endless().contains(*stroke.slot) || !stroke.value.as<Line>())
            return;
        const Point place = plane::toPage(best_->point.point());
        for (const Polyline& drawn : std::get<Constructed>(scene_.resolved(*stroke.slot)).trace) {
            const Line line{drawn.front(), drawn.back()};
            if (const Nearest nearest = line.nearest(place); nearest.distance > 1)
                best_->aids.push_back({AidKind::Extension, Locus::line(place, line.vector()), line.pointAt(nearest.t)});
        }
    }

    void offerEndsAndMiddle(const Operand& stroke)
    {
        const Sort sort = stroke.value.sort;
        if (!plane::Sorts{Sort::Segment, Sort::Vector, Sort::Arc, Sort::Ray}.has(sort))
            return;
        const auto [start, end] = endsOf(scene_, stroke);
        offer(SnapKind::Endpoint, start);
        if (sort == Sort::Ray)
            return;
        offer(SnapKind::Endpoint, end);
        if (sort == Sort::Arc)
            offer(SnapKind::Midpoint, Recipe::call("Point", {stroke.recipe, 0.5}));
        else if ((start.slot && end.slot) || sort == Sort::Vector)
            offer(SnapKind::Midpoint, Recipe::call("Midpoint", {start.recipe, end.recipe}));
        else
            offer(SnapKind::Midpoint, Recipe::call("Midpoint", {stroke.recipe}));
    }

    void offerCentre(const Operand& figure)
    {
        if (figure.value.as<Arc>())
            offer(SnapKind::Centre, Recipe::call("Center", {figure.recipe}));
        else if (scene_[*figure.slot].frame())
            offer(SnapKind::Centre, Recipe::call("Centroid", {figure.recipe}));
    }

    void offerCrossing(const Operand& a, const Operand& b)
    {
        Recipe crossing = 0.0;
        plane::Term first = crossing.adopt(a.recipe);
        plane::Term second = crossing.adopt(b.recipe);
        const auto term = plane::crossingTerm(std::move(first), a.value, std::move(second), b.value, pointed_.at);
        if (!term)
            return;
        crossing.term = *term;
        Operand point = operandOf(scene_, std::move(crossing));
        offer(SnapKind::Intersection, std::move(point), {&a, &b});
    }

    /// A segment is produced only from a point of its own, or many a point would be tied to one by chance.
    void offerProduced(const Operand& stroke)
    {
        if (stroke.value.sort != Sort::Segment)
            return;
        const Operand line = operandOf(scene_, wholeLineOf(scene_, stroke));
        if (best_ || !plane::nearestOn(line.value, pointed_.at).near(pointed_.at, pointed_.reach))
            return;
        const double fraction = roundFractionOn(line.value, pointed_.at, pointed_.reach);
        offer(SnapKind::OnLine, Recipe::call("Point", {line.recipe, fraction}));
        if (const Point from = plane::toPage(stroke.pointedAt); best_)
            best_->aids = {{AidKind::Extension, Locus::line(from, plane::toPage(stroke.line().vector())), from}};
    }

    void offerFoot(const Operand& straight, Point from)
    {
        const Point foot = Locus::line(straight.line().startPoint, straight.line().vector()).nearestTo(from);
        if (!foot.near(pointed_.at, pointed_.reach) || foot.near(from, pointed_.reach) ||
            !beatsBest(SnapKind::OnLine, foot))
            return;
        const Recipe recipe = Recipe::call("ClosestPoint", {wholeLineOf(scene_, straight), previousPoint});
        offer(SnapKind::OnLine, Operand{recipe, {Sort::Point, foot}}, {&straight});
        const Line height{plane::toPage(from), plane::toPage(foot)};
        best_->aids.push_back(
            {AidKind::Perpendicular, Locus::line(height.startPoint, height.vector()), height.startPoint});
    }

    const Pointed& pointed_;
    const Scene& scene_;
    std::optional<Site> best_;
};

/// The whole number if it is within reach, which counts in the same units. Otherwise a round one that is.
double roundedWithin(double number, double reach)
{
    if (std::abs(number - std::round(number)) <= std::min(reach, 0.25))
        return std::round(number) + 0.0;
    return roundToDecimals(number, std::max(0, static_cast<int>(std::ceil(-std::log10(reach))))) + 0.0;
}

} // namespace

std::optional<Site> siteAt(const Pointed& pointed, std::optional<Point> previous)
{
    if (!pointed.points.empty())
        return Site{pointed.points.front(), SnapKind::Endpoint};
    return SiteSearch(pointed).find(previous);
}

double roundFractionOn(const plane::Value& path, Point point, double reach)
{
    constexpr int mostDecimals = 15;
    double leeway = reach / 16;
    if (const auto* graph = path.as<plane::Curve>(); graph && path.sort == Sort::Function) {
        const double x = plane::parameterNearest(*graph, point);
        if (const Point whole = graph->at(std::round(x)); whole.near(graph->at(x), reach)) {
            point = whole;
            leeway = 1e-9;
        }
    }
    const double exact = plane::fractionNearest(path, point);
    const Point place = plane::pointAt(path, exact);
    for (int decimals = 1; decimals < mostDecimals; ++decimals)
        if (const double fraction = roundToDecimals(exact, decimals);
            plane::pointAt(path, fraction).near(place, leeway))
            return fraction;
    return exact;
}

Point roundCoordinatesIn(const plane::Axes& axes, Point point, double reach)
{
    const Point exact = axes.placed.inverse()(point);
    return {roundedWithin(exact.x, reach / axes.placed.xAxis.length()),
            axes.range.height() > 0 ? roundedWithin(exact.y, reach / axes.placed.yAxis.length()) : 0};
}

} // namespace nearside
