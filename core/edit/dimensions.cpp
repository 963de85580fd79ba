#include "core/edit/dimensions.h"

#include "core/base/number.h"
#include "core/document/coordinates.h"
#include "core/figure/measuring.h"
#include "core/scene/contour_places.h"
#include "core/scene/contours.h"
#include "core/scene/pick.h"

namespace nearside {
namespace {

/// Sides whose directions differ by a smaller sine than this are parallel.
constexpr double parallelSine = 1e-4;

bool isCircleShape(const Element& element)
{
    return element.as<ShapeBody>() && element.as<ShapeBody>()->shape == "ellipse";
}

/// `point` is on the element's contour, or anywhere on a shape.
MeasuredPoint pointGluedOn(const Scene& scene, Slot slot, Point point)
{
    const Element& element = scene[slot];
    if (const Frame* frame = element.frame())
        return {point, Glue{element.id, Glue::Port{tidied(frame->fractionOf(point))}}};
    const Contour contour = *contourOf(scene, slot);
    return {point, Glue{element.id, Glue::Along{tidied(fractionAtPlace(contour, nearestPlace(contour, point)))}}};
}

/// The nearest first.
std::vector<MeasuredSide> measurableSidesNear(const Scene& scene, Point point, double reach)
{
    constexpr std::size_t most = 16;
    std::vector<MeasuredSide> sides;
    const auto isDimension = [&](Slot slot) { return scene[slot].kind() == Kind::Dimension; };
    const std::vector<Hit> hits = ranked(hitsAt(scene, point, reach, isDimension));
    for (const Hit& hit : hits | std::views::take(most)) {
        const Element& element = scene[hit.slot];
        for (const Segment& side : contourOf(scene, hit.slot).value_or(Contour{}).segments) {
            // A rounded corner keeps its size when its shape is resized, so no port could follow it.
            const bool isRoundedCorner = !side.isStraight() && element.frame() && !isCircleShape(element);
            if (side.length() > 0 && !isRoundedCorner && side.near(point, reach))
                sides.push_back({hit.slot, side});
        }
    }
    std::ranges::stable_sort(sides, {}, [&](const MeasuredSide& side) { return side.segment.nearest(point).distance; });
    sides.resize(std::min(sides.size(), most));
    return sides;
}

DimensionDraft draftThrough(Measure measure, std::initializer_list<MeasuredPoint> points, Point place)
{
    DimensionDraft draft{{measure}};
    for (std::size_t index = 0; const auto& [point, glue] : points) {
        draft.points[index] = point;
        draft.body.points[index] = glue ? Point{} : point;
        draft.body.glue[index++] = glue;
    }
    draft.body.offset = offsetThrough(measure, draft.points, place);
    return draft;
}

std::array<MeasuredPoint, 2> gluedEndsOf(const Scene& scene, const MeasuredSide& side)
{
    return {pointGluedOn(scene, side.slot, side.segment.start()), pointGluedOn(scene, side.slot, side.segment.end())};
}

DimensionDraft radiusDimensionOf(const Scene& scene, const MeasuredSide& side, Point place)
{
    const Segment& arc = side.segment;
    MeasuredPoint centre = pointGluedOn(scene, side.slot, arc.pointAt(0.5));
    Point rim = arc.pointAt(roundToDecimals(arc.nearest(place).t, 2));
    if (isCircleShape(scene[side.slot])) {
        centre = pointGluedOn(scene, side.slot, arc.centre());
        rim = arc.centre() + Vector::atDegrees(std::round((place - arc.centre()).degrees())) * arc.radius();
    }
    centre.point = arc.centre();
    return draftThrough(Measure::Radius, {centre, pointGluedOn(scene, side.slot, rim)}, place);
}

bool isStraightDimension(Measure measure)
{
    return measure != Measure::Radius && measure != Measure::Angle;
}

} // namespace

std::optional<MeasuredPoint> pointToMeasure(const Scene& scene, Point near, double reach)
{
    for (const Hit& hit : pick(scene, near, reach))
        if (const Glue glue{scene[hit.slot].id}; hit.onPoint)
            return MeasuredPoint{plane::toPage(*scene.valueAt(glue).as<Point>()), glue};
    std::optional<std::pair<Slot, Point>> best;
    const auto offer = [&](Slot slot, Point point, double within) {
        // Of two offers of one point the first stays, so an end beats the crossing that it makes.
        if (point.near(near, within) && (!best || point.distanceTo(near) < best->second.distanceTo(near) - touching))
            best = {slot, point};
    };
    const std::vector<MeasuredSide> sides = measurableSidesNear(scene, near, reach);
    if (!sides.empty())
        reach = std::min(reach, sides.front().segment.length() / 4);
    for (const auto& [slot, segment] : sides)
        if (!isCircleShape(scene[slot]))
            for (const Point end : segment.chord.points())
                offer(slot, end, reach);
    for (const MeasuredSide& side : sides)
        for (const MeasuredSide& other : sides)
            if (side.slot < other.slot)
                for (const Point crossing : side.segment.crossings(other.segment))
                    offer(side.slot, crossing, reach);
    for (const Slot slot : scene.unsortedIfFew(Rect::around(near, reach), 1000))
        if (isCircleShape(scene[slot]))
            offer(slot, scene[slot].frame()->centre(), reach);
    return best ? std::optional(pointGluedOn(scene, best->first, best->second)) : std::nullopt;
}

std::optional<MeasuredSide> sideToMeasure(const Scene& scene, Point near, double reach)
{
    const std::vector<MeasuredSide> sides = measurableSidesNear(scene, near, reach);
    return sides.empty() ? std::nullopt : std::optional(sides.front());
}

DimensionDraft dimensionBetween(const MeasuredPoint& first, const MeasuredPoint& second, Point place)
{
    const Rect box = Rect::between(first.point, second.point);
    const bool aboveOrBelow = box.left < place.x && place.x < box.right;
    const bool beside = box.top < place.y && place.y < box.bottom;
    Measure measure = Measure::Length;
    if (aboveOrBelow != beside && std::min(box.width(), box.height()) > touching)
        measure = beside ? Measure::Vertical : Measure::Horizontal;
    return draftThrough(measure, {first, second}, place);
}

DimensionDraft dimensionOf(const Scene& scene, const MeasuredSide& side, Point place)
{
    if (!side.segment.isStraight())
        return radiusDimensionOf(scene, side, place);
    const auto [start, end] = gluedEndsOf(scene, side);
    return draftThrough(Measure::Length, {start, end}, place);
}

DimensionDraft dimensionBetween(const Scene& scene, const MeasuredSide& first, const MeasuredSide& second, Point place)
{
    auto [a, b] = gluedEndsOf(scene, first);
    auto [c, d] = gluedEndsOf(scene, second);
    const Vector firstWay = first.segment.directionAt(0);
    const Vector secondWay = second.segment.directionAt(0);
    const double sine = firstWay.cross(secondWay);
    if (std::abs(sine) < parallelSine)
        return draftThrough(Measure::Distance, {a, b, c, d}, place);
    // Each line is to point along its side of the sector.
    const Vector toPlace = place - vertexOf({a.point, b.point, c.point, d.point});
    if (toPlace.cross(secondWay) / sine < 0)
        std::swap(a, b);
    if (firstWay.cross(toPlace) / sine < 0)
        std::swap(c, d);
    return draftThrough(Measure::Angle, {a, b, c, d}, place);
}

DimensionDraft dimensionBetween(const Scene& scene, const MeasuredSide& side, const MeasuredPoint& point, Point place)
{
    const auto [start, end] = gluedEndsOf(scene, side);
    return draftThrough(Measure::Distance, {start, end, point, point}, place);
}

std::optional<double> offsetInLine(const Scene& scene, const DimensionDraft& draft, double reach, const Id& self)
{
    constexpr double farthestInReaches = 100;
    constexpr double rowInFontSizes = 2;
    constexpr std::size_t mostLookedAt = 5000;
    const Measure measure = draft.body.measure;
    if (!isStraightDimension(measure))
        return std::nullopt;
    const Line own = spanOf(measure, draft.points, draft.body.offset).chord;
    const Vector way = own.vector().unit();
    const Vector further = way * (farthestInReaches * reach);
    const Rect area = Rect::between(own.startPoint - further, own.endPoint + further).grown(reach + 40);
    std::optional<double> best;
    for (const Slot slot : scene.unsortedIfFew(area, mostLookedAt)) {
        const auto* other = scene[slot].as<DimensionBody>();
        if (!other || scene[slot].id == self || !isStraightDimension(other->measure))
            continue;
        const Line theirs = spanOf(other->measure, draftOfDimension(scene, slot).points, other->offset).chord;
        if (theirs.length() == 0 || std::abs(theirs.vector().unit().cross(way)) >= parallelSine)
            continue;
        const double level = offsetThrough(measure, draft.points, theirs.startPoint);
        const double row = rowInFontSizes * scene[slot].style->fontSize;
        for (const double offset : {level, level - row, level + row}) {
            if (const double shift = std::abs(offset - draft.body.offset); shift <= reach) {
                reach = shift;
                best = tidied(offset);
            }
        }
    }
    return best;
}

DimensionDraft slid(DimensionDraft dimension, Vector by)
{
    DimensionBody& body = dimension.body;
    const Point held = spanOf(body.measure, dimension.points, body.offset).pointAt(0.5);
    body.offset = tidied(body.offset + offsetThrough(body.measure, dimension.points, held + by) -
                         offsetThrough(body.measure, dimension.points, held));
    return dimension;
}

DimensionDraft draftOfDimension(const Scene& scene, Slot slot)
{
    return {*scene[slot].as<DimensionBody>(), std::get<Measurement>(scene.resolved(slot)).points};
}

} // namespace nearside
