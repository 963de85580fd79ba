#include "core/formats/drawio/html_format.h"

#include "core/base/number.h"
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
    const std::array<std::pair<std::string_view, double>, 5> units{
        {{"px", 1}, {"pt", 96.0 / 72}, {"rem", 16}, {"em", outer}, {"%", outer / 100}}};
    for (const auto& [unit, pixels] : units)
        if (text.ends_with(unit))
            if (const auto count = parseNumber(text.substr(0, text.size() - unit.size())))
                return *count * pixels;
    return std::nullopt;
}

double fontSizeWithin(const HtmlTag& tag, double outer)
{
    double size = outer;
    if (tag.isOneOf(" h1 h2 h3 h4 h5 h6 "))
        size *= headingScales[tag.name[1] - '1'];
    else if (tag.isOneOf(" small big "))
        size *= tag.name == "big" ? 1.2 : 0.83;
    else if (const auto step = parseNumber(tag["size"]); step && tag.name == "font")
        size = legacySizes[static_cast<int>(std::clamp(*step, 1.0, 7.0)) - 1];
    const Range range = rangeOf(&Style::fontSize);
    return roundToDecimals(std::clamp(cssFontSize(tag["font-size"], outer).value_or(size), range.least, range.most), 2);
}

void applyName(const HtmlTag& tag, TextFormat& format)
{
    if (tag.isOneOf(" b strong th h1 h2 h3 h4 h5 h6 "))
        format.bold = true;
    if (tag.isOneOf(" i em cite var "))
        format.italic = true;
    if (tag.isOneOf(" code pre tt kbd samp "))
        format.font = "monospace";
    if (tag.isOneOf(" sub sup "))
        format.script = tag.name == "sub" ? Script::Sub : Script::Super;
    if (tag.name == "center")
        format.align = Align::Center;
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
        format.italic = slant != "normal";
    for (const auto lines : {tag["text-decoration"], tag["text-decoration-line"]}) {
        format.underline |= lines.find("underline") != std::string_view::npos;
        format.strikeOut |= lines.find("line-through") != std::string_view::npos;
    }
    if (const auto color = parseThemedColor(tag["color"]))
        format.color = color;
    for (const auto families : {tag["face"], tag["font-family"]})
        if (!families.empty() && families != "inherit")
            format.font = fontFromCss(families);
    if (tag.isOneOf(" span font b i u strong em a ")) // Only a block can be aligned.
        return;
    for (const auto side : {tag["align"], tag["text-align"]}) {
        if (const auto align = valueNamed<Align>(side))
            format.align = align;
        else if (side == "justify" || side == "start")
            format.align = Align::Left;
    }
}

} // namespace

TextFormat formatWithin(const HtmlTag& tag, TextFormat format, const Style& style)
{
    format.fontSize = fontSizeWithin(tag, format.fontSize.value_or(style.fontSize));
    applyName(tag, format);
    applyProperties(tag, format);
    dropRepeats(format, style);
    return format;
}

double leadingMarginOf(std::string_view html, double fontSize)
{
    if (!html.starts_with('<'))
        return 0;
    html.remove_prefix(1);
    const HtmlTag tag = takeTag(html);
    const double size = fontSizeWithin(tag, fontSize);
    if (std::string_view stated = tag[tag["margin-top"].empty() ? "margin" : "margin-top"]; !stated.empty())
        return std::clamp(cssFontSize(takeWord(stated, " "), size).value_or(0), 0.0, 10 * size);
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

std::string fontFromCss(std::string_view families)
{
    constexpr std::size_t longestName = 100;
    std::string name(trimmed(firstCharacters(takeUntil(families, ','), longestName)));
    std::erase_if(name, [](char c) { return c == '"' || c == '\''; });
    const bool usual = equalIgnoringCase(name, "Helvetica") || name == "sans-serif" || name == "default";
    return usual ? std::string() : name;
}

std::string cssFontOf(std::string_view font)
{
    return font.empty() ? "Helvetica" : std::string(font);
}

} // namespace nearside::drawio
