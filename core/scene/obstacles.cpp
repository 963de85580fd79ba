#include "core/scene/obstacles.h"

#include "core/figure/label_placement.h"
#include "core/figure/outline.h"
#include "core/figure/placed_shape.h"

namespace nearside {
namespace {

/// Through more shapes than this there is no way to be found, and a route ignores them.
constexpr std::size_t mostObstacles = 500;
/// The same for the borders of containers.
constexpr std::size_t mostBorders = 50;

bool shareASide(const Rect& a, const Rect& b)
{
    const auto precedes = [](const Rect& first, const Rect& second) {
        const auto meet = [](Point corner, Point other) { return corner.near(other, 1); };
        return (meet({first.right, first.top}, second.topLeft()) &&
                meet(first.bottomRight(), {second.left, second.bottom})) ||
               (meet({first.left, first.bottom}, second.topLeft()) &&
                meet(first.bottomRight(), {second.right, second.top}));
    };
    return precedes(a, b) || precedes(b, a);
}

/// Containers that share a side are swimlanes, which are there to be crossed.
bool isSwimlane(const Rect& box, std::span<const Rect> containers)
{
    return std::ranges::any_of(containers, [&](const Rect& other) { return shareASide(box, other); });
}

Rect shownFrameAt(const Page& page, Slot slot)
{
    const Element& element = page.elements[slot];
    const Frame* frame = element.frame();
    return frame && page.layerOf(element).visible ? frame->bounds() : Rect{};
}

Rect containerAt(const Page& page, Slot slot)
{
    return isContainer(page.elements[slot]) ? shownFrameAt(page, slot) : Rect{};
}

Rect titleAt(const Page& page, Slot slot)
{
    const Element& element = page.elements[slot];
    if (!element.frame() || element.extras->labels.empty())
        return {};
    const Label& label = element.extras->labels.front();
    const bool mayBeBeside = element.kind() != Kind::Shape || element.style->textPlace != TextPlace::Inside ||
                             label.offset != Vector{} || roleOf(element) == ShapeRole::Captioned;
    const Rect frame = mayBeBeside || isContainer(element) ? shownFrameAt(page, slot) : Rect{};
    if (frame.empty())
        return {};
    const Rect text = likelyBoxOf(label, *element.style, placeOf(label, element));
    if (frame.contains(text.centre()) && !isContainer(element))
        return {};
    // Routes run at round distances from it, so whole numbers keep them tidy.
    return Rect{std::floor(text.left), std::floor(text.top), std::ceil(text.right), std::ceil(text.bottom)}.grown(2);
}

} // namespace

Obstacles::Obstacles(const Page& page)
    : titles_(page.elements.slotLimit(), [&](Slot slot) { return titleAt(page, slot); }),
      shapes_(page.elements.slotLimit(), [&](Slot slot) { return boxAt(page, slot); }),
      containers_(page.elements.slotLimit(), [&](Slot slot) { return containerAt(page, slot); })
{}

std::vector<Rect> Obstacles::follow(const Page& page, std::span<const Slot> changed)
{
    titles_.update(changed, [&](Slot slot) { return titleAt(page, slot); });
    containers_.update(changed, [&](Slot slot) { return containerAt(page, slot); });
    return shapes_.update(changed, [&](Slot slot) { return boxAt(page, slot); });
}

Rect Obstacles::boxAt(const Page& page, Slot slot) const
{
    return shownFrameAt(page, slot).united(titles_.areaOf(slot));
}

std::vector<Rect> Obstacles::meeting(const Page& page, const Rect& area) const
{
    std::vector<Rect> boxes;
    std::vector<Rect> containers;
    for (const Slot obstacle : shapes_.meetingAtMost(area, mostObstacles).value_or(std::vector<Slot>{})) {
        const bool contains = !containers_.areaOf(obstacle).empty();
        if (const Rect box = contains ? shownFrameAt(page, obstacle) : boxAt(page, obstacle); box.intersects(area))
            (contains ? containers : boxes).push_back(box);
    }
    std::ranges::copy_if(containers, std::back_inserter(boxes),
                         [&](const Rect& box) { return !isSwimlane(box, containers); });
    return boxes;
}

bool Obstacles::block(const Page& page, std::span<const Point> course) const
{
    const auto isBlocked = [&](Point from, Point to) {
        const auto near = shapes_.meetingAtMost(Rect::between(from, to), mostObstacles);
        return near && std::ranges::any_of(*near, [&](Slot slot) {
                   const Rect box = shownFrameAt(page, slot);
                   return containers_.areaOf(slot).empty() && Line{from, to}.spanIn(box.grown(-1)) &&
                          !box.grown(1).contains(course.front()) && !box.grown(1).contains(course.back());
               });
    };
    return std::ranges::adjacent_find(course, isBlocked) != course.end();
}

std::vector<Obstacles::Border> Obstacles::bordersMeeting(const Page& page, const Rect& area) const
{
    const std::vector<Slot> found = containers_.meetingAtMost(area, mostBorders).value_or(std::vector<Slot>{});
    std::vector<Rect> boxes;
    std::ranges::transform(found, std::back_inserter(boxes), [&](Slot slot) { return shownFrameAt(page, slot); });
    std::vector<Border> borders;
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (boxes[i].grown(-2).encloses(area))
            continue;
        // A route that lies right on a border is to leave it outwards, since members may be close within. So a border
        // is given a little inside. Two swimlanes must agree on the one that they share.
        const auto [a, b, c, d] = (isSwimlane(boxes[i], boxes) ? boxes[i].moved({1, 1}) : boxes[i].grown(-1)).corners();
        borders.push_back({found[i], {a, b, c, d, a}});
    }
    return borders;
}

} // namespace nearside
