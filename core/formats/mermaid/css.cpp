#include "core/formats/mermaid/css.h"

#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/encoding/css_color.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/foreign/lookup.h"
#include "core/graph/looks.h"

#include <cmath>

namespace nearside::mermaid {
namespace {

/// Calls `visit(&Css::field, &Style::field)` for each property that means the same in both.
void forEachCssField(const auto& visit)
{
    visit(&Css::fill, &Style::fill);
    visit(&Css::stroke, &Style::stroke);
    visit(&Css::textColor, &Style::textColor);
    visit(&Css::width, &Style::width);
    visit(&Css::dash, &Style::dash);
    visit(&Css::opacity, &Style::opacity);
    visit(&Css::cornerRadius, &Style::cornerRadius);
    visit(&Css::font, &Style::font);
    visit(&Css::fontSize, &Style::fontSize);
    visit(&Css::bold, &Style::bold);
    visit(&Css::italic, &Style::italic);
    visit(&Css::align, &Style::align);
}

/// SVG needs no unit.
std::optional<double> pixelsOf(std::string_view length)
{
    const auto number = parseNumber(length);
    return number ? number : drawio::cssLength(length, Style{}.fontSize);
}

std::optional<double> lengthFor(double Style::* field, std::string_view value)
{
    const Range range = rangeOf(field);
    const auto length = pixelsOf(value);
    return length ? std::optional(std::clamp(*length, range.least, range.most)) : std::nullopt;
}

std::optional<double> fractionOf(std::string_view value)
{
    const bool isPercentage = value.ends_with('%');
    const auto number = parseNumber(value.substr(0, value.size() - (isPercentage ? 1 : 0)));
    return number ? std::optional(std::clamp(*number / (isPercentage ? 100 : 1), 0.0, 1.0)) : std::nullopt;
}

Dash dashLike(std::string_view lengths)
{
    constexpr double longestDot = 2;
    std::vector<double> numbers;
    for (const std::string_view word : drawio::wordsOf(lengths))
        numbers.push_back(pixelsOf(word.substr(0, word.find('\\'))).value_or(0));
    if (numbers.empty() || numbers[numbers.size() > 1 ? 1 : 0] <= 0)
        return Dash::Solid;
    return numbers.size() > 3 && numbers[0] != numbers[2] ? Dash::DashDot
           : numbers[0] <= longestDot                     ? Dash::Dotted
                                                          : Dash::Dashed;
}

void hideIf(Css& css, bool isHidden)
{
    if (isHidden)
        css.opacity = 0;
}

void readExtent(Css& css, std::string_view value)
{
    if (pixelsOf(value) == 0)
        css.flattened = true;
}

using Text = std::string_view;

constexpr auto cssProperties = std::to_array<Meaning<void (*)(Css&, Text)>>({
    {"fill", [](Css& css, Text value) { css.fill = parseColor(value); }},
    {"stroke", [](Css& css, Text value) { css.stroke = parseColor(value); }},
    {"color", [](Css& css, Text value) { css.textColor = value == "none" ? std::nullopt : parseColor(value); }},
    {"fill-opacity", [](Css& css, Text value) { css.fillOpacity = fractionOf(value); }},
    {"stroke-width", [](Css& css, Text value) { css.width = lengthFor(&Style::width, value); }},
    {"stroke-dasharray", [](Css& css, Text value) { css.dash = dashLike(value); }},
    {"opacity", [](Css& css, Text value) { css.opacity = fractionOf(value); }},
    {"display", [](Css& css, Text value) { hideIf(css, value == "none"); }},
    {"visibility", [](Css& css, Text value) { hideIf(css, value == "hidden"); }},
    {"rx", [](Css& css, Text value) { css.cornerRadius = lengthFor(&Style::cornerRadius, value); }},
    {"ry", [](Css& css, Text value) { css.cornerRadius = lengthFor(&Style::cornerRadius, value); }},
    {"font-family", [](Css& css, Text value) { css.font = drawio::fontFromCss(value); }},
    {"font-size", [](Css& css, Text value) { css.fontSize = lengthFor(&Style::fontSize, value); }},
    {"font-weight", [](Css& css, Text value) { css.bold = value.starts_with("bold") || parseNumber(value) >= 600; }},
    {"font-style", [](Css& css, Text value) { css.italic = value == "italic" || value == "oblique"; }},
    {"text-align", [](Css& css, Text value) { css.align = valueNamed<Align>(value); }},
    {"width", readExtent},
    {"height", readExtent},
});

bool seesDeclaration(Scanner in)
{
    in.skipSpaces();
    const bool hasKey = !in.takeWhile([](char c) { return isAsciiWord(c) || c == '-'; }).empty();
    in.skipSpaces();
    return hasKey && in.sees(":") && !in.sees("::");
}

/// A comma belongs to the value, as in `rgb(1, 2, 3)` or `5, 5`, unless another declaration follows it.
std::string_view takeCssValue(Scanner& in)
{
    const std::size_t start = in.position();
    for (; in.peek() != '\n' && in.peek() != ';' && !in.sees("%%"); in.advance()) {
        if (in.peek() != ',')
            continue;
        Scanner ahead = in;
        ahead.advance();
        if (seesDeclaration(ahead) || ahead.atStatementEnd())
            break;
    }
    const std::string_view value = in.since(start);
    return trimmed(value.substr(0, value.find('!')));
}

} // namespace

void Css::add(const Css& later)
{
    const auto take = [&](auto field, auto... /*inStyle*/) {
        if (later.*field)
            this->*field = later.*field;
    };
    forEachCssField(take);
    take(&Css::fillOpacity);
    take(&Css::flattened);
}

void Css::applyTo(Element& element) const
{
    if (*this == Css{})
        return;
    Style& style = element.style.edit();
    const Color fillBefore = style.fill;
    forEachCssField([&](auto field, auto inStyle) { style.*inStyle = (this->*field).value_or(style.*inStyle); });
    style.fill = element.kind() == Kind::Line ? fillBefore : style.fill.faded(fillOpacity.value_or(1));
    if (style.fill != fillBefore && !textColor && textColorOn(style.fill) == white)
        style.textColor = white;
}

Css takeCss(Scanner& in, Notes& notes)
{
    Css css;
    while (!in.atStatementEnd()) {
        const std::string_view key = in.takeText(":,;");
        const auto read = meaningOf(key, cssProperties);
        Css one;
        if (const std::string_view value = in.take(":") ? takeCssValue(in) : ""; read && !value.empty())
            (*read)(one, value);
        if (one == Css{} && !key.empty())
            notes.add("Style properties, ignored", key);
        css.add(one);
        Scanner ahead = in;
        if (ahead.take(",") || (ahead.take(";") && seesDeclaration(ahead)))
            in = ahead;
    }
    return css;
}

std::string cssFor(const Style& style, const Style& usual, bool drawnByHand, CssNumbers numbers)
{
    if (style.opacity == 0)
        return "opacity:0";
    static const Style plain;
    const auto differs = [&](auto field) {
        return style.*field != usual.*field && !(drawnByHand && style.*field == plain.*field);
    };
    std::string css;
    const auto declare = [&](std::string_view key, const std::string& value) {
        css.append(css.empty() ? "" : ",").append(key).append(":").append(value);
    };
    const bool isWhole = numbers == CssNumbers::OneWhole;
    const auto pixels = [&](double length) {
        return formatNumber(isWhole ? std::ceil(length) : roundToDecimals(length, 2)) + "px";
    };
    const auto dashLengths = isWhole ? std::array{"0", "5", "2", "8"} : std::array{"0", "5 5", "2 2", "8 3 2 3"};
    if (differs(&Style::fill))
        declare("fill", style.fill.hex());
    if (differs(&Style::stroke))
        declare("stroke", style.stroke.hex());
    if (differs(&Style::width))
        declare("stroke-width", pixels(style.width));
    if (const Dash dash = style.dashPattern.empty() ? style.dash : Dash::Dashed; dash != usual.dash)
        declare("stroke-dasharray", dashLengths[static_cast<std::size_t>(dash)]);
    if (differs(&Style::textColor) || (differs(&Style::fill) && textColorOn(style.fill) == white))
        declare("color", drawio::cssColorOf(style.textColor));
    if (differs(&Style::opacity) && !isWhole)
        declare("opacity", formatNumber(std::max(0.01, roundToDecimals(style.opacity, 2))));
    if (differs(&Style::font) && (style.font == "serif" || style.font == "monospace"))
        declare("font-family", style.font);
    if (differs(&Style::fontSize))
        declare("font-size", pixels(style.fontSize));
    if (differs(&Style::bold))
        declare("font-weight", style.bold ? "bold" : "normal");
    if (differs(&Style::italic))
        declare("font-style", style.italic ? "italic" : "normal");
    if (differs(&Style::align) && !drawnByHand)
        declare("text-align", std::string(nameOf(style.align)));
    if (differs(&Style::cornerRadius) && !drawnByHand)
        declare("rx", pixels(style.cornerRadius) + ",ry:" + pixels(style.cornerRadius));
    // Nor does a class diagram take a dash in the first key.
    return isWhole && css.find('-') < css.find(':') ? "fill:" + style.fill.hex() + ',' + css : css;
}

} // namespace nearside::mermaid
