#include "core/scene/wiring.h"

#include "core/base/parallel.h"
#include "core/figure/outline.h"
#include "core/routing/spread.h"
#include "core/scene/courses.h"

#include <unordered_set>

namespace nearside {
namespace {

constexpr std::size_t linesPerBatch = 256;
/// Among more routes than this, spreading would cost much and help nobody.
constexpr std::size_t mostNeighbours = 200;
/// Through more shapes than this there is no way to be found, and a route ignores them.
constexpr std::size_t mostObstacles = 500;
/// Each round brings the lines of a ring nearer to where they all hold.
constexpr int ringRounds = 40;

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

Rect obstacleAt(const Page& page, Slot slot)
{
    const Element& element = page.elements[slot];
    return element.frame() && page.layerOf(element).visible ? element.frame()->bounds() : Rect{};
}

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

Wiring::Wiring(const Page& page)
{
    std::vector<Slot> lines;
    bool hasObstacles = false;
    for (const Slot slot : page.elements.usedSlots()) {
        hasObstacles = hasObstacles || page.elements[slot].kind() != Kind::Line;
        if (needsWire(page.elements[slot])) {
            lines.push_back(slot);
            makeWire(slot);
            relink(slot, nullptr, &page.elements[slot]);
        }
    }
    glued_.settle();
    if (hasObstacles)
        obstacles_ = SpatialIndex(page.elements.slotLimit(), [&](Slot slot) { return obstacleAt(page, slot); });
    layAll(page, lines);
    const auto limit = static_cast<Slot>(wires_.size());
    consulted_ = SpatialIndex(limit, [&](Slot slot) { return consultedBy(slot); });
    lanes_ = SpatialIndex(limit, [&](Slot slot) { return laneOf(page, slot); });
    forEachInParallel(lines.size(), linesPerBatch, [&](std::size_t i) { spread(page, lines[i]); });
}

std::vector<Slot> Wiring::update(const Page& page, std::span<const Edit<Element>> edits,
                                 std::span<const Slot> editSlots)
{
    for (std::size_t i = 0; i < edits.size(); ++i)
        relink(editSlots[i], edits[i].before ? &*edits[i].before : nullptr,
               edits[i].after ? &*edits[i].after : nullptr);
    glued_.settle();

    std::vector<Slot> stale =
        consulted_.meetingAny(obstacles_.update(editSlots, [&](Slot slot) { return obstacleAt(page, slot); }));
    std::vector<Slot> unwired;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        const Slot slot = editSlots[i];
        appendSlots(stale, glued_.to(edits[i].id()));
        // An elbow is pinned while a line is glued to it, so it must know when one comes or goes.
        for (const auto* version : {&edits[i].before, &edits[i].after})
            for (const End end : bothEnds)
                if (const auto target = page.elements.slotOf(targetOf(*version ? &**version : nullptr, end)))
                    stale.push_back(*target);
        if (needsWire(page.elements[slot])) {
            makeWire(slot);
            stale.push_back(slot);
        } else if (wireAt(slot)) {
            wires_[slot].reset();
            unwired.push_back(slot);
        }
    }

