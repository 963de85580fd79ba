#pragma once

#include "core/document/id.h"

#include <functional>
#include <vector>

namespace nearside {

/// Gives an id to each of `count` parts that has none, or that has an earlier one's. The same list always gets the same
/// ids. `idOf(index)` reads one, and `setId(index, id)` writes it.
void dealPartIds(std::size_t count, const std::function<const Id&(std::size_t)>& idOf,
                 const std::function<void(std::size_t, Id)>& setId);

/// The same for parts that have a member `id`.
template <class Part>
void dealPartIds(std::vector<Part>& parts)
{
    dealPartIds(
        parts.size(), [&](std::size_t index) -> const Id& { return parts[index].id; },
        [&](std::size_t index, Id id) { parts[index].id = std::move(id); });
}

} // namespace nearside
