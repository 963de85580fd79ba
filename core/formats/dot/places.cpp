#include "core/formats/dot/places.h"

#include "core/base/number.h"
#include "core/figure/outline.h"
#include "core/formats/drawio/cell_style.h"
#include "core/formats/drawio/html_tag.h"
#include "core/scene/courses.h"

namespace nearside::dot {
namespace {

/// Takes "x,y" off the front of `text`, and turns y downwards.
std::optional<Point> takePoint(std::string_view& text)
{
    constexpr double farthest = 1e6;
    const double x = drawio::leadingNumber(drawio::takeUntil(text, ','), NAN);
    const double y = drawio::leadingNumber(drawio::takeUntil(text, ','), NAN);
    return std::abs(x) <= farthest && std::abs(y) <= farthest ? std::optional(Point{x, 0 - y}) : std::nullopt;
}

std::optional<Point> pointIn(std::string_view text)
{
    return takePoint(text);
}

Point scaled(Point point, double units)
{
    return {roundToDecimals(point.x * units, 2), roundToDecimals(point.y * units, 2)};
}

/// Graphviz writes points, and `neato` reads inches. Nodes that would lie in a heap are taken to be in inches.
double unitsOfPlaces(const Attributes& ofGraph, std::span<const Point> places)
{
    if (!ofGraph["bb"].empty())
        return unitsPerPoint;
    if (const auto scale = ofGraph.number("inputscale", 0, 1000); scale >= 1)
        return unitsPerInch / *scale;
    constexpr double halfOfNode = 18;
    const Rect bounds = Rect::bounding(places);
    const bool isHeap = std::max(bounds.width(), bounds.height()) < halfOfNode * std::sqrt(places.size());
    return isHeap ? unitsPerInch : unitsPerPoint;
}

/// The points of the Bézier curves, from the tip of one arrow to that of the other. Empty if they are damaged.
Polyline splineIn(std::string_view text)
{
    Polyline points;
    std::array<std::optional<Point>, 2> tips;
    for (std::string_view rest = text.substr(0, text.find(';')); !(rest = trimmed(rest)).empty();) {
        const std::string_view word = drawio::takeWord(rest, " \t\n");
        const bool isTip = word.starts_with("s,") || word.starts_with("e,");
        const auto point = pointIn(word.substr(isTip ? 2 : 0));
        if (!point)
            return {};
        (isTip ? tips[word.starts_with('e') ? 1 : 0].emplace() : points.emplace_back()) = *point;
    }
    if (points.size() < 4 || points.size() % 3 != 1)
        return {};
    for (const std::optional<Point>& tip : tips) {
        std::ranges::reverse(points);
        if (const Point end = points.back(); tip)
            for (const double part : {1.0 / 3, 2.0 / 3, 1.0})
                points.push_back(Line{end, *tip}.pointAt(part));
    }
    return points;
}

void readPlan(const Attributes& attributes, Routing& routing)
{
    Polyline points = splineIn(attributes["pos"]);
    if (points.empty())
        return;
    for (Point& point : points)
        point = scaled(point, unitsPerPoint);
    constexpr double tolerance = 0.5;
    const std::vector<Polyline> figures = curveThroughControls(points).flattened(tolerance);
    const Polyline& drawn = figures.empty() ? points : figures.front();
    if (const auto label = pointIn(attributes["lp"]))
        routing.plan.textAlong = roundToDecimals(nearestStation(drawn, scaled(*label, unitsPerPoint)).fraction, 3);
    routing.plan.points = std::move(points);
    routing.route = Route::Curved;
}

void readBox(const Attributes& attributes, GraphNode& group)
{
    std::string_view corners = attributes["bb"];
    const auto first = takePoint(corners);
    const auto second = takePoint(corners);
    if (!first || !second)
        return;
    const Rect box = Rect::between(scaled(*first, unitsPerPoint), scaled(*second, unitsPerPoint));
    group.element.setFrame({.width = box.width(), .height = box.height()});
    group.centre = box.centre();
    group.sizing = Sizing::Fixed;
}

} // namespace

void readPlaces(Graph& graph, const Attributes& ofGraph, std::span<const Attributes* const> ofNodes,
                std::span<const Attributes* const> ofEdges, Notes& notes)
{
    std::vector<GraphNode*> nodes;
    Polyline places;
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        if (isContainer(graph.nodes[index].element))
            continue;
        nodes.push_back(&graph.nodes[index]);
        if (const auto place = pointIn((*ofNodes[index])["pos"]))
            places.push_back(*place);
    }
    if (places.empty())
        return;
    if (places.size() < nodes.size())
        return notes.add("Graphs that are laid out afresh, since only some of their nodes have a pos");

    const double units = unitsOfPlaces(ofGraph, places);
    for (std::size_t index = 0; index < nodes.size(); ++index)
        nodes[index]->centre = scaled(places[index], units);
    for (std::size_t index = nodes.size(); index < graph.nodes.size(); ++index)
        readBox(*ofNodes[index], graph.nodes[index]);
    for (std::size_t index = 0; index < graph.edges.size(); ++index) {
        Routing& routing = graph.edges[index].element.edit<LineBody>().routing.edit();
        readPlan(*ofEdges[index], routing);
        if (routing.plan.empty() && ofGraph["splines"].empty()) // As `neato` draws them.
            routing.route = Route::Straight;
    }
}

} // namespace nearside::dot
