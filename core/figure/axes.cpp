#include "core/figure/axes.h"

#include "core/figure/arrowheads.h"
#include "core/figure/constructed_paths.h"
#include "core/figure/math_text.h"
#include "core/text/text_estimate.h"
#include "core/text/text_layout.h"

#include <QString>

namespace nearside {
namespace {

constexpr int mostNumbers = 200;
constexpr int mostTicks = 5 * mostNumbers + 1;
/// Of the style's font size.
constexpr double numberScale = 0.82;

/// The least of 1, 2 and 5 times a power of ten that is `least` or more.
double roundStepFrom(double least)
{
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double times : {1, 2, 5})
        if (decade * times >= least)
            return decade * times;
    return decade * 10;
}

/// Twelve digits drop what rounding adds to a multiple of 0.1.
std::string digitsOf(double number)
{
    return QString::number(number == 0 ? 0 : number, 'g', 12).toStdString();
}

/// More than one character of a number takes up.
double digitWidthOf(const Style& style)
{
    return 0.6 * numberScale * style.fontSize;
}

Style withAxisHead(Style style)
{
    if (style.endArrow == Arrowhead::None)
        style.endArrow = Arrowhead::Slim;
    return style;
}

} // namespace

std::vector<double> AxesLayout::Axis::multiplesOf(double step) const
{
    constexpr double rounding = 1e-9;
    const double first = std::ceil(least / step - rounding);
    std::vector<double> values;
    for (int i = 0; i < mostTicks && first + i <= most / step + rounding; ++i)
        if (const double value = (first + i) * step; std::isfinite(value))
            values.push_back(value);
    return values;
}

AxesLayout::AxesLayout(const plane::Axes& axes, const Style& style) : style_(style)
{
    const Transform toPage = axes.placed.then(plane::toPage);
    const Rect& range = axes.range;
    // Where a range leaves 0 out, the other axis runs along its nearer edge.
    const Point crossing{std::max(range.left, std::min(0.0, range.right)),
                         std::max(range.top, std::min(0.0, range.bottom))};
    area_ = toPage(range);
    crossing_ = toPage(crossing);
    addAxis(toPage(Point{0, crossing.y}), toPage.xAxis, range.left, range.right);
    if (range.height() > 0)
        addAxis(toPage(Point{crossing.x, 0}), toPage.yAxis, range.top, range.bottom);
    crossAtZero_ = range.height() > 0 && crossing == Point{};
}

void AxesLayout::addAxis(Point zero, Vector unit, double least, double most)
{
    constexpr double closestTicks = 12;
    Axis axis{zero, unit, least, most};
    const double scale = std::max(unit.length(), 1e-100);
    const auto stepFor = [&](double room) {
        return roundStepFrom(std::max(room / scale, (most - least) / mostNumbers));
    };
    // Fractions are numbered only where they have plenty of room.
    const double roomy = stepFor(3 * style_.fontSize);
    axis.numberStep = roomy <= 1 ? roomy : std::max(1.0, stepFor(1.1 * style_.fontSize));
    if (axis.isLevel()) {
        const auto lengthAt = [&](double end) {
            return static_cast<double>(digitsOf(std::round(end / axis.numberStep) * axis.numberStep).size());
        };
        const double widest = std::max(lengthAt(least), lengthAt(most)) * digitWidthOf(style_);
        axis.numberStep = std::max(axis.numberStep, stepFor(widest + 2));
    }
    const double decade = std::pow(10, std::floor(std::log10(axis.numberStep) + 1e-9));
    axis.tickStep = decade * scale >= closestTicks ? decade : axis.numberStep;
    axes_.push_back(axis);
}

Line AxesLayout::lineOf(const Axis& axis) const
{
    const Vector way = axis.unit.unit();
    const Point start = axis.at(axis.least);
    const bool startsAtCrossing = axes_.size() > 1 && start.near(crossing_, 1e-6);
    return {start - way * (startsAtCrossing ? 0 : 2 * tickLength()), axis.at(axis.most) + way * (8 + headSize(style_))};
}

Path AxesLayout::lines() const
{
    Path path;
    for (const Axis& axis : axes_)
        path.append(Path::through(lineOf(axis).points()));
    return path;
}

