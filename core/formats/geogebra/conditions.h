#pragma once

#include "core/formats/geogebra/objects.h"

// We have no truth values, so a condition is settled once, as things stand.
namespace nearside::geogebra {

/// For checkboxes and comparisons of numbers, joined by ¬, ∧ and ∨. Nothing for any other condition.
[[nodiscard]] std::optional<bool> truthOf(std::string_view condition, Objects& objects);

/// The argument that an `If` now comes to.
[[nodiscard]] std::optional<std::string_view> branchTaken(std::span<const std::string_view> arguments,
                                                          Objects& objects);

/// The graph of `formula`. If that is an `If` of ranges of the variable, there is one graph for each range. Empty for
/// what we cannot work out.
[[nodiscard]] std::vector<Recipe> graphsOf(std::string_view formula, std::string_view variable, Objects& objects);

} // namespace nearside::geogebra
