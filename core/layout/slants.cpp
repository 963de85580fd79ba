#include "core/layout/slants.h"

#include "core/geometry/path.h"

#include <algorithm>
#include <ranges>

namespace nearside::layout {
namespace {

/// An edge keeps this far from where its neighbour's stretch begins.
constexpr double stretchInset = 5;
constexpr double widestStretch = 400;
constexpr double cornerOfCurves = 40;

/// Joins straight pieces and curves into Béziers. Pieces in one line become one.
class CurveJoiner {
public:
    explicit CurveJoiner(Point start) : points_{start}, at_(start) {}

    void lineTo(Point to)
    {
        if (std::abs((at_ - points_.back()).unit().cross(to - at_)) > 0.1)
            endLine();
        at_ = to;
    }

    void cubicTo(Point first, Point second, Point to)
    {
        endLine();
        points_.insert(points_.end(), {first, second, to});
        at_ = to;
    }

    void follow(const Path& path)
    {
        for (const Path::Step& step : path.steps())
            step.verb == Path::Verb::Cubic ? cubicTo(step.control1, step.control2, step.to) : lineTo(step.to);
    }

    [[nodiscard]] Polyline points()
    {
        if (points_.size() == 1)
            return {points_.front(), at_};
        endLine();
        return points_;
    }

private:
    void endLine()
    {
        if (const Line line{points_.back(), at_}; line.length() > 0)
            points_.insert(points_.end(), {line.pointAt(1.0 / 3), line.pointAt(2.0 / 3), at_});
    }

    Polyline points_;
    Point at_; ///< The end of a straight piece that is not yet among the points.
};

double slopeBetween(Point from, Point to)
{
    return to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0;
}

/// Moves an end that was aimed into its node out to the border of the box.
void trimTo(const Rect& box, Point& end, Point next)
{
    if (const auto span = Line{end, next}.spanIn(box))
        end = Line{end, next}.pointAt((*span)[1]);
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

/// The first is where it starts, and the second is on the border of its layer.
void SlantRouter::addGatesOfEnd(std::vector<Gate>& gates, Index edge, std::size_t which) const
{
    const Strand& strand = layers_.strands[edge];
    const LinkEnd& end = which == 0 ? layers_.linksOf(strand).front().upper : layers_.linksOf(strand).back().lower;
    const Vertex& vertex = layers_.vertices[end.vertex];
    const Layer& layer = layers_.layers[vertex.layer];
    const double x = layers_.xOf(end);
    Gate start{layers_.leadOf(edge, which).back().y, x, x};
    Gate border{which == 0 ? layer.bottom : layer.top, x, x, which == 0};
    if (vertex.role == Role::Node && strand.stubs[which].empty()) {
        // It is aimed into its node, and those that share the node leave it side by side.
        const bool isBoxy = layers_.graph->nodes[vertex.subject].outline == NodeOutline::Boxy;
        const double fromCentre = std::max(vertex.box.bottom - vertex.box.right, 0.0) * (isBoxy ? 1 : 0.5);
        start.y = layer.y + (which == 0 ? fromCentre : -fromCentre);
        border.left = std::min(x, stretches_[end.vertex][0] + (end.offset - vertex.box.left) / 2);
        border.right = std::max(x, stretches_[end.vertex][1] + (end.offset - vertex.box.right) / 2);
    }
    gates.insert(gates.end(), {which == 0 ? start : border, which == 0 ? border : start});
}

std::vector<SlantRouter::Gate> SlantRouter::gatesOf(Index edge) const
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

/// The shortest way, with a point in each gate. From each bend, the slopes that pass all gates so far narrow, until
/// none is left: the gate that shut them off last is the next bend.
Polyline SlantRouter::tautThrough(const std::vector<Gate>& gates)
{
    constexpr double steepest = std::numeric_limits<double>::infinity();
    Polyline points{{gates.front().left, gates.front().y}};
    while (points.size() < gates.size()) {
        const Point from = points.back();
        std::pair least{-steepest, gates.size() - 1};
        std::pair most{steepest, gates.size() - 1};
        std::optional<std::pair<double, std::size_t>> bend;
        for (std::size_t i = points.size(); i < gates.size() && !bend; ++i) {
            if (gates[i].y <= from.y)
                continue;
            const double left = slopeBetween(from, {gates[i].left, gates[i].y});
            const double right = slopeBetween(from, {gates[i].right, gates[i].y});
            if (left > most.first || right < least.first) {
                bend = left > most.first ? most : least;
            } else {
                least = std::max(least, {left, i});
                most = right <= most.first ? std::pair(right, i) : most;
            }
        }
        const auto [slope, last] =
            bend.value_or(std::pair(least.first == -steepest ? 0 : least.first, gates.size() - 1));
        for (std::size_t i = points.size(); i <= last; ++i)
            points.push_back({from.x + slope * (gates[i].y - from.y), gates[i].y});
    }
    return points;
}

Polyline SlantRouter::routeOf(Index edge) const
{
    const std::vector<Gate> gates = gatesOf(edge);
    Polyline points = tautThrough(gates);
    const std::size_t last = points.size() - 1;
    std::vector<double> slopes; // From each point to the next.
    slopes.reserve(last);
    for (std::size_t i = 0; i < last; ++i)
        slopes.push_back(slopeBetween(points[i], points[i + 1]));

    std::array<Polyline, 2> leads;
    for (const std::size_t which : {0, 1}) {
        const std::size_t end = which == 0 ? 0 : last;
        const Point next = points[which == 0 ? 1 : last - 1];
        if (!layers_.strands[edge].stubs[which].empty()) {
            leads[which] = layers_.leadOf(edge, which);
        } else {
            trimTo(layers_.boxes[layers_.endOf(edge, which).node], points[end], next);
            leads[which] = {points[end]};
        }
        leads[which].push_back(next);
    }
    std::ranges::reverse(leads[1]);
    if (layers_.graph->edges[edge].form == EdgeForm::Straight) {
        leads[0].insert(leads[0].end(), points.begin() + 2, points.end() - 2);
        leads[0].insert(leads[0].end(), leads[1].begin(), leads[1].end());
        return simplified(leads[0], 0.1);
    }

    // Within a layer it runs straight. Between two, it curves from the slope that it has in one to that in the other.
    const auto slopeIn = [&](std::size_t piece) {
        const bool isThin = points[piece].y == points[piece + 1].y && piece > 0 && piece + 1 < last;
        return isThin ? (slopes[piece - 1] + slopes[piece + 1]) / 2 : slopes[piece];
    };
    CurveJoiner curve(leads[0].front());
    curve.follow(Path::rounded(leads[0], cornerOfCurves));
    for (std::size_t i = 1; i + 1 < last; ++i) {
        const Point to = points[i + 1];
        if (!gates[i].startsGap ||
            std::abs(slopeIn(i - 1) - slopes[i]) + std::abs(slopeIn(i + 1) - slopes[i]) < 0.005) {
            curve.lineTo(to);
            continue;
        }
        const double handle = (to.y - points[i].y) * 0.45;
        curve.cubicTo(points[i] + Vector{slopeIn(i - 1), 1} * handle, to - Vector{slopeIn(i + 1), 1} * handle, to);
    }
    curve.follow(Path::rounded(leads[1], cornerOfCurves));
    return curve.points();
}

Polyline curveAlong(const Polyline& corners)
{
    CurveJoiner curve(corners.front());
    curve.follow(Path::rounded(corners, cornerOfCurves));
    return curve.points();
}

} // namespace nearside::layout
