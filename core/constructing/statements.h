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

/// True if a statement with no `in` counts in the present `axes`. Only what would come out otherwise in the page's
/// coordinates does.
[[nodiscard]] bool countsInAxes(const plane::Term& term, plane::Sort sort, const plane::Value& axes);

/// `term` as it must be typed while `axes` count: with `in …` just where that is not taken for granted.
/// `isInThem` says whether it ends with those axes.
[[nodiscard]] plane::Term typedWithin(const plane::Value& axes, plane::Term term, plane::Sort sort, bool isInThem);

/// The axes in whose coordinates the construction is defined. Empty for none.
[[nodiscard]] Id axesOf(const ConstructionBody& construction);

} // namespace nearside
