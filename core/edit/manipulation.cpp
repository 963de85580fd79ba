#include "core/edit/manipulation.h"

#include "core/figure/outline.h"

namespace nearside {
namespace {

/// Takes off the dust of binary arithmetic, so that a file says 0.3 and not 0.30000000000000004.
double tidy(double value)
{
    const double rounded = std::round(value * 1e4) / 1e4;
    return std::abs(rounded - value) < 1e-10 ? rounded : value;
}

Point tidy(Point point)
{
    return {tidy(point.x), tidy(point.y)};
}

void transformAll(Polyline& points, const Transform& transform)
{
    for (Point& point : points)
        point = tidy(transform(point));
}

void transformLine(LineBody& line, const Transform& transform)
{
    for (const End end : bothEnds)
        if (!line.glue(end) || line.point(end) != Point{})
            line.setEnd(end, tidy(transform(line.point(end))), line.glue(end));
    if (!line.routing->waypoints.empty())
        transformAll(line.routing.edit().waypoints, transform);
}

bool isSelected(const Page& page, const Selection& selection, const Id& id)
{
    const auto slot = page.elements.slotOf(id);
    return slot && includes(selection, *slot);
}

/// What lies in the containers among `elements`, on any layer.
Selection heldBy(const Scene& scene, const Selection& elements)
{
    std::vector<Slot> held;
    for (const Slot container : elements) {
        if (scene[container].kind() != Kind::Shape || !isContainer(scene[container]) ||
            scene.page().isLocked(scene[container]))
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
    : page_(scene.page().id), moving_(withoutLocked(scene.page(), withHiddenMembers(scene, selection)))
{
    const bool onlyLines = std::ranges::all_of(moving_, [&](Slot slot) { return scene[slot].kind() == Kind::Line; });
    const auto staysBehind = [&](const Id& id) { return onlyLines && !isSelected(scene.page(), moving_, id); };
    starts_.reserve(moving_.size());
    for (const Slot slot : moving_)
        starts_.push_back({scene[slot], withEndsFreed(scene, slot, staysBehind)});
    addFollowers(scene);
    for (const Id& group : wholeGroups(scene, moving_))
        groups_.push_back(*scene.page().groups.find(group));
}

/// A connector between two things that move takes its waypoints along.
void Manipulation::addFollowers(const Scene& scene)
{
    for (const Slot slot : moving_) {
        for (const Slot follower : scene.linesGluedTo(scene[slot].id)) {
            const LineBody& line = *scene[follower].as<LineBody>();
            const auto& start = line.glue(End::Start);
            const auto& finish = line.glue(End::Finish);
            if (!line.routing->waypoints.empty() && !includes(moving_, follower) && start && finish &&
                start->element == scene[slot].id && isSelected(scene.page(), moving_, finish->element))
                starts_.push_back({scene[follower], scene[follower]});
        }
    }
}

Change Manipulation::by(const Transform& transform) const
{
    Change change{page_};
    if (transform == Transform{})
        return change;
    change.elements.reserve(starts_.size());
    for (const auto& [before, start] : starts_)
        change.replace(*before, transformed(*start, transform));
    for (const Group& group : groups_) {
        Group turned = group;
        turned.rotation = normalDegrees(tidy(Frame{.rotation = group.rotation}.transformed(transform).rotation));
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

Change moveBy(const Scene& scene, const Selection& selection, Vector offset)
{
    return Manipulation(scene, withAllContents(scene, selection)).by(Transform::translation(offset));
}

Frame tidied(Frame frame)
{
    for (double* number : {&frame.x, &frame.y, &frame.width, &frame.height, &frame.rotation})
        *number = tidy(*number);
    frame.rotation = normalDegrees(frame.rotation);
    return frame;
}

Element transformed(Element element, const Transform& transform)
{
    if (element.kind() == Kind::Line) {
        transformLine(element.edit<LineBody>(), transform);
    } else if (element.kind() == Kind::Path) {
        transformAll(element.edit<PathBody>().points, transform);
    } else {
        element.setFrame(tidied(element.frame()->transformed(transform)));
    }
    return element;
}

Element withEndsFreed(const Scene& scene, Slot slot, const std::function<bool(const Id&)>& lets)
{
    Element element = scene[slot];
    const auto* line = scene[slot].as<LineBody>();
    for (const End end : bothEnds) {
        if (line && line->glue(end) && lets(line->glue(end)->element)) {
            const Polyline points = scene.course(slot).points;
            element.edit<LineBody>().setEnd(end, end == End::Start ? points.front() : points.back());
        }
    }
    return element;
}

} // namespace nearside
