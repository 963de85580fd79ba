#include "core/edit/manipulation.h"

#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/edit/constructions.h"
#include "core/edit/plain_lines.h"
#include "core/edit/plans.h"
#include "core/figure/outline.h"

namespace nearside {
namespace {

bool isSelected(const Page& page, const Selection& selection, const Id& id)
{
    const auto slot = page.elements.slotOf(id);
    return slot && includes(selection, *slot);
}

/// The element as it sets out when an end comes free. An elbow finds its own way, but a curve or a straight line would
/// lose the bends of its plan.
Element readyToRelease(const Scene& scene, Slot slot)
{
    const auto* line = scene[slot].as<LineBody>();
    Element element = line && line->routing->route != Route::Elbow ? withWaypointsForPlan(scene, slot) : scene[slot];
    dropPlan(element);
    return element;
}

/// What lies in the containers among `elements`, on any layer.
Selection heldBy(const Scene& scene, const Selection& elements)
{
    std::vector<Slot> held;
    for (const Slot container : elements) {
        if (!isContainer(scene[container]) || scene.page().isLocked(scene[container]))
            continue;
        const Frame& frame = *scene[container].frame();
        const Rect area = frame.bounds().grown(1);
        const auto isWithin = [&](Slot slot) {
            const Rect box = scene.box(slot);
            return area.encloses(box) && scene.page().isBehind(container, slot) &&
                   Rect{0, 0, 1, 1}.contains(frame.fractionOf(box.centre()));
        };
        std::ranges::copy_if(scene.unsortedIn(area), std::back_inserter(held), isWithin);
        std::ranges::copy_if(scene.hiddenIn(area), std::back_inserter(held), isWithin);
    }
    return selectionOf(std::move(held));
}

} // namespace

Manipulation::Manipulation(const Scene& scene, const Selection& selection)
    : page_(scene.page().id),
      moving_(withFreePoints(scene, withoutLocked(scene.page(), withHiddenMembers(scene, selection)))),
      joints_(scene, moving_)
{
    const bool onlyLines = std::ranges::all_of(moving_, [&](Slot slot) { return scene[slot].kind() == Kind::Line; });
    const bool movesAll = moving_.size() == scene.page().elements.size();
    starts_.reserve(moving_.size());
    const Selection heldBack = heldBackAmong(scene, moving_);
    for (const Slot slot : moving_) {
        if (includes(heldBack, slot)) {
            readouts_.push_back(scene[slot]);
            continue;
        }
        if (scene[slot].kind() == Kind::Construction) {
            starts_.push_back({scene[slot], scene[slot]});
            continue;
        }
        if (scene[slot].kind() == Kind::Dimension && hasReferences(scene[slot]) &&
            !refersToAny(scene[slot], [&](const Id& id) { return isSelected(scene.page(), moving_, id); })) {
            sliding_.emplace_back(scene[slot], draftOfDimension(scene, slot));
            continue;
        }
        const auto staysBehind = [&](const Id& id) { return onlyLines && !isSelected(scene.page(), moving_, id); };
        Element start = refersToAny(scene[slot], staysBehind) ? readyToRelease(scene, slot) : scene[slot];
        forEachReference(scene[slot], [&](const Glue& glue, std::size_t index) {
            const Point at = scene.pointOfReference(slot, index);
            if (staysBehind(glue.element) || (!movesAll && isOnlyAJoint(scene, scene[slot], glue, at)))
                releaseReference(start, index, at);
        });
        starts_.push_back({scene[slot], std::move(start)});
    }
    if (moving_.size() == 1 && scene[moving_.front()].kind() == Kind::Shape)
        resizingJoints_ = Joints::ofResizing(scene, moving_.front());
    addFollowers(scene);
    for (const Id& group : wholeGroups(scene, moving_))
        groups_.push_back(*scene.page().groups.find(group));
}

/// A connector between two things that move takes its waypoints and its plan along.
void Manipulation::addFollowers(const Scene& scene)
{
    for (const Slot slot : moving_) {
        for (const Slot follower : scene.dependentsOf(scene[slot].id)) {
            const auto* line = scene[follower].as<LineBody>();
            if (!line || !line->routing->hasOwnPoints() || includes(moving_, follower))
                continue;
            const auto& start = line->glue(End::Start);
            const auto& finish = line->glue(End::Finish);
            if (start && finish && start->element == scene[slot].id &&
                isSelected(scene.page(), moving_, finish->element))
                starts_.push_back({scene[follower], scene[follower]});
        }
    }
}

Change Manipulation::by(const Transform& transform, Joining joining) const
{
    Change change{page_};
    if (transform == Transform{})
        return change;
    change.elements.reserve(starts_.size());
    for (const auto& [before, start] : starts_)
        change.replace(*before, transformed(*start, transform));
    for (const Element& before : readouts_) {
        Element after = before;
        after.edit<ConstructionBody>().at = tidied(transform(before.as<ConstructionBody>()->at));
        change.replace(before, std::move(after));
    }
    for (const auto& [before, draft] : sliding_) {
        Element after = before;
        after.body = slid(draft, transform.onlyMoves() ? transform.offset : Vector{}).body;
        change.replace(before, std::move(after));
    }
    const bool resizes = std::abs(transform.xAxis.length() - 1) + std::abs(transform.yAxis.length() - 1) > 1e-9;
    (resizes && resizingJoints_ && joining == Joining::Hold ? *resizingJoints_ : joints_).follow(change, joining);
    for (const Group& group : groups_) {
        Group turned = group;
        turned.rotation = normalDegrees(tidied(Frame{.rotation = group.rotation}.transformed(transform).rotation));
        if (turned != group)
            change.groups.push_back({group, std::move(turned)});
    }
    return change;
}

Selection withContents(const Scene& scene, const Selection& selection)
{
    std::vector<Slot> all = selection;
    std::ranges::copy(withoutHidden(scene, heldBy(scene, selection)), std::back_inserter(all));
    return selectionOf(std::move(all));
}

Selection withAllContents(const Scene& scene, const Selection& selection)
{
    std::vector<Slot> all = withHiddenMembers(scene, selection);
    std::ranges::copy(heldBy(scene, all), std::back_inserter(all));
    return selectionOf(std::move(all));
}

Change moveBy(const Scene& scene, const Selection& selection, Vector offset, Joining joining)
{
    return Manipulation(scene, withAllContents(scene, selection)).by(Transform::translation(offset), joining);
}

Element releasedFrom(const Scene& scene, Slot slot, const std::function<bool(const Id&)>& isLost)
{
    if (scene[slot].kind() == Kind::Construction)
        return withInputsFixed(scene, slot, isLost);
    Element element = refersToAny(scene[slot], isLost) ? readyToRelease(scene, slot) : scene[slot];
    forEachReference(scene[slot], [&](const Glue& glue, std::size_t index) {
        if (isLost(glue.element))
            releaseReference(element, index, scene.pointOfReference(slot, index));
    });
    return element;
}

void releaseDependents(Change& change, const Scene& scene, const Selection& lost)
{
    std::vector<Slot> dependents;
    for (const Slot slot : lost)
        std::ranges::copy(scene.dependentsOf(scene[slot].id), std::back_inserter(dependents));
    const auto isLost = [&](const Id& id) { return isSelected(scene.page(), lost, id); };
    for (const Slot slot : selectionOf(std::move(dependents)))
        if (!includes(lost, slot))
            change.replace(scene[slot], releasedFrom(scene, slot, isLost));
}

} // namespace nearside
