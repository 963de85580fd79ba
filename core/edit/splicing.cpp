#include "core/edit/splicing.h"

#include "core/base/number.h"
#include "core/document/references.h"
#include "core/edit/connectors.h"
#include "core/edit/making_room.h"
#include "core/edit/neighbours.h"
#include "core/edit/plans.h"
#include "core/figure/outline.h"

namespace nearside {
namespace {

/// The least that shows a head and some of its line.
constexpr double shortestHalf = 30;
constexpr std::size_t mostSearchedForConnectors = 5000;

/// What that end of a line is glued to, if it has a frame.
std::optional<Slot> shapeAt(const Scene& scene, const Element& line, End end)
{
    const std::optional<Glue>& glue = line.as<LineBody>()->glue(end);
    const auto slot = glue ? scene.page().elements.slotOf(glue->element) : std::nullopt;
    return slot && scene[*slot].frame() ? slot : std::nullopt;
}

bool isOpenConnector(const Scene& scene, const Element& element)
{
    return element.kind() == Kind::Line && actsAsConnector(element) && !scene.page().isLocked(element) &&
           scene.page().layerOf(element).visible && shapeAt(scene, element, End::Start) &&
           shapeAt(scene, element, End::Finish);
}

/// Which half a place on the whole lies on, and how far along that.
std::pair<End, double> placeOnHalf(double fraction, double cut)
{
    if (fraction <= cut)
        return {End::Start, cut > 0 ? roundToDecimals(fraction / cut, 3) : 0};
    return {End::Finish, roundToDecimals((fraction - cut) / (1 - cut), 3)};
}

bool wasPlaced(const Label& label)
{
    return label.spot == LabelSpot::Fixed || (label.spot == LabelSpot::Usual && label.along != Label{}.along);
}

/// The half that keeps that end of the connector.
Element halfOf(const OpenConnector& connector, End kept, const Element& shape, double cut)
{
    Element half = connector.line;
    dropPlan(half);
    half.extras.edit().fromText.clear();
    auto& body = half.edit<LineBody>();
    body.setEnd(opposite(kept), {}, Glue{shape.id});
    std::erase_if(body.routing.edit().waypoints, [&](Point point) {
        return shape.frame()->bounds().contains(point) ||
               placeOnHalf(nearestStation(connector.course, point).fraction, cut).first != kept;
    });
    half.extras.edit().labels.clear();
    for (Label label : connector.line.extras->labels) {
        End owner = label.spot == LabelSpot::End ? End::Finish : End::Start;
        if (wasPlaced(label))
            std::tie(owner, label.along) = placeOnHalf(label.along, cut);
        if (owner == kept)
            half.extras.edit().labels.push_back(std::move(label));
    }
    return half;
}

void centreOn(Element& shape, Point centre)
{
    shape = transformed(shape, Transform::translation(centre - shape.frame()->centre()));
}

/// Keeps the shape clear of both ends of a level or upright connector. If there is no room for that, it returns how
/// the connector's first shape and this one together grow into what follows.
std::optional<Growth> keepClearOfEnds(Element& shape, const OpenConnector& connector)
{
    const Line whole{connector.course.front(), connector.course.back()};
    const Vector way = whole.vector().unit();
    if (connector.course.size() > 2 || std::abs(way.x * way.y) > 1e-9 || whole.length() == 0 ||
        connector.ends[0].intersects(connector.ends[1]))
        return std::nullopt;
    const Rect box = shape.frame()->bounds();
    const double half = (std::abs(way.x) * box.width() + std::abs(way.y) * box.height()) / 2;
    const double least = shortestHalf + half;
    if (whole.length() >= 2 * least) {
        const double along = way.dot(box.centre() - whole.startPoint);
        centreOn(shape, whole.startPoint + way * std::clamp(along, least, whole.length() - least));
        return std::nullopt;
    }
    centreOn(shape, whole.startPoint + way * (std::clamp(whole.length(), shortestHalf, buildGap) + half));
    return Growth{connector.ends[0], connector.ends[0].united(shape.frame()->bounds())};
}

void addHalves(Change& placing, const OpenConnector& connector, double cut)
{
    const Element shape = *placing.elements.front().after;
    Element second = halfOf(connector, End::Finish, shape, cut);
    second.id = randomId();
    placing.replace(connector.line, halfOf(connector, End::Start, shape, cut));
    placing.add(std::move(second));
}

/// The one connector out of a shape that `into` is the one connector into.
std::optional<Slot> connectorAfter(const Scene& scene, Slot into)
{
    const Slot shape = *shapeAt(scene, scene[into], End::Finish);
    const std::vector<Slot> lines = scene.dependentsOf(scene[shape].id);
    if (lines.size() != 2 || !canGoBetween(scene[shape]))
        return std::nullopt;
    const Slot out = lines[0] == into ? lines[1] : lines[0];
    const auto pointsBack = [&](Slot line) {
        return scene[line].style->startArrow != Arrowhead::None && scene[line].style->endArrow == Arrowhead::None;
    };
    if (!isOpenConnector(scene, scene[out]) || shapeAt(scene, scene[out], End::Start) != shape ||
        shapeAt(scene, scene[out], End::Finish) == shape || pointsBack(into) != pointsBack(out))
        return std::nullopt;
    return out;
}

/// The first connector, lengthened to where the last one ends. It has the last one's label only if it has none itself.
Element joinedConnector(Element first, const Element& last)
{
    const LineBody& tail = *last.as<LineBody>();
    dropPlan(first);
    auto& body = first.edit<LineBody>();
    body.setEnd(End::Finish, {}, tail.glue(End::Finish));
    if (body.routing->route == tail.routing->route)
        std::ranges::copy(tail.routing->waypoints, std::back_inserter(body.routing.edit().waypoints));
    if (first.style->endArrow != last.style->endArrow) {
        first.style.edit().endArrow = last.style->endArrow;
        first.style.edit().endArrowFill = last.style->endArrowFill;
    }
    std::vector<Label>& labels = first.extras.edit().labels;
    std::erase_if(labels, [](const Label& label) { return label.spot == LabelSpot::End; });
    const bool hasOwn = std::ranges::any_of(labels, [](const Label& label) { return label.spot != LabelSpot::Start; });
    for (const Label& label : last.extras->labels)
        if (label.spot == LabelSpot::End || (!hasOwn && label.spot != LabelSpot::Start))
            labels.push_back(label);
    return first;
}

} // namespace

bool canGoBetween(const Element& shape)
{
    constexpr std::array<std::string_view, 4> neverSteps{"text", "note", "callout", "lifeline"};
    const auto* body = shape.as<ShapeBody>();
    return body && !isContainer(shape) && std::ranges::count(neverSteps, body->shape) == 0;
}

std::vector<OpenConnector> openConnectorsIn(const Scene& scene, const Rect& area)
{
    std::vector<OpenConnector> found;
    for (const Slot slot : selectionOf(scene.unsortedIfFew(area, mostSearchedForConnectors)))
        if (const Element& line = scene[slot]; isOpenConnector(scene, line) && line.style->opacity > 0)
            found.push_back(
                {line,
                 scene.course(slot).points,
                 {scene.box(*shapeAt(scene, line, End::Start)), scene.box(*shapeAt(scene, line, End::Finish))}});
    return found;
}

const OpenConnector* connectorAt(std::span<const OpenConnector> connectors, Point point, double reach)
{
    const OpenConnector* nearest = nullptr;
    for (const OpenConnector& connector : connectors) {
        const Station station = nearestStation(connector.course, point);
        const double distance = station.point.distanceTo(point);
        if (distance < reach && station.fraction > 0 && station.fraction < 1) {
            nearest = &connector;
            reach = distance;
        }
    }
    return nearest;
}

void cutConnector(Change& placing, const OpenConnector& connector)
{
    Element& shape = *placing.elements.front().after;
    const Station cut = nearestStation(connector.course, shape.frame()->centre());
    centreOn(shape, cut.point);
    if (Element trial = shape; !keepClearOfEnds(trial, connector) && trial.frame()->centre().near(cut.point, 1))
        return addHalves(placing, connector, cut.fraction);
    // With no room for the shape, elbows would loop round it. So the connector is shown uncut, and straight.
    Element whole = connector.line;
    setRoute(whole, Route::Straight);
    placing.replace(connector.line, std::move(whole));
}

Change putBetween(const Scene& scene, Change placing, const OpenConnector& connector)
{
    Element& shape = *placing.elements.front().after;
    const Station cut = nearestStation(connector.course, shape.frame()->centre());
    centreOn(shape, cut.point);
    const std::optional<Growth> growth = keepClearOfEnds(shape, connector);
    addHalves(placing, connector, cut.fraction);

    const Id second = placing.elements.back().id();
    for (const Slot slot : scene.dependentsOf(connector.line.id)) {
        Element dependent = scene[slot];
        editReferences(dependent, [&](Glue& glue) {
            if (const auto* along = glue.element == connector.line.id ? glue.at<Glue::Along>() : nullptr) {
                const auto [half, fraction] = placeOnHalf(along->fraction, cut.fraction);
                glue = {half == End::Start ? connector.line.id : second, Glue::Along{fraction}};
            }
        });
        placing.replace(scene[slot], std::move(dependent));
    }
    if (growth)
        makeRoom(placing, scene.page(), scene, {*growth}, Neighbours::GiveWay);
    return placing;
}

Change removeAndCloseGaps(const Scene& scene, const Selection& selection)
{
    const Selection removed = withoutLocked(scene.page(), selection);
    const auto losesEnd = [&](Slot line, End end) { return includes(removed, *shapeAt(scene, scene[line], end)); };
    std::vector<Slot> gone = removed;
    std::vector<std::pair<Slot, Slot>> joins;
    for (const Slot shape : removed) {
        const auto lines = canGoBetween(scene[shape]) ? scene.dependentsOf(scene[shape].id) : std::vector<Slot>{};
        if (lines.size() != 2)
            continue;
        for (const Slot first : lines) {
            if (includes(removed, first) || !isOpenConnector(scene, scene[first]) || losesEnd(first, End::Start))
                continue;
            std::vector<Slot> run;
            std::optional<Slot> last = first;
            while (last && losesEnd(*last, End::Finish))
                if (last = connectorAfter(scene, *last); last)
                    run.push_back(*last);
            if (!last || includes(removed, *last) ||
                shapeAt(scene, scene[first], End::Start) == shapeAt(scene, scene[*last], End::Finish))
                continue;
            joins.emplace_back(first, *last);
            std::ranges::copy(run, std::back_inserter(gone));
        }
    }
    Change change = removeElements(scene, selectionOf(std::move(gone)));
    Change joining{change.page};
    for (const auto& [first, last] : joins)
        joining.replace(scene[first], joinedConnector(scene[first], scene[last]));
    change.append(joining);
    return change;
}

} // namespace nearside
