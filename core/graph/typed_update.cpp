#include "core/graph/typed_update.h"

#include "core/edit/manipulation.h"
#include "core/graph/looks.h"
#include "core/graph/page_graph.h"
#include "core/graph/pairing.h"
#include "core/placing/lay_out.h"

namespace nearside {
namespace {

std::string rememberedNameOf(const GraphNode& node)
{
    const Element& element = node.element;
    return isNameless(element) && element.labelCount() > 0 && !element.isCompound() ? '\n' + element.text()
                                                                                    : element.id;
}

std::string rememberedNameOf(const Graph& graph, const GraphEdge& edge)
{
    return rememberedNameOf(graph.nodes[edge.from.node]) + '\t' + rememberedNameOf(graph.nodes[edge.to.node]);
}

/// Works out what the typing between two versions of a text asks of the page.
class TypingPlanner {
public:
    TypingPlanner(const TypedPage& before, const Graph& now)
        : before_(before), old_(before.graph), now_(now), page_(std::make_shared<Page>(before.page)),
          memory_(before.memory), nodes_(pairNodes(now, old_))
    {
        pairRenamedNodes();
        pairHalfRenamedNodes();
        planNodes();
        planEdges();
        planTitle();
    }

    [[nodiscard]] const UpdatePlan& plan() const { return plan_; }
    [[nodiscard]] const Pairs& nodes() const { return nodes_; }
    [[nodiscard]] TypingMemory takeMemory() { return std::move(memory_); }

private:
    /// A name is the same node as one that has gone, if it stands in the same place or has the same label.
    void pairRenamedNodes()
    {
        const auto added = std::ranges::count_if(std::views::iota(std::size_t{0}, now_.nodes.size()),
                                                 [&](std::size_t node) { return !nodes_.otherOf(node); });
        const bool isOneForOne = added == 1 && now_.nodes.size() == old_.nodes.size();
        const auto joinBy = [&](const auto& keyOf) {
            nodes_.joinBy(
                [&](std::size_t node) {
                    const bool returns = !isOneForOne && memory_.nodes.contains(rememberedNameOf(now_.nodes[node]));
                    return returns ? "" : keyOf(now_.nodes[node]);
                },
                [&](std::size_t node) { return keyOf(old_.nodes[node]); });
        };
        joinBy([](const GraphNode& node) { return node.element.text(); });
        // Where much is replaced at once, a place in the text says nothing.
        if (added == 1)
            joinBy([](const GraphNode& node) {
                return node.mentions.empty() ? "" : std::to_string(node.mentions.front().from);
            });
    }

    /// A node with several mentions is renamed one mention at a time. With the last, the new name takes it over.
    void pairHalfRenamedNodes()
    {
        std::unordered_map<std::size_t, std::size_t> losers; // By the places of their mentions.
        std::unordered_map<std::string, std::size_t> gone;
        for (std::size_t old = 0; old < old_.nodes.size(); ++old) {
            const std::optional<std::size_t> node = nodes_.ownOf(old);
            if (!node)
                gone.emplace(old_.nodes[old].element.id, old);
            else if (now_.nodes[*node].mentions.size() < old_.nodes[old].mentions.size())
                for (const TextRange& mention : old_.nodes[old].mentions)
                    losers.emplace(mention.from, old);
        }
        for (std::size_t node = 0; node < now_.nodes.size(); ++node) {
            const GraphNode& said = now_.nodes[node];
            const std::optional<std::size_t> old = nodes_.otherOf(node);
            const auto earlier = memory_.typedOver.find(said.element.id);
            if (!old && !said.mentions.empty() && losers.contains(said.mentions.front().from)) {
                memory_.typedOver[said.element.id] = old_.nodes[losers[said.mentions.front().from]].element.id;
            } else if (old && earlier != memory_.typedOver.end() && gone.contains(earlier->second) &&
                       said.mentions.size() > old_.nodes[*old].mentions.size()) {
                nodes_.join(node, gone[earlier->second]);
                memory_.typedOver.erase(earlier);
            }
        }
    }

    /// What could not be removed, since it is locked, is still there to be tied to.
    [[nodiscard]] Tie tieTo(const TypingMemory::Removed& removed) const
    {
        const Element* element = page_->elements.find(removed.id);
        const bool stayed = element && isFrozen(*page_, *element);
        Element former = *removed.page->elements.find(removed.id);
        if (std::ranges::count(page_->header.layers, former.extras->layer, &Layer::id) == 0)
            former.extras.edit().layer.clear();
        if (!former.extras->group.empty() && !page_->groups.find(former.extras->group))
            former.extras.edit().group.clear();
        return {.element = stayed ? *element : former,
                .said = removed.said,
                .isTurned = removed.isTurned,
                .takenFrom = stayed ? nullptr : removed.page.get()};
    }

    [[nodiscard]] std::optional<Tie> tieOfNode(std::size_t node)
    {
        const GraphNode& said = now_.nodes[node];
        const std::optional<std::size_t> old = nodes_.otherOf(node);
        if (const Element* element = old ? page_->elements.find(before_.ids[*old]) : nullptr) {
            const GraphNode& earlier = old_.nodes[*old];
            const std::optional<std::size_t> parent = said.parent ? nodes_.otherOf(*said.parent) : std::nullopt;
            return Tie{.element = *element,
                       .said = earlier.element,
                       .changesGroup = parent != earlier.parent || (said.parent && !parent),
                       .takesName = said.element.id != earlier.element.id && !isNameless(said.element)};
        }
        const auto removed = memory_.nodes.extract(rememberedNameOf(said));
        return removed ? std::optional(tieTo(removed.mapped())) : std::nullopt;
    }

