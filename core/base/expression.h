#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace nearside {

/// A word that may follow a number, such as "cm", and what it multiplies the number by.
struct Suffix {
    std::string_view name; ///< In lower case.
    double factor = 1;
};

/// The value of typed arithmetic, such as "350+12*2" or "(2,5-1)/3", or nothing if it is malformed or not finite.
/// "1,250" could mean two things, and so gives nothing too.
/// A suffix takes any letter case and applies to the whole of its product, so "3/4 in" is three quarters of an inch.
[[nodiscard]] std::optional<double> evaluate(std::string_view typed, std::span<const Suffix> suffixes);

/// The same for a plain number or an angle, which may have a degree sign.
[[nodiscard]] std::optional<double> evaluate(std::string_view typed);

} // namespace nearside
