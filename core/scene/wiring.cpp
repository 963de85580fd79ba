#include "core/scene/wiring.h"

#include "core/base/parallel.h"
#include "core/routing/spread.h"
#include "core/scene/dependency_order.h"

#include <unordered_set>

namespace nearside {
namespace {

/// So many ends may each measure the outline that they are glued to. More share one measure.
constexpr std::size_t fewEnds = 8;

bool needsWire(const Element& element)
{
    const auto* line = element.as<LineBody>();
    return line && !line->isSegment();
}

const Id& targetOf(const Element* element, End end)
{
    static const Id none;
    const auto* line = element ? element->as<LineBody>() : nullptr;
    return line && line->glue(end) ? line->glue(end)->element : none;
}

Dependencies linesHolding(const Page& page, Slot slot)
{
    const auto holder = [&](End end) {
        const auto target = page.elements.slotOf(targetOf(&page.elements[slot], end));
        return target && page.elements[*target].kind() == Kind::Line ? target : std::nullopt;
    };
    return {holder(End::Start), holder(End::Finish)};
}

void appendSlots(std::vector<Slot>& to, std::span<const Slot> more)
{
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace

Wiring::Wiring(const Page& page, Pace pace)
{
    std::vector<Slot> lines;
    bool hasObstacles = false;
    for (const Slot slot : page.elements.usedSlots()) {
        hasObstacles = hasObstacles || page.elements[slot].kind() != Kind::Line;
        if (needsWire(page.elements[slot]))
            lines.push_back(slot);
    }
    const Slot limit = lines.empty() ? 0 : lines.back() + 1;
    const auto link = [&] {
        for (const Slot slot : lines)
            relink(slot, nullptr, &page.elements[slot]);
        glued_.settle();
    };
    const auto prepare = [&] {
        wires_.resize(limit);
        for (const Slot slot : lines)
            wires_[slot] = std::make_unique<Wire>();
        if (hasObstacles)
            obstacles_ = SpatialIndex(page.elements.slotLimit(), [&](Slot slot) { return obstacleAt(page, slot); });
    };
    sideBySide(lines.size(), link, prepare);
    for (const Id& id : glued_.namedMoreThan(fewEnds))
        if (const auto slot = page.elements.slotOf(id))
            measureIfCrowded(page, *slot);

    Allowance allowance(pace);
    layWaiting(page, lines, allowance);
    sideBySide(
        lines.size(), [&] { consulted_ = SpatialIndex(limit, [&](Slot slot) { return consultedBy(slot); }); },
        [&] { lanes_ = SpatialIndex(limit, [&](Slot slot) { return laneOf(page, slot); }); });
    unspread_.add(lines);
    spreadWaiting(page, allowance);
}

std::vector<Slot> Wiring::update(const Page& page, std::span<const Edit<Element>> edits,
                                 std::span<const Slot> editSlots, Pace pace)
{
    for (std::size_t i = 0; i < edits.size(); ++i)
        relink(editSlots[i], edits[i].before ? &*edits[i].before : nullptr,
               edits[i].after ? &*edits[i].after : nullptr);
    glued_.settle();
    unlaid_.add(consulted_.meetingAny(obstacles_.update(editSlots, [&](Slot slot) { return obstacleAt(page, slot); })));

    std::vector<Slot> moved;
    std::vector<Slot> unwired;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        const Slot slot = editSlots[i];
        appendSlots(moved, glued_.to(edits[i].id()));
        // An elbow is pinned while a line is glued to it, so it must know when one comes or goes.
        for (const auto* version : {&edits[i].before, &edits[i].after})
            for (const End end : bothEnds)
                if (const auto target = page.elements.slotOf(targetOf(*version ? &**version : nullptr, end)))
                    moved.push_back(*target);
        if (needsWire(page.elements[slot])) {
            wires_.resize(std::max<std::size_t>(wires_.size(), slot + 1));
            wires_[slot] = std::make_unique<Wire>();
            moved.push_back(slot);
        } else if (wireAt(slot)) {
            wires_[slot].reset();
            unwired.push_back(slot);
        }
    }
    sortUniquely(moved);
    for (const Slot slot : editSlots) {
        outlines_.erase(slot);
        measureIfCrowded(page, slot);
    }
    for (const Slot slot : moved)
        measureIfCrowded(page, slot);

    Allowance allowance(pace);
    std::vector<Slot> lines = layWaiting(page, std::move(moved), allowance);
    unspread_.add(lines);
    appendSlots(lines, unwired);
    consulted_.update(lines, [&](Slot slot) { return consultedBy(slot); });
    unspread_.add(lanes_.meetingAny(lanes_.update(lines, [&](Slot slot) { return laneOf(page, slot); })));
    appendSlots(lines, spreadWaiting(page, allowance));
    std::erase_if(lines, [&](Slot slot) { return !wireAt(slot); });
    return lines;
}

const Rect* Wiring::measuredBox(Slot slot) const
{
    if (const Wire* wire = wireAt(slot))
        return wire->track ? &wire->track->bounds() : nullptr;
    const auto measured = outlines_.find(slot);
    return measured == outlines_.end() ? nullptr : &measured->second.box;
}

void Wiring::relink(Slot slot, const Element* before, const Element* after)
{
    for (const End end : bothEnds)
        glued_.relink(slot, targetOf(before, end), targetOf(after, end));
}

void Wiring::measureIfCrowded(const Page& page, Slot slot)
{
    const Element& element = page.elements[slot];
    if (element.kind() != Kind::Line && glued_.to(element.id).size() > fewEnds)
        outlines_.try_emplace(slot, element);
}

/// Lays what the allowance covers, and gives all that have `moved` some course. Returns the lines that got one.
std::vector<Slot> Wiring::layWaiting(const Page& page, std::vector<Slot> moved, Allowance& allowance)
{
    const auto layUnlessHeld = [&](Slot slot, Obstacles obstacles) -> std::size_t {
        Wire* wire = wireAt(slot);
        if (wire)
            wire->held = linesHolding(page, slot) != Dependencies{};
        return wire && !wire->held ? lay(page, slot, obstacles) : 0;
    };
    unlaid_.add(moved);
    std::vector<Slot> lines =
        unlaid_.workOff(allowance, [&](Slot slot) { return layUnlessHeld(slot, Obstacles::Avoided); });
    std::erase_if(moved, [&](Slot slot) { return !unlaid_.contains(slot); });
    forEachInParallel(moved.size(), 256, [&](std::size_t i) { layUnlessHeld(moved[i], Obstacles::Ignored); });
    appendSlots(lines, moved);
    appendSlots(lines, layHeld(page, lines));
    return lines;
}

/// Lays the lines that are glued to lines, if they are among the `changed` or hang on one of them. These never wait.
std::vector<Slot> Wiring::layHeld(const Page& page, std::span<const Slot> changed)
{
    std::vector<Slot> first;
    for (const Slot slot : changed) {
        if (const Wire* wire = wireAt(slot); wire && wire->held)
            first.push_back(slot);
        else if (wire && wire->holds)
            appendSlots(first, glued_.to(page.elements[slot].id));
    }
    std::vector<Slot> lines = withDependents(page, std::move(first));
    visitInDependencyOrder(
        lines, [&](Slot slot) { return linesHolding(page, slot); }, [&](std::span<Slot> ring) { layRing(page, ring); });
    return lines;
}

/// The wires among `pending`, and all that are glued to them however indirectly, each once.
std::vector<Slot> Wiring::withDependents(const Page& page, std::vector<Slot> pending) const
{
    std::vector<Slot> lines;
    std::unordered_set<Slot> seen;
    while (!pending.empty()) {
        const Slot slot = pending.back();
        pending.pop_back();
        if (wireAt(slot) && seen.insert(slot).second) {
            lines.push_back(slot);
            appendSlots(pending, glued_.to(page.elements[slot].id));
        }
    }
    return lines;
}

/// Only once every line is laid, since each would disturb its neighbours again.
std::vector<Slot> Wiring::spreadWaiting(const Page& page, Allowance& allowance)
{
    if (!unlaid_.empty())
        return {};
    return unspread_.workOff(allowance, [&](Slot slot) { return wireAt(slot) ? spread(page, slot) : 0; });
}

Rect Wiring::consultedBy(Slot slot) const
{
    return wireAt(slot) ? wireAt(slot)->laid.consulted : Rect{};
}

Rect Wiring::laneOf(const Page& page, Slot slot) const
{
    const bool shown = wireAt(slot) && page.layerOf(page.elements[slot]).visible;
    return shown ? Rect::bounding(wireAt(slot)->laid.points).grown(spreadReach / 2) : Rect{};
}

} // namespace nearside
