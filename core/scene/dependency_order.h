#pragma once

#include "core/document/record_set.h"

#include <functional>
#include <span>

namespace nearside {

/// The lines, if any, that a line's two ends are glued to.
using Dependencies = std::array<std::optional<Slot>, 2>;

/// Visits `lines` so that each comes after those among them that it depends on. Lines that depend on each other in a
/// ring are visited together, and any other alone. A chain of any length needs no deep stack.
void visitInDependencyOrder(std::span<const Slot> lines, const std::function<Dependencies(Slot)>& dependenciesOf,
                            const std::function<void(std::span<Slot>)>& visit);

} // namespace nearside
