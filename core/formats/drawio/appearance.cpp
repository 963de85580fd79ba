#include "core/formats/drawio/appearance.h"

#include "core/base/number.h"
#include "core/encoding/css_color.h"
#include "core/figure/stroking.h"
#include "core/formats/drawio/html_text.h"

namespace nearside::drawio {
namespace {

struct HeadName {
    std::string_view name;
    Arrowhead filled;
    Arrowhead hollow = filled;
};

/// The first that fits is the one written.
constexpr auto headNames = std::to_array<HeadName>({
    {"none", Arrowhead::None},
    {"classic", Arrowhead::Arrow},
    {"block", Arrowhead::Block, Arrowhead::Triangle},
    {"blockThin", Arrowhead::Slim, Arrowhead::Triangle},
    {"halfCircle", Arrowhead::HalfCircle},
    {"open", Arrowhead::Open},
    {"diamond", Arrowhead::Diamond, Arrowhead::HollowDiamond},
    {"oval", Arrowhead::Circle, Arrowhead::HollowCircle},
    {"box", Arrowhead::Square, Arrowhead::HollowSquare},
    {"baseDash", Arrowhead::Bar},
    {"cross", Arrowhead::Cross},
    {"ERone", Arrowhead::One},
    {"ERmany", Arrowhead::Many},
    {"ERmandOne", Arrowhead::ExactlyOne},
    {"ERzeroToOne", Arrowhead::ZeroOrOne},
    {"ERoneToMany", Arrowhead::OneOrMany},
    {"ERzeroToMany", Arrowhead::ZeroOrMany},
    {"async", Arrowhead::Arrow, Arrowhead::Triangle},
    {"doubleBlock", Arrowhead::Arrow, Arrowhead::Triangle},
    {"openAsync", Arrowhead::Open},
    {"circle", Arrowhead::Circle, Arrowhead::HollowCircle},
    {"circlePlus", Arrowhead::HollowCircle},
    {"dash", Arrowhead::Tick},
});

/// The values of `textDirection`, by `TextFlow`.
constexpr auto flowNames = std::to_array<std::string_view>({"", "vertical-rl", "vertical-lr"});

constexpr double usualHeadSize = 6;

enum FontBit { boldBit = 1, italicBit = 2 };

Arrowhead readHead(const CellStyle& cell, const std::string& end, Notes& notes)
{
    std::string_view name = cell.text(end + "Arrow", "none");
    if (name.ends_with("Thin") && name != "blockThin")
        name.remove_suffix(4);
    const auto* found = std::ranges::find(headNames, name, &HeadName::name);
    if (found != headNames.end())
        return cell.flag(end + "Fill", true) ? found->filled : found->hollow;
    notes.add("Arrowheads that we lack, left out", name);
    return Arrowhead::None;
}

/// Heads grow with the stroke in both programs, but not alike. This is draw.io's `endSize` plus the stroke's width,
/// for a head as long as ours is at scale 1.
double headSizeAt(Arrowhead head, double strokeWidth)
{
    const bool diamond = head == Arrowhead::Diamond || head == Arrowhead::HollowDiamond;
    const bool circle = head == Arrowhead::Circle || head == Arrowhead::HollowCircle || head == Arrowhead::HalfCircle;
    return (5.5 + 2.25 * strokeWidth) * (diamond ? 1.4 : circle ? 0.85 : 1);
}

/// The values of `dashPattern` that stand for our named dashes, by `Dash`.
constexpr auto namedPatterns = std::to_array<std::string_view>({"", "", "1 2", "4 2 1 2"});

/// The style has its width and its cap already.
void readDashes(const CellStyle& cell, Style& style)
{
    if (!cell.flag("dashed"))
        return;
    const std::string_view pattern = cell.text("dashPattern");
    std::vector<double> lengths;
    for (std::string_view rest = pattern; !rest.empty() && lengths.size() < mostDashLengths;)
        if (const auto length = parseNumber(takeUntil(rest, ' ')); length && *length >= 0)
            lengths.push_back(*length);
    if (lengths.empty())
        lengths = {3, 3};
    style.dash = lengths.size() >= 4 ? Dash::DashDot : lengths.front() <= 1 ? Dash::Dotted : Dash::Dashed;
    const bool fixed = cell.flag("fixDash");
    if (!fixed && pattern == namedPatterns[static_cast<int>(style.dash)])
        return;
    for (double& length : lengths)
        length *= fixed ? 1 : style.width;
    const bool capped = cell.text("linecap") == "round" || style.lineCap == LineCap::Square;
    style.dashPattern = dashPatternFor(std::move(lengths), style.width, capped ? LineCap::Round : LineCap::Flat);
}

/// A cell that names no cap or join has flat ends and mitres in draw.io. At usual widths our round ones look the same.
void readStroking(const CellStyle& cell, Style& style)
{
    const std::string_view cap = cell.text("linecap");
    style.lineCap = valueNamed<LineCap>(cap == "butt" ? "flat" : cap).value_or(LineCap::Round);
    style.lineJoin = valueNamed<LineJoin>(cell.text("linejoin")).value_or(LineJoin::Round);
    readDashes(cell, style);
}

void writeStroking(StyleText& text, const Style& style)
{
    Stroking stroking = Stroking::of(style);
    if (stroking.cap != LineCap::Round)
        text.set("linecap", nameOf(stroking.cap));
    if (!stroking.isRound())
        text.set("linejoin", nameOf(stroking.join));
    if (!stroking.isDashed())
        return;
    std::string pattern(namedPatterns[static_cast<int>(style.dash)]);
    if (style.width > 0 && (!stroking.pattern.empty() || stroking.cap == LineCap::Square)) {
        pattern.clear();
        stroking.cap = stroking.cap == LineCap::Round ? LineCap::Flat : stroking.cap; // As draw.io will draw it.
        for (const double length : stroking.dashLengths(style.width))
            pattern += (pattern.empty() ? "" : " ") + formatNumber(roundToDecimals(length / style.width, 6));
    }
    text.add("dashed=1;");
    if (!pattern.empty())
        text.set("dashPattern", pattern);
}

double fractionIn(const CellStyle& cell, std::string_view percentKey)
{
    return std::clamp(cell.number(percentKey, 100) / 100, 0.0, 1.0);
}

void writeColor(StyleText& text, std::string_view colorKey, std::string_view opacityKey, Color color)
{
    text.set(colorKey, color.hex().substr(0, 7));
    if (color.visible())
        text.setUnless(opacityKey, roundToDecimals(color.alpha / 2.55, 1), 100);
}

} // namespace

Style styleOfCell(const CellStyle& cell)
{
    Style style;
    style.stroke = cell.color("strokeColor", black).faded(fractionIn(cell, "strokeOpacity"));
    style.width = std::max(cell.number("strokeWidth", 1), 0.0);
    readStroking(cell, style);
    style.fill = cell.color("fillColor", white);
    if (const Color second = cell.color("gradientColor", {}, white); second.visible() && style.fill.visible())
        style.fill = style.fill.mixed(second, 0.5);
    if (const auto pattern = cell.text("fillStyle", "auto");
        style.fill.visible() && pattern != "solid" && (pattern != "auto" || cell.flag("sketch")))
        style.fill = style.fill.mixed(white, 0.5); // Hatching becomes a tint.
    style.fill = style.fill.faded(fractionIn(cell, "fillOpacity"));

    // draw.io's opacity leaves the text alone, and ours does not.
    const double opacity = fractionIn(cell, "opacity");
    if (opacity == fractionIn(cell, "textOpacity") || cell.text("shape") == "image") {
        style.opacity = opacity;
    } else {
        style.stroke = style.stroke.faded(opacity);
        style.fill = style.fill.faded(opacity);
    }
    readTextStyle(cell, style);
    return style;
}

void readTextStyle(const CellStyle& cell, Style& style)
{
    const int fontBits = static_cast<int>(cell.number("fontStyle"));
    const Color color = cell.color("fontColor", black);
    style.font = fontFromCss(cell.text("fontFamily"));
    style.fontSize = std::clamp(cell.number("fontSize", 12), 1.0, rangeOf(&Style::fontSize).most);
    style.textColor = cell.text("fontColor") == "none" ? black : color;
    style.textBackground = cell.color("labelBackgroundColor", {}, white);
    if (style.opacity == 1)
        for (Color* paint : {&style.textColor, &style.textBackground})
            *paint = paint->faded(fractionIn(cell, "textOpacity"));
    style.textFlow = textFlowOf(cell);
    style.bold = (fontBits & boldBit) != 0;
    style.italic = (fontBits & italicBit) != 0;
    style.align = valueNamed<Align>(cell.text("align")).value_or(Align::Center);
    style.verticalAlign = valueNamed<VerticalAlign>(cell.text("verticalAlign")).value_or(VerticalAlign::Middle);
    style.textRotation = (cell.flag("horizontal", true) ? 0 : -90) + std::fmod(cell.number("textRotation"), 360);
}

TextFlow textFlowOf(const CellStyle& cell)
{
    const auto* name = std::ranges::find(flowNames, cell.text("textDirection"));
    return name == flowNames.end() ? TextFlow::Across : static_cast<TextFlow>(name - flowNames.begin());
}

void readHeads(const CellStyle& cell, Style& style, Notes& notes)
{
    style.startArrow = readHead(cell, "start", notes);
    style.endArrow = readHead(cell, "end", notes);
    const double opacity = style.opacity == 1 ? fractionIn(cell, "opacity") : 1;
    style.startArrowFill = cell.color("startFillColor", {}).faded(opacity);
    style.endArrowFill = cell.color("endFillColor", {}).faded(opacity);
    // Our two heads have one scale.
    const bool atEnd = style.endArrow != Arrowhead::None;
    const double size = cell.number(atEnd ? "endSize" : "startSize", usualHeadSize) + style.width;
    if (const Arrowhead head = atEnd ? style.endArrow : style.startArrow; head != Arrowhead::None)
        style.arrowScale = roundToDecimals(size / headSizeAt(head, style.width), 2);
}

Style styleOfEdge(const CellStyle& cell, Notes& notes)
{
    Style style = styleOfCell(cell);
    style.cornerRadius = cell.flag("rounded") ? cell.number("arcSize", 20) / 2 : 0;
    readHeads(cell, style, notes);
    if (cell.flag("jumpStyle")) // Its sharp jumps are arcs here, and its "line" is a gap between two ticks.
        style.lineJump =
            cell.text("jumpStyle") == "gap" || cell.text("jumpStyle") == "line" ? LineJump::Gap : LineJump::Arc;

    const std::string_view shape = cell.text("shape", "connector");
    if (shape == "flexArrow" || shape == "arrow") {
        notes.add("Outlined arrows, drawn as thick lines");
        const Color fill = cell.color("fillColor", {}, white);
        style.stroke = fill.visible() && fill != white ? style.fill : style.stroke.mixed(white, 0.5);
        style.width = std::max(cell.number("width", 10), 1.0);
        style.arrowScale = 0.9;
    } else if (shape != "connector" && shape != "filledEdge" && shape != "wire") {
        notes.add("Lines of a kind that we lack, drawn plain", shape);
        if (shape == "link")
            style.startArrow = style.endArrow = Arrowhead::None;
    }
    style.fill = Style{}.fill;
    return style;
}

void noteEffects(const CellStyle& cell, Notes& notes)
{
    if (cell.color("gradientColor", {}, white).visible())
        notes.add("Effects left out", "gradient");
    for (const std::string_view effect :
         {"shadow", "glass", "sketch", "comic", "flowAnimation", "textShadow", "indicatorShape"})
        if (cell.flag(effect))
            notes.add("Effects left out", effect);
    if (cell.color("labelBorderColor", {}, black).visible())
        notes.add("Effects left out", "label border");
    if (cell.color("separatorColor", {}).visible())
        notes.add("Effects left out", "lane separator");
    if (const auto pattern = cell.text("fillStyle", "auto"); pattern != "auto" && pattern != "solid")
        notes.add("Effects left out", "hatching");
    if (cell.has("fontSource"))
        notes.add("Fonts that are only an address", cell.text("fontFamily"));
    for (const std::string_view key : {"fillColor", "strokeColor", "fontColor", "labelBackgroundColor"})
        if (const auto value = cell.text(key, "default");
            value != "default" && !value.ends_with("Color") && !parseColor(value))
            notes.add("Colours not understood, left as the default", value);
    if (cell.text("taskMarker", "abstract") != "abstract")
        notes.add("Small marks on shapes, left out", cell.text("taskMarker"));
    for (const std::string_view mark :
         {"isLoopSub", "isLoopStandard", "isLoopMultiParallel", "isLoopMultiSeq", "isLoopComp", "isAdHoc", "grIcon"})
        if (cell.flag(mark))
            notes.add("Small marks on shapes, left out", mark);
}

void writeAppearance(StyleText& text, const Style& style)
{
    writeColor(text, "strokeColor", "strokeOpacity", style.stroke);
    text.setUnless("strokeWidth", style.width, 1);
    writeStroking(text, style);
    text.setUnless("opacity", style.opacity * 100, 100).setUnless("textOpacity", style.opacity * 100, 100);

    if (!style.font.empty())
        text.set("fontFamily", style.font);
    text.set("fontSize", style.fontSize).set("fontColor", cssColorOf(style.textColor));
    if (style.textFlow != TextFlow::Across)
        text.set("textDirection", flowNames[static_cast<int>(style.textFlow)]);
    text.setUnless("fontStyle", (style.bold ? boldBit : 0) | (style.italic ? italicBit : 0), 0);
}

void writeCorners(StyleText& text, double radius)
{
    if (radius > 0)
        text.add("rounded=1;absoluteArcSize=1;").set("arcSize", 2 * radius);
}

void writeFill(StyleText& text, Color fill)
{
    writeColor(text, "fillColor", "fillOpacity", fill);
}

void writeHeads(StyleText& text, const Style& style)
{
    for (const auto& [end, head] :
         {std::pair<std::string, Arrowhead>{"start", style.startArrow}, {"end", style.endArrow}}) {
        const auto fits = [wanted = head](const HeadName& row) { return row.filled == wanted || row.hollow == wanted; };
        const HeadName& row = *std::ranges::find_if(headNames, fits);
        const double size = std::max(style.arrowScale * headSizeAt(head, style.width) - style.width, 1.0);
        text.set(end + "Arrow", row.name == "diamond" ? "diamondThin" : row.name);
        if (head != Arrowhead::None)
            text.set(end + "Fill", head == row.filled && !row.name.starts_with("ER") ? 1 : 0).set(end + "Size", size);
        if (const Color fill = end == "start" ? style.startArrowFill : style.endArrowFill; fill.visible())
            text.set(end + "FillColor", fill);
    }
}

} // namespace nearside::drawio
