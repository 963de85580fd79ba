#include "core/edit/making_room.h"

#include "core/document/references.h"
#include "core/edit/amendment.h"
#include "core/edit/manipulation.h"
#include "core/figure/catalogue.h"
#include "core/figure/outline.h"
#include "core/text/text_estimate.h"

#include <set>

namespace nearside {
namespace {

constexpr std::array<Vector, 4> fourWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
/// A neighbour that would be nearer than this is pushed on.
constexpr double leastClearance = 30;
/// Sides this close together count as one.
constexpr double flush = 0.5;
/// Past this, to make room would rearrange the whole drawing, so nothing is pushed.
constexpr std::size_t mostPushed = 2000;

/// Where the side of `box` that faces that way lies, measured that way.
double sideOf(const Rect& box, Vector way)
{
    return std::max(way.dot(box.topLeft() - Point{}), way.dot(box.bottomRight() - Point{}));
}

Rect extended(const Rect& box, Vector step)
{
    return box.united(box.moved(step));
}

/// Null unless the container is a shape with a band or a tab for its title.
const ShapeKind* bandedKindOf(const Element& container)
{
    const ShapeKind* kind = findShapeKind(container.as<ShapeBody>()->shape);
    return kind && kind->role == ShapeRole::Container ? kind : nullptr;
}

/// The title of a container that has no band, if it lies within it at the top or the bottom. Otherwise null.
const Label* bareTitleOf(const Element& container)
{
    const Style& style = *container.style;
    const bool isAtAnEdge = style.textPlace == TextPlace::Inside && style.verticalAlign != VerticalAlign::Middle;
    return isAtAnEdge && container.labelCount() > 0 && !bandedKindOf(container) ? &container.label(0) : nullptr;
}

double marginOf(const Element& container, Vector way)
{
    const ShapeBody& shape = *container.as<ShapeBody>();
    const Style& style = *container.style;
    if (const ShapeKind* kind = bandedKindOf(container); kind && way == fourWays[(shape.quarterTurns + 3) % 4])
        return containerMargin + shape.inset.value_or(kind->inset.usual);
    const Label* title = bareTitleOf(container);
    if (title && way.y == (style.verticalAlign == VerticalAlign::Top ? -1 : 1))
        return std::max(containerMargin, std::ceil(style.padding + likelyHeight(*title, style) + containerMargin / 2));
    return containerMargin;
}

bool isUprightContainer(const Element& element)
{
    return isContainer(element) && element.frame()->rotation == 0;
}

class RoomMaker {
public:
    RoomMaker(Change& change, const Page& page, const Scene& scene)
        : page_(page), scene_(scene), amendment_(change, page)
    {
        for (const Edit<Element>& edit : change.elements)
            if (const auto slot = scene.page().elements.slotOf(edit.id()))
                fixed_.insert(*slot);
    }

    void make(Growth growth, Neighbours neighbours)
    {
        std::vector<Slot> holders = containersRound(scene_, growth.from);
        // The preview of a container that is being enlarged holds its own old box.
        std::erase_if(holders, [&](Slot slot) { return fixed_.contains(slot) && boxNow(slot) == growth.to; });
        const auto nextHolder = [&]() -> std::optional<Slot> {
            std::erase_if(holders, [&](Slot slot) { return !boxNow(slot).grown(flush).encloses(growth.from); });
            return holders.empty() ? std::nullopt : std::optional(holders.front());
        };
        std::optional<Slot> holder = nextHolder();
        if (neighbours == Neighbours::GiveWay)
            growth = pushAround(growth, holder);
        while (holder && canChange(*holder)) {
            holders.erase(holders.begin());
            growth = grow(*holder, growth);
            holder = nextHolder();
            growth = pushAround(growth, holder);
        }
    }

private:
    /// Empty for what has no frame.
    Rect boxNow(Slot slot)
    {
        const Element* element = amendment_.current(scene_[slot].id);
        return element && element->frame() ? element->frame()->bounds() : Rect{};
    }

    [[nodiscard]] bool canChange(Slot slot) const
    {
        return !fixed_.contains(slot) && page_.elements.find(scene_[slot].id) && !page_.isLocked(scene_[slot]);
    }

    /// Returns the growth of the container and of the lanes beside it.
    Growth grow(Slot container, const Growth& contents)
    {
        Growth growth{boxNow(container), boxNow(container)};
        for (const Vector way : fourWays) {
            const double side = sideOf(boxNow(container), way);
            const double margin = std::clamp(side - sideOf(contents.from, way), 0.0, marginOf(scene_[container], way));
            const double lack = std::ceil(sideOf(contents.to, way) + margin - side - flush);
            if (lack <= 0)
                continue;
            for (const Slot lane : lanesWith(container, way)) {
                const Rect box = extended(boxNow(lane), way * lack);
                Element& element = amendment_.edited(scene_[lane].id);
                const Frame old = *element.frame();
                element.setFrame({box.left, box.top, box.width(), box.height(), 0, old.flipX, old.flipY});
                growth = {growth.from.united(scene_.box(lane)), growth.to.united(box)};
            }
        }
        return growth;
    }

    /// The container, and those that run that way side by side with it, and are just as long.
    std::vector<Slot> lanesWith(Slot container, Vector way)
    {
        std::vector<Slot> lanes{container};
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
        for (std::size_t i = 0; i < lanes.size() && i < mostPushed; ++i) {
            const Rect box = boxNow(lanes[i]);
            for (const Slot slot : scene_.unsortedIn(box.grown(flush))) {
                if (!isUprightContainer(scene_[slot]) || !canChange(slot) || std::ranges::count(lanes, slot) > 0)
                    continue;
                const Rect other = boxNow(slot);
                const auto endsAlike = [&](Vector end) {
                    return std::abs(sideOf(box, end) - sideOf(other, end)) <= flush;
                };
                if (endsAlike(way) && endsAlike(-way) && other.intersects(box.grown(flush)) &&
                    !other.intersects(box.grown(-flush)))
                    lanes.push_back(slot);
            }
        }
        return lanes;
    }

