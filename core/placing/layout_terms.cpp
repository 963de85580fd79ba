#include "core/placing/layout_terms.h"

#include "core/base/number.h"
#include "core/edit/making_room.h"
#include "core/edit/table_presets.h"
#include "core/figure/arrowheads.h"
#include "core/figure/line_labels.h"
#include "core/figure/outline.h"
#include "core/figure/parts.h"
#include "core/figure/placed_shape.h"
#include "core/scene/courses.h"
#include "core/text/text_estimate.h"

#include <numeric>

namespace nearside {
namespace {

/// Of a connector that shows behind its head.
constexpr double bareStretch = 9;
constexpr double titleClearance = 10;

NodeOutline nodeOutlineOf(const Element& element)
{
    constexpr auto roundShapes =
        std::to_array<std::string_view>({"ellipse", "double-circle", "bullseye", "cloud", "star", "triangle",
                                         "pentagon", "actor", "or", "summing-junction"});
    const auto* shape = element.as<ShapeBody>();
    if (shape && shape->shape == "diamond")
        return NodeOutline::Pointed;
    const bool isRound = shape && std::ranges::count(roundShapes, shape->shape) > 0;
    return isRound || element.frame()->rotation != 0 ? NodeOutline::Round : NodeOutline::Boxy;
}

Vector sizeOnLine(const Label& label, const Style& style)
{
    const Rect box = likelyBoxOf(label, style, placeAround({}, style)).grown(labelClearance + 1);
    return {2 * std::ceil(box.width() / 2), 2 * std::ceil(box.height() / 2)};
}

void describeContainer(LayoutNode& node, Element container)
{
    constexpr double wide = 1e6; // So that the title adds nothing.
    const Rect room = roomFor({0, 0, wide, 0}, container);
    node.isContainer = true;
    node.padding = {room.left, room.top, room.right - wide, room.bottom};
    node.size = {node.padding.width() + 2 * containerMargin, node.padding.height()};
    if (container.labelCount() == 0 || container.as<ShapeBody>()->quarterTurns % 2 == 1)
        return;
    const Style& style = *container.style;
    const double width = std::ceil(likelyWidth(container.label(0), style)) + style.padding;
    container.setFrame({0, 0, wide, wide});
    const double share = std::max(PlacedShape(*container.as<ShapeBody>(), style).textBox().width() / wide, 0.1);
    node.size.x = std::max(node.size.x, 2 * std::ceil((width + style.padding + titleClearance) / share / 2));
    if (style.align == Align::Left && style.verticalAlign == VerticalAlign::Top)
        node.titleWidth = width + titleClearance;
}

} // namespace

Vector withoutNoise(Vector difference)
{
    return {roundToDecimals(difference.x, 6), roundToDecimals(difference.y, 6)};
}

Rect boxGluedTo(const LineBody& line, End end, const Page& page)
{
    const Element* target = line.glue(end) ? page.elements.find(line.glue(end)->element) : nullptr;
    return target && target->frame() ? target->frame()->bounds() : Rect{};
}

LayoutNode layoutNodeOf(const Element& element)
{
    const Rect box = element.frame()->bounds();
    LayoutNode node{.size = withoutNoise(box.bottomRight() - box.topLeft()), .outline = nodeOutlineOf(element)};
    if (isContainer(element)) {
        describeContainer(node, element);
    } else if (!element.extras->labels.empty() &&
               (element.kind() != Kind::Shape || element.style->textPlace != TextPlace::Inside ||
                roleOf(element) == ShapeRole::Captioned)) {
        const Label& label = element.label(0);
        const Rect caption = likelyBoxOf(label, *element.style, placeOf(label, element));
        for (const Point corner : {caption.topLeft(), caption.bottomRight()})
            node.caption = node.caption.united(Point{} + withoutNoise(corner - box.centre()));
    }
    return node;
}

LayoutEnd layoutEndOf(const Element& line, End end, const Element& target, std::size_t node, Direction direction)
{
    const Style& style = *line.style;
    LayoutEnd result{node, {}, headLength(end == End::Start ? style.startArrow : style.endArrow, style) + bareStretch};
    for (const Label& label : line.extras->labels) {
        if (label.spot == (end == End::Start ? LabelSpot::Start : LabelSpot::End)) {
            const Vector size = sizeOnLine(label, style);
            result.room = std::max(result.room, (runsSideways(direction) ? size.x : size.y) + bareStretch);
        }
    }
    result.room = std::ceil(result.room);

    const Glue& glue = *line.as<LineBody>()->glue(end);
    const auto* row = glue.at<Glue::Row>();
    if (const auto* port = glue.at<Glue::Port>())
        result.ports = {target.frame()->at(port->fraction)};
    else if (const auto middle = row ? middleOfRow(target, row->id) : std::nullopt)
        result.ports = {middle->startPoint, middle->endPoint};
    for (Point& port : result.ports)
        port = Point{} + withoutNoise(port - target.frame()->centre());
    return result;
}

LayoutEdge layoutEdgeOf(const Element& line, LayoutEnd from, LayoutEnd to)
{
    const Route route = line.as<LineBody>()->routing->route;
    const EdgeForm form = route == Route::Elbow    ? EdgeForm::Elbow
                          : route == Route::Curved ? EdgeForm::Curved
                                                   : EdgeForm::Straight;
    const std::vector<Label>& labels = line.extras->labels;
    const auto label = std::ranges::find_if_not(labels, isAtAnEnd);
    return {std::move(from), std::move(to), form, label == labels.end() ? Vector{} : sizeOnLine(*label, *line.style),
            line.style->opacity > 0};
}

bool leadsToParentClass(const Element& line, const Page& page)
{
    return line.style->endArrow == Arrowhead::Triangle &&
           presetJoinedBy(*line.as<LineBody>(), page) == TablePreset::Class;
}

void spreadBothWays(LayoutGraph& tree)
{
    std::vector<std::vector<LayoutEdge*>> edgesFrom(tree.nodes.size());
    std::vector<std::size_t> parentCounts(tree.nodes.size());
    for (LayoutEdge& edge : tree.edges) {
        edgesFrom[edge.from.node].push_back(&edge);
        if (++parentCounts[edge.to.node] > 1)
            return;
    }
    const auto root = std::ranges::find(parentCounts, 0);
    if (root == parentCounts.end())
        return;
    std::vector<std::vector<LayoutEdge*>> branches;
    std::vector<std::ptrdiff_t> leaves;
    for (LayoutEdge* first : edgesFrom[root - parentCounts.begin()]) {
        std::vector<LayoutEdge*>& branch = branches.emplace_back(1, first);
        for (std::size_t i = 0; i < branch.size(); ++i)
            std::ranges::copy(edgesFrom[branch[i]->to.node], std::back_inserter(branch));
        leaves.push_back(
            std::ranges::count_if(branch, [&](const LayoutEdge* edge) { return edgesFrom[edge->to.node].empty(); }));
    }
    for (LayoutEdge& edge : tree.edges)
        for (LayoutEnd* end : {&edge.from, &edge.to})
            if (const Rect box = tree.nodes[end->node].box(); end->ports.empty() && edge.form == EdgeForm::Curved)
                end->ports = {{box.left, 0}, {box.right, 0}};
    // The last branches go to the other side, for as long as that makes the two more even.
    for (std::ptrdiff_t excess = std::reduce(leaves.begin(), leaves.end());
         !leaves.empty() && leaves.back() < excess;) {
        excess -= 2 * leaves.back();
        leaves.pop_back();
        for (LayoutEdge* edge : branches[leaves.size()])
            edge->hints.upwards = true;
    }
}

RoutePlan planOf(const LayoutGraph& graph, const GraphLayout& layout, std::size_t edge, Vector offset)
{
    const LaidEdge& laid = layout.edges[edge];
    RoutePlan plan{laid.points};
    // A plan from centre to centre never holds, so such a line finds its own way round the shapes.
    if (plan.empty())
        plan.points = {layout.boxes[graph.edges[edge].from.node].centre(),
                       layout.boxes[graph.edges[edge].to.node].centre()};
    if (laid.label) {
        const bool isCurve = graph.edges[edge].form == EdgeForm::Curved && laid.points.size() > 2;
        const Polyline course = isCurve ? curveThroughControls(laid.points).flattened(0.5).front() : laid.points;
        plan.textAlong = roundToDecimals(nearestStation(course, *laid.label).fraction, 3);
    }
    for (Point& point : plan.points)
        point = {roundToDecimals(point.x + offset.x, 2), roundToDecimals(point.y + offset.y, 2)};
    return plan;
}

} // namespace nearside
