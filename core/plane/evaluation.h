#pragma once

#include "core/base/error.h"
#include "core/plane/value.h"

#include <functional>

namespace nearside::plane {

/// What is wrong with a statement, and at which byte of it.
class Mistake : public Error {
public:
    Mistake(std::size_t at, const std::string& cause) : Error(cause), offset(at) {}

    std::size_t offset;
};

/// What `term` comes to. It does not exist if an input does not, or the construction fails, as for parallel lines that
/// are to cross. Throws a `Mistake` if a command does not take arguments of those sorts.
[[nodiscard]] Value evaluate(const Term& term, std::span<const Value> inputs);

/// The same term with the value of each input for which `isFixed(index)` is true written out, where that can be done.
[[nodiscard]] Term withLiterals(Term term, std::span<const Value> inputs,
                                const std::function<bool(std::size_t)>& isFixed);

/// From the coordinates that count after "in": those of axes, from an origin, or of a triangle whose corners are the
/// origin and the points one unit along x and y.
[[nodiscard]] Transform placementOf(const Value& system);

/// True if a term of that sort depends on where the origin is, as coordinates and graphs do and a midpoint does not.
[[nodiscard]] bool needsOrigin(const Term& term, Sort sort);

/// One way to call a command, for completion and for messages.
struct Usage {
    std::string_view command;
    std::string_view arguments; ///< Such as "centre, radius".
};

/// Those of every command and function that has a name.
[[nodiscard]] std::span<const Usage> usages();

/// How the table spells the command that is `typed` in any letter case, or by a name that GeoGebra's files have for it.
[[nodiscard]] std::optional<std::string_view> commandNamed(std::string_view typed);

} // namespace nearside::plane
