#include "core/scene/wiring.h"

#include "core/base/parallel.h"
#include "core/routing/spread.h"
#include "core/scene/courses.h"

namespace nearside {
namespace {

/// Among more routes than this, spreading would cost much and help nobody.
constexpr std::size_t mostNeighbours = 200;
/// The effort of a line that meets nothing, and of each neighbour that spreading looks at.
constexpr std::size_t leastEffort = 6;

} // namespace

void Wiring::add(Slot slot)
{
    wires_.resize(std::max<std::size_t>(wires_.size(), slot + 1));
    wires_[slot] = std::make_unique<Wire>();
}

std::vector<Slot> Wiring::followObstacles(const Page& page, std::span<const Slot> changed)
{
    return consulted_.meetingAny(obstacles_.follow(page, changed));
}

Attachment Wiring::attachmentOf(const Page& page, const ResolvedValues& values, const LineBody& line, End end) const
{
    const std::optional<Glue>& glue = line.glue(end);
    const auto target = glue ? page.elements.slotOf(glue->element) : std::nullopt;
    if (!target)
        return Attachment(line.point(end));
    Attachment attachment = values.attachmentTo(page, *target, *glue);
    attachment.setTitle(obstacles_.titles().areaOf(*target));
    return attachment;
}

/// False if the plan no longer holds. That of an elbow also gives way to a shape that has come to lie on it.
bool Wiring::followPlan(const Page& page, ResolvedValues& values, Slot slot, const Attachment& start,
                        const Attachment& end)
{
    const Routing& routing = *page.elements[slot].as<LineBody>()->routing;
    std::optional<Course> course = plannedCourse(routing, start, end);
    if (!course)
        return false;
    if (routing.route == Route::Elbow) {
        Wire& wire = *wires_[slot];
        wire.laid.consulted = Rect::bounding(course->points);
        if (obstacles_.block(page, course->points))
            return false;
        wire.laid.points = course->points;
        wire.pinned = true;
    }
    values.set(slot, std::move(*course));
    return true;
}

std::size_t Wiring::lay(const Page& page, ResolvedValues& values, Slot slot, Care care, const Backlinks& dependents)
{
    const LineBody& line = *page.elements[slot].as<LineBody>();
    const Polyline& waypoints = line.routing->waypoints;
    const Route route = line.routing->route;
    const bool wasLaidOut = waypoints.empty() && !line.routing->plan.empty();
    Attachment start = attachmentOf(page, values, line, End::Start);
    Attachment end = attachmentOf(page, values, line, End::Finish);
    const Sharing sharing = sharingOf(page, dependents, slot);
    Wire& wire = *wires_[slot] = {.sharing = sharing};
    if (wasLaidOut && followPlan(page, values, slot, start, end))
        return leastEffort;
    Attachment::pair(start, end, waypoints);
    if (route != Route::Elbow) {
        // A line that was laid out to miss all shapes goes on missing them.
        Course direct = directCourse(*line.routing, start, end, sharing.rank);
        wire.laid.consulted = wasLaidOut ? Rect::bounding(direct.points) : Rect{};
        if (!wasLaidOut || care != Care::Full || !obstacles_.block(page, direct.points)) {
            values.set(slot, std::move(direct));
            return leastEffort;
        }
    }
    ElbowRequest request{start.terminal(), end.terminal(), waypoints, {}, sharing.rank.index};
    request.start.loads = sharing.loads.front();
    request.end.loads = sharing.loads.back();
    if (care == Care::Full)
        request.obstaclesIn = [&](const Rect& area) { return obstacles_.meeting(page, area); };
    ElbowRoute laid = routeElbow(request);
    laid.consulted = laid.consulted.united(wire.laid.consulted);
    if (route != Route::Elbow) {
        wire.laid.consulted = laid.consulted;
        values.set(slot, detourCourse(route, std::move(laid.points), start, end));
        return leastEffort + laid.effort;
    }
    wire = {.laid = std::move(laid),
            .slideBoxes = {start.floats() ? start.box() : Rect{}, end.floats() ? end.box() : Rect{}},
            .sharing = sharing,
            .pinned = !waypoints.empty() || !dependents.to(page.elements[slot].id).empty(),
            .avoidsCaption = {start.avoidsCaption(), end.avoidsCaption()}};
    values.set(slot, elbowCourse(wire.laid.points, start, end));
    return leastEffort + wire.laid.effort;
}

bool Wiring::sharesOtherwise(const Page& page, Slot slot, const Backlinks& dependents) const
{
    return wireAt(slot) && page.elements[slot].kind() == Kind::Line &&
           wireAt(slot)->sharing != sharingOf(page, dependents, slot);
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
    const auto borders = obstacles_.bordersMeeting(page, Rect::bounding(wire.laid.points).grown(spreadReach));
    for (const Obstacles::Border& border : borders)
        neighbours.push_back(
            {.points = border.corners, .id = page.elements[border.container].id, .pinned = true, .isBorder = true});
    const auto obstaclesIn = [&](const Rect& area) { return obstacles_.meeting(page, area); };
    Polyline route = spreadRoute(rawRoute(slot), neighbours, obstaclesIn);
    const std::size_t effort = leastEffort * (neighbours.size() + 1);
    const bool wasShifted = std::exchange(wire.shifted, route != wire.laid.points);
    if (!wasShifted && !wire.shifted)
        return effort;
    const LineBody& line = *page.elements[slot].as<LineBody>();
    // Only a floating end is moved. Any other is not asked for: its line's course may be changing on another core.
    const auto attachment = [&](End end) {
        const auto index = static_cast<std::size_t>(end);
        Attachment held = wire.slideBoxes[index].empty() ? Attachment(Point{}) : attachmentOf(page, values, line, end);
        if (wire.avoidsCaption[index])
            held.avoidCaption();
        return held;
    };
    values.set(slot, elbowCourse(std::move(route), attachment(End::Start), attachment(End::Finish)));
    return effort;
}

} // namespace nearside
