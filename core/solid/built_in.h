#pragma once

#include "core/solid/polyhedron.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace nearside {

/// A number that a built-in solid is made from.
struct Dimension {
    enum class Unit { Count, Length, Degrees };

    std::string_view name;  ///< On the command line.
    std::string_view title; ///< In the pane.
    Unit unit = Unit::Length;
    double least = 1e-6;
    double most = 1e6;
};

/// Values by the names of their dimensions.
using Sizes = std::map<std::string, double, std::less<>>;

/// A solid that can be asked for by name. It stands with its base at the bottom, which is towards +y.
/// Its vertices run round the base from the front left, then round the top, and its apex comes last.
struct BuiltIn {
    std::string_view name;
    std::vector<std::pair<const Dimension*, double>> dimensions; ///< With their usual values.
    Polyhedron (*build)(const Sizes& complete);

    /// Sizes that are left out have their usual values. Throws `Error` for any that make no solid of this name.
    [[nodiscard]] Polyhedron make(const Sizes& sizes = {}) const;
    /// The sizes from which `make` gives `solid`, if there are any.
    [[nodiscard]] std::optional<Sizes> sizesOf(const Polyhedron& solid) const;
};

[[nodiscard]] std::span<const Dimension* const> allDimensions();
/// The first is the standard cube.
[[nodiscard]] std::span<const BuiltIn> builtIns();
/// Takes any letter case, and "regular" before the name of a regular solid. Null if there is none.
[[nodiscard]] const BuiltIn* findBuiltIn(std::string_view name);

} // namespace nearside
