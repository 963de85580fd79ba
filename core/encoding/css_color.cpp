#include "core/encoding/css_color.h"

#include "core/base/number.h"
#include "core/base/utf8.h"

#include <QColor>

#include <array>
#include <charconv>
#include <cmath>
#include <vector>

namespace nearside {
namespace {

using Channels = std::array<double, 3>;

double clampedToOne(double value)
{
    return std::clamp(value, 0.0, 1.0);
}

Channels fromBytes(Channels rgb)
{
    return {rgb[0] / 255, rgb[1] / 255, rgb[2] / 255};
}

Channels fromHsl(Channels hsl)
{
    const double turns = hsl[0] / 360 - std::floor(hsl[0] / 360);
    const double lightness = clampedToOne(hsl[2] / 100);
    const double swing = clampedToOne(hsl[1] / 100) * std::min(lightness, 1 - lightness);
    // A channel is full within a sixth of a turn of its own hue, and gone a third of a turn away.
    const auto channel = [&](double ownHue) {
        return lightness + swing * std::clamp(3 - 12 * std::abs(std::remainder(turns - ownHue, 1)), -1.0, 1.0);
    };
    return {channel(0), channel(1.0 / 3), channel(2.0 / 3)};
}

Channels fromHwb(Channels hwb)
{
    const double whiteness = clampedToOne(hwb[1] / 100);
    const double grey = whiteness + clampedToOne(hwb[2] / 100);
    Channels rgb = fromHsl({hwb[0], 100, 50});
    for (double& channel : rgb)
        channel = grey >= 1 ? whiteness / grey : channel * (1 - grey) + whiteness;
    return rgb;
}

/// `toLinear` takes `values` to linear sRGB.
Channels gammaEncoded(const std::array<Channels, 3>& toLinear, Channels values)
{
    Channels rgb{};
    std::ranges::transform(toLinear, rgb.begin(), [&](const Channels& row) {
        const double linear = row[0] * values[0] + row[1] * values[1] + row[2] * values[2];
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
    });
    return rgb;
}

Channels fromLab(Channels lab)
{
    const auto expanded = [](double f) { return f > 6.0 / 29 ? f * f * f : (116 * f - 16) * 27 / 24389; };
    const double middle = (lab[0] + 16) / 116;
    return gammaEncoded(
        {{{3.1341360, -1.6173863, -0.4906619}, {-0.9787955, 1.9162546, 0.0334427}, {0.0719554, -0.2289768, 1.4053861}}},
        {0.9642957 * expanded(middle + lab[1] / 500), expanded(middle), 0.8251046 * expanded(middle - lab[2] / 200)});
}

Channels fromOklab(Channels lab)
{
    const auto cone = [&](double a, double b) { return std::pow(lab[0] + a * lab[1] + b * lab[2], 3); };
    return gammaEncoded({{{4.0767417, -3.3077116, 0.2309699},
                          {-1.2684380, 2.6097574, -0.3413194},
                          {-0.0041961, -0.7034186, 1.7076147}}},
                        {cone(0.3963378, 0.2158038), cone(-0.1055613, -0.0638542), cone(-0.0894842, -1.2914855)});
}

/// From lightness, chroma and hue to lightness and two axes.
Channels cartesian(Channels lch)
{
    return {lch[0], lch[1] * std::cos(toRadians(lch[2])), lch[1] * std::sin(toRadians(lch[2]))};
}

struct ColorFunction {
    std::string_view name;
    Channels full; ///< What 100% means.
    Channels (*toSrgb)(Channels);
};

constexpr auto colorFunctions = std::to_array<ColorFunction>({
    {"rgb", {255, 255, 255}, fromBytes},
    {"rgba", {255, 255, 255}, fromBytes},
    {"hsl", {360, 100, 100}, fromHsl},
    {"hsla", {360, 100, 100}, fromHsl},
    {"hwb", {360, 100, 100}, fromHwb},
    {"lab", {100, 125, 125}, fromLab},
    {"lch", {100, 150, 360}, [](Channels lch) { return fromLab(cartesian(lch)); }},
    {"oklab", {1, 0.4, 0.4}, fromOklab},
    {"oklch", {1, 0.4, 360}, [](Channels lch) { return fromOklab(cartesian(lch)); }},
    {"color(srgb", {1, 1, 1}, [](Channels rgb) { return rgb; }},
});

/// An angle comes out in degrees.
std::optional<double> parseChannel(std::string_view word, double full)
{
    constexpr double largest = 1e6; // Its cube must stay finite.
    if (word == "none")
        return 0;
    const auto units = std::to_array<std::pair<std::string_view, double>>(
        {{"%", full / 100}, {"deg", 1}, {"grad", 0.9}, {"rad", toDegrees(1)}, {"turn", 360}, {"", 1}});
    const auto& [unit, size] = *std::ranges::find_if(units, [&](const auto& row) { return word.ends_with(row.first); });
    const auto count = parseNumber(word.substr(0, word.size() - unit.size()));
    return count ? std::optional(std::clamp(*count * size, -largest, largest)) : std::nullopt;
}

/// `text` is in lower case, and lacks its closing bracket.
std::optional<Color> parseColorFunction(std::string_view text)
{
    const std::string_view name = text.substr(0, text.starts_with("color(") ? text.find(' ') : text.find('('));
    const auto* function = std::ranges::find(colorFunctions, trimmed(name), &ColorFunction::name);
    if (function == colorFunctions.end())
        return std::nullopt;

    constexpr std::string_view separators = "(,/ \t\r\n";
    std::vector<double> values;
    for (std::size_t at = name.size(); (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        const auto value = parseChannel(word, values.size() < 3 ? function->full[values.size()] : 1);
        if (!value || values.size() == 4)
            return std::nullopt;
        values.push_back(*value);
        at += word.size();
    }
    if (values.size() < 3)
        return std::nullopt;
    const Channels rgb = function->toSrgb({values[0], values[1], values[2]});
    // A half that arithmetic left a hair short still rounds up.
    const auto byte = [&](int index) { return static_cast<std::uint8_t>(clampedToOne(rgb[index]) * 255 + 0.500001); };
    return Color{byte(0), byte(1), byte(2), 255}.faded(values.size() == 4 ? clampedToOne(values[3]) : 1);
}

/// Reads "rgb", "rrggbb" and "rrggbbaa". Opacity comes last, as in CSS, where Qt would put it first.
std::optional<Color> parseHexDigits(std::string_view digits)
{
    std::uint32_t value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr != digits.data() + digits.size())
        return std::nullopt;
    switch (digits.size()) {
    case 3: return Color::rgb(((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11);
    case 6: return Color::rgb(value);
    case 8: return Color::rgb(value >> 8).faded((value & 0xff) / 255.0);
    default: return std::nullopt;
    }
}

/// What comes before the comma or the bracket that ends a function's argument.
std::string_view firstArgument(std::string_view text)
{
    std::size_t end = 0;
    for (int depth = 0; end < text.size() && (depth > 0 || (text[end] != ',' && text[end] != ')')); ++end)
        depth += (text[end] == '(') - (text[end] == ')');
    return trimmed(text.substr(0, end));
}

/// A diagram has no themes and no variables, so `light-dark(…)` is its first colour, and `var(…)` its fallback.
std::string_view withoutTheming(std::string_view text)
{
    if (constexpr std::string_view pair = "light-dark("; text.starts_with(pair))
        text = firstArgument(text.substr(pair.size()));
    if (!text.starts_with("var("))
        return text;
    const std::size_t comma = text.find(',');
    return comma == std::string_view::npos ? std::string_view{} : firstArgument(text.substr(comma + 1));
}

} // namespace

std::optional<Color> parseColor(std::string_view text)
{
    text = withoutTheming(trimmed(text));
    const bool hasHash = text.starts_with('#');
    if (const auto color = parseHexDigits(text.substr(hasHash ? 1 : 0)))
        return color;
    if (hasHash && text.size() == std::string_view("#rgba").size())
        return parseHexDigits(std::string{text[1], text[1], text[2], text[2], text[3], text[3], text[4], text[4]});
    if (equalIgnoringCase(text, "none"))
        return Color{};
    if (text.ends_with(')'))
        return parseColorFunction(QByteArrayView(text).chopped(1).toByteArray().toLower().toStdString());
    if (equalIgnoringCase(text, "rebeccapurple")) // The one name that Qt lacks.
        return Color::rgb(0x663399);
    // Qt knows the other names, and codes with three or four digits to a channel.
    const QColor known = QColor::fromString(QUtf8StringView(text));
    return known.isValid() ? std::optional(Color::rgb(known.rgb()).faded(known.alphaF())) : std::nullopt;
}

} // namespace nearside
