#pragma once

#include "core/plane/evaluation.h"

#include <functional>

// Reads statements as people type them. Every function here throws a `Mistake`.
namespace nearside::plane {

/// What the names in a text mean.
struct Scope {
    /// The sort of the object of that name, if there is one. Without this, inputs are spelled `$1`, `$2` and so on.
    std::function<std::optional<Sort>(const std::string& name)> sortOf;
    /// `(2; 1)` is a distance and an angle, as in GeoGebra's files. Otherwise only `(2; 30°)` is.
    bool semicolonIsPolar = false;
};

struct Statement {
    std::string name; ///< Empty if it gives none.
    Term term;
    std::vector<std::string> inputs; ///< The names that it uses, each once. None if it spells them `$1`.
    bool isEquation = false;         ///< It began with `y =`.
};

/// `M = Midpoint(A, B)`, `f(x) = 2x²`, `A(1; 2,5)`, `y = sin x`, or a bare term. A `#` starts a comment.
[[nodiscard]] Statement parseStatement(std::string_view text, const Scope& scope);
/// Only a bare term.
[[nodiscard]] Statement parseTerm(std::string_view text, const Scope& scope = {});

/// The name that the statement gives, found without reading the rest. Empty if it gives none. It never throws.
[[nodiscard]] std::string nameGivenBy(std::string_view text);

/// `typed` as a name, with `A₁′` spelled `A_1'`. Nothing if a statement could not use it. It never throws.
[[nodiscard]] std::optional<std::string> asName(std::string_view typed);

} // namespace nearside::plane
