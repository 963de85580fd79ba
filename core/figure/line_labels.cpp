#include "core/figure/line_labels.h"

#include "core/figure/arrowheads.h"

namespace nearside {
namespace {

/// From an end of the line to the text of a label there.
constexpr double endInset = 6;

double halfExtentOf(const Rect& box, Vector direction)
{
    return (std::abs(direction.x) * box.width() + std::abs(direction.y) * box.height()) / 2;
}

LabelSeat seatOn(const Course& course, const Label& label, const Element& line)
{
    const auto index = course.tidying.allocated() ? seatOf(label, line) : std::nullopt;
    return index ? course.tidying->seats[*index] : LabelSeat{};
}

} // namespace

Vector usualSideOf(Vector direction)
{
    const Vector side = direction.perpendicular();
    return side.y > side.x / 2 ? -side : side;
}

bool keepsTidy(const Element& element)
{
    const auto* line = element.as<LineBody>();
    return line && !line->isSegment() && (line->isConnector() || arrowheadReach(*element.style) > 0);
}

std::optional<std::size_t> seatOf(const Label& label, const Element& line)
{
    if (label.offset != Vector{} || !keepsTidy(line))
        return std::nullopt;
    if (isAtAnEnd(label))
        return label.spot == LabelSpot::Start ? 0 : 1;
    return label.spot == LabelSpot::Usual && label.along == Label{}.along ? std::optional(middleSeat) : std::nullopt;
}

SeatedLabel::SeatedLabel(const Label& label, const Style& style, std::span<const Point> points)
    : label_(label), style_(style), points_(points), length_(lengthOf(points)),
      text_(likelyBoxOf(label, style, placeAround({}, style)))
{}

Station SeatedLabel::stationAt(LabelSeat seat) const
{
    const auto fractionAt = [&](double distance) { return length_ > 0 ? distance / length_ : 0; };
    if (!isAtAnEnd(label_))
        return nearside::stationAt(points_, label_.along + fractionAt(seat.shift));
    const double fromEnd = std::min(fractionAt(endInset + seat.shift), 0.5);
    return nearside::stationAt(points_, label_.spot == LabelSpot::Start ? fromEnd : 1 - fromEnd);
}

double SeatedLabel::gapAtEnd() const
{
    const bool hasHead = (label_.spot == LabelSpot::Start ? style_.startArrow : style_.endArrow) != Arrowhead::None;
    return style_.width / 2 + std::max(labelClearance + 1, hasHead ? headSize(style_) * 0.6 + 1 : 0);
}

Point SeatedLabel::anchorAt(LabelSeat seat) const
{
    const Station station = stationAt(seat);
    if (!isAtAnEnd(label_) && seat.aside == 0)
        return station.point + label_.offset;
    const Vector side = usualSideOf(station.direction) * (seat.aside < 0 ? -1 : 1);
    const double gap = isAtAnEnd(label_) ? gapAtEnd() : std::abs(seat.aside) + style_.width / 2;
    Point centre = station.point + side * (gap + halfExtentOf(text_, side));
    if (isAtAnEnd(label_)) {
        const Vector inwards = label_.spot == LabelSpot::Start ? station.direction : -station.direction;
        centre = centre + inwards * halfExtentOf(text_, inwards);
    }
    return centre - (text_.centre() - Point{}) + label_.offset;
}

Rect SeatedLabel::reach() const
{
    const Rect onLine = textReachOf(label_, style_, placeAround({}, style_)).united(text_.grown(labelClearance + 1));
    const Rect own = onLine.united(onLine.moved(Point{} - text_.centre()));
    const double width = text_.width();
    const double height = text_.height();
    // How far the middle of its text may be from the line: the most that `anchorAt` can add along each axis.
    Vector away{width / 2 + height / 4, height / 2 + width / 4};
    Rect stations = Rect::bounding(points_).grown(mostAside + style_.width / 2);
    if (isAtAnEnd(label_)) {
        away = Vector{1, 1} * ((width + height) / 2);
        stations = Rect::around(label_.spot == LabelSpot::Start ? points_.front() : points_.back(),
                                endInset + mostEndShift + gapAtEnd());
    }
    return {stations.left - away.x + own.left, stations.top - away.y + own.top, stations.right + away.x + own.right,
            stations.bottom + away.y + own.bottom};
}

LabelPlace placeOnLine(const Label& label, const Element& line, const Course& course)
{
    const LabelSeat seat = seatOn(course, label, line);
    if (seat == LabelSeat{})
        return placeAlong(label, *line.style, course.points);
    return placeAround(SeatedLabel(label, *line.style, course.points).anchorAt(seat), *line.style);
}

Label labelAsDrawn(Label label, const Element& line, const Course& course)
{
    if (const LabelSeat seat = seatOn(course, label, line); seat != LabelSeat{} || isAtAnEnd(label)) {
        const SeatedLabel seated(label, *line.style, course.points);
        const Station station = seated.stationAt(seat);
        label.offset = seated.anchorAt(seat) - station.point;
        label.along = station.fraction;
        label.spot = LabelSpot::Usual;
    }
    keepInPlace(label, line);
    return label;
}

void keepInPlace(Label& label, const Element& line)
{
    if (seatOf(label, line) == middleSeat)
        label.spot = LabelSpot::Fixed;
}

} // namespace nearside
