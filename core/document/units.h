#pragma once

#include "core/base/names.h"

namespace nearside {

inline constexpr double unitsPerInch = 96;

enum class LengthUnit { Px, Mm, Cm, M, In, Pt };

constexpr auto namesOf(LengthUnit)
{
    return std::to_array<std::string_view>({"px", "mm", "cm", "m", "in", "pt"});
}

/// How a page's lengths are typed and shown. What it stores is always in pixels of the paper, 96 to the inch.
struct Units {
    static constexpr double leastScale = 1e-6;
    static constexpr double mostScale = 1e9;

    LengthUnit unit = LengthUnit::Px;
    double scale = 1; ///< Real size over size on paper: 50 for 1:50, and 0.5 for 2:1.

    /// The length on the page of a real `amount` of the unit.
    [[nodiscard]] double toPage(double amount) const;
    [[nodiscard]] double fromPage(double length) const;

    /// Enough to tell apart two lengths that differ by a tenth of a millimetre on paper.
    [[nodiscard]] int usualDecimals() const;
    /// "350 cm" for a length on the page, but just "350" in pixels. It has no trailing zeros.
    [[nodiscard]] std::string text(double length, std::optional<int> decimals = {}) const;
    /// The length on the page of "5 cm", "2,5", "350+12*2" or "1 m + 20 cm", if a file can hold it.
    /// A bare number is in `unit`, and all are real sizes.
    [[nodiscard]] std::optional<double> parse(std::string_view typed) const;

    bool operator==(const Units&) const = default;
};

inline constexpr Units millimetres{LengthUnit::Mm};

/// "1:50" or "2:1".
[[nodiscard]] std::string scaleText(double scale);
/// Reads those, "1/50" and "50". Nothing if it is out of range.
[[nodiscard]] std::optional<double> parseScale(std::string_view typed);

} // namespace nearside
