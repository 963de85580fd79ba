#include "core/graph/update.h"

#include "core/edit/elements.h"
#include "core/figure/outline.h"
#include "core/graph/following.h"
#include "core/graph/free_place.h"
#include "core/graph/looks.h"
#include "core/graph/origin.h"
#include "core/graph/update_draft.h"

namespace nearside {
namespace {

constexpr double gapUnderTitle = 20;

void removeUnlessFrozen(Page& page, const Id& id)
{
    if (const Element* element = page.elements.find(id); element && !isFrozen(page, *element))
        page.elements.erase(id);
}

/// A node cannot become a group, or a group a node, where it stands. Nor can what is frozen take another name.
UpdatePlan withoutImpossibleTies(UpdatePlan plan, const Graph& now, const Page& page)
{
    for (std::size_t node = 0; node < plan.nodes.size(); ++node) {
        std::optional<Tie>& tie = plan.nodes[node];
        const Element& said = now.nodes[node].element;
        if (!tie)
            continue;
        if (isFrozen(page, tie->element)) {
            tie->takesName = false;
        } else if (isContainer(tie->said) != isContainer(said) ||
                   (tie->element.kind() == Kind::Sequence) != (said.kind() == Kind::Sequence)) {
            if (!tie->takenFrom)
                plan.removed.push_back(tie->element.id);
            tie.reset();
        }
    }
    return plan;
}

void dealNodeIds(UpdateDraft& draft)
{
    const auto& ties = draft.plan.nodes;
    for (const std::optional<Tie>& tie : ties)
        if (tie && tie->takesName && !tie->takenFrom)
            draft.page.elements.erase(tie->element.id);
    for (std::size_t node = 0; node < ties.size(); ++node) {
        const std::optional<Tie>& tie = ties[node];
        if (!tie || tie->takesName)
            draft.ids.push_back(draft.deal(draft.graph.nodes[node].element.id));
        else
            draft.ids.push_back(tie->takenFrom ? draft.deal(tie->element.id) : tie->element.id);
    }
}

/// Changes the nodes that stay as they stand, and returns those that `placeNodes` must put down.
std::vector<std::optional<Element>> followNodes(UpdateDraft& draft)
{
    std::vector<std::optional<Element>> unplaced(draft.ids.size());
    for (std::size_t node = 0; node < unplaced.size(); ++node) {
        const std::optional<Tie>& tie = draft.plan.nodes[node];
        if (!tie || (!tie->takenFrom && isFrozen(draft.page, tie->element)))
            continue;
        Element element = followed(tie->element, tie->said, draft.graph.nodes[node].element);
        if (element != tie->element) {
            const Frame frame = frameAfterFollowing(element, tie->element, draft.graph.nodes[node]);
            if (element.isCompound())
                fitToText(element);
            else
                element.setFrame(frame);
        }
        element.id = draft.ids[node];
        if (draft.plan.marks)
            element.extras.edit().fromText = digestOf(draft.graph, node);
        if (!tie->takenFrom && *element.frame() == *tie->element.frame()) {
            draft.page.elements.put(std::move(element));
            continue;
        }
        if (!tie->takenFrom) {
            Element old = tie->element;
            old.id = element.id;
            draft.page.elements.put(std::move(old));
        }
        unplaced[node] = std::move(element);
    }
    return unplaced;
}

void addTitle(UpdateDraft& draft)
{
    Element title = usualTitle(draft.graph.title);
    fitToText(title);
    Rect nodes;
    for (const Id& id : draft.ids)
        nodes = nodes.united(boxOf(*draft.page.elements.find(id)));
    const Rect box = boxOf(title);
    const Point foot = nodes.empty() ? Point{} : nodes.at({0.5, 0}) - Vector{0, gapUnderTitle};
    const PlaceWish wish{.ideal = box.moved(foot - box.at({0.5, 1})), .direction = Direction::Up, .gap = 4};
    const Rect place = freePlaceFor(wish, Board(draft.page), Wires(draft.page));
    title.setFrame({std::round(place.left), std::round(place.top), box.width(), box.height()});
    if (draft.plan.marks)
        title.extras.edit().fromText = digestOf(usualTitle(draft.graph.title));
    const Id id = draft.deal(title.id);
    draft.page.elements.put(draft.adopted(std::move(title), id));
}

void followTitle(UpdateDraft& draft, const Tie& tie)
{
    if (isFrozen(draft.page, tie.element))
        return;
    const Element said = usualTitle(draft.graph.title);
    Element title = followed(tie.element, tie.said, said);
    if (title != tie.element)
        fitToText(title);
    if (draft.plan.marks)
        title.extras.edit().fromText = digestOf(said);
    draft.page.elements.put(std::move(title));
}

} // namespace

Id UpdateDraft::deal(const std::string& name)
{
    const auto isTaken = [&](const Id& id) {
        return dealt.contains(id) || page.elements.find(id) || page.groups.find(id) || target.isTaken(id);
    };
    return *dealt.insert(freeIdFor(name, isTaken)).first;
}

Element UpdateDraft::adopted(Element element, Id id)
{
    element.id = std::move(id);
    element.order = frontOrder++;
    if (element.extras->layer != target.layer)
        element.extras.edit().layer = target.layer;
    if (!plan.marks && !element.extras->fromText.empty())
        element.extras.edit().fromText.clear();
    return element;
}

GraphUpdate updated(const UpdateTarget& target, const Graph& now, const UpdatePlan& plan)
{
    const UpdatePlan possible = withoutImpossibleTies(plan, now, target.page);
    UpdateDraft draft{target, now, possible, target.page};
    for (const Element& element : target.page.elements.all())
        draft.frontOrder = std::max(draft.frontOrder, std::floor(element.order) + 1);
    for (const auto* ties : {&possible.nodes, &possible.edges})
        for (const std::optional<Tie>& tie : *ties)
            if (tie)
                draft.frontOrder = std::max(draft.frontOrder, std::floor(tie->element.order) + 1);
    for (const Id& id : possible.removed)
        removeUnlessFrozen(draft.page, id);
    dealNodeIds(draft);
    if (plan.title)
        followTitle(draft, *plan.title);
    placeNodes(draft, followNodes(draft));
    if (!plan.title && !now.title.empty())
        addTitle(draft);
    joinEdges(draft);
    return {std::move(draft.page), std::move(draft.ids)};
}

const Element* titleElementOf(const Page& page)
{
    const Element* title = nullptr;
    for (const Element& element : page.elements.all())
        if (element.extras->textRole == TextRole::Title && (!title || !page.layerOf(*title).visible))
            title = &element;
    return title;
}

Change changeBetween(const Page& before, const Page& after)
{
    Change change{before.id};
    for (const Element& old : before.elements.all()) {
        const Element* element = after.elements.find(old.id);
        if (!element)
            change.remove(old);
        else if (*element != old)
            change.replace(old, *element);
    }
    for (const Element& element : after.elements.all())
        if (!before.elements.find(element.id))
            change.add(element);
    return change;
}

} // namespace nearside
