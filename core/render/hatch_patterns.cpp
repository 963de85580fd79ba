#include "core/render/hatch_patterns.h"

#include "core/figure/hatching.h"

#include <QColor>

namespace nearside {
namespace {

using Marks = HatchPattern::Marks;

struct HuePattern {
    double hueBelow = 0; ///< Degrees on the colour wheel.
    Marks marks = Marks::Lines;
    double degrees = 0;
};

constexpr auto huePatterns = std::to_array<HuePattern>({
    {14, Marks::Lines, -45},        // Red
    {38, Marks::Lines, 90},         // Orange and brown
    {70, Marks::Dashes, -45},       // Yellow
    {160, Marks::Lines, 0},         // Green
    {190, Marks::CrossedLines, 0},  // Teal
    {210.5, Marks::Dashes, 0},      // Sky blue
    {245, Marks::Lines, 45},        // Blue
    {295, Marks::CrossedLines, 45}, // Violet
    {345, Marks::Dashes, 90},       // Pink
    {361, Marks::Lines, -45},       // Red again
});

struct ShadePattern {
    double lightnessAbove = 0;
    double spacing = 0;
    double width = 0;
};

constexpr auto shadePatterns =
    std::to_array<ShadePattern>({{0.85, 7, 0.6}, {0.66, 5, 0.7}, {0.35, 3.5, 0.8}, {-1, 3.5, 1.3}});

/// For a colour so transparent that it only tints a figure, as that of a new polygon does.
constexpr ShadePattern washPattern{.spacing = 11, .width = 0.3};
constexpr int mostAlphaOfWash = 32;

/// The length of a dash with its gap, and the share that the dash takes.
constexpr double spacingsPerDash = 2;
constexpr double dashShare = 0.6;

/// How much larger a pattern must be for its lines to cross the outline of `area` no more than a few thousand times.
double enlargementFor(std::span<const Polyline> area, double spacing)
{
    constexpr double mostCrossings = 4000;
    double outline = 0;
    for (const Polyline& figure : area)
        outline += lengthOf(figure);
    return std::exp2(std::ceil(std::log2(std::max(1.0, outline / spacing / mostCrossings))));
}

} // namespace

HatchPattern HatchPattern::of(Color color)
{
    const QColor own(color.red, color.green, color.blue);
    const Color seen = color.over(white);
    // By luma alone every yellow would be pale, and by HSL alone as dark as a blue.
    const double lightness = (QColor(seen.red, seen.green, seen.blue).lightnessF() + seen.luma() / 255) / 2;
    const ShadePattern shade =
        color.alpha <= mostAlphaOfWash
            ? washPattern
            : *std::ranges::find_if(shadePatterns, [&](const auto& row) { return lightness > row.lightnessAbove; });

    const double hue = 360.0 * own.hslHueF();
    const bool isSlate = hue > 200 && hue < 230 && own.hslSaturationF() < 0.35F;
    if (own.hslSaturationF() < 0.2F || isSlate)
        return {Marks::Dots, 0, shade.spacing * 0.8, shade.width + 0.5};
    const HuePattern& family = *std::ranges::find_if(huePatterns, [&](const auto& row) { return hue < row.hueBelow; });
    // Two sets of lines are as dark as one if they are further apart.
    return {family.marks, family.degrees, shade.spacing * (family.marks == Marks::CrossedLines ? 1.5 : 1), shade.width};
}

double HatchPattern::density() const
{
    const double ofLines = width / spacing;
    const std::array shares{1.0, 2 - ofLines, dashShare, 0.8 * ofLines}; // By `Marks`.
    return ofLines * shares.at(static_cast<std::size_t>(marks));
}

PaintedPath HatchPattern::over(std::span<const Polyline> area, std::span<const Polyline> gaps, const Rect& wanted) const
{
    const HatchPattern drawn = scaled(enlargementFor(area, spacing));
    PaintedPath painted{.stroke = black, .width = drawn.width, .stroking = {.cap = LineCap::Flat}};
    Hatch hatch{degrees, drawn.spacing};
    // Dots and dashes are dashed lines, so a file holds a row of them as two points.
    if (marks == Marks::Dots || marks == Marks::Dashes) {
        hatch.period = drawn.spacing * (marks == Marks::Dots ? 1.25 : spacingsPerDash);
        hatch.dash = marks == Marks::Dots ? 0 : dashShare * hatch.period;
        const double dash = std::max(hatch.dash, drawn.width);
        painted.stroking.cap = marks == Marks::Dots ? LineCap::Round : LineCap::Flat;
        painted.stroking.pattern = {dash / dashUnit(drawn.width), (hatch.period - dash) / dashUnit(drawn.width)};
    }
    const Rect near = wanted.grown(drawn.width);
    painted.path = hatch.linesOver(area, gaps, near);
    if (marks == Marks::CrossedLines)
        painted.path.append(Hatch{degrees + 90, drawn.spacing}.linesOver(area, gaps, near));
    return painted;
}

} // namespace nearside
