#include "core/edit/containers.h"

#include "core/document/wording.h"
#include "core/edit/connectors.h"
#include "core/edit/making_room.h"
#include "core/edit/manipulation.h"
#include "core/figure/outline.h"

#include <unordered_set>

namespace nearside {
namespace {

/// Past this, a change rearranges the whole drawing, and no container grows for it. Nor is so much text measured.
constexpr std::size_t mostContained = 2000;

double areaOf(const Rect& box)
{
    return box.empty() ? 0 : box.width() * box.height();
}

/// A little more than half, so that a port that is centred on a border stays there.
bool liesMostlyIn(const Rect& box, const Rect& area)
{
    return areaOf(box.intersected(area)) > 0.55 * areaOf(box);
}

Rect boxWithCaptions(const Scene& scene, const Selection& elements)
{
    Rect box = boxOf(scene, elements);
    for (const Slot slot : elements | std::views::take(mostContained))
        if (scene[slot].frame() && !scene[slot].isCompound())
            for (const PlacedText& text : scene.figure(slot).texts)
                box = box.united(text.toPage(text.box));
    return {std::floor(box.left), std::floor(box.top), std::ceil(box.right), std::ceil(box.bottom)};
}

/// All that a change adds, or all that it moves by one step, as one thing.
struct Arrival {
    Rect from; ///< Empty for what is new.
    Rect to;
    bool hasContainer = false;

    void include(const Rect& before, const Element& after)
    {
        from = from.united(before);
        to = to.united(after.frame()->bounds());
        hasContainer = hasContainer || isContainer(after);
    }
};

/// What the container that `arrival` has come into must make room for, if there is one and it sticks out of that.
std::optional<Growth> growthFor(const Arrival& arrival, const Scene& scene, const std::unordered_set<Id>& changed)
{
    std::optional<Slot> innermost;
    for (const Slot slot : scene.unsortedIn(Rect::around(arrival.to.centre(), 0)))
        if (isContainer(scene[slot]) && !changed.contains(scene[slot].id) &&
            liesMostlyIn(arrival.to, scene.box(slot)) &&
            (!innermost || areaOf(scene.box(slot)) < areaOf(scene.box(*innermost))))
            innermost = slot;
    if (!innermost)
        return std::nullopt;
    const Rect holder = scene.box(*innermost);
    const bool isTooLarge =
        arrival.hasContainer ? areaOf(arrival.to) > 0.99 * areaOf(holder) : arrival.to.encloses(holder);
    if (isTooLarge || holder.grown(1).encloses(arrival.to) || liesMostlyIn(arrival.from, holder))
        return std::nullopt;
    const Rect& box = arrival.to;
    const Rect room = roomFor(box, scene[*innermost]);
    return Growth{box.intersected(holder),
                  {box.left < holder.left ? room.left : box.left, box.top < holder.top ? room.top : box.top,
                   box.right > holder.right ? room.right : box.right,
                   box.bottom > holder.bottom ? room.bottom : box.bottom}};
}

/// True for a table or a sequence that has got more parts or other text, as against one that was resized or turned.
bool grewWithItsParts(const Element& before, const Element& after)
{
    return after.isCompound() &&
           (before.labelCount() != after.labelCount() || joinedLabelsOf(before) != joinedLabelsOf(after));
}

} // namespace

Change wrapInContainer(const Scene& scene, const Selection& selection, Element container, const Id& group)
{
    // A connector that leads out of the selection is not to be held.
    Selection held = withContents(scene, selection);
    std::erase_if(held, [&](Slot slot) { return isConnector(scene[slot]); });
    if (held.empty())
        held = selection;
    const Rect contents = boxWithCaptions(scene, held);
    const Rect box = roomFor(contents, container);
    container.setFrame(Frame::of(box));

    const Page& page = scene.page();
    const Element& backmost = scene[std::ranges::min(held, [&](Slot a, Slot b) { return page.isBehind(a, b); })];
    Change change = addElements(scene, {std::move(container)}, {backmost.extras->layer, group});
    change.elements.front().after->order = backmost.order - 0.25; // In front of a container that was sunk behind it.
    makeRoom(change, page, scene, {{contents, box}}, Neighbours::GiveWay);
    return change;
}

bool growContainers(Change& change, const Page& page, const Scene& scene)
{
    const std::size_t count = change.elements.size();
    if (change.page != page.id || count > mostContained)
        return false;
    std::unordered_set<Id> changed;
    std::vector<Growth> growths;
    std::vector<Growth> pushing;
    Arrival added;
    Arrival moved;
    std::optional<Vector> step;
    bool movesAsOne = true;
    for (const auto& [before, after] : change.elements) {
        changed.insert(after ? after->id : before->id);
        if (!after || !after->frame())
            continue;
        const Rect from = before && before->frame() ? before->frame()->bounds() : Rect{};
        const Rect to = after->frame()->bounds();
        if (from.empty()) {
            added.include(from, *after);
        } else if (std::abs(to.width() - from.width()) + std::abs(to.height() - from.height()) > 1e-6) {
            if (!from.encloses(to) && from.intersects(to))
                (grewWithItsParts(*before, *after) ? pushing : growths).push_back({from, from.united(to)});
        } else if (from != to) {
            const Vector own = to.centre() - from.centre();
            movesAsOne = movesAsOne && (own - step.value_or(own)).length() < 1e-6;
            step = own;
            moved.include(from, *after);
        }
    }
    // One that stays clear of its container's border leaves it alone, though it takes up some of the margin.
    std::erase_if(growths, [&](const Growth& growth) {
        return std::ranges::all_of(containersRound(scene, growth.from), [&](Slot slot) {
            return changed.contains(scene[slot].id) || scene.box(slot).grown(1).encloses(growth.to);
        });
    });
    for (const Arrival& arrival : {added, movesAsOne ? moved : Arrival{}})
        if (const auto growth = arrival.to.empty() ? std::nullopt : growthFor(arrival, scene, changed))
            growths.push_back(*growth);
    if (!pushing.empty())
        makeRoom(change, page, scene, pushing, Neighbours::GiveWay);
    if (!growths.empty())
        makeRoom(change, page, scene, growths, Neighbours::Stay);
    return change.elements.size() > count;
}

} // namespace nearside
