#include "core/formats/drawio/edge_track.h"

#include "core/base/number.h"
#include "core/figure/outline.h"
#include "core/formats/drawio/counterparts.h"
#include "core/formats/drawio/label_places.h"
#include "core/formats/drawio/steering.h"
#include "core/formats/foreign/seen_table.h"
#include "core/scene/attachment.h"

namespace nearside::drawio {
namespace {

/// Where a line from the middle of `frame` towards `point` leaves it.
Point onFrameTowards(const Frame& frame, Point point)
{
    const Vector out = frame.fractionOf(point) - Point{0.5, 0.5};
    const double reach = 2 * std::max(std::abs(out.x), std::abs(out.y));
    return reach > 0 ? frame.at(Point{0.5, 0.5} + out / reach) : point;
}

/// One end of an edge, while its place is being found.
class EdgeEnd {
public:
    EdgeEnd(const EndTarget& to, const CellStyle& edge, End end) : to_(to)
    {
        const std::string prefix = end == End::Start ? "exit" : "entry";
        const bool pinned = edge.has(prefix + 'X') && edge.has(prefix + 'Y');
        const Point fraction{edge.number(prefix + 'X'), edge.number(prefix + 'Y')};
        if (!to.element) {
            fix(to.point, {});
        } else if (const Polyline line = openTrack(); !line.empty()) {
            const Station station =
                pinned ? nearestStation(line, Rect::bounding(line).at(fraction)) : stationAt(line, 0.5);
            fix(station.point, Glue{to.element->id, Glue::Along{roundToDecimals(station.fraction, 4)}});
        } else {
            berth_.box = boxOf(*to.element);
            berth_.sides = to.style->text(
                "portConstraint", edge.text(end == End::Start ? "sourcePortConstraint" : "targetPortConstraint"));
            glue_ = Glue{to.element->id};
            gap_ = edge.number("perimeterSpacing") + to.style->number("perimeterSpacing") +
                   edge.number(end == End::Start ? "sourcePerimeterSpacing" : "targetPerimeterSpacing");
            if (perimeter() == "centerPerimeter") {
                berth_.junction = true;
                fix(berth_.box.centre(), portAt(*to.element, berth_.box.centre()));
            } else if (pinned) {
                pin(fraction, {edge.number(prefix + "Dx"), edge.number(prefix + "Dy")},
                    edge.flag(prefix + "Perimeter", true));
            }
        }
    }

    [[nodiscard]] const Berth& berth() const { return berth_; }
    [[nodiscard]] const std::optional<Glue>& glue() const { return glue_; }

    /// Where the end lies if the edge comes from `next`.
    [[nodiscard]] Point meeting(Point next, bool square) const
    {
        if (berth_.fixed)
            return *berth_.fixed;
        const Point point = perimeterFacing(next, square);
        return point.near(next, gap_) ? point : point + (next - point).unit() * gap_;
    }

private:
    [[nodiscard]] Point perimeterFacing(Point next, bool square) const
    {
        const Rect& box = berth_.box;
        const Point nearest{std::clamp(next.x, box.left, box.right), std::clamp(next.y, box.top, box.bottom)};
        if (perimeter() == "lifelinePerimeter")
            return {box.centre().x, std::max(nearest.y, box.top + to_.style->number("size", 40))};
        if (perimeter() == "backbonePerimeter")
            return box.width() > box.height() ? Point{nearest.x, box.centre().y} : Point{box.centre().x, nearest.y};

        const Attachment floating(*glue_, *to_.element);
        if ((!square && perimeter() != "orthogonalPerimeter") || nearest == next)
            return floating.facing(next);
        if (nearest.x == next.x || nearest.y == next.y)
            return floating.arriving(next, nearest);
        return floating.facing(nearest);
    }

    [[nodiscard]] std::string_view perimeter() const { return to_.style->text("perimeter", "rectanglePerimeter"); }

    /// Empty unless it is attached to a line or an open path.
    [[nodiscard]] Polyline openTrack() const
    {
        const auto* path = to_.element->as<PathBody>();
        return path && !path->closed ? outlineOf(*to_.element).flattened().front()
                                     : Polyline(to_.track.begin(), to_.track.end());
    }

    void fix(Point point, std::optional<Glue> glue)
    {
        berth_.fixed = point;
        if (berth_.box.empty())
            berth_.box = berth_.reach();
        glue_ = std::move(glue);
    }

