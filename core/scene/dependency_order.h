#pragma once

#include "core/document/record_set.h"

#include <functional>
#include <span>

namespace nearside {

/// Visits `elements` so that each comes after those among them that are its inputs. Elements that depend on each other
/// in a ring are visited together, and any other alone. A chain of any length needs no deep stack.
void visitInDependencyOrder(std::span<const Slot> elements, const std::function<std::vector<Slot>(Slot)>& inputsOf,
                            const std::function<void(std::span<Slot>)>& visit);

} // namespace nearside
