// The stage of an update that finds places for nodes.
#include "core/base/progress.h"
#include "core/edit/elements.h"
#include "core/figure/outline.h"
#include "core/graph/drawing.h"
#include "core/graph/origin.h"
#include "core/graph/place_wish.h"
#include "core/graph/regrowth.h"
#include "core/graph/update_draft.h"

#include <numeric>

namespace nearside {
namespace {

/// To try each member of a new group against the rest takes time that grows with the square of their number.
constexpr std::size_t mostMembersTried = 200;

class NodePlacer {
public:
    explicit NodePlacer(UpdateDraft& draft)
        : draft_(draft), graph_(draft.graph), ids_(draft.ids), links_(graph_), board_(draft.page), wires_(draft.page),
          mayStray_(ids_.size())
    {
        for (std::size_t node = 0; node < ids_.size(); ++node) {
            const std::optional<std::size_t> parent = graph_.nodes[node].parent;
            const std::optional<Tie>& tie = draft.plan.nodes[node];
            mayStray_[node] = !tie || tie->changesGroup || tie->takenFrom || (parent && !draft.plan.nodes[*parent]);
            nodes_.emplace(ids_[node], node);
        }
    }

    void run(const std::vector<std::optional<Element>>& unplaced)
    {
        std::vector<bool> isDisplaced(ids_.size());
        for (const std::size_t node : links_.outermostFirst)
            if (unplaced[node] && draft_.plan.nodes[node]->takenFrom)
                isDisplaced[node] = !bringBack(node, *unplaced[node]);
        for (const std::size_t node : links_.outermostFirst)
            if (unplaced[node] && !draft_.plan.nodes[node]->takenFrom)
                regrow(board_, *unplaced[node], *draft_.plan.nodes[node]->element.frame(), draft_.target.tablesPush);
        for (const std::size_t node : links_.outermostFirst | std::views::reverse) {
            if (!draft_.plan.nodes[node]) {
                wrapMembers(node, graph_.nodes[node].element);
            } else if (isDisplaced[node] && !wrapMembers(node, *unplaced[node])) {
                batches_.push_back({{node}, {*unplaced[node]}});
                lifted_.insert(ids_[node]);
            }
        }
        liftStrays();
        addNewBatches();
        std::ranges::stable_sort(batches_, {}, [&](const Batch& batch) { return links_.depths[batch.nodes.front()]; });
        for (std::size_t index = 0; index < batches_.size(); ++index) {
            const ProgressScope step = stepOf(index, batches_.size());
            stopIfCancelled();
            putDown(std::move(batches_[index]));
        }
        for (const Element& element : board_.scene().page().elements.all())
            draft_.page.elements.put(element);
    }

private:
    /// What is put down as one thing.
    struct Batch {
        std::vector<std::size_t> nodes;
        std::vector<Element> elements; ///< The nodes' first, in their order. None for what is yet to be laid out.
    };

    [[nodiscard]] PlacedGraph placed() const { return {graph_, links_, ids_, board_}; }

    /// The innermost of the text's groups that lies round `box`.
    [[nodiscard]] std::optional<std::size_t> groupRound(const Rect& box) const
    {
        for (const Id& holder : board_.holdersOf(box))
            if (const auto group = nodes_.find(holder); group != nodes_.end())
                return group->second;
        return std::nullopt;
    }

    [[nodiscard]] Element newElementOf(std::size_t node, Element element) const
    {
        element.extras.edit().fromText = digestOf(graph_, node);
        return draft_.adopted(std::move(element), ids_[node]);
    }

    [[nodiscard]] bool isWithin(std::size_t node, std::size_t group) const
    {
        while (links_.depths[node] > links_.depths[group])
            node = *graph_.nodes[node].parent;
        return node == group;
    }

    /// It has its old place, unless something has come to stand there.
    bool bringBack(std::size_t node, Element element)
    {
        const Tie& tie = *draft_.plan.nodes[node];
        const Rect box = boxOf(tie.element);
        const auto isInTheWay = [&](Slot slot) {
            const Element& other = board_.scene()[slot];
            const auto known = nodes_.find(other.id);
            if (known != nodes_.end() && (isContainer(element) || isContainer(other)))
                return !(isWithin(known->second, node) && box.encloses(boxOf(other))) &&
                       !(isWithin(node, known->second) && boxOf(other).encloses(box));
            const Element* former = tie.takenFrom->elements.find(other.id);
            return other.frame() && (!former || boxOf(*former) != boxOf(other));
        };
        const std::vector<Slot> things = board_.thingsIn(box);
        if (std::ranges::any_of(things, isInTheWay))
            return false;
        for (const Slot slot : things)
            if (const Element& held = board_.scene()[slot];
                isContainer(element) && box.encloses(boxOf(held)) && held.order <= element.order)
                element.order = held.order - 0.25;
        board_.grow(std::move(element), box);
        return true;
    }

    /// The bounds of as many of `members` as can be wrapped where they stand, with nothing else among them.
    [[nodiscard]] Rect wrappableOf(const std::vector<Rect>& members) const
    {
        const SpatialIndex index(static_cast<Slot>(members.size()), [&](Slot member) { return members[member]; });
        const auto holdsOnlyMembers = [&](const Rect& area) {
            return std::ranges::all_of(board_.thingsIn(area), [&](Slot slot) {
                const Rect box = board_.scene().box(slot);
                return box.encloses(area) || !index.meeting(Rect::around(box.centre(), 0)).empty();
            });
        };
        const Rect all = std::accumulate(members.begin(), members.end(), Rect{},
                                         [](const Rect& a, const Rect& b) { return a.united(b); });
        if (holdsOnlyMembers(all))
            return all;
        Rect some = members.front();
        for (const Rect& member : members | std::views::take(mostMembersTried))
            if (holdsOnlyMembers(some.united(member)))
                some = some.united(member);
        return some;
    }

