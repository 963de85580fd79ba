#include "core/base/color.h"

#include <algorithm>
#include <cmath>

namespace nearside {
namespace {

std::uint8_t toChannel(double value)
{
    return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 255.0)));
}

} // namespace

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
