// The stage of an update that sees to lines, once the nodes have their places.
#include "core/document/references.h"
#include "core/figure/outline.h"
#include "core/graph/following.h"
#include "core/graph/free_place.h"
#include "core/graph/origin.h"
#include "core/graph/update_draft.h"
#include "core/placing/layout_terms.h"

namespace nearside {
namespace {

/// The text's rows have ids of their own, so a row is found on the page by what it says.
Glue::Spot spotOn(const Element& target, const Element& said, const Glue::Spot& spot)
{
    const auto* row = std::get_if<Glue::Row>(&spot);
    const auto* table = target.as<TableBody>();
    if (!row || !table || !said.as<TableBody>())
        return canGlue({target.id, spot}, target) ? spot : Glue::Spot();
    const auto& saidRows = said.as<TableBody>()->rows;
    const std::size_t index =
        std::ranges::find(saidRows, row->id, [](const Shared<TableRow>& one) { return one->id; }) - saidRows.begin();
    if (index == saidRows.size())
        return {};
    const auto saysTheSame = [&](const Shared<TableRow>& own) {
        return std::ranges::equal(own->cells, saidRows[index]->cells, {}, &TableCell::label, &TableCell::label);
    };
    if (index >= table->rows.size() || !saysTheSame(table->rows[index]))
        if (const auto twin = std::ranges::find_if(table->rows, saysTheSame); twin != table->rows.end())
            return Glue::Row{(*twin)->id};
    return index < table->rows.size() ? Glue::Spot(Glue::Row{table->rows[index]->id}) : Glue::Spot();
}

/// The scene leads an elbow round shapes, and any other line only if it has a plan that does not hold. One between
/// the centres of its nodes never does.
void letFindItsWay(Element& line, const std::array<Rect, 2>& ends)
{
    Routing& routing = line.edit<LineBody>().routing.edit();
    routing.plan = routing.route == Route::Elbow ? RoutePlan{} : RoutePlan{{ends[0].centre(), ends[1].centre()}};
}

class Joiner {
public:
    explicit Joiner(UpdateDraft& draft) : draft_(draft), page_(draft.page), old_(draft.target.page) {}

    void run()
    {
        for (std::size_t edge = 0; edge < draft_.graph.edges.size(); ++edge)
            if (draft_.plan.edges[edge])
                follow(draft_.graph.edges[edge], *draft_.plan.edges[edge]);
        for (std::size_t edge = 0; edge < draft_.graph.edges.size(); ++edge)
            if (!draft_.plan.edges[edge])
                add(edge);
        for (std::size_t node = 0; node < draft_.ids.size(); ++node)
            if (const std::optional<Tie>& tie = draft_.plan.nodes[node])
                noteSuccessor(*tie, draft_.ids[node]);
        indexBoxes();
        for (Slot slot = 0; slot < page_.elements.slotLimit(); ++slot)
            if (page_.elements.holds(slot) &&
                (hasReferences(page_.elements[slot]) || formerGlue_.contains(page_.elements[slot].id)))
                mend(slot);
    }

private:
    [[nodiscard]] const Element& elementAt(const GraphEnd& end) const
    {
        return *page_.elements.find(draft_.ids[end.node]);
    }

    [[nodiscard]] Glue glueFor(const GraphEnd& end) const
    {
        return {elementAt(end).id, spotOn(elementAt(end), draft_.graph.nodes[end.node].element, end.spot)};
    }

    void follow(const GraphEdge& edge, const Tie& tie)
    {
        if (!tie.takenFrom && isFrozen(page_, tie.element))
            return;
        Element line = tie.isTurned ? followed(tie.element, turnedRound(tie.said), turnedRound(edge.element))
                                    : followed(tie.element, tie.said, edge.element);
        for (const End end : bothEnds) {
            Glue glue = glueFor((end == End::Start) != tie.isTurned ? edge.from : edge.to);
            Glue kept{glue.element, line.as<LineBody>()->glue(end)->spot};
            const bool keeps = (!tie.changesSpots || (glue.floats() && kept.at<Glue::Port>())) &&
                               canGlue(kept, *page_.elements.find(glue.element));
            line.edit<LineBody>().setEnd(end, {}, keeps ? std::move(kept) : std::move(glue));
        }
        if (tie.takenFrom)
            line.id = draft_.deal(line.id);
        if (draft_.plan.marks)
            line.extras.edit().fromText = digestOf(edge.element);
        page_.elements.put(std::move(line));
    }

