#include "core/figure/outline.h"
#include "core/routing/spread.h"
#include "core/scene/courses.h"
#include "core/scene/wiring.h"

namespace nearside {
namespace {

/// Among more routes than this, spreading would cost much and help nobody.
constexpr std::size_t mostNeighbours = 200;
/// Through more shapes than this there is no way to be found, and a route ignores them.
constexpr std::size_t mostObstacles = 500;
/// Each round brings the lines of a ring nearer to where they all hold.
constexpr int ringRounds = 40;

/// Of a line that meets nothing, and of each neighbour that spreading looks at.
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

} // namespace

void Wiring::Wire::setCourse(Course next)
{
    course = std::move(next);
    track.reset();
}

Point Wiring::Wire::pointAt(double fraction)
{
    if (constexpr std::size_t fewPoints = 16; course.points.size() <= fewPoints)
        return stationAt(course.points, fraction).point;
    if (!track)
        track = std::make_unique<Track>(course.points);
    return track->at(fraction).point;
}

Rect Wiring::obstacleAt(const Page& page, Slot slot)
{
    const Element& element = page.elements[slot];
    return element.frame() && page.layerOf(element).visible ? element.frame()->bounds() : Rect{};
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

Attachment Wiring::attachmentOf(const Page& page, const LineBody& line, End end) const
{
    const std::optional<Glue>& glue = line.glue(end);
    const auto slot = glue ? page.elements.slotOf(glue->element) : std::nullopt;
    if (!slot)
        return Attachment(line.point(end));
    const auto* holder = page.elements[*slot].as<LineBody>();
    if (!holder) {
        const auto measured = outlines_.find(*slot);
        return {*glue, page.elements[*slot], measured == outlines_.end() ? nullptr : &measured->second};
    }
    const auto* along = std::get_if<Glue::Along>(&glue->place);
    const double fraction = along ? along->fraction : 0.5;
    return Attachment(wireAt(*slot) ? wireAt(*slot)->pointAt(fraction) : holder->ends.pointAt(fraction));
}

void Wiring::layRing(const Page& page, std::span<Slot> ring)
{
    std::ranges::sort(ring, {}, [&](Slot slot) -> const Id& { return page.elements[slot].id; });
    for (const Slot slot : ring) {
        const Line& ends = page.elements[slot].as<LineBody>()->ends;
        wires_[slot]->setCourse({{ends.startPoint, ends.endPoint}});
    }
    for (int round = 0; round < (ring.size() == 1 ? 1 : ringRounds); ++round)
        for (const Slot slot : ring)
            lay(page, slot, Obstacles::Avoided);
}

std::size_t Wiring::lay(const Page& page, Slot slot, Obstacles obstacles)
{
    const Element& element = page.elements[slot];
    const LineBody& line = *element.as<LineBody>();
    const Attachment start = attachmentOf(page, line, End::Start);
    const Attachment end = attachmentOf(page, line, End::Finish);
    Wire& wire = *wires_[slot];
    wire.holds = !glued_.to(element.id).empty();
    if (line.routing->route != Route::Elbow) {
        wire.setCourse(directCourse(*line.routing, start, end));
        return leastEffort;
    }
    ElbowRequest request{start.terminal(), end.terminal(), line.routing->waypoints};
    if (obstacles == Obstacles::Avoided)
        request.obstaclesIn = [&](const Rect& area) { return obstaclesMeeting(page, area); };
    wire.laid = routeElbow(request);
    wire.setCourse(elbowCourse(wire.laid.points, start, end));
    wire.shifted = false;
    wire.slideBoxes = {start.floats() ? start.box() : Rect{}, end.floats() ? end.box() : Rect{}};
    wire.pinned = !line.routing->waypoints.empty() || wire.holds;
    return leastEffort + wire.laid.effort;
}

std::size_t Wiring::spread(const Page& page, Slot slot)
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
    // An end on another line is never moved, so it needs no attachment; that line's course may be changing on another core.
    const auto attachment = [&](End end) {
        return wire.slideBoxes[static_cast<int>(end)].empty() ? Attachment(Point{}) : attachmentOf(page, line, end);
    };
    wire.setCourse(elbowCourse(std::move(route), attachment(End::Start), attachment(End::Finish)));
    return effort;
}

} // namespace nearside
