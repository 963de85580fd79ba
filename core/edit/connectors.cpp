#include "core/edit/connectors.h"

#include "core/base/number.h"
#include "core/document/references.h"
#include "core/edit/plain_lines.h"
#include "core/figure/catalogue.h"
#include "core/figure/outline.h"

namespace nearside {
namespace {

constexpr double buildGap = 60;
/// How much of an elbow's first or last segment stays with its shape when the rest is dragged aside.
constexpr double stubLength = 20;

/// What usually comes next: more of the same, but a plain step after a start or a decision.
Element successorOf(const Element& source)
{
    const auto* shape = source.as<ShapeBody>();
    constexpr std::array<std::string_view, 4> leadToAStep{"terminator", "diamond", "actor", "text"};
    if (!shape || isContainer(source) || std::ranges::count(leadToAStep, shape->shape) > 0)
        return newShape("rectangle", {},
                        shape && !isContainer(source) && !isFreeText(source) ? source.style : Shared<Style>{});
    Element next{.body = source.body, .style = source.style};
    next.setFrame({0, 0, shape->frame.width, shape->frame.height});
    return next;
}

Rect freePlace(const Scene& scene, const Rect& source, Vector size, Vector direction)
{
    const double reach = std::abs(direction.dot(Vector{source.width(), source.height()} + size)) / 2 + buildGap;
    const Vector aside = direction.x == 0 ? Vector{size.x + buildGap, 0} : Vector{0, size.y + buildGap};
    constexpr int mostTries = 40;
    Rect place;
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        const int lane = attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2;
        const Point centre = source.centre() + direction * reach + aside * lane;
        place = Rect::between(centre - size / 2, centre + size / 2);
        const Rect room = place.grown(buildGap / 4);
        const auto isInTheWay = [&](Slot slot) {
            return scene[slot].frame() && scene.box(slot).intersects(room) &&
                   !scene.box(slot).encloses(source.grown(1));
        };
        if (std::ranges::none_of(scene.unsortedIn(room), isInTheWay))
            break;
    }
    return place;
}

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
    for (Label& label : line.extras.edit().labels)
        label.along = fromTheOtherEnd(label.along);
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
    if (snap.glue && isOnlyAJoint(scene, line, *snap.glue, snap.point))
        snap.glue.reset();
    attach(line, end, snap, scene.page());
}

bool actsAsConnector(const Element& line)
{
    return isConnector(line) || line.style->startArrow != Arrowhead::None || line.style->endArrow != Arrowhead::None;
}

bool isConnector(const Element& element)
{
    const auto* line = element.as<LineBody>();
    const auto floats = [&](End end) { return line->glue(end) && line->glue(end)->floats(); };
    return line && (line->routing->route != Route::Straight || !line->routing->waypoints.empty() ||
                    std::ranges::any_of(bothEnds, floats));
}

void setRoute(Element& line, Route route)
{
    Routing& routing = line.edit<LineBody>().routing.edit();
    if ((routing.route == Route::Elbow) != (route == Route::Elbow))
        routing.waypoints.clear();
    routing.route = route;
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

Change buildFrom(const Scene& scene, Slot source, Vector direction, Element connector, const Destination& destination)
{
    Element next = successorOf(scene[source]);
    next.id = randomId();
    next.setFrame(
        Frame::of(freePlace(scene, scene.box(source), {next.frame()->width, next.frame()->height}, direction)));
    connector.edit<LineBody>().setEnd(End::Start, {}, Glue{scene[source].id});
    connector.edit<LineBody>().setEnd(End::Finish, {}, Glue{next.id});
    return addElements(scene, {std::move(next), std::move(connector)}, destination);
}

} // namespace nearside
