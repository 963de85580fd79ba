#include "ui/text_pane/mismatches.h"

#include "core/graph/following.h"
#include "core/graph/origin.h"

namespace nearside {
namespace {

std::string mismatchKeyOf(const GraphNode& node)
{
    return "node " + (isNameless(node.element) && !node.element.isCompound() && node.element.labelCount() > 0
                          ? node.element.text()
                          : node.element.id);
}

std::string mismatchKeyOf(const Graph& graph, const GraphEdge& edge)
{
    return "edge " + mismatchKeyOf(graph.nodes[edge.from.node]) + '\n' + mismatchKeyOf(graph.nodes[edge.to.node]);
}

bool areInSameGroup(const GraphNode& node, const GraphNode& twin, const Pairs& pairs)
{
    return node.parent ? twin.parent && pairs.otherOf(*node.parent) == twin.parent : !twin.parent;
}

} // namespace

Mismatches::Mismatches(const Graph& said, const Graph& model, const Keys& excused)
    : nodePairs(pairNodes(said, model)), edgePairs(pairEdges(said, model, nodePairs, Turning::Allowed))
{
    const auto counts = [&](const std::string& key) {
        if (!excused.contains(key))
            keys.insert(key);
        return !excused.contains(key);
    };
    const auto sortOut = [&](Lists& lists, const Pairs& pairs, const auto& own, const auto& others, const auto& keyIn,
                             const auto& asInModel) {
        for (std::size_t index = 0; index < own.size(); ++index) {
            const std::optional<std::size_t> twin = pairs.otherOf(index);
            const std::optional<Element> element = twin ? asInModel(own[index], others[*twin]) : std::nullopt;
            const Element& wanted = twin ? others[*twin].element : own[index].element;
            const bool isDifferent = !element || digestOf(*element) != digestOf(wanted);
            if (isDifferent && counts(keyIn(said, own[index])))
                (twin ? lists.different : lists.extra).push_back(index);
            else if (!isDifferent && element->style != wanted.style && counts("style " + keyIn(said, own[index])))
                lists.restyled.push_back(index);
        }
        for (std::size_t index = 0; index < others.size(); ++index)
            if (!pairs.ownOf(index) && counts(keyIn(model, others[index])))
                lists.missing.push_back(index);
    };
    sortOut(
        nodes, nodePairs, said.nodes, model.nodes,
        [](const Graph&, const GraphNode& node) { return mismatchKeyOf(node); },
        [&](const GraphNode& node, const GraphNode& twin) {
            return areInSameGroup(node, twin, nodePairs) ? std::optional(node.element) : std::nullopt;
        });
    sortOut(
        edges, edgePairs, said.edges, model.edges,
        [](const Graph& graph, const GraphEdge& edge) { return mismatchKeyOf(graph, edge); },
        [&](const GraphEdge& edge, const GraphEdge& twin) {
            return std::optional(isTurned(edge, twin, nodePairs) ? turnedRound(edge.element) : edge.element);
        });
    direction = said.hints.direction != model.hints.direction && counts("direction");
    if (said.kind != model.kind)
        counts("kind");
    title = said.title != model.title && counts("title");
}

} // namespace nearside
