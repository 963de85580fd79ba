#include "core/edit/arrange.h"

#include "core/document/references.h"
#include "core/edit/manipulation.h"

#include <unordered_map>
#include <unordered_set>

namespace nearside {
namespace {

struct Extent {
    Selection members;
    double from = 0;
    double length = 0;
};

/// Makes one unit of the ungrouped constructions that are built on each other, or a triangle would be lined up flat.
void joinFigures(std::vector<Unit>& units, const Scene& scene)
{
    std::unordered_map<Slot, Unit*> loose;
    for (Unit& unit : units)
        if (unit.group.empty() && scene[unit.members.front()].kind() == Kind::Construction)
            loose.emplace(unit.members.front(), &unit);
    for (Unit& unit : units) {
        if (unit.members.empty() || loose.erase(unit.members.front()) == 0)
            continue;
        for (std::size_t i = 0; i < unit.members.size(); ++i) {
            std::vector<Slot> linked = scene.dependentsOf(scene[unit.members[i]].id);
            forEachReference(scene[unit.members[i]], [&](const Glue& glue, std::size_t) {
                linked.push_back(*scene.page().elements.slotOf(glue.element));
            });
            for (const Slot slot : linked)
                if (const auto other = loose.extract(slot))
                    unit.members.push_back(std::exchange(other.mapped()->members, {}).front());
        }
        std::ranges::sort(unit.members);
    }
    std::erase_if(units, [](const Unit& unit) { return unit.members.empty(); });
}

/// What is glued follows its targets, so it is not arranged itself. Nor is a construction that has no place.
std::vector<Unit> arrangeableUnits(const Scene& scene, const Selection& selection, const Id& entered)
{
    std::vector<Unit> units = unitsOf(scene.page(), selection, entered);
    joinFigures(units, scene);
    std::erase_if(units, [&](const Unit& unit) {
        return (unit.group.empty() &&
                std::ranges::all_of(unit.members, [&](Slot slot) { return hasReferences(scene[slot]); })) ||
               boxOf(scene, unit.members).empty();
    });
    return units;
}

std::vector<Extent> extentsAlong(const Scene& scene, const Selection& selection, const Id& entered, Way way)
{
    std::vector<Extent> extents;
    for (Unit& unit : arrangeableUnits(scene, selection, entered)) {
        const Rect box = boxOf(scene, unit.members);
        extents.push_back({std::move(unit.members), way == Way::Across ? box.left : box.top,
                           way == Way::Across ? box.width() : box.height()});
    }
    std::ranges::stable_sort(extents, {}, [](const Extent& extent) { return extent.from + extent.length / 2; });
    return extents;
}

/// Adds up changes that were each made from the same scene. Where two touch one record, the first has it.
class ChangeSum {
public:
    explicit ChangeSum(const Scene& scene) : sum_{scene.page().id} {}

    void add(Change change)
    {
        for (Edit<Element>& edit : change.elements)
            if (elements_.insert(edit.id()).second)
                sum_.elements.push_back(std::move(edit));
        for (Edit<Group>& edit : change.groups)
            if (groups_.insert(edit.id()).second)
                sum_.groups.push_back(std::move(edit));
    }
    Change take() { return std::move(sum_); }

private:
    Change sum_;
    std::unordered_set<Id> elements_;
    std::unordered_set<Id> groups_;
};

Change moveAlong(const Scene& scene, const Extent& extent, Way way, double to)
{
    return moveBy(scene, extent.members, (way == Way::Across ? Vector{1, 0} : Vector{0, 1}) * (to - extent.from),
                  Joining::Tear);
}

std::pair<double, double> rangeOf(const std::vector<Extent>& extents)
{
    Rect range;
    for (const Extent& extent : extents)
        range = range.united({extent.from, 0, extent.from + extent.length, 0});
    return {range.left, range.right};
}

} // namespace

Change align(const Scene& scene, const Selection& selection, const Id& entered, Way way, double fraction)
{
    const std::vector<Extent> extents = extentsAlong(scene, selection, entered, way);
    std::vector<Extent> locked = extents;
    std::erase_if(locked, [&](const Extent& extent) { return !withoutLocked(scene.page(), extent.members).empty(); });
    const auto [low, high] = rangeOf(locked.empty() ? extents : locked);
    ChangeSum sum(scene);
    for (const Extent& extent : extents)
        sum.add(moveAlong(scene, extent, way, std::lerp(low, high, fraction) - extent.length * fraction));
    return sum.take();
}

Change distribute(const Scene& scene, const Selection& selection, const Id& entered, Way way)
{
    const std::vector<Extent> extents = extentsAlong(scene, selection, entered, way);
    ChangeSum sum(scene);
    if (extents.size() < 3)
        return sum.take();
    double position = extents.front().from;
    double room = extents.back().from + extents.back().length - position;
    for (const Extent& extent : extents)
        room -= extent.length;
    for (const Extent& extent : extents) {
        sum.add(moveAlong(scene, extent, way, position));
        position += extent.length + room / static_cast<double>(extents.size() - 1);
    }
    return sum.take();
}

Change matchSize(const Scene& scene, const Selection& selection, const Id& entered, std::initializer_list<Way> ways)
{
    const std::vector<Unit> units = arrangeableUnits(scene, selection, entered);
    std::vector<Frame> frames;
    Vector largest;
    for (const Unit& unit : units) {
        const Frame& frame = frames.emplace_back(frameOf(scene, unit.members, entered));
        largest = {std::max(largest.x, frame.width), std::max(largest.y, frame.height)};
    }
    const auto factor = [&](Way way, double from, double to) {
        return std::ranges::count(ways, way) && from > 0 ? to / from : 1;
    };
    ChangeSum sum(scene);
    for (std::size_t i = 0; i < units.size(); ++i) {
        const Vector factors{factor(Way::Across, frames[i].width, largest.x),
                             factor(Way::Down, frames[i].height, largest.y)};
        sum.add(Manipulation(scene, units[i].members).by(scalingOf(frames[i], factors, {0.5, 0.5}), Joining::Tear));
    }
    return sum.take();
}

Change flip(const Scene& scene, const Selection& selection, Way way)
{
    const double across = way == Way::Across ? -1 : 1;
    return Manipulation(scene, withAllContents(scene, selection))
        .by(Transform::scaling(across, -across, boxOf(scene, selection).centre()));
}

Change turn(const Scene& scene, const Selection& selection, double degrees)
{
    return Manipulation(scene, withAllContents(scene, selection))
        .by(Transform::rotation(degrees, boxOf(scene, selection).centre()));
}

Transform scalingOf(const Frame& frame, Vector factors, Point fixed)
{
    if (factors == Vector{1, 1})
        return {};
    const Point pivot = frame.at(fixed);
    return Transform::rotation(-frame.rotation, pivot)
        .then(Transform::scaling(factors.x, factors.y, pivot))
        .then(Transform::rotation(frame.rotation, pivot));
}

} // namespace nearside