    /// A port turns with its shape's direction. One that keeps to the perimeter is not mirrored with it.
    void pin(Point fraction, Vector nudge, bool onPerimeter)
    {
        Frame frame = to_.element->kind() == Kind::Image ? to_.frame : frameOfVertex(*to_.element);
        if (onPerimeter)
            frame.flipX = frame.flipY = false;
        const int turns = to_.style->flag("anchorPointDirection", true) ? directionOf(*to_.style) : 0;
        const Transform turn = Transform::rotation(90 * turns, {0.5, 0.5});
        Point point = frame.at(turn(fraction)) + frame.toPage()(turn(nudge));
        if (onPerimeter && perimeter() == "lifelinePerimeter")
            point = perimeterFacing(point, false);
        else if (onPerimeter && perimeter() != "none")
            point = perimeter() == "rectanglePerimeter" || perimeter() == "orthogonalPerimeter"
                        ? onFrameTowards(frame, point)
                        : perimeterFacing(point, false);
        fix(point, portAt(*to_.element, point));
    }

    EndTarget to_;
    Berth berth_;
    std::optional<Glue> glue_;
    double gap_ = 0; ///< Between a floating end and its shape.
};

} // namespace

Track trackOf(const CellStyle& edge, const std::array<EndTarget, 2>& ends, std::span<const Point> hints)
{
    const EdgeEnd start(ends[0], edge, End::Start);
    const EdgeEnd finish(ends[1], edge, End::Finish);
    const bool loops = ends[0].element && ends[0].element == ends[1].element;
    Polyline points = cornersOf({start.berth(), finish.berth(), hints}, edge, loops);

    // The target's end is placed first, and the source's may then aim at it.
    const bool square = isSquare(edge);
    points.push_back(finish.meeting(points.empty() ? start.berth().point() : points.back(), square));
    points.insert(points.begin(), start.meeting(points.front(), square));
    return {square && !edge.flag("curved") ? simplified(points, 0.01) : points, {start.glue(), finish.glue()}};
}

void glueToTable(Track& track, End end, const Element& table, const Frame* part)
{
    Polyline& points = track.points;
    std::optional<Glue>& glue = track.glue[static_cast<int>(end)];
    Point& point = end == End::Start ? points.front() : points.back();
    Point& next = end == End::Start ? points[1] : points.end()[-2];
    const bool isLevel = std::abs(next.y - point.y) < 0.01;
    const bool isSlanted = !isLevel && std::abs(next.x - point.x) >= 0.01;
    // A slanted line that floats on a row may as well end at its side.
    const Point aim =
        part && glue->floats() && isSlanted ? part->at({next.x > part->centre().x ? 1.0 : 0.0, 0.5}) : point;
    const std::optional<RowSide> side = rowSideAt(table, aim);
    const bool isAtMiddle = side && std::abs(aim.y - side->middle.y) < 0.01;
    const bool mayShift = isSlanted || (isLevel && points.size() > 3) || (side && point.near(side->middle, 2.5));
    const bool isAtTitle = isAtMiddle && !glue->floats() && side->row == table.as<TableBody>()->rows.front()->id;
    if (side && (part ? mayShift : isAtTitle)) {
        next.y = isLevel && points.size() > 3 ? side->middle.y : next.y;
        point = isLevel && points.size() <= 3 ? Point{side->middle.x, point.y} : side->middle;
        glue = Glue{table.id, Glue::Row{side->row}};
    } else if (part) {
        glue = portAt(table, point);
    }
}

Path curveWithin(std::span<const Point> corners)
{
    if (corners.size() < 3)
        return Path::through(corners);
    Path curve = Path().moveTo(corners.front());
    for (std::size_t i = 1; i + 1 < corners.size(); ++i)
        curve.quadTo(corners[i], Line{corners[i], corners[i + 1]}.pointAt(i + 2 == corners.size() ? 1 : 0.5));
    return curve;
}

Glue portAt(const Element& target, Point point)
{
    const Frame frame = target.frame() ? *target.frame() : Frame::of(boxOf(target));
    const Point fraction = frame.fractionOf(point);
    return {target.id, Glue::Port{{roundToDecimals(fraction.x, 12), roundToDecimals(fraction.y, 12)}}};
}

} // namespace nearside::drawio
