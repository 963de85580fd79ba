#include "core/graph/drawing.h"

#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/base/utf8.h"
#include "core/edit/making_room.h"
#include "core/figure/outline.h"
#include "core/graph/looks.h"
#include "core/graph/origin.h"
#include "core/placing/layout_terms.h"
#include "core/text/text_estimate.h"

namespace nearside {
namespace {

constexpr double widestEdgeText = 180;
constexpr std::size_t longestNameInId = 64;
constexpr double gapBelowTitle = 16;

/// Hands out ids that are unique in a whole file.
class IdDealer {
public:
    Id idFor(const std::string& name)
    {
        if (!name.empty() && taken_.insert(name).second)
            return name;
        // Many edges may want the same one, so the search goes on from where it last stopped.
        for (std::size_t& number = lastNumbers_.try_emplace(name, 1).first->second;;)
            if (Id id = name + '~' + std::to_string(++number); taken_.insert(id).second)
                return id;
    }

private:
    std::unordered_set<Id> taken_;
    std::unordered_map<std::string, std::size_t> lastNumbers_;
};

/// The nodes, each after the group that holds it.
std::vector<std::size_t> outermostFirst(const Graph& graph)
{
    std::vector<std::size_t> order;
    std::vector<bool> isListed(graph.nodes.size());
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        const std::ptrdiff_t start = std::ssize(order);
        for (std::optional at = node; at && !isListed[*at]; at = graph.nodes[*at].parent) {
            isListed[*at] = true;
            order.push_back(*at);
        }
        std::reverse(order.begin() + start, order.end());
    }
    return order;
}

void moveCentreTo(Element& element, Point centre)
{
    Frame frame = *element.frame();
    frame.x = roundToDecimals(centre.x - frame.width / 2, 2);
    frame.y = roundToDecimals(centre.y - frame.height / 2, 2);
    element.setFrame(frame);
}

/// Moves one end of a curve that the text gave to the border of our box, which may be larger or smaller than theirs.
void fitEndOfPlan(Polyline& points, const Rect& box)
{
    const auto isInside = [&](Point point) { return box.grown(1).contains(point); };
    while (points.size() > 4 && isInside(points[3]))
        points.erase(points.begin(), points.begin() + 3);
    if (isInside(points[1]))
        points[1] =
            points.size() > 2 && !isInside(points[2]) ? points[2] : points[std::min<std::size_t>(3, points.size() - 1)];
    const Line way{points[1], points[0] + (points[0] - points[1]).unit() * (box.width() + box.height())};
    const Line entering = way.spanIn(box) ? way : Line{points[1], box.centre()};
    const Point end = entering.pointAt(entering.spanIn(box).value_or(std::array{1.0, 1.0})[0]);
    points[0] = {roundToDecimals(end.x, 2), roundToDecimals(end.y, 2)};
}

class GraphDrawer {
public:
    GraphDrawer(const Graph& graph, IdDealer& ids) : graph_(graph)
    {
        for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
            Element& node = drawing_.nodes.emplace_back(sizedElementOf(graph.nodes[index]));
            node.id = ids.idFor(node.id);
            node.extras.edit().fromText = digestOf(graph, index);
            stopIfCancelled();
        }
        for (const GraphEdge& edge : graph.edges) {
            drawing_.edges.push_back(gluedElementOf(edge, ids));
            stopIfCancelled();
        }
        if (!graph.title.empty()) {
            Element& title = drawing_.title.emplace(sizedElementOf({usualTitle(graph.title)}));
            title.id = ids.idFor(title.id);
            title.extras.edit().fromText = digestOf(title);
        }
        drawing_.nestingOrder = outermostFirst(graph);
    }

    GraphDrawing drawing()
    {
        const auto isPlaced = [](const GraphNode& node) { return node.centre || isContainer(node.element); };
        const bool keepsPlaces =
            std::ranges::all_of(graph_.nodes, isPlaced) &&
            std::ranges::any_of(graph_.nodes, [](const GraphNode& node) { return node.centre.has_value(); });
        const Rect bounds = keepsPlaces ? keepPlaces() : layOutNodes();
        if (std::optional<Element>& title = drawing_.title)
            moveCentreTo(*title, bounds.empty() ? Point{}
                                                : Point{std::round(bounds.centre().x),
                                                        bounds.top - gapBelowTitle - title->frame()->height / 2});
        return std::move(drawing_);
    }

private:
    Element gluedElementOf(const GraphEdge& edge, IdDealer& ids) const
    {
        Element line = edge.element;
        const auto shortNameOf = [&](const GraphEnd& end) {
            const Id& name = graph_.nodes[end.node].element.id;
            return name.size() <= longestNameInId ? name : "node";
        };
        line.id = ids.idFor(line.id.empty() ? shortNameOf(edge.from) + '-' + shortNameOf(edge.to) : line.id);
        line.edit<LineBody>().setEnd(End::Start, {}, Glue{drawing_.nodes[edge.from.node].id, edge.from.spot});
        line.edit<LineBody>().setEnd(End::Finish, {}, Glue{drawing_.nodes[edge.to.node].id, edge.to.spot});
        line.extras.edit().fromText = digestOf(edge.element);
        const auto isLong = [&](const Label& label) { return likelyWidth(label, *line.style) > widestEdgeText * 1.2; };
        if (line.style->wrap && std::ranges::any_of(line.extras->labels, isLong))
            line.style.edit().textWidth = widestEdgeText;
        return line;
    }

