#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nearside {

/// An sRGB colour. `Color{}` is none: nothing is painted with it.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    /// The opaque colour 0xRRGGBB.
    [[nodiscard]] static constexpr Color rgb(std::uint32_t value)
    {
        return {static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
                static_cast<std::uint8_t>(value), 255};
    }

    /// "none", "#rrggbb" or "#rrggbbaa".
    [[nodiscard]] std::string hex() const;

    [[nodiscard]] constexpr bool visible() const { return alpha > 0; }
    /// How light it looks, from 0 to 255, whatever its alpha.
    [[nodiscard]] constexpr double luma() const { return 0.299 * red + 0.587 * green + 0.114 * blue; }
    /// This colour at 0, `other` at 1.
    [[nodiscard]] Color mixed(Color other, double amount) const;
    /// What is seen where this colour is painted on `paper`.
    [[nodiscard]] Color over(Color paper) const { return paper.mixed({red, green, blue, 255}, alpha / 255.0); }
    /// This colour with its alpha multiplied by `opacity`.
    [[nodiscard]] Color faded(double opacity) const;

    bool operator==(const Color&) const = default;
};

inline constexpr Color white = Color::rgb(0xffffff);
inline constexpr Color black = Color::rgb(0x000000);

} // namespace nearside
