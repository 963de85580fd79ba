#include "core/formats/drawio/html_format.h"

#include "core/base/number.h"
#include "core/encoding/css_color.h"
#include "core/formats/drawio/cell_style.h"
#include "core/formats/drawio/html_text.h"

namespace nearside::drawio {
namespace {

/// For `<font size>` from 1 to 7.
constexpr std::array<double, 7> legacySizes{10, 13, 16, 18, 24, 32, 48};
constexpr auto sizeWords =
    std::to_array<std::string_view>({"x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large"});
/// For `<h1>` to `<h6>`, in the size of the text round them.
constexpr std::array<double, 6> headingScales{2, 1.5, 1.17, 1, 0.83, 0.67};

std::optional<double> cssFontSize(std::string_view text, double outer)
{
    if (const auto* word = std::ranges::find(sizeWords, text); word != sizeWords.end())
        return legacySizes[word - sizeWords.begin()];
    if (text == "xx-small")
        return 9;
    if (text == "smaller" || text == "larger")
        return text == "larger" ? outer * 1.2 : outer / 1.2;
    return cssLength(text, outer);
}

/// The tag with its `font`, as in "italic bold 12px/1.5 Georgia", spelled out as separate properties.
HtmlTag withFontSpelledOut(HtmlTag tag)
{
    const std::string font(tag["font"]);
    for (std::string_view rest = font; !rest.empty();) {
        std::string_view entry = takeUntil(rest, ' ');
        const std::string_view word = takeUntil(entry, '/');
        if (cssFontSize(word, 1)) {
            tag.properties.emplace("font-size", word);
            tag.properties.emplace("font-family", rest);
            break;
        }
        if (word == "italic" || word == "oblique")
            tag.properties.emplace("font-style", word);
        else if (word.starts_with("bold") || parseNumber(word))
            tag.properties.emplace("font-weight", word);
    }
    return tag;
}

/// With a sign, the step counts from 3.
double legacySize(std::string_view step)
{
    const double number = leadingNumber(step, 3) + (step.starts_with('+') || step.starts_with('-') ? 3 : 0);
    return legacySizes[static_cast<int>(std::clamp(number, 1.0, 7.0)) - 1];
}

double fontSizeWithin(const HtmlTag& tag, double outer)
{
    double size = outer;
    if (tag.isOneOf(" h1 h2 h3 h4 h5 h6 "))
        size *= headingScales[tag.name[1] - '1'];
    else if (tag.isOneOf(" small big "))
        size *= tag.name == "big" ? 1.2 : 0.83;
    else if (const std::string_view step = tag["size"]; !step.empty() && tag.name == "font")
        size = legacySize(step);
    const Range range = rangeOf(&Style::fontSize);
    return roundToDecimals(std::clamp(cssFontSize(tag["font-size"], outer).value_or(size), range.least, range.most), 2);
}

void applyName(const HtmlTag& tag, TextFormat& format)
{
    if (tag.isOneOf(" b strong th h1 h2 h3 h4 h5 h6 "))
        format.bold = true;
    if (tag.isOneOf(" i em cite var dfn address "))
        format.italic = true;
    if (tag.isOneOf(" code pre tt kbd samp "))
        format.font = "monospace";
    if (tag.isOneOf(" sub sup "))
        format.script = tag.name == "sub" ? Script::Sub : Script::Super;
    if (tag.name == "center")
        format.align = Align::Center;
    if (tag.name == "mark")
        std::tie(format.color, format.highlight) = std::pair(black, Color::rgb(0xffff00));
    const bool link = tag.name == "a" && !tag["href"].empty();
    if (link)
        format.color = Color::rgb(0x0000ee);
    format.underline |= link || tag.isOneOf(" u ins ");
    format.strikeOut |= tag.isOneOf(" s strike del ");
}

void applyProperties(const HtmlTag& tag, TextFormat& format)
{
    if (const auto weight = tag["font-weight"]; !weight.empty() && weight != "inherit")
        format.bold = weight.starts_with("bold") || parseNumber(weight).value_or(0) >= 600;
    if (const auto slant = tag["font-style"]; !slant.empty() && slant != "inherit")
        format.italic = slant == "italic" || slant.starts_with("oblique");
    for (const auto lines : {tag["text-decoration"], tag["text-decoration-line"]}) {
        format.underline &= !(lines.starts_with("none") && tag.name == "a");
        format.underline |= lines.find("underline") != std::string_view::npos;
        format.strikeOut |= lines.find("line-through") != std::string_view::npos;
    }
    if (const auto rise = tag["vertical-align"]; rise == "sub" || rise == "super")
        format.script = rise == "sub" ? Script::Sub : Script::Super;
    for (const auto families : {tag["face"], tag["font-family"]})
        if (!families.empty() && families != "inherit")
            format.font = fontFromCss(families);
}

void applyColors(const HtmlTag& tag, TextFormat& format, const Style& style)
{
    if (const auto color = parseColor(tag["color"]); color && tag["color"] != "none")
        format.color = color;
    format.highlight = backgroundOf(tag).value_or(format.highlight);
    if (const std::string_view stated = tag["opacity"]; !stated.empty()) {
        const double opacity = std::clamp(leadingNumber(stated, 1) / (stated.ends_with('%') ? 100 : 1), 0.0, 1.0);
        format.color = format.color.value_or(style.textColor).faded(opacity);
        format.highlight = format.highlight.faded(opacity);
    }
}

void applyAlignment(const HtmlTag& tag, TextFormat& format)
{
    for (const auto side : {tag["align"], tag["text-align"]}) {
        if (const auto align = valueNamed<Align>(side))
            format.align = align;
        else if (side == "justify" || side == "start")
            format.align = Align::Left;
        else if (side == "end")
            format.align = Align::Right;
    }
}

} // namespace

TextFormat formatWithin(const HtmlTag& tag, TextFormat format, const Style& style)
{
    if (tag.has("font")) {
        HtmlTag spelledOut = withFontSpelledOut(tag);
        spelledOut.properties.erase("font");
        return formatWithin(spelledOut, std::move(format), style);
    }
    format.fontSize = fontSizeWithin(tag, format.fontSize.value_or(style.fontSize));
    applyName(tag, format);
    applyProperties(tag, format);
    applyColors(tag, format, style);
    if (tag.isBlock() || tag.isOneOf(" td th "))
        applyAlignment(tag, format);
    dropRepeats(format, style);
    return format;
}

std::optional<double> cssLength(std::string_view text, double fontSize)
{
    const auto units = std::to_array<std::pair<std::string_view, double>>({{"px", 1},
                                                                           {"pt", 96.0 / 72},
                                                                           {"pc", 16},
                                                                           {"in", 96},
                                                                           {"cm", 96 / 2.54},
                                                                           {"mm", 96 / 25.4},
                                                                           {"rem", 16},
                                                                           {"em", fontSize},
                                                                           {"ex", fontSize / 2},
                                                                           {"%", fontSize / 100}});
    for (const auto& [unit, pixels] : units)
        if (text.ends_with(unit) && parseNumber(text.substr(0, text.size() - unit.size())))
            return leadingNumber(text, 0) * pixels;
    return text == "0" ? std::optional(0.0) : std::nullopt;
}

std::optional<Color> backgroundOf(const HtmlTag& tag)
{
    // The colour is the first or the last of what a `background` lists.
    const std::string_view all = tag["background"];
    const std::string_view first = all.substr(0, all.find('(') < all.find(' ') ? all.find(')') + 1 : all.find(' '));
    const std::string_view last = all.substr(all.rfind(' ', all.ends_with(')') ? all.rfind('(') : all.size()) + 1);
    const std::string_view attribute = tag.isOneOf(" table tr td th ") ? tag["bgcolor"] : "";
    for (const std::string_view stated : {tag["background-color"], all, first, last, attribute})
        if (const auto color = parseColor(stated); color && color->visible())
            return color;
    return std::nullopt;
}

void readOuterTags(std::string_view html, Style& style)
{
    const double usualSpacing = style.lineSpacing;
    double size = style.fontSize;
    std::optional<double> pixels;
    while (html.starts_with('<') && !html.starts_with("</")) {
        html.remove_prefix(1);
        const HtmlTag tag = takeTag(html);
        size = fontSizeWithin(tag, size);
        const auto factor = parseNumber(tag["line-height"]);
        const auto height = cssLength(tag["line-height"], size);
        // Only a block can draw its lines closer together.
        const double spacing = factor.value_or(height.value_or(0) / size);
        if (spacing > (tag.isBlock() ? 0 : usualSpacing)) {
            style.lineSpacing = spacing;
            pixels = factor ? std::nullopt : height;
        }
        style.breakWords |= tag["overflow-wrap"] == "anywhere" || tag["word-break"].starts_with("break-");
    }
    const Range range = rangeOf(&Style::lineSpacing);
    style.lineSpacing =
        roundToDecimals(std::clamp(pixels ? *pixels / size : style.lineSpacing, range.least, range.most), 3);
}

double leadingMarginOf(std::string_view html, double fontSize)
{
    if (!html.starts_with('<'))
        return 0;
    html.remove_prefix(1);
    const HtmlTag tag = takeTag(html);
    const double size = fontSizeWithin(tag, fontSize);
    if (const std::string_view stated = tag.side("margin", "top"); !stated.empty())
        return std::clamp(cssLength(stated, size).value_or(0), 0.0, 10 * size);
    return size * (tag.name == "h1" ? 0.67 : tag.name == "h2" ? 0.83 : tag.isOneOf(" h3 h4 p ul ol ") ? 1 : 0);
}

void dropRepeats(TextFormat& format, const Style& style)
{
    const auto drop = [](auto& own, const auto& usual) {
        if (own == usual)
            own.reset();
    };
    drop(format.bold, style.bold);
    drop(format.italic, style.italic);
    drop(format.color, style.textColor);
    drop(format.fontSize, style.fontSize);
    drop(format.font, style.font);
    drop(format.align, style.align);
}

} // namespace nearside::drawio
