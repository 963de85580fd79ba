#pragma once

#include "core/graph/graph.h"

#include <functional>

// Finds what is the same in two versions of a graph.
namespace nearside {

/// Pairs things of one list with things of another, each at most once.
class Pairs {
public:
    Pairs(std::size_t ownCount, std::size_t otherCount) : others_(ownCount), owns_(otherCount) {}

    [[nodiscard]] std::optional<std::size_t> otherOf(std::size_t own) const { return others_[own]; }
    [[nodiscard]] std::optional<std::size_t> ownOf(std::size_t other) const { return owns_[other]; }

    /// Either leaves the pair that it was in.
    void join(std::size_t own, std::size_t other);

    /// An empty key pairs with nothing.
    using Key = std::function<std::string(std::size_t index)>;
    /// Pairs those that are still single and have the same key, in their order.
    void joinBy(const Key& ownKey, const Key& otherKey);

private:
    std::vector<std::optional<std::size_t>> others_;
    std::vector<std::optional<std::size_t>> owns_;
};

/// True for a node whose id a reader made up, so that it may be another's once a line is typed above it.
[[nodiscard]] bool isNameless(const Element& node);

/// By name: as it is, as a writer has `spelled` each node of `other`, or without the number in `name~2`. What text has
/// no name for, such as a note or a topic, goes by its words first.
[[nodiscard]] Pairs pairNodes(const Graph& own, const Graph& other, std::span<const Id> spelled = {});

/// Whether `A --- B` pairs with `B --- A`, as it must when a writer may have turned it round.
enum class Turning : std::uint8_t { Refused, Allowed };

/// By their ends, and among those that share them, by id, by label and by order.
[[nodiscard]] Pairs pairEdges(const Graph& own, const Graph& other, const Pairs& nodes, Turning turning);

/// True if an edge of `own` runs against the one of `other` that it is paired with.
[[nodiscard]] inline bool isTurned(const GraphEdge& own, const GraphEdge& other, const Pairs& nodes)
{
    return nodes.otherOf(own.from.node) != other.from.node;
}

} // namespace nearside
