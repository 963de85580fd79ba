#pragma once

#include <numbers>
#include <optional>
#include <string>
#include <string_view>

namespace nearside {

[[nodiscard]] constexpr double toRadians(double degrees)
{
    return degrees * (std::numbers::pi / 180);
}

[[nodiscard]] constexpr double toDegrees(double radians)
{
    return radians * (180 / std::numbers::pi);
}

/// Appends the shortest text that reads back as exactly `value`, whatever the locale.
void appendNumber(std::string& text, double value);
[[nodiscard]] std::string formatNumber(double value);

/// The finite number that `text` holds, with nothing but spaces around it.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

[[nodiscard]] double roundToDecimals(double value, int decimals);

} // namespace nearside
