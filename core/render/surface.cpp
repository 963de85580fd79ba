#include "core/render/surface.h"

#include "core/base/progress.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

Detail detailFor(const Element& element, double smallestText)
{
    const auto legible = [&](const Label& label) { return largestFontSize(label, *element.style) >= smallestText; };
    const bool withText =
        element.style->fontSize >= smallestText || std::ranges::any_of(element.extras->labels, legible);
    return withText ? Detail::WithText : Detail::WithoutText;
}

void drawLabel(Surface& surface, const TextMark& text, const Tint& tint)
{
    const auto fill = [&](const Rect& rect, Color color) {
        surface.drawPath(Path::rectangle(rect).transformed(text.toPage), tint(color), {});
    };
    if (text.background.visible())
        fill(text.plate(), text.background);
    for (const TextBand& highlight : text.layout->highlights)
        fill(highlight.box, highlight.color);
    surface.drawText(text, tint);
    for (const TextBand& rule : text.layout->rules)
        fill(rule.box, rule.color);
}

} // namespace

std::vector<double> Pen::dashLengths() const
{
    const double unit = std::max(width, 1.0);
    const double dot = unit / 8;
    switch (dash) {
    case Dash::Solid: break;
    case Dash::Dashed: return {3 * unit, 3 * unit};
    case Dash::Dotted: return {dot, 2.5 * unit - dot};
    case Dash::DashDot: return {3.5 * unit, 2.5 * unit, dot, 2.5 * unit - dot};
    }
    return {};
}

Color Tint::operator()(Color color) const
{
    if (dark)
        color = onDark(color);
    return opacity < 1 ? color.faded(opacity) : color;
}

Color onDark(Color color)
{
    if (!color.visible())
        return color;
    // Shifting all three channels alike keeps the hue. White then becomes a dark grey, and black a light one.
    constexpr int darkest = 28;
    constexpr int lightest = 240;
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    const int shift = 255 - least - most;
    const auto turn = [&](int channel) {
        return static_cast<std::uint8_t>(darkest + (channel + shift) * (lightest - darkest) / 255);
    };
    return {turn(color.red), turn(color.green), turn(color.blue), color.alpha};
}

void drawFigure(Surface& surface, const Figure& figure, bool dark)
{
    const Tint tint{figure.opacity, dark};
    if (figure.picture)
        surface.drawPicture(*figure.picture, figure.opacity);
    for (const Mark& mark : figure.marks)
        surface.drawPath(mark.path, tint(mark.fill), {tint(mark.stroke), mark.width, mark.dash});
    for (const TextMark& text : figure.texts)
        drawLabel(surface, text, tint);
}

void drawElements(Surface& surface, const Scene& scene, std::span<const Slot> elements, const DrawOptions& options)
{
    const auto total = static_cast<double>(elements.size());
    for (std::size_t i = 0; i < elements.size(); ++i) {
        reportProgress(static_cast<double>(i) / total);
        // Neighbours on the page lie far apart in memory.
        if (constexpr std::size_t ahead = 4; i + ahead < elements.size()) {
            __builtin_prefetch(&scene[elements[i + ahead]].body);
            __builtin_prefetch(&scene[elements[i + ahead]].style);
        }
        const Slot slot = elements[i];
        const Element& element = scene[slot];
        if (isBareSegment(element)) {
            const Style& style = *element.style;
            surface.drawSegment(element.as<LineBody>()->ends,
                                {Tint{style.opacity, options.dark}(style.stroke), style.width, style.dash});
            continue;
        }
        const Detail detail = detailFor(element, options.smallestText);
        if (detail == Detail::WithText || !surface.drawQuickly(scene, slot, options.dark))
            drawFigure(surface, scene.figure(slot, detail), options.dark);
    }
}

} // namespace nearside