    [[nodiscard]] LayoutGraph layoutGraph() const
    {
        LayoutGraph sized{.hints = graph_.hints};
        if (graph_.kind == GraphKind::MindMap)
            sized.hints = {.direction = Direction::Right, .nodeGap = 12, .rankGap = 56};
        for (std::size_t index = 0; index < graph_.nodes.size(); ++index) {
            const GraphNode& said = graph_.nodes[index];
            LayoutNode& node = sized.nodes.emplace_back(layoutNodeOf(drawing_.nodes[index]));
            node.parent = said.parent;
            node.direction = said.direction;
            node.stretches = said.sizing == Sizing::Fit && said.element.kind() == Kind::Shape &&
                             graph_.kind != GraphKind::MindMap && node.outline == NodeOutline::Boxy &&
                             node.caption.empty();
        }
        for (std::size_t index = 0; index < graph_.edges.size(); ++index) {
            const GraphEdge& said = graph_.edges[index];
            const Element& line = drawing_.edges[index];
            const auto endAt = [&](End end, std::size_t node) {
                return layoutEndOf(line, end, drawing_.nodes[node], node, sized.hints.direction);
            };
            sized.edges.push_back(
                layoutEdgeOf(line, endAt(End::Start, said.from.node), endAt(End::Finish, said.to.node)));
            sized.edges.back().hints = said.hints;
        }
        if (graph_.kind == GraphKind::MindMap)
            spreadBothWays(sized);
        return sized;
    }

    Rect layOutNodes()
    {
        const LayoutGraph sized = layoutGraph();
        const GraphLayout layout = layoutOf(sized);
        for (std::size_t index = 0; index < sized.nodes.size(); ++index) {
            Element& node = drawing_.nodes[index];
            if (Frame frame = *node.frame(); sized.nodes[index].stretches || sized.nodes[index].isContainer) {
                frame.width = layout.boxes[index].width();
                frame.height = layout.boxes[index].height();
                node.setFrame(frame);
            }
            moveCentreTo(node, layout.boxes[index].centre());
        }
        for (std::size_t index = 0; index < sized.edges.size(); ++index)
            drawing_.edges[index].edit<LineBody>().routing.edit().plan = planOf(sized, layout, index);
        return layout.bounds;
    }

    Rect keepPlaces()
    {
        Rect bounds;
        std::vector<Rect> contents(graph_.nodes.size());
        for (const std::size_t index : drawing_.nestingOrder | std::views::reverse) {
            const GraphNode& said = graph_.nodes[index];
            Element& node = drawing_.nodes[index];
            moveCentreTo(node, said.centre.value_or(Point{}));
            if (const Rect& held = contents[index]; !held.empty())
                node.setFrame(Frame::of(said.centre ? node.frame()->box().united(held.grown(2)) : roomFor(held, node)));
            bounds = bounds.united(node.frame()->bounds());
            if (said.parent)
                contents[*said.parent] = contents[*said.parent].united(node.frame()->bounds());
        }
        for (std::size_t index = 0; index < graph_.edges.size(); ++index)
            fitPlan(drawing_.edges[index].edit<LineBody>().routing.edit(), graph_.edges[index]);
        return bounds;
    }

    void fitPlan(Routing& routing, const GraphEdge& edge) const
    {
        Polyline& points = routing.plan.points;
        if (points.size() < 4)
            return;
        if (routing.route == Route::Elbow) {
            points.clear();
            return;
        }
        for (const std::size_t node : {edge.from.node, edge.to.node}) {
            fitEndOfPlan(points, drawing_.nodes[node].frame()->bounds());
            std::ranges::reverse(points);
        }
    }

    const Graph& graph_;
    GraphDrawing drawing_;
};

} // namespace

std::vector<Element> GraphDrawing::stacked() &&
{
    std::vector<Element> all;
    all.reserve(nodes.size() + edges.size() + 1);
    std::ranges::stable_partition(nestingOrder, [&](std::size_t node) { return isContainer(nodes[node]); });
    for (const std::size_t node : nestingOrder)
        all.push_back(std::move(nodes[node]));
    std::ranges::move(edges, std::back_inserter(all));
    if (title)
        all.push_back(std::move(*title));
    return all;
}

GraphDrawing drawingOf(const Graph& graph)
{
    IdDealer ids;
    return GraphDrawer(graph, ids).drawing();
}

Reading readingOf(std::span<const Graph> graphs, Notes notes)
{
    DocumentBuilder builder;
    builder.notes() = std::move(notes);
    IdDealer ids;
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        const ProgressScope step = stepOf(index, graphs.size());
        const Graph& graph = graphs[index];
        for (Element& element : GraphDrawer(graph, ids).drawing().stacked())
            builder.add(std::move(element));
        const std::string title(trimmed(graph.title.text()));
        const std::string name = title.substr(0, title.find('\n'));
        builder.endPage({.name = name.empty() ? defaultPageName(index) : name, .background = graph.background});
    }
    return builder.finish();
}

} // namespace nearside
