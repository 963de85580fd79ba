#include "core/edit/connectors.h"

#include "core/base/number.h"
#include "core/document/references.h"
#include "core/edit/plain_lines.h"
#include "core/figure/line_labels.h"

#include <unordered_set>

namespace nearside {
namespace {

/// How much of an elbow's first or last segment stays with its shape when the rest is dragged aside.
constexpr double stubLength = 20;

double fromTheOtherEnd(double fraction)
{
    return roundToDecimals(1 - fraction, 12);
}

void reverse(Element& line)
{
    auto& body = line.edit<LineBody>();
    body.ends = body.ends.reversed();
    Routing& routing = body.routing.edit();
    std::ranges::reverse(routing.glue);
    std::ranges::reverse(routing.unknown);
    std::ranges::reverse(routing.waypoints);
    std::ranges::reverse(routing.plan.points);
    routing.plan.textAlong = fromTheOtherEnd(routing.plan.textAlong);
    for (Label& label : line.extras.edit().labels) {
        label.along = fromTheOtherEnd(label.along);
        if (isAtAnEnd(label))
            label.spot = label.spot == LabelSpot::Start ? LabelSpot::End : LabelSpot::Start;
    }
}

/// True if `target` follows `line` by way of a construction. Lines alone may form a ring, but that would have no value.
bool followsByConstruction(const Scene& scene, const Id& target, const Id& line)
{
    std::array<std::unordered_set<Id>, 2> seen; // By whether a construction lay on the way.
    std::vector<std::pair<Id, bool>> pending{{line, false}};
    while (!pending.empty()) {
        const auto [id, passedOne] = std::move(pending.back());
        pending.pop_back();
        for (const Slot slot : scene.dependentsOf(id))
            if (const bool passes = passedOne || scene[slot].kind() == Kind::Construction;
                seen[passes ? 1 : 0].insert(scene[slot].id).second)
                pending.emplace_back(scene[slot].id, passes);
    }
    return seen[1].contains(target);
}

} // namespace

void attach(Element& line, End end, const Snap& snap, const Page& page)
{
    const auto index = static_cast<std::size_t>(end);
    if (const Element* target = snap.glue ? page.elements.find(snap.glue->element) : nullptr)
        setReference(line, index, *snap.glue, *target, snap.point);
    else
        releaseReference(line, index, snap.point);
}

void attachPlainly(Element& line, End end, Snap snap, const Scene& scene)
{
    if (snap.glue && (isOnlyAJoint(scene, line, *snap.glue, snap.point) ||
                      followsByConstruction(scene, snap.glue->element, line.id)))
        snap.glue.reset();
    if (snap.glue && scene.page().elements.find(snap.glue->element)->kind() == Kind::Construction)
        snap.glue->spot = Glue::Port{{0.5, 0.5}}; // An end that floated would make it a connector.
    attach(line, end, snap, scene.page());
}

bool actsAsConnector(const Element& line)
{
    return isConnector(line) || line.style->startArrow != Arrowhead::None || line.style->endArrow != Arrowhead::None;
}

bool isConnector(const Element& element)
{
    const auto* line = element.as<LineBody>();
    return line && line->isConnector();
}

void setRoute(Element& line, Route route)
{
    Routing& routing = line.edit<LineBody>().routing.edit();
    if ((routing.route == Route::Elbow) != (route == Route::Elbow))
        routing.waypoints.clear();
    if (std::exchange(routing.route, route) != route)
        routing.plan = {};
}

Change reverseLines(const Scene& scene, const Selection& selection)
{
    Selection lines = withoutLocked(scene.page(), selection);
    std::erase_if(lines, [&](Slot slot) { return scene[slot].kind() != Kind::Line; });
    std::vector<Slot> touched = lines;
    for (const Slot slot : lines)
        std::ranges::copy(scene.dependentsOf(scene[slot].id), std::back_inserter(touched));

    Change change{scene.page().id};
    for (const Slot slot : selectionOf(std::move(touched))) {
        Element element = scene[slot];
        if (includes(lines, slot))
            reverse(element);
        editReferences(element, [&](Glue& glue) {
            if (auto* along = std::get_if<Glue::Along>(&glue.spot);
                along && includes(lines, *scene.page().elements.slotOf(glue.element)))
                along->fraction = fromTheOtherEnd(along->fraction);
        });
        change.replace(scene[slot], std::move(element));
    }
    return change;
}

Polyline withSegmentMoved(Polyline route, std::size_t segment, Point point)
{
    const Line moved{route[segment], route[segment + 1]};
    const Vector along = moved.vector().unit();
    const Vector shift = along.perpendicular() * along.perpendicular().dot(point - moved.startPoint);
    const Vector stub = along * std::min(stubLength, moved.length() / 3);
    if (segment + 2 == route.size())
        route.insert(route.end() - 1, 2, moved.endPoint - stub);
    if (segment == 0) {
        route.insert(route.begin() + 1, 2, moved.startPoint + stub);
        segment = 2;
    }
    route[segment] = route[segment] + shift;
    route[segment + 1] = route[segment + 1] + shift;
    route = simplified(route, 1e-6);
    return {route.begin() + 1, route.end() - 1};
}

} // namespace nearside
