#pragma once

#include "core/layout/layers.h"

#include <span>

// One order of the vertices in their layers, and the steps that improve it. Every step keeps a container's members
// between its borders, and a whole sweep leaves any two containers in the same order in all their layers.
namespace nearside::layout {

using Cost = std::int64_t;

/// What all orders of the same layers have in common, in a form that is quick to go through.
class OrderRules {
public:
    /// A link, as seen from one of its vertices.
    struct Tie {
        Index other = 0;
        std::uint8_t ownPort = 0; ///< Where a fixed port lies on its vertex, from left to right.
        std::uint8_t otherPort = 0;
        std::uint8_t weight = 0; ///< A crossing costs the product of two.
    };
    /// Vertices of one sequence keep the order of their turns.
    struct Turn {
        Index sequence = none;
        Index turn = 0;
    };

    explicit OrderRules(const Layers& ordered);

    [[nodiscard]] std::span<const Tie> tiesOf(Index vertex, bool upwards) const
    {
        const std::size_t side = 2 * vertex + (upwards ? 0 : 1);
        return {ties_.data() + firstTies_[side], ties_.data() + firstTies_[side + 1]};
    }
    /// What it costs for an edge within its layer to pass over the vertex.
    [[nodiscard]] Cost costOfPassing(Index vertex) const;
    [[nodiscard]] bool mayLieIn(Index vertex, Index container) const;

    const Layers& layers;
    std::vector<std::vector<Index>> levelNeighbours; ///< By vertex, or empty if no edge runs within a layer.
    std::vector<Turn> turns;

private:
    void addSequence(const std::vector<Index>& vertices);
    void addLevelEdges();

    std::vector<Tie> ties_;
    std::vector<Index> firstTies_;
};

class Order {
public:
    /// Sorts the vertices of each layer by their keys, as far as the rules allow.
    Order(const OrderRules& rules, std::span<const Index> keys);

    /// Sorts a layer by where its vertices' neighbours lie in the one above, or below.
    void follow(Index layer, bool above, bool byMedian);

    /// Moves each vertex of a layer to its best place nearby, and returns what that saved. If it `takesTies`, a vertex
    /// also moves to a place that is only as good, which may open a way to a better.
    Cost sift(Index layer, bool takesTies);
    /// Gives each long edge, and each row of nodes with nothing else on them, its best way. It takes time in proportion
    /// to the square of the layers' widths.
    void moveChains();

    /// Of all its crossings.
    [[nodiscard]] Cost cost() const;
    [[nodiscard]] const std::vector<Index>& verticesIn(Index layer) const { return rows_[layer]; }

private:
    class Sifter;
    class ChainMover;

    /// Grows from left to right along the layer of the vertex that the tie leads to.
    [[nodiscard]] Cost positionOf(const OrderRules::Tie& tie) const
    {
        return Cost{places_[tie.other]} * 256 + tie.otherPort;
    }
    [[nodiscard]] Cost crossingsBelow(Index layer) const;
    void notePlaces(Index layer);

    const OrderRules* rules_;
    std::vector<std::vector<Index>> rows_;
    std::vector<Index> places_; ///< By vertex, within its row.
};

} // namespace nearside::layout
