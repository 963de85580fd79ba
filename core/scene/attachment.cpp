#include "core/scene/attachment.h"

#include "core/base/number.h"
#include "core/document/coordinates.h"
#include "core/figure/figure.h"
#include "core/figure/outline.h"
#include "core/figure/parts.h"
#include "core/figure/solid_figure.h"
#include "core/scene/contour_places.h"

namespace nearside {
namespace {

std::vector<Track> tracksRound(const Element& element, const Resolved& resolved)
{
    std::vector<Track> tracks;
    for (Polyline& figure : outlineOf(element, resolved).flattened())
        tracks.emplace_back(std::move(figure));
    return tracks;
}

void forEachSideNear(const std::vector<Track>& outline, const Line& line, const auto& visit)
{
    for (const Track& figure : outline)
        for (const Line& side : figure.segmentsNear(line, 1))
            visit(side);
}

/// Two tables that are further apart than this are joined by the sides that face each other.
constexpr double roomBetweenRows = 40;
/// How much further than usual a route runs before it turns back to a row: a crow's foot is long.
constexpr double rowStub = 12;

} // namespace

Vector directionToMeet(const Station& station)
{
    return station.fraction > 0 && station.fraction < 1 ? station.direction : Vector{};
}

MeasuredOutline::MeasuredOutline(const Element& element) : box(boxOf(element)), figures(tracksRound(element, {})) {}

Attachment::Attachment(const Glue& glue, const Element& target, const Resolved& resolved,
                       const MeasuredOutline* measured)
    : resolved_(&resolved), measured_(measured)
{
    const auto holdAlong = [&](double fraction) {
        if (const auto* path = target.as<PathBody>(); path && !path->sweeps.empty()) {
            point_ = pointAtFraction(path->contour(), fraction);
            return;
        }
        const Station station = measured ? measured->figures.front().at(fraction)
                                         : stationAt(outlineOf(target, resolved).flattened().front(), fraction);
        point_ = station.point;
        line_ = directionToMeet(station);
    };
    const auto holdByShape = [&] {
        shape_ = &target;
        box_ = measured ? measured->box : boxOf(target, resolved);
    };
    const auto holdLoosely = [&] {
        if (isOpenStroke(target))
            return holdAlong(0.5);
        holdByShape();
        floats_ = true;
        point_ = box_.centre();
    };
    // A scene may be shown a spot that its target lacks. The end then floats, as it would after loading.
    std::visit(Overloaded{[&](const Glue::Floating&) { holdLoosely(); },
                          [&](const Glue::Port& port) {
                              holdByShape();
                              point_ = target.frame() ? target.frame()->at(port.fraction) : box_.at(port.fraction);
                          },
                          [&](const Glue::Along& along) { target.frame() ? holdLoosely() : holdAlong(along.fraction); },
                          [&](const Glue::Row& row) {
                              row_ = middleOfRow(target, row.id);
                              if (!row_)
                                  return holdLoosely();
                              holdByShape();
                              point_ = row_->endPoint;
                          },
                          [&](const SolidPoint& point) {
                              if (const auto* solid = target.as<SolidBody>())
                                  point_ = pagePointOf(*solid, point);
                              else
                                  holdLoosely();
                          }},
               glue.spot);
    if (!floats_)
        point_ = tidied(point_);
}

void Attachment::pair(Attachment& start, Attachment& end, std::span<const Point> waypoints)
{
    const auto settle = [&](Attachment& own, const Attachment& other, const Point* waypoint) {
        const Point next = waypoint ? *waypoint : other.aim();
        if (own.row_)
            own.takeSide(next - own.row_->pointAt(0.5));
        const Rect ahead = waypoint ? Rect::around(next, 0) : other.box().united(next);
        const bool isCaption = !own.title_.empty() && !own.box_.empty() && !own.box_.contains(own.title_.centre());
        if (isCaption && (own.sharesShapeWith(other) || !own.box_.united(own.title_).intersects(ahead)))
            own.avoidCaption();
    };
    settle(start, end, waypoints.empty() ? nullptr : &waypoints.front());
    settle(end, start, waypoints.empty() ? nullptr : &waypoints.back());
    if (start.row_ && end.row_ && waypoints.empty())
        takeSidesOfRows(start, end);
}

void Attachment::takeSide(Vector way)
{
    if (row_->vector().dot(way) < 0)
        row_ = row_->reversed();
    point_ = tidied(row_->endPoint);
}

void Attachment::takeSidesOfRows(Attachment& start, Attachment& end)
{
    const Vector right = start.outOfRow() * (start.outOfRow().x < 0 ? -1 : 1);
    start.takeSide(right);
    end.takeSide(right);
    if (start.row_ == end.row_)
        return end.takeSide(-right);
    const auto distance = [&](Point from, Point to) { return (to - from).dot(right); };
    const Line from = *start.row_;
    const Line to = *end.row_;
    const bool areLevel = start.box_.top < end.box_.bottom && end.box_.top < start.box_.bottom;
    const double room = areLevel ? 0 : roomBetweenRows;
    if (distance(from.endPoint, to.startPoint) >= room)
        return end.takeSide(-right);
    if (distance(to.endPoint, from.startPoint) >= room)
        return start.takeSide(-right);
    // One is over the other, so both are left by the side on which they are more nearly in line.
    const bool byLeft =
        std::abs(distance(from.startPoint, to.startPoint)) + 1 < std::abs(distance(from.endPoint, to.endPoint));
    for (Attachment* each : {&start, &end}) {
        each->takeSide(byLeft ? -right : right);
        each->beside_ = Rect::around(each->point_ + each->outOfRow() * rowStub, 0);
    }
}

Point Attachment::stopOf(const Line& approach) const
{
    const auto span = beside_.empty() ? std::nullopt : approach.spanIn(beside_);
    return span && (*span)[0] > 0 ? approach.pointAt((*span)[0]) : approach.endPoint;
}

Point Attachment::facing(Point other, Vector shift) const
{
    if (!floats_)
        return point_;
    const Vector direction = other == point_ ? Vector{1, 0} : (other - point_).unit();
    const Rect whole = box_.united(beside_);
    const Point far = point_ + shift + direction * (whole.width() + whole.height());
    return stopOf({far, firstCrossing({far, point_ + shift}).value_or(point_)});
}

Point Attachment::arriving(Point before, Point onBox) const
{
    if (!floats_)
        return onBox;
    if (fillsItsBox())
        return stopOf({before, onBox});
    const Vector inwards = (onBox - before).unit();
    const Line ray{onBox - inwards, onBox + inwards * (box_.width() + box_.height())};
    return stopOf({before, firstCrossing(ray).value_or(onBox)});
}

Terminal Attachment::terminal() const
{
    if (!floats_)
        return {.box = box_, .point = point_, .beside = beside_, .line = line_};
    if (fillsItsBox())
        return {.box = box_, .flatSides = true, .beside = beside_};
    const auto onOutline = [&](Point fraction) {
        const Point point = box_.at(fraction);
        bool found = false;
        forEachSideNear(outline(), {point, point},
                        [&](const Line& side) { found = found || side.nearest(point).distance < 1; });
        return found;
    };
    constexpr std::array<Point, 4> offMiddles{{{0.25, 0}, {1, 0.25}, {0.75, 1}, {0, 0.75}}};
    return {.box = box_, .flatSides = std::ranges::all_of(offMiddles, onOutline), .beside = beside_};
}

bool Attachment::fillsItsBox() const
{
    const auto* shape = shape_->as<ShapeBody>();
    return shape && shape->shape == "rectangle" && shape->outline.empty() && shape->frame.rotation == 0 &&
           shape_->style->cornerRadius == 0;
}

const std::vector<Track>& Attachment::outline() const
{
    if (measured_)
        return measured_->figures;
    if (outline_.empty())
        outline_ = tracksRound(*shape_, *resolved_);
    return outline_;
}

std::optional<Point> Attachment::firstCrossing(const Line& ray) const
{
    std::optional<Point> best;
    forEachSideNear(outline(), ray, [&](const Line& side) {
        const auto t = side.crossing(ray);
        if (!t)
            return;
        // Taken from the side, the point is exactly on it; a level or upright ray then stays exactly so.
        Point point = side.pointAt(*t);
        point.x = ray.vector().x == 0 ? ray.startPoint.x : point.x;
        point.y = ray.vector().y == 0 ? ray.startPoint.y : point.y;
        if (!best || ray.startPoint.distanceTo(point) < ray.startPoint.distanceTo(*best))
            best = point;
    });
    return best;
}

Glue glueOnOutline(const Element& target, Point point, const Resolved& resolved)
{
    if (const Frame* frame = target.frame()) {
        const Point exact = frame->fractionOf(point);
        return {target.id, Glue::Port{{shortFraction(exact.x, frame->width), shortFraction(exact.y, frame->height)}}};
    }
    if (const auto* path = target.as<PathBody>(); path && !path->sweeps.empty()) {
        const Contour contour = path->contour();
        const double fraction = fractionAtPlace(contour, nearestPlace(contour, point));
        return {target.id, Glue::Along{shortFraction(fraction, contour.length())}};
    }
    const Polyline track = outlineOf(target, resolved).flattened().front();
    return {target.id, Glue::Along{shortFraction(nearestStation(track, point).fraction, lengthOf(track))}};
}

double shortFraction(double fraction, double length)
{
    constexpr int mostDecimals = 15;
    for (int decimals = 0; decimals <= mostDecimals; ++decimals)
        if (const double rounded = roundToDecimals(fraction, decimals); std::abs(rounded - fraction) * length < 1e-13)
            return rounded;
    return fraction;
}

} // namespace nearside
