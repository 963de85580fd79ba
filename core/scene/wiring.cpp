#include "core/scene/wiring.h"

#include "core/base/parallel.h"
#include "core/figure/outline.h"
#include "core/routing/spread.h"
#include "core/scene/courses.h"

namespace nearside {
namespace {

/// Among more routes than this, spreading would cost much and help nobody.
constexpr std::size_t mostNeighbours = 200;
/// Through more shapes than this there is no way to be found, and a route ignores them.
constexpr std::size_t mostObstacles = 500;
/// The effort of a line that meets nothing, and of each neighbour that spreading looks at.
constexpr std::size_t leastEffort = 6;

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

Rect obstacleAt(const Page& page, Slot slot)
{
    const Element& element = page.elements[slot];
    const Frame* frame = element.frame();
    return frame && page.layerOf(element).visible ? frame->bounds() : Rect{};
}

Attachment attachmentOf(const Page& page, const ResolvedValues& values, const LineBody& line, End end)
{
    const std::optional<Glue>& glue = line.glue(end);
    const auto target = glue ? page.elements.slotOf(glue->element) : std::nullopt;
    return target ? values.attachmentTo(page, *target, *glue) : Attachment(line.point(end));
}

} // namespace

void Wiring::add(Slot slot)
{
    wires_.resize(std::max<std::size_t>(wires_.size(), slot + 1));
    wires_[slot] = std::make_unique<Wire>();
}

void Wiring::indexObstacles(const Page& page)
{
    obstacles_ = SpatialIndex(page.elements.slotLimit(), [&](Slot slot) { return obstacleAt(page, slot); });
}

std::vector<Slot> Wiring::followObstacles(const Page& page, std::span<const Slot> changed)
{
    return consulted_.meetingAny(obstacles_.update(changed, [&](Slot slot) { return obstacleAt(page, slot); }));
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

std::size_t Wiring::lay(const Page& page, ResolvedValues& values, Slot slot, Care care, bool hasDependents)
{
    const LineBody& line = *page.elements[slot].as<LineBody>();
    const Attachment start = attachmentOf(page, values, line, End::Start);
    const Attachment end = attachmentOf(page, values, line, End::Finish);
    if (line.routing->route != Route::Elbow) {
        values.set(slot, directCourse(*line.routing, start, end));
        return leastEffort;
    }
    ElbowRequest request{start.terminal(), end.terminal(), line.routing->waypoints};
    if (care == Care::Full)
        request.obstaclesIn = [&](const Rect& area) { return obstaclesMeeting(page, area); };
    Wire& wire = *wires_[slot];
    wire = {.laid = routeElbow(request),
            .slideBoxes = {start.floats() ? start.box() : Rect{}, end.floats() ? end.box() : Rect{}},
            .pinned = !line.routing->waypoints.empty() || hasDependents};
    values.set(slot, elbowCourse(wire.laid.points, start, end));
    return leastEffort + wire.laid.effort;
}

void Wiring::indexRoutes(const Page& page, std::span<const Slot> lines)
{
    const auto limit = static_cast<Slot>(wires_.size());
    sideBySide(
        lines.size(), [&] { consulted_ = SpatialIndex(limit, [&](Slot slot) { return consultedBy(slot); }); },
        [&] { lanes_ = SpatialIndex(limit, [&](Slot slot) { return laneOf(page, slot); }); });
    unspread_.add(lines);
}

void Wiring::followRoutes(const Page& page, std::span<const Slot> lines)
{
    unspread_.add(lines);
    consulted_.update(lines, [&](Slot slot) { return consultedBy(slot); });
    unspread_.add(lanes_.meetingAny(lanes_.update(lines, [&](Slot slot) { return laneOf(page, slot); })));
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

std::vector<Slot> Wiring::spreadWaiting(const Page& page, ResolvedValues& values, Allowance& allowance)
{
    return unspread_.workOff(allowance, [&](Slot slot) { return wireAt(slot) ? spread(page, values, slot) : 0; });
}

std::size_t Wiring::spread(const Page& page, ResolvedValues& values, Slot slot)
{
    Wire& wire = *wires_[slot];
    if (wire.laid.points.empty() || wire.pinned)
        return 0;
    const auto rawRoute = [&](Slot of) {
        return RawRoute{wires_[of]->laid.points, page.elements[of].id, wires_[of]->slideBoxes, wires_[of]->pinned};
    };
    std::vector<RawRoute> neighbours;
    for (const Slot other : lanes_.meetingAtMost(lanes_.areaOf(slot), mostNeighbours).value_or(std::vector<Slot>{}))
        if (other != slot)
            neighbours.push_back(rawRoute(other));
    const auto obstaclesIn = [&](const Rect& area) { return obstaclesMeeting(page, area); };
    Polyline route = spreadRoute(rawRoute(slot), neighbours, obstaclesIn);
    const std::size_t effort = leastEffort * (neighbours.size() + 1);
    const bool wasShifted = std::exchange(wire.shifted, route != wire.laid.points);
    if (!wasShifted && !wire.shifted)
        return effort;
    const LineBody& line = *page.elements[slot].as<LineBody>();
    // Only a floating end is moved. Any other is not asked for: its line's course may be changing on another core.
    const auto attachment = [&](End end) {
        return wire.slideBoxes[static_cast<int>(end)].empty() ? Attachment(Point{})
                                                              : attachmentOf(page, values, line, end);
    };
    values.set(slot, elbowCourse(std::move(route), attachment(End::Start), attachment(End::Finish)));
    return effort;
}

} // namespace nearside
