#include "core/document/part_ids.h"

#include <unordered_set>

namespace nearside {

void dealPartIds(std::size_t count, const std::function<const Id&(std::size_t)>& idOf,
                 const std::function<void(std::size_t, Id)>& setId)
{
    std::unordered_set<Id> taken;
    std::vector<std::size_t> lacking;
    for (std::size_t index = 0; index < count; ++index)
        if (const Id& id = idOf(index); id.empty() || !taken.insert(id).second)
            lacking.push_back(index);
    std::uint64_t seed = 0;
    for (const std::size_t index : lacking) {
        while (taken.contains(derivedId(seed)))
            ++seed;
        setId(index, derivedId(seed++));
    }
}

} // namespace nearside
