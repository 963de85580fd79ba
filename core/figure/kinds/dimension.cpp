#include "core/figure/kinds/dimension.h"

#include "core/figure/arrowheads.h"
#include "core/figure/measuring.h"
#include "core/text/text_estimate.h"

namespace nearside::kinds {
namespace {

// In font sizes.
constexpr double extensionGap = 0.25;       ///< Between what is measured and its extension line.
constexpr double extensionOvershoot = 0.35; ///< Of that line, past the dimension's own.
constexpr double numberMargin = 0.3;        ///< At each end of the text.
constexpr double numberLift = 0.08;         ///< Of the text's box, off the line.
constexpr double descenderRoom = 0.2;       ///< Within that box, which a tall formula fills.

/// In head sizes: a pointed head, and a little of the line behind it.
constexpr double roomForHead = 1.6;

/// Only such a head still reads when it is turned to come from outside.
bool isPointed(Arrowhead head)
{
    using enum Arrowhead;
    return std::ranges::count(std::array{Arrow, Open, Triangle, Block, Slim}, head) > 0;
}

/// `way` or its opposite: that in which text reads from the bottom of the page, or else from its right.
Vector readingWay(Vector way)
{
    const bool isUpright = std::abs(way.x) < 1e-6;
    return (isUpright ? way.y > 0 : way.x < 0) ? -way : way;
}

/// Where the parts of a dimension go.
class DimensionLayout {
public:
    explicit DimensionLayout(const Drawn<DimensionBody>& dimension)
        : body_(dimension.body), style_(dimension.style), labels_(dimension.element.extras->labels)
    {
        const auto* resolved = std::get_if<Measurement>(&dimension.resolved);
        measurement_ = resolved ? *resolved : measurementOf(body_.measure, body_.points);
        line_ = spanOf(body_.measure, measurement_.points, body_.offset);
        textRoom_ = likelyWidth(labels_.empty() ? number() : labels_.front(), style_) + 2 * inFontSizes(numberMargin);
        if (body_.measure == Measure::Radius)
            layOutRadius();
        else
            layOutSpan();
    }

    [[nodiscard]] const Segment& line() const { return line_; }
    /// A label takes the number's place.
    [[nodiscard]] bool showsNumber() const { return labels_.empty(); }
    [[nodiscard]] Label number() const { return Label::plain(measurement_.text); }

    [[nodiscard]] LabelPlace textPlace(Vector offset = {}) const
    {
        const Vector up = -textWay_.perpendicular();
        // Inside an arc, the ends of the text would cross it.
        const bool below = !line_.isStraight() && up.dot(textAt_ - line_.centre()) < 0;
        const Point at = textAt_ + up * ((below ? -1 : 1) * (style_.width / 2 + textLift())) + offset;
        return {Rect::around(at, 0), Transform::rotation(textWay_.degrees(), at), Align::Center,
                below ? VerticalAlign::Top : VerticalAlign::Bottom};
    }

    /// The dimension's own line comes first.
    [[nodiscard]] std::vector<PaintedPath> paths() const
    {
        Style style = style_;
        if (headsOutside_ || body_.measure == Measure::Radius)
            style.startArrow = Arrowhead::None;
        if (headsOutside_)
            style.endArrow = Arrowhead::None;
        std::vector<PaintedPath> paths = strokeWithHeads(Contour{{line_}}.path(), style);
        for (const int end : {0, 1}) {
            if (tails_[end] == 0)
                continue;
            const Point tip = line_.pointAt(end);
            const Arrowhead head = end == 0 ? style_.startArrow : style_.endArrow;
            style.endArrow = headsOutside_ ? head : Arrowhead::None;
            style.startArrow = Arrowhead::None;
            style.endArrowFill = end == 0 ? style_.startArrowFill : style_.endArrowFill;
            std::ranges::move(strokeWithHeads(Path().moveTo(tip + outwards(end) * tails_[end]).lineTo(tip), style),
                              std::back_inserter(paths));
        }
        if (Path lines = extensionLines(); !lines.empty())
            paths.push_back(strokedAs(style_, std::move(lines)));
        return paths;
    }

private:
    [[nodiscard]] double inFontSizes(double share) const { return share * style_.fontSize; }
    [[nodiscard]] double headRoom() const { return roomForHead * headSize(style_); }

    [[nodiscard]] double textLift() const
    {
        const bool hasFormula = !labels_.empty() && labels_.front().hasFormula();
        const double growth = hasFormula ? likelyHeight(labels_.front(), style_) - inFontSizes(style_.lineSpacing) : 0;
        return inFontSizes(numberLift) + std::clamp(growth, 0.0, inFontSizes(descenderRoom));
    }

