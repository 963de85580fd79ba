#include "core/formats/excalidraw/appearance.h"

#include "core/base/number.h"
#include "core/figure/stroking.h"
#include "core/formats/foreign/draft.h"
#include "core/formats/foreign/lookup.h"
#include "core/formats/foreign/web_color.h"

#include <cmath>

namespace nearside::excalidraw {
namespace {

constexpr Color ink = Color::rgb(0x1e1e1e);

/// How much of a shape each pattern of strokes covers. It is drawn as a tint of that strength.
constexpr auto patterns = std::to_array<Meaning<double>>({{"hachure", 0.3}, {"cross-hatch", 0.45}, {"zigzag", 0.5}});

struct Family {
    std::string_view ours;
    double scale = 1; ///< Makes a line of ours no longer than theirs.
    bool handwritten = false;
    bool bold = false;
};

/// By Excalidraw's numbers. The others are plain sans-serif.
constexpr auto families = std::to_array<Meaning<Family>>({
    {"1", {.handwritten = true}},
    {"3", {"monospace", 0.97}},
    {"5", {.handwritten = true}},
    {"7", {.scale = 0.88, .bold = true}},
    {"8", {"monospace", 0.91}},
});

constexpr auto arrowheads = std::to_array<Meaning<Arrowhead>>({
    {"", Arrowhead::None},
    {"arrow", Arrowhead::Open},
    {"bar", Arrowhead::Bar},
    {"dot", Arrowhead::Circle},
    {"circle", Arrowhead::Circle},
    {"circle_outline", Arrowhead::HollowCircle},
    {"triangle", Arrowhead::Arrow},
    {"triangle_outline", Arrowhead::Triangle},
    {"diamond", Arrowhead::Diamond},
    {"diamond_outline", Arrowhead::HollowDiamond},
    {"crowfoot_one", Arrowhead::One},
    {"crowfoot_many", Arrowhead::Many},
    {"crowfoot_one_or_many", Arrowhead::OneOrMany},
    {"cardinality_one", Arrowhead::One},
    {"cardinality_many", Arrowhead::Many},
    {"cardinality_one_or_many", Arrowhead::OneOrMany},
    {"cardinality_exactly_one", Arrowhead::ExactlyOne},
    {"cardinality_zero_or_one", Arrowhead::ZeroOrOne},
    {"cardinality_zero_or_many", Arrowhead::ZeroOrMany},
});

Arrowhead arrowheadOf(std::string_view name, Notes& notes)
{
    const auto arrowhead = meaningOf(name, arrowheads);
    if (!arrowhead)
        notes.add("Arrowheads drawn as the nearest of ours", name);
    return arrowhead.value_or(Arrowhead::Open);
}

} // namespace

Style styleOf(const JsonNode& element, Notes& notes)
{
    Style style{.stroke = webColor(element["strokeColor"].text(), ink, notes),
                .width = element["strokeWidth"].number(2),
                .dash = valueNamed<Dash>(element["strokeStyle"].text()).value_or(Dash::Solid),
                .fill = webColor(element["backgroundColor"].text(), {}, notes),
                .opacity = element["opacity"].number(100) / 100};
    if (style.dash != Dash::Solid) {
        const bool dotted = style.dash == Dash::Dotted;
        std::vector<double> lengths{dotted ? 1.5 : 8, (dotted ? 6 : 8) + std::max(style.width, 0.0)};
        style.width += 0.5; // As Excalidraw does, so that dashes look no lighter than a full line.
        style.dashPattern = dashPatternFor(std::move(lengths), style.width, LineCap::Round);
    }
    if (const auto coverage = meaningOf(element["fillStyle"].text(), patterns); coverage && style.fill.visible()) {
        notes.add("Hatched fills drawn as tints");
        style.fill = style.fill.faded(*coverage);
    }
    if (element["roughness"].number(0) > 0)
        notes.add("Sketchy outlines drawn clean");
    return style;
}

void takeLettering(Style& style, const JsonNode& text, Notes& notes)
{
    // The first files have a CSS font, such as "20px Virgil", in place of a size and a family.
    const std::string_view css = text["font"].text();
    const double size = text["fontSize"].number(parseNumber(css.substr(0, css.find("px"))).value_or(20));
    const Family family = meaningOf(text["fontFamily"].name(), families).value_or(Family{});
    if (family.handwritten)
        notes.add("Handwritten texts set in a plain font");
    style.font = family.ours;
    style.bold = family.bold;
    style.fontSize = roundToDecimals(size * family.scale, 2);
    style.lineSpacing = roundToDecimals(text["lineHeight"].number(1.25) / family.scale, 3);
    style.textColor = webColor(text["strokeColor"].text(), ink, notes);
    style.align = valueNamed<Align>(text["textAlign"].text()).value_or(Align::Left);
    style.verticalAlign = valueNamed<VerticalAlign>(text["verticalAlign"].text()).value_or(VerticalAlign::Top);
}

void takeArrowheads(Style& style, const JsonNode& line, double length, Notes& notes)
{
    // Arrows from before there was a choice have no such key, while `null` means none.
    const bool choosesEnd = std::ranges::count(line.fields(), "endArrowhead", &JsonNode::key) > 0;
    const bool isArrow = line["type"].text() == "arrow";
    style.startArrow = arrowheadOf(line["startArrowhead"].text(), notes);
    style.endArrow = arrowheadOf(line["endArrowhead"].text(isArrow && !choosesEnd ? "arrow" : ""), notes);
    const double usual = style.startArrow == Arrowhead::Open || style.endArrow == Arrowhead::Open ? 19 : 14;
    // A short arrow has a small head.
    if (style.startArrow != Arrowhead::None || style.endArrow != Arrowhead::None)
        setArrowLength(style, std::clamp(0.4 * length, 5.0, usual));
}

bool isRound(const JsonNode& element)
{
    return element["roundness"] || element["strokeSharpness"].text() == "round";
}

double cornerRadiusOf(const JsonNode& rectangle)
{
    constexpr int adaptive = 3;
    if (!isRound(rectangle))
        return 0;
    const double radius = std::min(std::abs(rectangle["width"].number(0)), std::abs(rectangle["height"].number(0))) / 4;
    const JsonNode roundness = rectangle["roundness"];
    // Its corners are parabolas, which look tighter than circles of their size.
    return std::round(
        0.8 * (roundness["type"].number(0) == adaptive ? std::min(radius, roundness["value"].number(32)) : radius));
}

} // namespace nearside::excalidraw
