#include "core/formats/foreign/draft.h"

#include "core/base/number.h"
#include "core/figure/label_placement.h"
#include "core/figure/outline.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

/// Enough for a hundredth of a unit on a large shape, and short in a file.
constexpr int fractionDecimals = 6;

Polyline drawnPointsOf(const LineBody& line)
{
    const Polyline points = pointsOf(line);
    return line.routing->route == Route::Curved ? Path::smooth(points).flattened().front() : points;
}

void pin(Glue& glue, Point point, const Element& target)
{
    if (const auto* line = target.as<LineBody>()) {
        glue.place =
            Glue::Along{roundToDecimals(nearestStation(drawnPointsOf(*line), point).fraction, fractionDecimals)};
        return;
    }
    const Frame frame = target.frame() ? *target.frame() : Frame::of(outlineOf(target).bounds());
    if (target.frame() && point.near(frame.centre(), 0.5))
        return;
    const auto [x, y] = frame.fractionOf(point);
    glue.place = Glue::Port{{roundToDecimals(x, fractionDecimals), roundToDecimals(y, fractionDecimals)}};
}

} // namespace

void Draft::add(Element element)
{
    element.style = builder_.share(*element.style);
    elements_.push_back(std::move(element));
}

Reading Draft::finish(PageHeader header)
{
    std::unordered_map<std::string_view, const Element*> byId;
    for (const Element& element : elements_)
        byId.emplace(element.id, &element);
    for (Element element : elements_) {
        for (const End end : bothEnds) {
            const auto* line = element.as<LineBody>();
            std::optional<Glue> glue = line ? line->glue(end) : std::nullopt;
            if (const auto target = glue ? byId.find(glue->element) : byId.end(); target != byId.end()) {
                pin(*glue, line->point(end), *target->second);
                element.edit<LineBody>().setEnd(end, line->point(end), glue);
            }
        }
        builder_.add(std::move(element));
    }
    builder_.endPage(std::move(header));
    return builder_.finish();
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

ShapeBody standIn(const Frame& frame, std::string_view original, Notes& notes)
{
    notes.add("Shapes drawn as plain boxes", original);
    return {.frame = frame, .original = std::string(original)};
}

} // namespace nearside
