#include "core/layout/slants.h"

#include "core/geometry/path.h"

#include <algorithm>
#include <ranges>

namespace nearside::layout {
namespace {

/// An edge keeps this far from where its neighbour's stretch begins.
constexpr double stretchInset = 5;
constexpr double widestStretch = 400;
constexpr std::size_t fewEnds = 4;
constexpr double cornerOfCurves = 40;

/// Each of these moves a start that was aimed into its node out to the border of the box.
void trimTo(const Rect& box, Polyline& points)
{
    const Line first{points[0], points[1]};
    points[0] = first.pointAt(first.spanIn(box).value_or(std::array{0.0, 0.0})[1]);
    if (points[0] == points[1] && points.size() > 2)
        points.erase(points.begin());
}

void trimCurveTo(const Rect& box, Polyline& controls)
{
    while (controls.size() > 4 && box.grown(0.5).contains(controls[3]))
        controls.erase(controls.begin(), controls.begin() + 3);
    const Cubic whole{controls[0], controls[1], controls[2], controls[3]};
    double t = 0.5;
    for (int halving = 2; halving < 22; ++halving)
        t += (box.contains(pointOn(whole, t)) ? 1.0 : -1.0) / (1 << halving);
    const auto between = [&](Point a, Point b) { return a + (b - a) * t; };
    controls[0] = pointOn(whole, t);
    controls[2] = between(whole[2], whole[3]);
    controls[1] = between(between(whole[1], whole[2]), controls[2]);
}

} // namespace

SlantRouter::SlantRouter(const Layers& layers) : layers_(layers), stretches_(layers.vertices.size())
{
    for (const Layer& layer : layers.layers) {
        Index previous = none;
        for (const Index index : layer.vertices) {
            const Vertex& vertex = layers.vertices[index];
            const double left = vertex.x + vertex.room.left;
            stretches_[index] = {left - widestStretch, vertex.x + vertex.room.right + widestStretch};
            if (vertex.role == Role::Door)
                continue;
            if (previous != none) {
                const double right = layers.vertices[previous].x + layers.vertices[previous].room.right;
                const double reach = std::clamp((left - right) / 2 - stretchInset, 0.0, widestStretch);
                stretches_[previous][1] = right + reach;
                stretches_[index][0] = left - reach;
            }
            previous = index;
        }
    }
}

/// An end that has a stub starts on the border of its layer. Any other is aimed into its node.
void SlantRouter::addGatesOfEnd(std::vector<Gate>& gates, Index edge, std::size_t which) const
{
    const Strand& strand = layers_.strands[edge];
    const LinkEnd& end = which == 0 ? layers_.linksOf(strand).front().upper : layers_.linksOf(strand).back().lower;
    const Vertex& vertex = layers_.vertices[end.vertex];
    const Layer& layer = layers_.layers[vertex.layer];
    const double x = layers_.xOf(end);
    Gate start{layers_.leadOf(edge, which).back().y, x, x};
    Gate border{which == 0 ? layer.bottom : layer.top, x, x, which == 0};
    if (strand.stubs[which].size() > 1) {
        gates.push_back(border);
        return;
    }
    if (vertex.role == Role::Node) {
        // Those that share the node leave it side by side.
        border.left = std::min(x, stretches_[end.vertex][0] + (end.offset - vertex.box.left) / 2);
        border.right = std::max(x, stretches_[end.vertex][1] + (end.offset - vertex.box.right) / 2);
    }
    if (vertex.role == Role::Node && strand.stubs[which].empty()) {
        const bool isBoxy = layers_.graph->nodes[vertex.subject].outline == NodeOutline::Boxy;
        double fromCentre = std::max(vertex.box.bottom - vertex.box.right, 0.0) * (isBoxy ? 1 : 0.5);
        // The inner ones of many are aimed less deep, or those that come nearly level would all arrive on one line.
        if ((which == 0 ? vertex.down : vertex.up).size() > fewEnds)
            fromCentre += (vertex.box.bottom - fromCentre) *
                          std::max(0.0, 0.7 - 1.2 * std::abs(end.offset) / std::max(vertex.box.right, 1.0));
        start.y = layer.y + (which == 0 ? fromCentre : -fromCentre);
    }
    gates.insert(gates.end(), {which == 0 ? start : border, which == 0 ? border : start});
}

std::vector<Gate> SlantRouter::gatesOf(Index edge) const
{
    std::vector<Gate> gates;
    addGatesOfEnd(gates, edge, 0);
    for (const Link& link : layers_.linksOf(layers_.strands[edge]).subspan(1)) {
        const Vertex& vertex = layers_.vertices[link.upper.vertex];
        const Layer& layer = layers_.layers[vertex.layer];
        const auto [left, right] = stretches_[link.upper.vertex];
        gates.push_back({layer.top, left, right});
        if (vertex.role == Role::Label)
            gates.push_back({layer.y, vertex.x + vertex.box.left / 4, vertex.x + vertex.box.right / 4});
        gates.push_back({layer.bottom, left, right, true});
    }
    addGatesOfEnd(gates, edge, 1);
    return gates;
}

Polyline SlantRouter::routeOf(Index edge) const
{
    const std::array<Polyline, 2>& stubs = layers_.strands[edge].stubs;
    const std::vector<Gate> gates = gatesOf(edge);
    const std::vector<Bend> bends = bendsThrough(gates);
    const bool isCurve = layers_.graph->edges[edge].form == EdgeForm::Curved &&
                         (bends.size() > 2 || !stubs[0].empty() || !stubs[1].empty());
    Polyline points{bends.front().point};
    if (isCurve)
        for (const Cubic& curve : curveThrough(gates, bends, {!stubs[0].empty(), !stubs[1].empty()}))
            points.insert(points.end(), curve.begin() + 1, curve.end());
    else
        std::ranges::transform(bends | std::views::drop(1), std::back_inserter(points), &Bend::point);

    for (const std::size_t which : {0, 1}) {
        if (stubs[which].empty()) {
            (isCurve ? trimCurveTo : trimTo)(layers_.boxes[layers_.endOf(edge, which).node], points);
        } else if (stubs[which].size() > 1) {
            Polyline lead = layers_.leadOf(edge, which);
            lead.push_back(points.front());
            lead = isCurve ? curveAlong(lead) : lead;
            points.insert(points.begin(), lead.begin(), lead.end() - 1);
        }
        std::ranges::reverse(points);
    }
    return points;
}

Polyline curveAlong(const Polyline& corners)
{
    Polyline controls{corners.front()};
    const Path path = Path::rounded(corners, cornerOfCurves);
    for (const Path::Step& step : path.steps()) {
        if (const Line line{controls.back(), step.to}; step.verb == Path::Verb::Cubic)
            controls.insert(controls.end(), {step.control1, step.control2, step.to});
        else if (line.length() > 0)
            controls.insert(controls.end(), {line.pointAt(1.0 / 3), line.pointAt(2.0 / 3), step.to});
    }
    return controls;
}

} // namespace nearside::layout
