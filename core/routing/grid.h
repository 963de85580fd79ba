#pragma once

#include "core/routing/obstacle.h"

#include <optional>

namespace nearside::routing {

/// The level and upright lines that a route may follow, and what each stretch between two crossings costs.
class Grid {
public:
    /// A crossing of two lines.
    using Node = std::size_t;

    struct Step {
        Node to = 0;
        double cost = 0;
    };

    /// Has both lines through each of the points.
    explicit Grid(std::span<const Point> points);

    /// Makes each unit of length inside `area` cost at least `weight`. Infinity closes the area.
    void weigh(const Rect& area, float weight);

    [[nodiscard]] std::size_t size() const { return xs_.size() * ys_.size(); }
    /// For one of the points that the grid was made of.
    [[nodiscard]] Node nodeAt(Point point) const;
    [[nodiscard]] Point pointOf(Node node) const { return {xs_[node % xs_.size()], ys_[node / xs_.size()]}; }
    /// To the next crossing that way, if the way is open.
    [[nodiscard]] std::optional<Step> step(Node from, Vector heading) const;

private:
    std::vector<double> xs_;
    std::vector<double> ys_;
    std::vector<float> rightWeights_; ///< Of the stretch that leads right from each node.
    std::vector<float> downWeights_;
};

} // namespace nearside::routing