    [[nodiscard]] Vector wayAt(double t) const { return line_.length() > 0 ? line_.directionAt(t) : Vector{1, 0}; }
    [[nodiscard]] Vector outwards(int end) const { return end == 0 ? -wayAt(0) : wayAt(1); }

    /// Heads and text that have no room between the ends go outside them, on tails of the line.
    void layOutSpan()
    {
        const bool pointed = isPointed(style_.startArrow) || isPointed(style_.endArrow);
        headsOutside_ = pointed && line_.length() < 2 * headRoom();
        if (headsOutside_)
            tails_.fill(1.25 * headRoom());
        textAt_ = line_.pointAt(0.5);
        textWay_ = readingWay(wayAt(0.5));
        if (textRoom_ <= line_.length())
            return;
        const int end = textWay_.dot(wayAt(0.5)) > 0 ? 1 : 0;
        const double clear = headsOutside_ ? headRoom() / 2 : 0;
        tails_[end] = std::max(tails_[end], clear + textRoom_);
        textAt_ = line_.pointAt(end) + outwards(end) * (clear + textRoom_ / 2);
        textWay_ = readingWay(outwards(end));
    }

    /// The line runs to the arc from its centre, or from outside if the text is there or has no room within.
    void layOutRadius()
    {
        const Point rim = line_.end();
        const Vector out = wayAt(1);
        const double radius = line_.length();
        const double least = headRoom() / 2 + textRoom_ / 2;
        const double most = radius - textRoom_ / 2;
        const bool inside = body_.offset < 0 && least <= most;
        const double distance = inside ? -std::clamp(-body_.offset, least, most) : std::max(body_.offset, least);
        textAt_ = rim + out * distance;
        textWay_ = readingWay(out);
        if (!inside)
            line_.chord.startPoint = textAt_ + out * (textRoom_ / 2);
    }

    /// Each runs from the nearest point of what is measured to just past its end of the line.
    [[nodiscard]] Path extensionLines() const
    {
        Path lines;
        if (body_.measure == Measure::Radius)
            return lines;
        const DimensionPoints& points = measurement_.points;
        const bool ofLines = pointCountOf(body_.measure) == 4;
        for (const int end : {0, 1}) {
            const Line measured = ofLines ? Line{points[2 * end], points[2 * end + 1]} : Line{points[end], points[end]};
            const Point tip = line_.pointAt(end);
            const Point from = measured.pointAt(measured.nearest(tip).t);
            const Vector way = (tip - from).unit();
            if (!from.near(tip, inFontSizes(extensionGap)))
                lines.moveTo(from + way * inFontSizes(extensionGap))
                    .lineTo(tip + way * inFontSizes(extensionOvershoot));
        }
        return lines;
    }

    const DimensionBody& body_;
    const Style& style_;
    const std::vector<Label>& labels_;
    Measurement measurement_;
    Segment line_;
    double textRoom_ = 0;
    Point textAt_; ///< The point of the line under the middle of the text.
    Vector textWay_;
    bool headsOutside_ = false;
    std::array<double, 2> tails_{}; ///< How far the line goes on past its start, and past its end.
};

} // namespace

Figure figureOf(const Drawn<DimensionBody>& dimension, Detail detail)
{
    const DimensionLayout layout(dimension);
    Figure figure{.paths = layout.paths()};
    if (detail == Detail::WithText && layout.showsNumber())
        figure.texts.push_back(placedTextOf(layout.number(), dimension.style, layout.textPlace()));
    return figure;
}

Rect reachOf(const Drawn<DimensionBody>& dimension)
{
    const DimensionLayout layout(dimension);
    Rect reach = layout.showsNumber() ? textReachOf(layout.number(), dimension.style, layout.textPlace()) : Rect{};
    for (const PaintedPath& painted : layout.paths())
        reach = reach.united(painted.path.hull().grown(strokeReachOf(dimension.style)));
    return reach;
}

FigureFacts factsOf(const Drawn<DimensionBody>& /*dimension*/)
{
    return {.isOpenStroke = true, .hasOwnText = true};
}

Path outlineOf(const Drawn<DimensionBody>& dimension)
{
    return Contour{{DimensionLayout(dimension).line()}}.path();
}

Rect boxOf(const Drawn<DimensionBody>& dimension)
{
    return DimensionLayout(dimension).line().bounds();
}

std::vector<Point> portsOf(const Drawn<DimensionBody>& /*dimension*/)
{
    return {};
}

LabelPlace placeOf(const Label& label, const Drawn<DimensionBody>& dimension)
{
    return DimensionLayout(dimension).textPlace(label.offset);
}

Traits traitsOf(const Drawn<DimensionBody>& /*dimension*/)
{
    return Trait::Stroke | Trait::Arrowheads | Trait::Font;
}

} // namespace nearside::kinds