    /// Pushes on what is in `holder` too. Returns the growth together with all that has moved.
    Growth pushAround(const Growth& growth, std::optional<Slot> holder)
    {
        Growth all = growth;
        Rect pusher = growth.from;
        for (const Vector way : fourWays) {
            const Vector step = way * (sideOf(growth.to, way) - sideOf(pusher, way));
            if (step.dot(way) <= flush)
                continue;
            for (const Slot slot : withFollowers(inTheWay(pusher, step, holder))) {
                all = {all.from.united(boxNow(slot)), all.to.united(boxNow(slot)).united(boxNow(slot).moved(step))};
                Element& element = amendment_.edited(scene_[slot].id);
                element = transformed(element, Transform::translation(step));
            }
            pusher = extended(pusher, step);
        }
        return all;
    }

    /// What moves as one with the element: its outermost container that does not hold `pusher` too, and its group.
    [[nodiscard]] Selection movingWith(Slot slot, const Rect& pusher) const
    {
        for (const Slot container : containersRound(scene_, scene_.box(slot)))
            if (!scene_.box(container).intersects(pusher.grown(-flush)))
                slot = container;
        const Selection grouped = withGroups(scene_, {slot}, {});
        return withAllContents(scene_, boxOf(scene_, grouped).intersects(pusher) ? Selection{slot} : grouped);
    }

    Selection inTheWay(const Rect& pusher, Vector step, std::optional<Slot> holder)
    {
        const Vector way = step.unit();
        std::set<Slot> pushed;
        std::vector<Slot> waiting;
        const auto take = [&](Slot slot) {
            if (pushed.contains(slot) || boxNow(slot).empty() || !canChange(slot))
                return;
            const Selection members = movingWith(slot, pusher);
            const Rect box = boxOf(scene_, members);
            if (way.dot(box.centre() - Point{}) <= sideOf(pusher, way) || box.intersects(pusher.grown(-flush)) ||
                (holder && !scene_.box(*holder).grown(flush).encloses(box)))
                return;
            for (const Slot member : members)
                if (canChange(member) && pushed.insert(member).second)
                    waiting.push_back(member);
        };
        const auto takeAheadOf = [&](const Rect& box) {
            const Rect swept = extended(box, step + way * leastClearance).grown(-flush);
            for (const Slot slot : scene_.unsortedIn(swept))
                if (const Rect other = boxNow(slot);
                    other.intersects(swept) && -sideOf(other, -way) >= sideOf(box, way) - flush)
                    take(slot);
        };
        takeAheadOf(pusher);
        while (!waiting.empty() && pushed.size() <= mostPushed) {
            const Slot slot = waiting.back();
            waiting.pop_back();
            if (!boxNow(slot).empty())
                takeAheadOf(boxNow(slot));
            for (const Slot line : scene_.dependentsOf(scene_[slot].id))
                forEachReference(scene_[line], [&](const Glue& glue, std::size_t) {
                    take(*scene_.page().elements.slotOf(glue.element));
                });
        }
        return pushed.size() <= mostPushed ? Selection(pushed.begin(), pushed.end()) : Selection{};
    }

    /// A connector between two things that move takes its waypoints along.
    [[nodiscard]] Selection withFollowers(const Selection& moving) const
    {
        const auto stays = [&](const Id& id) { return !includes(moving, *scene_.page().elements.slotOf(id)); };
        std::vector<Slot> all = moving;
        for (const Slot slot : moving)
            for (const Slot line : scene_.dependentsOf(scene_[slot].id))
                if (canChange(line) && !refersToAny(scene_[line], stays))
                    all.push_back(line);
        return selectionOf(std::move(all));
    }

    const Page& page_;
    const Scene& scene_;
    Amendment amendment_;
    std::set<Slot> fixed_;
};

} // namespace

std::vector<Slot> containersRound(const Scene& scene, const Rect& box)
{
    std::vector<Slot> found = scene.unsortedIn(Rect::around(box.centre(), 0));
    std::erase_if(found, [&](Slot slot) {
        return !isUprightContainer(scene[slot]) || !scene.box(slot).grown(flush).encloses(box) ||
               box.grown(flush).encloses(scene.box(slot));
    });
    std::ranges::sort(found, {},
                      [&](Slot slot) { return std::pair(scene.box(slot).width() * scene.box(slot).height(), slot); });
    return found;
}

Rect roomFor(const Rect& contents, const Element& container)
{
    Rect room = contents;
    for (const Vector way : fourWays)
        room = extended(room, way * marginOf(container, way));
    if (const Label* title = bareTitleOf(container); title && !container.style->wrap) {
        const double width = std::ceil(likelyWidth(*title, *container.style) + 2 * container.style->padding);
        room.right = std::max(room.right, room.left + width);
    }
    return room;
}

void makeRoom(Change& change, const Page& page, const Scene& scene, const std::vector<Growth>& growths,
              Neighbours neighbours)
{
    RoomMaker maker(change, page, scene);
    for (const Growth& growth : growths)
        maker.make(growth, neighbours);
    std::erase_if(change.elements, [](const Edit<Element>& edit) { return edit.before == edit.after; });
}

} // namespace nearside