    /// Draws a new group round the members that already stand where it belongs, if there are any.
    bool wrapMembers(std::size_t group, const Element& look)
    {
        if (links_.members[group].empty())
            return false;
        std::optional<std::size_t> outer = graph_.nodes[group].parent;
        while (outer && !board_.find(ids_[*outer]))
            outer = graph_.nodes[*outer].parent;
        std::vector<Rect> members;
        double order = draft_.frontOrder;
        for (const std::size_t member : links_.members[group]) {
            const Element* element = board_.find(ids_[member]);
            if (element && draft_.page.layerOf(*element).visible && groupRound(boxOf(*element)) == outer) {
                members.push_back(boxOf(*element));
                order = std::min(order, element->order);
            }
        }
        if (members.empty())
            return false;
        const Rect contents = wrappableOf(members);
        Element container = newElementOf(group, look);
        container.setFrame(Frame::of(board_.enlargedFor(contents, contents, container)));
        container.order = order - 0.25;
        fitToText(container);
        board_.grow(std::move(container), contents);
        return true;
    }

    /// Takes up the nodes that are not in their groups, the smallest first, so that none leaves inside another.
    void liftStrays()
    {
        std::vector<std::pair<double, std::size_t>> strays;
        for (std::size_t node = 0; node < ids_.size(); ++node) {
            const Element* element = mayStray_[node] ? board_.find(ids_[node]) : nullptr;
            const Rect box = element ? boxOf(*element) : Rect{};
            if (element && !isFrozen(draft_.page, *element) && groupRound(box) != graph_.nodes[node].parent)
                strays.emplace_back(box.width() * box.height(), node);
        }
        std::ranges::sort(strays);
        for (const auto& [area, node] : strays) {
            if (!board_.find(ids_[node]))
                continue;
            batches_.push_back({{node}, board_.lift(ids_[node])});
            for (const Element& element : batches_.back().elements)
                lifted_.insert(element.id);
        }
    }

    void addNewBatches()
    {
        std::vector<bool> isNew(ids_.size());
        for (std::size_t node = 0; node < ids_.size(); ++node)
            isNew[node] = !board_.find(ids_[node]) && !lifted_.contains(ids_[node]);
        if (std::ranges::count(isNew, false) == 0 && !isNew.empty()) {
            batches_.push_back({links_.outermostFirst});
            return;
        }
        for (std::vector<std::size_t>& nodes : batchesOf(graph_, links_, isNew))
            batches_.push_back({std::move(nodes)});
    }

    void layOut(Batch& batch)
    {
        const std::size_t first = batch.nodes.front();
        const bool isWhole = batch.nodes.size() == ids_.size();
        if (!isWhole && batch.nodes.size() == 1 && !isContainer(graph_.nodes[first].element)) {
            batch.elements.push_back(newElementOf(first, sizedElementOf(graph_.nodes[first])));
            return;
        }
        GraphPart part = isWhole ? GraphPart{graph_} : partOf(graph_, links_, batch.nodes);
        part.graph.title = {};
        if (!isWhole)
            part.graph.hints.direction = placed().directionAt(first);
        GraphDrawing drawing = drawingOf(part.graph);
        for (std::size_t index = 0; index < batch.nodes.size(); ++index) {
            const std::size_t node = batch.nodes[index];
            batch.elements.push_back(newElementOf(node, std::move(drawing.nodes[isWhole ? node : index])));
            draft_.laidOutAt.emplace(ids_[node], boxOf(batch.elements.back()));
        }
        for (std::size_t index = 0; index < drawing.edges.size(); ++index)
            draft_.laidOut.emplace(isWhole ? index : part.edges[index], std::move(drawing.edges[index]));
    }

    void putDown(Batch batch)
    {
        if (batch.elements.empty())
            layOut(batch);
        std::vector<Arriving> arriving;
        Rect bounds;
        for (std::size_t index = 0; index < batch.nodes.size(); ++index) {
            arriving.push_back({batch.nodes[index], boxOf(batch.elements[index])});
            bounds = bounds.united(arriving.back().box);
            // Room for the connectors that a layout led round the outside.
            for (const std::size_t edge : links_.edges[batch.nodes[index]])
                if (const auto line = draft_.laidOut.find(edge); line != draft_.laidOut.end())
                    bounds = bounds.united(Rect::bounding(line->second.as<LineBody>()->routing->plan.points));
        }
        const PlaceWish wish = wishFor(placed(), arriving, bounds);
        const Rect place = freePlaceFor(wish, board_, wires_);
        if (!wish.container.empty())
            board_.hold(wish.container, place);
        for (Element& element : batch.elements)
            element = transformed(std::move(element), Transform::translation(place.topLeft() - bounds.topLeft()));
        board_.put(std::move(batch.elements));
    }

    UpdateDraft& draft_;
    const Graph& graph_;
    const std::vector<Id>& ids_;
    GraphLinks links_;
    Board board_;
    Wires wires_;
    std::vector<bool> mayStray_; ///< The others stay, even if they were dragged out of their groups.
    std::unordered_map<Id, std::size_t> nodes_;
    std::vector<Batch> batches_;
    std::unordered_set<Id> lifted_;
};

} // namespace

void placeNodes(UpdateDraft& draft, const std::vector<std::optional<Element>>& unplaced)
{
    const auto staysPut = [](const std::optional<Tie>& tie) { return tie && !tie->changesGroup; };
    if (!std::ranges::all_of(draft.plan.nodes, staysPut) ||
        std::ranges::any_of(unplaced, &std::optional<Element>::has_value))
        NodePlacer(draft).run(unplaced);
}

} // namespace nearside
