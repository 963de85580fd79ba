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

} // namespace

MeasuredOutline::MeasuredOutline(const Element& element) : box(boxOf(element)), figures(tracksRound(element, {})) {}

Attachment::Attachment(const Glue& glue, const Element& target, const Resolved& resolved,
                       const MeasuredOutline* measured)
    : resolved_(&resolved), measured_(measured)
{
    const auto holdAlong = [&](double fraction) {
        if (const auto* path = target.as<PathBody>(); path && !path->sweeps.empty())
            point_ = pointAtFraction(path->contour(), fraction);
        else
            point_ = measured ? measured->figures.front().at(fraction).point
                              : stationAt(outlineOf(target, resolved).flattened().front(), fraction).point;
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
                              const std::optional<Line> middle = middleOfRow(target, row.id);
                              if (!middle)
                                  return holdLoosely();
                              holdByShape();
                              point_ = middle->endPoint;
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

Point Attachment::facing(Point other) const
{
    if (!floats_)
        return point_;
    const Vector direction = other == point_ ? Vector{1, 0} : (other - point_).unit();
    return firstCrossing({point_ + direction * (box_.width() + box_.height()), point_}).value_or(point_);
}

Point Attachment::arriving(Point before, Point onBox) const
{
    if (!floats_ || fillsItsBox())
        return onBox;
    const Vector inwards = (onBox - before).unit();
    return firstCrossing({onBox - inwards, onBox + inwards * (box_.width() + box_.height())}).value_or(onBox);
}

Terminal Attachment::terminal() const
{
    if (!floats_)
        return {box_, point_};
    if (fillsItsBox())
        return {box_, std::nullopt, true};
    const auto onOutline = [&](Point fraction) {
        const Point point = box_.at(fraction);
        bool found = false;
        forEachSideNear(outline(), {point, point},
                        [&](const Line& side) { found = found || side.nearest(point).distance < 1; });
        return found;
    };
    return {box_, std::nullopt,
            std::ranges::all_of(std::array<Point, 4>{{{0.25, 0}, {1, 0.25}, {0.75, 1}, {0, 0.75}}}, onOutline)};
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
