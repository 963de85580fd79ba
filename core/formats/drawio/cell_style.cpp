#include "core/formats/drawio/cell_style.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/encoding/css_color.h"

#include <array>
#include <charconv>
#include <cmath>
#include <ranges>

namespace nearside::drawio {
namespace {

struct NamedStyle {
    std::string_view name;
    std::string_view keys;
};

constexpr auto namedStyles = std::to_array<NamedStyle>({
    {"text", "fillColor=none;strokeColor=none;align=left;verticalAlign=top"},
    {"edgeLabel", "text;labelBackgroundColor=default;fontSize=11"},
    {"label", "fontStyle=1;align=left;spacingLeft=52;imageWidth=42;imageHeight=42;rounded=1"},
    {"icon", "rounded=1;imageAlign=center;imageWidth=48;imageHeight=48;verticalLabelPosition=bottom;verticalAlign=top;"
             "labelBackgroundColor=default;spacing=0;spacingTop=6"},
    {"group", "fillColor=none;strokeColor=none;verticalAlign=top;group=1"},
    {"swimlane", "shape=swimlane;fontStyle=1;startSize=23"},
    {"ellipse", "shape=ellipse;perimeter=ellipsePerimeter"},
    {"rhombus", "shape=rhombus;perimeter=rhombusPerimeter"},
    {"triangle", "shape=triangle;perimeter=trianglePerimeter"},
    {"line", "shape=line;strokeWidth=4;labelBackgroundColor=default;verticalAlign=top;spacingTop=8"},
    {"image", "shape=image;labelBackgroundColor=default;verticalAlign=top;verticalLabelPosition=bottom"},
    {"roundImage", "image"},
    {"rhombusImage", "image"},
    {"arrow", "shape=arrow;edgeStyle=none;fillColor=default"},
    {"gray", "fillColor=#f5f5f5;gradientColor=#b3b3b3;strokeColor=#666666"},
    {"blue", "fillColor=#dae8fc;gradientColor=#7ea6e0;strokeColor=#6c8ebf"},
    {"green", "fillColor=#d5e8d4;gradientColor=#97d077;strokeColor=#82b366"},
    {"turquoise", "fillColor=#d5e8d4;gradientColor=#67ab9f;strokeColor=#6a9153"},
    {"yellow", "fillColor=#fff2cc;gradientColor=#ffd966;strokeColor=#d6b656"},
    {"orange", "fillColor=#ffcd28;gradientColor=#ffa500;strokeColor=#d79b00"},
    {"red", "fillColor=#f8cecc;gradientColor=#ea6b66;strokeColor=#b85450"},
    {"pink", "fillColor=#e6d0de;gradientColor=#b5739d;strokeColor=#996185"},
    {"purple", "fillColor=#e1d5e7;gradientColor=#8c6c9c;strokeColor=#9673a6"},
});

std::string_view keysOfNamedStyle(std::string_view name)
{
    constexpr std::string_view withoutShadow = "plain-";
    if (name.starts_with(withoutShadow))
        name.remove_prefix(withoutShadow.size());
    const auto* found = std::ranges::find(namedStyles, name, &NamedStyle::name);
    return found == namedStyles.end() ? std::string_view{} : found->keys;
}

} // namespace

CellStyle::CellStyle(std::string_view defaults, std::string_view text, const CellStyle& parent)
{
    read(defaults, parent);
    read(text, parent);
}

void CellStyle::read(std::string_view text, const CellStyle& parent)
{
    while (!text.empty()) {
        std::string_view entry = takeUntil(text, ';');
        if (text.starts_with("base64,")) // The semicolon belongs to a data URL.
            entry = {entry.data(), entry.size() + 1 + takeUntil(text, ';').size()};
        if (entry.find('=') == std::string_view::npos) {
            read(keysOfNamedStyle(trimmed(entry)), parent);
            continue;
        }
        const std::string_view key = trimmed(takeUntil(entry, '='));
        if (entry == "swimlane" && key.ends_with("Color"))
            entries_.emplace_back(key, parent.text("fillColor"));
        else
            entries_.emplace_back(key, entry == "inherit" ? parent.text(key) : trimmed(entry));
    }
}

std::string_view CellStyle::text(std::string_view key, std::string_view fallback) const
{
    for (const auto& [name, value] : entries_ | std::views::reverse)
        if (name == key)
            return value.empty() ? fallback : value;
    return fallback;
}

double CellStyle::number(std::string_view key, double fallback) const
{
    return leadingNumber(text(key), fallback);
}

bool CellStyle::flag(std::string_view key, bool fallback) const
{
    const std::string_view value = text(key);
    return value.empty() ? fallback : value != "0" && value != "false" && value != "none";
}

Color CellStyle::color(std::string_view key, Color fallback, Color usual) const
{
    const std::string_view value = text(key);
    if (value == "fillColor" || value == "strokeColor" || value == "fontColor")
        return parseColor(text(value)).value_or(value == "fillColor" ? white : black);
    return value.empty() ? fallback : parseColor(value).value_or(usual);
}

double leadingNumber(std::string_view text, double fallback)
{
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double value = 0;
    const bool read = std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc{};
    return read && std::abs(value) <= limits::coordinate ? value : fallback;
}

std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

StyleText& StyleText::add(std::string_view keys)
{
    text_ += keys;
    return *this;
}

StyleText& StyleText::set(std::string_view key, std::string_view value)
{
    add(key).add("=");
    std::ranges::remove_copy(value, std::back_inserter(text_), ';'); // There is no way to escape one.
    return add(";");
}

StyleText& StyleText::set(std::string_view key, double value)
{
    return set(key, formatNumber(roundToDecimals(value, 9)));
}

StyleText& StyleText::set(std::string_view key, Color color)
{
    return set(key, color.hex());
}

StyleText& StyleText::setUnless(std::string_view key, double value, double usual)
{
    return std::abs(value - usual) < 1e-6 ? *this : set(key, value);
}

} // namespace nearside::drawio
