#include "core/graph/page_graph.h"

#include "core/figure/outline.h"
#include "core/placing/lay_out.h"
#include "core/placing/nesting.h"

#include <unordered_map>
#include <unordered_set>

namespace nearside {
namespace {

bool isTitle(const Element& element)
{
    return element.extras->textRole == TextRole::Title;
}

bool canBeNode(const Element& element)
{
    return (element.kind() == Kind::Shape || element.kind() == Kind::Table) && !isTitle(element);
}

/// The ids at both ends, if it is a line between two things that can be nodes.
std::optional<std::array<Id, 2>> nodesJoinedBy(const Element& element, const Page& page)
{
    const auto* line = element.as<LineBody>();
    const auto endsOnNode = [&](End end) {
        const Element* target = line->glue(end) ? page.elements.find(line->glue(end)->element) : nullptr;
        return target && canBeNode(*target) && page.layerOf(*target).visible;
    };
    if (!line || !std::ranges::all_of(bothEnds, endsOnNode))
        return std::nullopt;
    return std::array{line->glue(End::Start)->element, line->glue(End::Finish)->element};
}

/// Each list is from back to front.
struct GraphSlots {
    std::vector<Slot> nodes;
    std::vector<Slot> edges;
    std::vector<Slot> sequences;
    std::vector<Slot> titles;
};

GraphSlots graphSlotsOf(const Page& page)
{
    GraphSlots found;
    std::unordered_set<Id> connected;
    for (const Slot slot : page.elements.usedSlots()) {
        const Element& element = page.elements[slot];
        if (isBareSegment(element) || !page.layerOf(element).visible)
            continue;
        if (canBeNode(element)) {
            found.nodes.push_back(slot);
        } else if (element.kind() == Kind::Sequence) {
            found.sequences.push_back(slot);
        } else if (isTitle(element) && element.labelCount() > 0) {
            found.titles.push_back(slot);
        } else if (const auto ends = nodesJoinedBy(element, page)) {
            found.edges.push_back(slot);
            connected.insert(ends->begin(), ends->end());
        }
    }
    std::erase_if(found.nodes, [&](Slot slot) {
        return !standsAsNode(page.elements[slot]) && !connected.contains(page.elements[slot].id);
    });
    for (std::vector<Slot>* list : {&found.nodes, &found.edges, &found.sequences, &found.titles})
        page.sortBackToFront(*list);
    return found;
}

GraphNode placedNodeOf(const Element& element)
{
    return {.element = element, .centre = element.frame()->centre()};
}

void addNodesAndEdges(Graph& graph, const Page& page, const GraphSlots& found)
{
    const auto parents = containersOf(page, found.nodes);
    std::unordered_map<Id, std::size_t> indices;
    for (std::size_t index = 0; index < found.nodes.size(); ++index) {
        graph.nodes.push_back(placedNodeOf(page.elements[found.nodes[index]]));
        graph.nodes.back().parent = parents[index];
        indices.emplace(graph.nodes.back().element.id, index);
    }
    for (const Slot slot : found.edges) {
        GraphEdge edge{.element = page.elements[slot]};
        auto& line = edge.element.edit<LineBody>();
        const auto unglued = [&](End end) {
            const Glue glue = *line.glue(end);
            line.setEnd(end, {});
            return GraphEnd{indices.at(glue.element), glue.spot};
        };
        edge.from = unglued(End::Start);
        edge.to = unglued(End::Finish);
        graph.edges.push_back(std::move(edge));
    }
}

/// The node from which all the others are reached, each by one edge.
std::optional<std::size_t> rootOfTree(const Graph& graph)
{
    const std::size_t count = graph.nodes.size();
    if (graph.edges.size() + 1 != count || std::ranges::any_of(graph.nodes, [](const GraphNode& node) {
            return isContainer(node.element) || node.element.isCompound();
        }))
        return std::nullopt;
    std::vector<std::vector<std::size_t>> children(count);
    std::vector<bool> isChild(count);
    for (const GraphEdge& edge : graph.edges) {
        if (isChild[edge.to.node])
            return std::nullopt;
        isChild[edge.to.node] = true;
        children[edge.from.node].push_back(edge.to.node);
    }
    const std::size_t root = std::find(isChild.begin(), isChild.end(), false) - isChild.begin();
    std::vector<std::size_t> reached{root};
    for (std::size_t next = 0; next < reached.size(); ++next)
        std::ranges::copy(children[reached[next]], std::back_inserter(reached));
    return reached.size() == count ? std::optional(root) : std::nullopt;
}

void putRootFirst(Graph& tree, std::size_t root)
{
    const auto first = tree.nodes.begin();
    std::rotate(first, first + static_cast<std::ptrdiff_t>(root), first + static_cast<std::ptrdiff_t>(root) + 1);
    for (GraphEdge& edge : tree.edges)
        for (std::size_t* node : {&edge.from.node, &edge.to.node})
            *node = *node == root ? 0 : *node + (*node < root ? 1 : 0);
}

/// One state makes a state diagram, since only text makes states. Classes or entities must be half of the boxes.
void settleKind(Graph& graph)
{
    const auto count = [&](const auto& test) { return std::ranges::count_if(graph.nodes, test, &GraphNode::element); };
    const auto withRole = [&](TextRole role) {
        return count([&](const Element& element) { return element.extras->textRole == role; });
    };
    const auto withPreset = [&](TablePreset preset) {
        return count([&](const Element& one) { return one.as<TableBody>() && one.as<TableBody>()->preset == preset; });
    };
    const auto boxes = count([](const Element& one) { return !isContainer(one) && !one.extras->isAnnotation(); });
    const auto classes = withPreset(TablePreset::Class);
    const auto entities = withPreset(TablePreset::Entity);
    if (classes + entities > 0 && 2 * std::max(classes, entities) >= boxes) {
        graph.kind = classes >= entities ? GraphKind::Class : GraphKind::Entity;
    } else if (withRole(TextRole::State) > 0) {
        graph.kind = GraphKind::State;
    } else if (const auto root = withRole(TextRole::Topic) > 0 ? rootOfTree(graph) : std::nullopt) {
        graph.kind = GraphKind::MindMap;
        putRootFirst(graph, *root);
    }
}

} // namespace

bool standsAsNode(const Element& element)
{
    return canBeNode(element) && (!isFreeText(element) || !element.extras->fromText.empty());
}

Graph graphOf(const Page& page)
{
    const GraphSlots found = graphSlotsOf(page);
    Graph graph{.background = page.header.background};
    if (!found.titles.empty())
        graph.title = page.elements[found.titles.front()].label(0);
    if (!found.sequences.empty() && found.edges.empty()) {
        graph.kind = GraphKind::Sequence;
        graph.nodes.push_back(placedNodeOf(page.elements[found.sequences.front()]));
        return graph;
    }
    addNodesAndEdges(graph, page, found);
    settleKind(graph);
    graph.hints.direction = directionOf(page);
    return graph;
}

} // namespace nearside
