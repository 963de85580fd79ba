#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace nearside::layout {

using Index = std::uint32_t;
inline constexpr Index none = ~Index{0};

[[nodiscard]] inline Index countOf(const auto& items)
{
    return static_cast<Index>(items.size());
}

[[nodiscard]] inline std::vector<Index> indicesBelow(std::size_t count)
{
    std::vector<Index> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// Sets of indices that can be joined. Each is known by its least member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : leaders_(indicesBelow(count)) {}

    [[nodiscard]] Index leaderOf(std::size_t member)
    {
        while (leaders_[member] != member)
            member = leaders_[member] = leaders_[leaders_[member]];
        return static_cast<Index>(member);
    }

    void join(std::size_t a, std::size_t b)
    {
        const Index first = leaderOf(a);
        const Index second = leaderOf(b);
        leaders_[std::max(first, second)] = std::min(first, second);
    }

    void join(const std::vector<std::size_t>& members)
    {
        for (const std::size_t member : members)
            join(members.front(), member);
    }

private:
    std::vector<Index> leaders_;
};

} // namespace nearside::layout