    void add(std::size_t index)
    {
        const GraphEdge& edge = draft_.graph.edges[index];
        if (!page_.layerOf(elementAt(edge.from)).visible || !page_.layerOf(elementAt(edge.to)).visible)
            return;
        const auto laidOut = draft_.laidOut.find(index);
        Element line = laidOut != draft_.laidOut.end() ? laidOut->second : edge.element;
        auto& body = line.edit<LineBody>();
        if (laidOut == draft_.laidOut.end())
            body.routing = Routing{.route = body.routing->route};
        body.setEnd(End::Start, {}, glueFor(edge.from));
        body.setEnd(End::Finish, {}, glueFor(edge.to));
        line.extras.edit().fromText = digestOf(edge.element);
        std::string name = edge.element.id;
        if (name.empty()) {
            name = draft_.graph.nodes[edge.from.node].element.id + '-' + draft_.graph.nodes[edge.to.node].element.id;
            if (const std::size_t count = ++parallels_[name]; count > 1)
                name += '~' + std::to_string(count);
        }
        const Id id = draft_.deal(name);
        (laidOut != draft_.laidOut.end() ? laidOut_ : added_).insert(id);
        page_.elements.put(draft_.adopted(std::move(line), id));
    }

    /// Lines that the text doesn't say follow a node to its new name, and find it again when it comes back.
    void noteSuccessor(const Tie& tie, const Id& id)
    {
        formerBoxes_.emplace(id, tie.element.frame()->bounds());
        if (!tie.takenFrom && tie.element.id != id)
            renamed_.emplace(tie.element.id, id);
        if (!tie.takenFrom)
            return;
        returned_.emplace(tie.element.id, id);
        if (!formerPages_.insert(tie.takenFrom).second)
            return;
        for (const Element& former : tie.takenFrom->elements.all())
            if (hasReferences(former) && page_.elements.find(former.id))
                formerGlue_.emplace(former.id, &former);
    }

    void glueAgain(Element& element) const
    {
        const auto former = formerGlue_.find(element.id);
        if (former == formerGlue_.end() || former->second->kind() != element.kind())
            return;
        forEachReference(*former->second, [&](const Glue& glue, std::size_t index) {
            const auto back = returned_.find(glue.element);
            if (back != returned_.end() && !referenceAt(element, index))
                setReference(element, index, {back->second, glue.spot}, *page_.elements.find(back->second), {});
        });
    }

    void mendReferences(Element& element) const
    {
        forEachReference(Element(element), [&](Glue glue, std::size_t index) {
            const Element* former = old_.elements.find(glue.element);
            const auto name = renamed_.find(glue.element);
            const bool isRenamed = name != renamed_.end() && old_.elements.find(element.id) &&
                                   refersTo(*old_.elements.find(element.id), glue.element);
            if (isRenamed)
                glue.element = name->second;
            const Element* target = page_.elements.find(glue.element);
            if (!target) {
                const Frame* frame = former ? former->frame() : nullptr;
                const Point fraction = glue.at<Glue::Port>() ? glue.at<Glue::Port>()->fraction : Point{0.5, 0.5};
                releaseReference(element, index, frame ? frame->at(fraction) : storedPointOf(element, index));
            } else if (isRenamed || !canGlue(glue, *target)) {
                setReference(element, index, canGlue(glue, *target) ? glue : Glue{glue.element}, *target, {});
            }
        });
    }