    std::vector<Slot> lines = withDependents(page, std::move(stale));
    layAll(page, lines);
    appendSlots(lines, unwired);
    consulted_.update(lines, [&](Slot slot) { return consultedBy(slot); });
    appendSlots(lines, lanes_.meetingAny(lanes_.update(lines, [&](Slot slot) { return laneOf(page, slot); })));
    std::erase_if(lines, [&](Slot slot) { return !wireAt(slot); });
    std::ranges::sort(lines);
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    forEachInParallel(lines.size(), linesPerBatch, [&](std::size_t i) { spread(page, lines[i]); });
    return lines;
}

void Wiring::makeWire(Slot slot)
{
    if (slot >= wires_.size())
        wires_.resize(slot + 1);
    wires_[slot] = std::make_unique<Wire>();
}

void Wiring::relink(Slot slot, const Element* before, const Element* after)
{
    for (const End end : bothEnds)
        glued_.relink(slot, targetOf(before, end), targetOf(after, end));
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

void Wiring::layAll(const Page& page, std::span<const Slot> lines)
{
    std::vector<Slot> independent;
    std::vector<Slot> dependent;
    for (const Slot slot : lines)
        (linesHolding(page, slot) == Dependencies{} ? independent : dependent).push_back(slot);
    forEachInParallel(independent.size(), linesPerBatch, [&](std::size_t i) { lay(page, independent[i]); });
    visitInDependencyOrder(
        dependent, [&](Slot slot) { return linesHolding(page, slot); },
        [&](std::span<Slot> ring) { layRing(page, ring); });
}

void Wiring::layRing(const Page& page, std::span<Slot> ring)
{
    std::ranges::sort(ring, {}, [&](Slot slot) -> const Id& { return page.elements[slot].id; });
    for (const Slot slot : ring) {
        const Line& ends = page.elements[slot].as<LineBody>()->ends;
        wires_[slot]->course = {{ends.startPoint, ends.endPoint}};
    }
    for (int round = 0; round < (ring.size() == 1 ? 1 : ringRounds); ++round)
        for (const Slot slot : ring)
            lay(page, slot);
}

void Wiring::lay(const Page& page, Slot slot)
{
    const Element& element = page.elements[slot];
    const LineBody& line = *element.as<LineBody>();
    const Anchor start = anchorOf(page, line, End::Start);
    const Anchor end = anchorOf(page, line, End::Finish);
    Wire& wire = *wires_[slot];
    if (line.routing->route != Route::Elbow) {
        wire = {directCourse(*line.routing, start, end)};
        return;
    }
    const auto obstaclesIn = [&](const Rect& area) { return obstaclesMeeting(page, area); };
    wire.laid = routeElbow({start.terminal(), end.terminal(), line.routing->waypoints, obstaclesIn});
    wire.course = elbowCourse(wire.laid.points, start, end);
    wire.shifted = false;
    wire.slideBoxes = {start.floats() ? start.box() : Rect{}, end.floats() ? end.box() : Rect{}};
    wire.pinned = !line.routing->waypoints.empty() || !glued_.to(element.id).empty();
}

std::vector<Rect> Wiring::obstaclesMeeting(const Page& page, const Rect& area) const
{
    std::vector<Rect> boxes;
    std::vector<Rect> containers;
    for (const Slot obstacle : obstacles_.meetingAtMost(area, mostObstacles).value_or(std::vector<Slot>{}))
        if (const Rect box = obstacleAt(page, obstacle); box.intersects(area))
            (isContainer(page.elements[obstacle]) ? containers : boxes).push_back(box);
    // Containers that share a side are swimlanes, which are there to be crossed.
    for (const Rect& box : containers)
        if (std::ranges::none_of(containers, [&](const Rect& other) { return shareASide(box, other); }))
            boxes.push_back(box);
    return boxes;
}

Anchor Wiring::anchorOf(const Page& page, const LineBody& line, End end) const
{
    const std::optional<Glue>& glue = line.glue(end);
    const auto slot = glue ? page.elements.slotOf(glue->element) : std::nullopt;
    if (!slot)
        return Anchor(line.point(end));
    const auto* holder = page.elements[*slot].as<LineBody>();
    if (!holder)
        return {*glue, page.elements[*slot]};
    const auto* along = std::get_if<Glue::Along>(&glue->place);
    const double fraction = along ? along->fraction : 0.5;
    return Anchor(wireAt(*slot) ? stationAt(wireAt(*slot)->course.points, fraction).point
                                : holder->ends.pointAt(fraction));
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

void Wiring::spread(const Page& page, Slot slot)
{
    Wire& wire = *wires_[slot];
    if (wire.laid.points.empty() || wire.pinned)
        return;
    const auto rawRoute = [&](Slot of) {
        return RawRoute{wires_[of]->laid.points, page.elements[of].id, wires_[of]->slideBoxes, wires_[of]->pinned};
    };
    std::vector<RawRoute> neighbours;
    for (const Slot other : lanes_.meetingAtMost(lanes_.areaOf(slot), mostNeighbours).value_or(std::vector<Slot>{}))
        if (other != slot)
            neighbours.push_back(rawRoute(other));
    const auto obstaclesIn = [&](const Rect& area) { return obstaclesMeeting(page, area); };
    Polyline route = spreadRoute(rawRoute(slot), neighbours, obstaclesIn);
    const bool wasShifted = std::exchange(wire.shifted, route != wire.laid.points);
    if (!wasShifted && !wire.shifted)
        return;
    const LineBody& line = *page.elements[slot].as<LineBody>();
    // An end on another line is never moved, so it needs no anchor; that line's course may be changing on another core.
    const auto anchor = [&](End end) {
        return wire.slideBoxes[static_cast<int>(end)].empty() ? Anchor(Point{}) : anchorOf(page, line, end);
    };
    wire.course = elbowCourse(std::move(route), anchor(End::Start), anchor(End::Finish));
}

} // namespace nearside
