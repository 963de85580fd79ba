#include "core/base/color.h"

#include "core/base/utf8.h"

#include <charconv>
#include <cmath>

namespace nearside {
namespace {

std::uint8_t toChannel(double value)
{
    return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 255.0)));
}

} // namespace

std::optional<Color> Color::fromHex(std::string_view text)
{
    if (equalIgnoringCase(text, "none"))
        return Color{};
    if (!text.starts_with('#'))
        return std::nullopt;
    text.remove_prefix(1);
    std::uint32_t value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr != text.data() + text.size())
        return std::nullopt;
    switch (text.size()) {
    case 3: return rgb(((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11);
    case 6: return rgb(value);
    case 8: return rgb(value >> 8).faded((value & 0xff) / 255.0);
    default: return std::nullopt;
    }
}

std::string Color::hex() const
{
    if (!visible())
        return "none";
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const std::uint8_t channel : {red, green, blue, alpha})
        text += {digits[channel >> 4], digits[channel & 0xf]};
    text.resize(alpha == 255 ? 7 : 9);
    return text;
}

Color Color::mixed(Color other, double amount) const
{
    const auto mix = [amount](double from, double to) { return toChannel(std::lerp(from, to, amount)); };
    return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), mix(alpha, other.alpha)};
}

Color Color::faded(double opacity) const
{
    const Color result{red, green, blue, toChannel(alpha * opacity)};
    return result.visible() ? result : Color{};
}

} // namespace nearside
