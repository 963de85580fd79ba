#include "core/edit/neighbours.h"

#include "core/document/references.h"
#include "core/edit/making_room.h"
#include "core/figure/outline.h"

namespace nearside {
namespace {

bool isStop(const Scene& scene, Slot slot)
{
    const Element& element = scene[slot];
    if (!element.frame() || isContainer(element) || isFreeText(element))
        return false;
    const Layer& layer = scene.page().layerOf(element);
    return layer.visible && !layer.locked;
}

/// The room between two boxes along that axis, which is less than none where they overlap.
double gapBetween(const Rect& a, const Rect& b, Vector axis)
{
    const Vector sizes{a.width() + b.width(), a.height() + b.height()};
    return std::abs(axis.dot(b.centre() - a.centre())) - std::abs(axis.dot(sizes)) / 2;
}

Rect freePlace(const Scene& scene, const Rect& source, Vector size, Vector direction)
{
    const double reach = std::abs(direction.dot(Vector{source.width(), source.height()} + size)) / 2 + buildGap;
    const Vector aside = direction.x == 0 ? Vector{size.x + buildGap, 0} : Vector{0, size.y + buildGap};
    const std::vector<Slot> holders = containersRound(scene, source);
    // What is outside the container will give way to it.
    const auto staysPut = [&](Slot slot) {
        return holders.empty() || scene.page().isLocked(scene[holders.front()]) || scene.page().isLocked(scene[slot]) ||
               scene.box(holders.front()).grown(-1).intersects(scene.box(slot));
    };
    constexpr int mostTries = 40;
    Rect place;
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        const int lane = attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2;
        const Point centre = source.centre() + direction * reach + aside * lane;
        place = Rect::between(centre - size / 2, centre + size / 2);
        const Rect room = place.grown(buildGap / 4);
        const auto isInTheWay = [&](Slot slot) {
            return scene[slot].frame() && scene.box(slot).intersects(room) && !scene.box(slot).encloses(source) &&
                   staysPut(slot);
        };
        if (std::ranges::none_of(scene.unsortedIn(room), isInTheWay))
            break;
    }
    return place;
}

} // namespace

std::optional<Slot> shapeTowards(const Scene& scene, const Rect& box, Vector direction, const Selection& skipped)
{
    std::optional<Slot> best;
    double least = std::numeric_limits<double>::infinity();
    for (const Slot slot : scene.page().elements.usedSlots()) {
        if (!isStop(scene, slot) || includes(skipped, slot))
            continue;
        const Rect other = scene.box(slot);
        const Vector between = other.centre() - box.centre();
        const Vector across = direction.perpendicular();
        // One that is straight ahead beats a nearer one off to the side.
        const double cost = direction.dot(between) + std::abs(across.dot(between)) / 2 +
                            4 * std::max(0.0, gapBetween(box, other, across));
        if (direction.dot(between) > 1 &&
            gapBetween(box, other, direction) >= std::min(0.0, gapBetween(box, other, across)) && cost < least) {
            best = slot;
            least = cost;
        }
    }
    return best;
}

std::optional<Slot> unconnectedNeighbour(const Scene& scene, Slot source, Vector direction)
{
    const Rect box = scene.box(source);
    const Point side = box.at({0.5 + direction.x / 2, 0.5 + direction.y / 2});
    const Rect ahead = Rect::between(side, side + direction * (2 * buildGap));
    std::vector<Slot> found = scene.unsortedIn(ahead);
    std::erase_if(found, [&](Slot slot) {
        return !isStop(scene, slot) || !scene.box(slot).intersects(ahead) || scene.box(slot).intersects(box);
    });
    if (found.empty())
        return std::nullopt;
    const Slot nearest =
        std::ranges::min(found, {}, [&](Slot slot) { return gapBetween(box, scene.box(slot), direction); });
    if (includes(connectedTo(scene, source), nearest) ||
        containersRound(scene, box) != containersRound(scene, scene.box(nearest)))
        return std::nullopt;
    return nearest;
}

Selection connectedTo(const Scene& scene, Slot slot)
{
    std::vector<Id> others;
    for (const Slot line : scene.dependentsOf(scene[slot].id))
        forEachReference(scene[line], [&](const Glue& glue, std::size_t) {
            if (glue.element != scene[slot].id)
                others.push_back(glue.element);
        });
    return selectionOf(scene.page(), others);
}

Element connecting(Element connector, const Id& from, const Id& to)
{
    connector.edit<LineBody>().setEnd(End::Start, {}, Glue{from});
    connector.edit<LineBody>().setEnd(End::Finish, {}, Glue{to});
    return connector;
}

Change buildFrom(const Scene& scene, Slot source, Vector direction, Element next, Element connector,
                 const Destination& destination)
{
    const Rect from = scene.box(source);
    const Rect place = freePlace(scene, from, {next.frame()->width, next.frame()->height}, direction);
    next = transformed(next, Transform::translation(place.centre() - next.frame()->centre()));
    next.id = randomId();
    connector = connecting(std::move(connector), scene[source].id, next.id);
    Change change = addElements(scene, {std::move(next), std::move(connector)}, destination);
    makeRoom(change, scene.page(), scene, {{from, from.united(place)}}, Neighbours::Stay);
    return change;
}

} // namespace nearside