    void planNodes()
    {
        for (std::size_t node = 0; node < now_.nodes.size(); ++node)
            plan_.nodes.push_back(tieOfNode(node));
        for (std::size_t old = 0; old < old_.nodes.size(); ++old) {
            if (nodes_.ownOf(old) || !page_->elements.find(before_.ids[old]))
                continue;
            plan_.removed.push_back(before_.ids[old]);
            memory_.nodes[rememberedNameOf(old_.nodes[old])] = {page_, before_.ids[old], old_.nodes[old].element};
        }
    }

    /// An edge that keeps its place in the text, and one of its ends, is led to another node.
    void pairRedirectedEdges(Pairs& edges) const
    {
        for (std::size_t edge = 0; edge < now_.edges.size() && now_.edges.size() == old_.edges.size(); ++edge)
            if (!edges.otherOf(edge) && !edges.ownOf(edge) &&
                (nodes_.otherOf(now_.edges[edge].from.node) == old_.edges[edge].from.node ||
                 nodes_.otherOf(now_.edges[edge].to.node) == old_.edges[edge].to.node))
                edges.join(edge, edge);
    }

    [[nodiscard]] std::optional<Tie> recalledEdge(const GraphEdge& edge)
    {
        const auto found = memory_.edges.find(rememberedNameOf(now_, edge));
        if (found == memory_.edges.end() || found->second.empty())
            return std::nullopt;
        Tie tie = tieTo(found->second.back());
        found->second.pop_back();
        return tie;
    }

    void planEdges()
    {
        Pairs edges = pairEdges(now_, old_, nodes_, Turning::Refused);
        pairRedirectedEdges(edges);
        const std::vector<EdgeOnPage> onPage = edgesOn(before_);
        for (std::size_t edge = 0; edge < now_.edges.size(); ++edge) {
            const GraphEdge& said = now_.edges[edge];
            const std::optional<std::size_t> old = edges.otherOf(edge);
            if (!old || onPage[*old].id.empty()) {
                plan_.edges.push_back(recalledEdge(said));
                continue;
            }
            const GraphEdge& earlier = old_.edges[*old];
            plan_.edges.emplace_back(
                Tie{.element = *page_->elements.find(onPage[*old].id),
                    .said = earlier.element,
                    .changesSpots = said.from.spot != earlier.from.spot || said.to.spot != earlier.to.spot,
                    .isTurned = onPage[*old].isTurned});
        }
        for (std::size_t old = old_.edges.size(); old-- > 0;) {
            if (edges.ownOf(old) || onPage[old].id.empty())
                continue;
            plan_.removed.push_back(onPage[old].id);
            memory_.edges[rememberedNameOf(old_, old_.edges[old])].push_back(
                {page_, onPage[old].id, old_.edges[old].element, onPage[old].isTurned});
        }
    }

    void planTitle()
    {
        const Element* title = titleElementOf(*page_);
        if (title && !now_.title.empty())
            plan_.title = Tie{*title, usualTitle(old_.title)};
        else if (title && !old_.title.empty())
            plan_.removed.push_back(title->id);
    }

    const TypedPage& before_; ///< Its memory keeps alive the pages that ties point to.
    const Graph& old_;
    const Graph& now_;
    std::shared_ptr<const Page> page_;
    TypingMemory memory_;
    Pairs nodes_;
    UpdatePlan plan_;
};

/// Lays out again the page, and each group, whose direction was typed over.
void followDirections(GraphUpdate& update, const Graph& before, const Graph& now, const Pairs& nodes)
{
    const auto layOutAgain = [&](const std::vector<Id>& group, Direction direction) {
        const Scene scene(update.page, Pace::Brisk);
        layOut(scene, withContents(scene, selectionOf(scene.page(), group)), direction).applyTo(update.page);
    };
    const auto indices = std::views::iota(std::size_t{0}, now.nodes.size());
    if (now.hints.direction != before.hints.direction && now.kind == before.kind &&
        std::ranges::any_of(indices, [&](std::size_t node) { return nodes.otherOf(node).has_value(); }))
        layOutAgain({}, now.hints.direction);
    for (const std::size_t node : indices)
        if (const auto old = nodes.otherOf(node);
            old && now.nodes[node].direction && now.nodes[node].direction != before.nodes[*old].direction)
            layOutAgain({update.nodes[node]}, *now.nodes[node].direction);
}

} // namespace

std::vector<EdgeOnPage> edgesOn(const TypedPage& typed)
{
    const Graph& said = typed.graph;
    const Graph shown = graphOf(typed.page);
    Pairs nodes(said.nodes.size(), shown.nodes.size());
    nodes.joinBy([&](std::size_t node) { return typed.ids[node]; },
                 [&](std::size_t node) { return shown.nodes[node].element.id; });
    const Pairs edges = pairEdges(said, shown, nodes, Turning::Allowed);
    std::vector<EdgeOnPage> found(said.edges.size());
    for (std::size_t edge = 0; edge < found.size(); ++edge)
        if (const std::optional<std::size_t> twin = edges.otherOf(edge))
            found[edge] = {shown.edges[*twin].element.id, isTurned(said.edges[edge], shown.edges[*twin], nodes)};
    return found;
}

TypedPage typedUpdate(const UpdateTarget& target, const TypedPage& before, Graph now)
{
    TypingPlanner planner(before, now);
    GraphUpdate update = updated(target, now, planner.plan());
    followDirections(update, before.graph, now, planner.nodes());
    return {std::move(update.page), std::move(now), std::move(update.nodes), planner.takeMemory()};
}

} // namespace nearside
