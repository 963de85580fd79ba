#pragma once

#include "core/constructing/workbench.h"

// The statements that change a construction which another statement made, such as `SetColor(A, "red")`.
namespace nearside::script {

/// True if it starts like one.
[[nodiscard]] bool isSetting(std::string_view statement);

/// Carries one out. Throws a `plane::Mistake`.
void applySetting(std::string_view statement, Workbench& bench);

/// The statements that make `made`, which is on `bench`, look as much like `wanted` as they can. They are carried out.
[[nodiscard]] std::vector<std::string> settingsToMatch(const Element& made, const Element& wanted, Workbench& bench);

/// A number or an angle as a slider holds it.
[[nodiscard]] plane::Term bareTermOf(double value, plane::Sort sort);

/// Rounded to 14 digits, which takes away what converting it has added: 2 for 1.9999999999999998.
[[nodiscard]] double withoutNoise(double number);

} // namespace nearside::script
