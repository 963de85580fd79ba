#include "core/formats/foreign/draft.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/document/references.h"
#include "core/document/validity.h"
#include "core/figure/arrowheads.h"
#include "core/figure/label_placement.h"
#include "core/figure/line_labels.h"
#include "core/figure/outline.h"
#include "core/formats/foreign/seen_table.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

/// Enough for a hundredth of a unit on a large shape, and short in a file.
constexpr int fractionDecimals = 6;

using ElementsById = std::unordered_map<std::string_view, const Element*>;

const Element* targetOf(const LineBody& line, End end, const ElementsById& elements)
{
    const auto found = line.glue(end) ? elements.find(line.glue(end)->element) : elements.end();
    return found == elements.end() ? nullptr : found->second;
}

/// The line without the stretches that lie inside the shapes that its ends float on.
LineBody visiblePartOf(LineBody line, const ElementsById& elements)
{
    const Polyline points = pointsOf(line);
    for (const End end : bothEnds) {
        const Element* target = targetOf(line, end, elements);
        if (!target || !floatsOn(*target, line.point(end)))
            continue;
        const Line stretch{line.point(end), end == End::Start ? points[1] : points.end()[-2]};
        if (const auto inside = stretch.spanIn(target->frame()->bounds()))
            line.setEnd(end, stretch.pointAt(inside->back()));
    }
    return line;
}

Glue glueAt(Point point, const Element& target, const ElementsById& elements)
{
    if (const auto* line = target.as<LineBody>()) {
        const Station station = nearestStation(drawnPointsOf(visiblePartOf(*line, elements)), point);
        return {target.id, Glue::Along{roundToDecimals(station.fraction, fractionDecimals)}};
    }
    const Frame frame = target.frame() ? *target.frame() : Frame::of(outlineOf(target).bounds());
    const auto [x, y] = frame.fractionOf(point);
    if (!(std::abs(x) < limits::coordinate && std::abs(y) < limits::coordinate))
        return {target.id};
    return {target.id, Glue::Port{{roundToDecimals(x, fractionDecimals), roundToDecimals(y, fractionDecimals)}}};
}

/// Glues an end that is beside the middle of a table's row to that row. A level stretch that ends there stays level.
bool glueToRow(LineBody& line, End end, const Element& target)
{
    const Point point = line.point(end);
    if (target.kind() != Kind::Table)
        return false;
    // An end that was saved when the table was narrower lies inside it.
    const Frame& frame = *target.frame();
    const Point at = frame.fractionOf(point);
    const std::optional<RowSide> side =
        rowSideAt(target, at.x > 0 && at.x < 1 ? frame.at({std::round(at.x), at.y}) : point);
    if (!side || std::abs(point.y - side->middle.y) > side->height / 4)
        return false;
    if (Polyline& corners = line.routing.edit().waypoints; !corners.empty())
        if (Point& next = end == End::Start ? corners.front() : corners.back(); std::abs(next.y - point.y) < 0.1)
            next.y = side->middle.y;
    line.setEnd(end, {}, Glue{target.id, Glue::Row{side->row}});
    return true;
}

} // namespace

void Draft::add(Element element)
{
    checkLimits(element);
    element.style = builder_.share(*element.style);
    elements_.push_back(std::move(element));
}

Reading Draft::finish(PageHeader header)
{
    ElementsById byId;
    for (const Element& element : elements_)
        byId.emplace(element.id, &element);
    for (const Element& drafted : elements_) {
        Element element = drafted;
        forEachReference(drafted, [&](const Glue& glue, std::size_t index) {
            const Point point = storedPointOf(drafted, index);
            const auto target = byId.find(glue.element);
            if (target == byId.end() || floatsOn(*target->second, point))
                return;
            if (element.kind() != Kind::Line ||
                !glueToRow(element.edit<LineBody>(), static_cast<End>(index), *target->second))
                setReference(element, index, glueAt(point, *target->second, byId), *target->second, point);
        });
        if (element.kind() == Kind::Line)
            element.editLabels([&](Label& label, std::size_t) { keepInPlace(label, element); });
        builder_.add(std::move(element));
    }
    builder_.endPage(std::move(header));
    return builder_.finish();
}

void checkLimits(Element element)
{
    normalise(element);
    if (!isWithinLimits(element))
        throw Error{"it reaches beyond ±1e9"};
}

LineBody lineThrough(std::span<const Point> points, Route route)
{
    LineBody line{{points.front(), points.back()}};
    if (points.size() > 2)
        line.routing = Routing{.route = route, .waypoints{points.begin() + 1, points.end() - 1}};
    else if (route == Route::Elbow) // Without a waypoint it would be routed afresh.
        line.routing = Routing{.route = route, .waypoints{line.ends.pointAt(0.5)}};
    return line;
}

Polyline pointsOf(const LineBody& line)
{
    Polyline points{line.ends.startPoint};
    points.insert(points.end(), line.routing->waypoints.begin(), line.routing->waypoints.end());
    points.push_back(line.ends.endPoint);
    return points;
}

Polyline drawnPointsOf(const LineBody& line)
{
    const Polyline points = pointsOf(line);
    return line.routing->route == Route::Curved ? Path::smooth(points).flattened().front() : points;
}

bool floatsOn(const Element& target, Point point)
{
    return target.frame() && point.near(target.frame()->centre(), 0.5);
}

void attach(LineBody& line, End end, Id target)
{
    if (!target.empty())
        line.setEnd(end, line.point(end), Glue{std::move(target)});
}

void addLabelAt(Element& element, Label label, Point anchor, double slack)
{
    if (label.empty())
        return;
    Vector offset;
    if (const auto* line = element.as<LineBody>()) {
        const Station station = nearestStation(drawnPointsOf(*line), anchor);
        label.along = roundToDecimals(station.fraction, fractionDecimals);
        offset = anchor - station.point;
    } else {
        const LabelPlace place = placeOf(label, element);
        offset =
            place.toPage.inverse()(anchor) - place.box.at({fractionOf(place.align), fractionOf(place.verticalAlign)});
    }
    if (offset.length() > slack)
        label.offset = {roundToDecimals(offset.x, 1), roundToDecimals(offset.y, 1)};
    element.extras.edit().labels.push_back(std::move(label));
}

Transform toFractionsOf(const Rect& box)
{
    const auto inverse = [](double length) { return length > 0 ? 1 / length : 0; };
    return Transform::translation(Point{} - box.topLeft())
        .then(Transform::scaling(inverse(box.width()), inverse(box.height())));
}

void setArrowLength(Style& style, double length)
{
    style.arrowScale = roundToDecimals(length / headSize({.width = style.width}), 2);
}

ShapeBody standIn(const Frame& frame, std::string_view original, Notes& notes)
{
    notes.add("Shapes drawn as plain boxes", original);
    return {.frame = frame, .original = std::string(original)};
}

} // namespace nearside
