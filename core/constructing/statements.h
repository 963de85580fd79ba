#pragma once

#include "core/constructing/recipe.h"
#include "core/scene/scene.h"

namespace nearside {

/// The statement that defines the construction in `slot`, for a person to read and edit: `M = Midpoint(A, B)`.
/// A plain element that it is built on is spelled `$1`, `$2`, by its place among the inputs, which `Workbench::run`
/// understands when it redefines the construction. So is one that has no name that can be typed.
/// It ends with `in …` unless its coordinates are those of `axes`, or with none the page's.
[[nodiscard]] std::string statementOf(const Scene& scene, Slot slot, const Id& axes = {},
                                      std::optional<int> decimals = {});

/// The axes in whose coordinates the construction is defined. Empty for none.
[[nodiscard]] Id axesOf(const ConstructionBody& construction);

} // namespace nearside