    void indexBoxes()
    {
        const auto boxAt = [&](Slot slot) {
            const Element& element = page_.elements[slot];
            const bool blocks = page_.elements.holds(slot) && element.frame() && !isContainer(element) &&
                                page_.layerOf(element).visible;
            return blocks ? element.frame()->bounds() : Rect{};
        };
        allBoxes_ = SpatialIndex(page_.elements.slotLimit(), boxAt);
        changedBoxes_ = SpatialIndex(page_.elements.slotLimit(), [&](Slot slot) {
            const Rect box = boxAt(slot);
            return box.empty() || box == formerBoxOf(page_.elements[slot].id) ? Rect{} : box;
        });
    }

    /// Empty for what is new.
    [[nodiscard]] Rect formerBoxOf(const Id& id) const
    {
        const auto former = formerBoxes_.find(id);
        const Element* element = old_.elements.find(id);
        return former != formerBoxes_.end()  ? former->second
               : element && element->frame() ? element->frame()->bounds()
                                             : Rect{};
    }

    [[nodiscard]] bool cutsThrough(const Polyline& course, const SpatialIndex& boxes,
                                   const std::array<Rect, 2>& ends) const
    {
        for (std::size_t next = 1; next < course.size(); ++next) {
            const Line stretch{course[next - 1], course[next]};
            for (const Slot slot : boxes.meeting(stretch.bounds())) {
                const Rect box = page_.elements[slot].frame()->bounds();
                if (!box.encloses(ends[0]) && !box.encloses(ends[1]) && stretch.spanIn(box))
                    return true;
            }
        }
        return false;
    }

    /// Its own points go along if both its nodes have moved alike. If it then runs through a box, it finds its own way.
    void keepClear(Element& element) const
    {
        const bool wasLaidOut = laidOut_.contains(element.id);
        std::array<Rect, 2> ends;
        std::array<Rect, 2> formerEnds;
        for (const End end : bothEnds) {
            const LineBody& line = *element.as<LineBody>();
            ends[static_cast<int>(end)] = boxGluedTo(line, end, page_);
            if (ends[static_cast<int>(end)].empty())
                return;
            const Id& target = line.glue(end)->element;
            formerEnds[static_cast<int>(end)] = wasLaidOut ? draft_.laidOutAt.at(target) : formerBoxOf(target);
        }
        const Vector step = formerEnds[0].empty() ? Vector{} : ends[0].centre() - formerEnds[0].centre();
        const bool movedAlike = !formerEnds[1].empty() && (formerEnds[1].centre() + step).near(ends[1].centre(), 0.01);
        if (movedAlike && step != Vector{})
            element = transformed(element, Transform::translation(step));
        const Routing& routing = *element.as<LineBody>()->routing;
        const bool isNew = added_.contains(element.id);
        const bool isOurs = isNew || wasLaidOut || !routing.plan.empty() || !element.extras->fromText.empty();
        if (!isOurs || (wasLaidOut && movedAlike) || !routing.waypoints.empty() ||
            (routing.route == Route::Elbow && routing.plan.empty()))
            return;
        const SpatialIndex& boxes = ends != formerEnds ? allBoxes_ : changedBoxes_;
        if (isNew || cutsThrough(roughCourseOf(routing, ends[0], ends[1]), boxes, ends))
            letFindItsWay(element, ends);
    }

    void mend(Slot slot)
    {
        Element element = page_.elements[slot];
        mendReferences(element);
        glueAgain(element);
        if (element.kind() == Kind::Line && !isFrozen(page_, element))
            keepClear(element);
        if (element != page_.elements[slot])
            page_.elements.edit(slot) = std::move(element);
    }

    UpdateDraft& draft_;
    Page& page_;
    const Page& old_;
    std::unordered_map<std::string, std::size_t> parallels_;
    std::unordered_set<Id> added_;
    std::unordered_set<Id> laidOut_;
    std::unordered_map<Id, Id> renamed_;
    std::unordered_map<Id, Id> returned_;
    std::unordered_set<const Page*> formerPages_;
    std::unordered_map<Id, const Element*> formerGlue_;
    std::unordered_map<Id, Rect> formerBoxes_;
    SpatialIndex allBoxes_;
    SpatialIndex changedBoxes_;
};

} // namespace

void joinEdges(UpdateDraft& draft)
{
    Joiner(draft).run();
}

} // namespace nearside