std::vector<PaintedPath> AxesLayout::paths() const
{
    const Style style = withAxisHead(style_);
    std::vector<PaintedPath> paths;
    Path ticks;
    for (const Axis& axis : axes_) {
        std::ranges::move(strokeWithHeads(Path::through(lineOf(axis).points()), style), std::back_inserter(paths));
        const Vector across = axis.unit.unit().perpendicular() * tickLength();
        for (const double value : axis.multiplesOf(axis.tickStep))
            if (axes_.size() == 1 || !axis.at(value).near(crossing_, 1e-6))
                ticks.moveTo(axis.at(value) - across).lineTo(axis.at(value) + across);
    }
    paths.push_back({.path = std::move(ticks), .stroke = style.stroke, .width = style.width});
    return paths;
}

PaintedPath AxesLayout::grid() const
{
    Path lines;
    for (std::size_t i = 0; i < axes_.size() && axes_.size() > 1; ++i) {
        const Axis& other = axes_[1 - i];
        for (const double value : axes_[i].multiplesOf(axes_[i].tickStep)) {
            const Vector shift = axes_[i].at(value) - crossing_;
            lines.moveTo(other.at(other.least) + shift).lineTo(other.at(other.most) + shift);
        }
    }
    return {.path = std::move(lines), .stroke = style_.stroke.faded(0.2), .width = 0.6 * style_.width};
}

/// Each of `side.x` and `side.y` is -1, 0 or 1.
AxisText AxesLayout::textBeside(Point point, Vector side, Label label) const
{
    const Vector half{likelyWidth(label, style_) / 2, 0.35 * largestFontSize(label, style_)};
    const double gap = tickLength() + (side.x != 0 && side.y != 0 ? 0 : 0.2 * style_.fontSize);
    const Point middle = point + Vector{side.x * (gap + half.x), side.y * (gap + 1 + half.y)};
    return {std::move(label), Rect::between(middle - half, middle + half)};
}

std::vector<AxisText> AxesLayout::texts(const Rect& wanted) const
{
    const Rect near = wanted.grown(20 * digitWidthOf(style_) + 2 * tickLength());
    std::vector<AxisText> texts;
    for (const Axis& axis : axes_) {
        for (const double value : axis.multiplesOf(axis.numberStep)) {
            if ((value == 0 && crossAtZero_) || (!wanted.empty() && !near.contains(axis.at(value))))
                continue;
            Label number = labelOfNumbers(digitsOf(value));
            number.editFormats([&](TextFormat& format) { format.fontSize = numberScale * style_.fontSize; });
            texts.push_back(textBeside(axis.at(value), axis.isLevel() ? Vector{0, 1} : Vector{-1, 0}, number));
        }
    }
    if (crossAtZero_)
        texts.push_back(textBeside(crossing_, {-1, 1}, Label::plain("O")));
    if (axes_.size() > 1)
        texts.push_back(textBeside(lineOf(axes_.back()).endPoint, {-1, 0}, Label::plain("y")));
    return texts;
}

Rect AxesLayout::reach() const
{
    double longest = 2;
    for (const Axis& axis : axes_)
        for (const double value : axis.multiplesOf(axis.numberStep))
            longest = std::max(longest, static_cast<double>(digitsOf(value).size()));
    const Rect hull = lines().hull();
    const double height = 2 * tickLength() + (1 + style_.lineSpacing) * style_.fontSize;
    const double width = 2 * tickLength() + 1.5 * (longest + 1) * digitWidthOf(style_);
    return Rect{hull.left - width, hull.top - height, hull.right + width, hull.bottom + height}.united(area_);
}

std::vector<PaintedPath> intervalPathsOf(const plane::Interval& interval, const Style& style)
{
    using enum plane::Interval::Bound;
    const std::array ends = onPage(interval.line).points();
    const double rim = 0.5 * style.width;
    std::vector<PaintedPath> paths{strokedAs(style, Path::through(ends))};
    for (const std::size_t end : {0, 1})
        if (const plane::Interval::Bound bound = interval.bounds[end]; bound != Endless)
            paths.push_back({Path::ellipse(Rect::around(ends[end], 2 + rim)), bound == Open ? white : style.stroke,
                             style.stroke, rim});
    return paths;
}

Path bandOver(const plane::Interval& interval)
{
    const auto [start, end] = onPage(interval.line).points();
    const Vector up{0, -intervalBandHeight};
    return Path::through(std::array{start, end, end + up, start + up}, true);
}

} // namespace nearside
