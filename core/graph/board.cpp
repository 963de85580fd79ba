#include "core/graph/board.h"

#include "core/document/references.h"
#include "core/edit/making_room.h"
#include "core/edit/manipulation.h"
#include "core/figure/outline.h"

namespace nearside {
namespace {

/// Nothing grows closer than this to a neighbour.
constexpr double growingRoom = 8;
/// Sides this close together count as one.
constexpr double hairbreadth = 0.5;
constexpr std::array fourSides{&Rect::right, &Rect::bottom, &Rect::left, &Rect::top};

Page withoutGluedElements(const Page& page)
{
    Page bare{.id = page.id, .header = page.header, .groups = page.groups};
    for (const Element& element : page.elements.all())
        if (!hasReferences(element))
            bare.elements.put(element);
    return bare;
}

} // namespace

Board::Board(const Page& page) : scene_(withoutGluedElements(page)) {}

Rect Board::boxOf(const Id& id) const
{
    const Element* element = find(id);
    return element ? nearside::boxOf(*element) : Rect{};
}

std::vector<Slot> Board::thingsIn(const Rect& area) const
{
    const Rect inner = area.grown(-hairbreadth);
    std::vector<Slot> found = scene_.unsortedIn(area);
    std::erase_if(found, [&](Slot slot) { return !scene_.box(slot).intersects(inner); });
    return found;
}

std::vector<Id> Board::holdersOf(const Rect& box) const
{
    std::vector<Id> holders;
    for (const Slot slot : containersRound(scene_, box))
        holders.push_back(scene_[slot].id);
    return holders;
}

void Board::put(std::vector<Element> elements)
{
    Change change{scene_.page().id};
    Rect box;
    double order = std::numeric_limits<double>::infinity();
    for (Element& element : elements) {
        box = box.united(nearside::boxOf(element));
        order = std::min(order, element.order);
        if (const Element* old = find(element.id))
            change.replace(*old, std::move(element));
        else
            change.add(std::move(element));
    }
    scene_.apply(change);
    sinkHolders(box, order);
}

void Board::sinkHolders(const Rect& box, double order)
{
    Change change{scene_.page().id};
    for (const Slot slot : box.empty() ? std::vector<Slot>{} : containersRound(scene_, box)) {
        Element holder = scene_[slot];
        if (holder.order >= order)
            holder.order = order - 0.5;
        order = holder.order;
        change.replace(scene_[slot], std::move(holder));
    }
    if (!change.empty())
        scene_.apply(change);
}

std::vector<Element> Board::lift(const Id& id)
{
    std::vector<Element> lifted{*find(id)};
    for (const Slot slot : withAllContents(scene_, {*scene_.page().elements.slotOf(id)}))
        if (scene_[slot].id != id && !scene_.page().isLocked(scene_[slot]))
            lifted.push_back(scene_[slot]);
    Change change{scene_.page().id};
    for (const Element& element : lifted)
        change.remove(element);
    scene_.apply(change);
    return lifted;
}

Rect Board::enlargedFor(const Rect& box, const Rect& contents, const Element& container) const
{
    const Rect room = roomFor(contents, container);
    // A layout may have left less than the usual margin, and that is no reason to grow.
    const Rect least = box.united(room.grown(-containerMargin / 2));
    Rect enlarged = least;
    for (double Rect::* side : fourSides) {
        Rect wider = enlarged;
        wider.*side = room.*side;
        if (least.*side != box.*side && hasRoomToGrow(enlarged, wider))
            enlarged = wider;
    }
    return enlarged;
}

std::vector<Board::Enlargement> Board::enlargementsFor(const Id& container, Rect contents) const
{
    std::vector<Id> holders = holdersOf(boxOf(container));
    holders.insert(holders.begin(), container);
    std::vector<Enlargement> enlargements;
    for (const Id& holder : holders) {
        const Rect from = boxOf(holder);
        contents = enlargedFor(from, contents, *find(holder));
        if (contents == from)
            break;
        enlargements.push_back({holder, from, contents});
    }
    return enlargements;
}

Board::Cost Board::costOfHolding(const Id& container, const Rect& contents) const
{
    Cost cost = Cost::Nothing;
    for (const auto& [holder, from, to] : enlargementsFor(container, contents)) {
        if (scene_.page().isLocked(*find(holder)) || find(holder)->frame()->rotation != 0)
            return Cost::Impossible;
        cost = std::max(cost, hasRoomToGrow(from, to) ? Cost::Growth : Cost::Pushing);
    }
    return cost;
}

void Board::hold(const Id& container, const Rect& contents)
{
    if (costOfHolding(container, contents) == Cost::Impossible)
        return;
    const std::vector<Enlargement> enlargements = enlargementsFor(container, contents);
    for (const auto& [holder, from, to] : enlargements | std::views::reverse) {
        Element grown = *find(holder);
        const Rect box = to.united(boxOf(holder));
        const Frame old = *grown.frame();
        grown.setFrame({box.left, box.top, box.width(), box.height(), 0, old.flipX, old.flipY});
        putAndPush(std::move(grown), old.box(), false);
    }
}

bool Board::hasRoomToGrow(const Rect& from, const Rect& to) const
{
    const Rect room = to.grown(growingRoom);
    const std::array strips{
        to.left < from.left ? Rect{room.left, to.top, from.left, to.bottom} : Rect{},
        to.top < from.top ? Rect{to.left, room.top, to.right, from.top} : Rect{},
        to.right > from.right ? Rect{from.right, to.top, room.right, to.bottom} : Rect{},
        to.bottom > from.bottom ? Rect{to.left, from.bottom, to.right, room.bottom} : Rect{},
    };
    const auto isNew = [&](Slot slot) { return !scene_.box(slot).intersects(from.grown(-hairbreadth)); };
    return std::ranges::none_of(
        strips, [&](const Rect& strip) { return !strip.empty() && std::ranges::any_of(thingsIn(strip), isNew); });
}

void Board::grow(Element grown, const Rect& from, bool alwaysPushes)
{
    const Rect to = nearside::boxOf(grown);
    if (const std::vector<Id> holders = holdersOf(from); !holders.empty() && !from.encloses(to))
        hold(holders.front(), to);
    putAndPush(std::move(grown), from, alwaysPushes);
}

/// One side at a time, since what is pushed one way must be found in its new place by the next.
void Board::putAndPush(Element grown, Rect from, bool always)
{
    const Rect whole = from.united(nearside::boxOf(grown));
    for (double Rect::* side : fourSides) {
        Rect to = from;
        to.*side = whole.*side;
        if (to != from && (always || !hasRoomToGrow(from, to))) {
            Change change{scene_.page().id};
            makeRoom(change, scene_.page(), scene_, {{from, to}}, Neighbours::GiveWay);
            scene_.apply(change);
        }
        from = to;
    }
    put({std::move(grown)});
}

} // namespace nearside
