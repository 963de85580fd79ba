#include "core/formats/dia/appearance.h"

#include "core/base/number.h"
#include "core/figure/stroking.h"
#include "core/formats/foreign/draft.h"

namespace nearside::dia {
namespace {

/// A Dia font's height is that of a line, and its letters are smaller.
constexpr double lineSpacing = 1.25;
/// In line heights, from the top of a line to its baseline.
constexpr double ascent = 0.76;

struct Head {
    Arrowhead ours;
    bool alike = true;
};

/// By Dia's numbers.
constexpr auto heads = [] {
    using enum Arrowhead;
    return std::to_array<Head>({
        {None},
        {Open},
        {Triangle},
        {Arrow},
        {HollowDiamond}, // 0
        {Diamond},
        {Open, false},
        {Cross, false},
        {Circle},
        {HollowCircle}, // 5
        {Triangle, false},
        {Arrow, false},
        {Triangle},
        {Circle},
        {HollowCircle}, // 10
        {HollowCircle},
        {Square},
        {HollowSquare},
        {Bar, false},
        {Bar, false}, // 15
        {Many},
        {One},
        {Arrow},
        {Triangle},
        {Open, false}, // 20
        {Many, false},
        {Many, false},
        {Arrow, false},
        {OneOrMany},
        {ZeroOrMany}, // 25
        {ZeroOrOne},
        {ExactlyOne},
        {Bar, false},
        {None, false}, // 30
    });
}();

constexpr std::array dashes{Dash::Solid, Dash::Dashed, Dash::DashDot, Dash::DashDot, Dash::Dotted};

template <class Table>
auto rowOf(const Table& table, int number, typename Table::value_type fallback)
{
    return number >= 0 && number < std::ssize(table) ? table[number] : fallback;
}

/// The dashes and gaps of a line of that style, whose dashes are `dash` long. A dot is a tenth of that.
std::vector<double> dashLengthsOf(int lineStyle, double dash)
{
    const double dot = dash / 10;
    switch (lineStyle) {
    case 1: return {dash, dash};
    case 2: return {dash, (dash - dot) / 2, dot, (dash - dot) / 2};
    case 3: return {dash, (dash - 2 * dot) / 3, dot, (dash - 2 * dot) / 3, dot, (dash - 2 * dot) / 3};
    case 4: return {dot, dot};
    default: return {};
    }
}

Arrowhead arrowheadOf(const Property& property, Notes& notes)
{
    const Head head = rowOf(heads, property.choice(), {Arrowhead::Open, false});
    if (!head.alike)
        notes.add("Arrowheads drawn as the nearest of ours");
    return head.ours;
}

bool mentions(std::string_view text, std::string_view word)
{
    return !std::ranges::search(text, word, [](char a, char b) { return equalIgnoringCase({&a, 1}, {&b, 1}); }).empty();
}

} // namespace

Style styleOf(const Properties& object, Notes& notes)
{
    const Color fill = object.anyOf({"inner_color", "fill_color", "fill_colour", "background_color"}).color(white);
    Style style{
        .stroke =
            object.anyOf({"border_color", "line_color", "line_colour", "arc_color", "foreground_color"}).color(black),
        // No width means the thinnest line that shows.
        .width = std::max(0.5, object.anyOf({"border_width", "line_width"}).length(0.1)),
        .dash = rowOf(dashes, object["line_style"].choice(), Dash::Solid),
        .fill = object["show_background"].flag(true) ? fill : Color{},
        .cornerRadius = object["corner_radius"].length(),
        .startArrow = arrowheadOf(object["start_arrow"], notes),
        .endArrow = arrowheadOf(object["end_arrow"], notes),
        .textColor = object.anyOf({"text_color", "text_colour", "font_color"}).color(black),
        .wrap = false,
    };
    style.dashPattern = dashPatternFor(dashLengthsOf(object["line_style"].choice(), object["dashlength"].length(1)),
                                       style.width, LineCap::Flat);
    if (style.startArrow != Arrowhead::None || style.endArrow != Arrowhead::None)
        setArrowLength(style, object.anyOf({"end_arrow_length", "start_arrow_length"}).length(0.5));
    setFont(style, object.anyOf({"text_font", "normal_font", "font"}),
            object.anyOf({"text_height", "normal_font_height", "font_height"}).length(0.8));
    if (object["pattern"])
        notes.add("Gradients drawn in one colour");
    return style;
}

void setFont(Style& style, const Property& font, double height)
{
    style.fontSize = roundToDecimals(height / lineSpacing, 1);
    style.lineSpacing = lineSpacing;
    if (!font)
        return;
    // Old files have only a PostScript name, such as "Courier-BoldOblique".
    const XmlNode& node = font.values().front();
    const std::string_view name = node.attribute("name").value_or("");
    const std::string_view family = node.attribute("family").value_or(name.substr(0, name.find('-')));
    constexpr int weightBits = 0x70;
    constexpr int demibold = 0x40;
    constexpr int slantBits = 0x0c;
    const auto bits = static_cast<int>(font.numberIn("style"));
    style.bold = node.attribute("style") ? (bits & weightBits) >= demibold : mentions(name, "bold");
    style.italic =
        node.attribute("style") ? (bits & slantBits) != 0 : mentions(name, "oblique") || mentions(name, "italic");
    if (mentions(family, "mono") || mentions(family, "courier"))
        style.font = "monospace";
    else if (mentions(family, "sans") || mentions(family, "helvetica") || mentions(family, "arial"))
        style.font.clear();
    else
        style.font = mentions(family, "serif") || mentions(family, "times") ? "serif" : family;
}

std::optional<TextBlock> takeText(Style& style, const Properties& composite, Point baseline)
{
    if (!composite["pos"] && !composite["string"])
        return std::nullopt;
    setFont(style, composite["font"], composite["height"].length(0.8));
    style.textColor = composite["color"].color(black);
    style.align = rowOf(valuesOf<Align>(), composite["alignment"].choice(), Align::Left);
    return blockAt(composite["string"].string(), style, composite["pos"].point().value_or(baseline));
}

TextBlock blockAt(std::string text, const Style& style, Point baseline)
{
    const double line = style.fontSize * style.lineSpacing;
    const double height = line * static_cast<double>(std::ranges::count(text, '\n') + 1);
    return {std::move(text), baseline - Vector{0, line * ascent}, height};
}

} // namespace nearside::dia
