#pragma once

#include "core/edit/chains.h"
#include "core/edit/elements.h"

namespace nearside {

/// Offsets some chains, to the side of a point.
class Offsetting {
public:
    /// There is one chain or more.
    explicit Offsetting(std::vector<Chain> chains) : chains_(std::move(chains)) {}

    [[nodiscard]] const std::vector<Chain>& chains() const { return chains_; }
    /// The place on any of them that is nearest to `point`.
    [[nodiscard]] Point nearestTo(Point point) const;

    /// The new elements, which lie `distance` away on the side of `towards`, or on the other if that is negative.
    /// Closed outlines all go inwards or all outwards, as the nearest does. They look like their sources, but are not
    /// filled, so that they hide nothing. Nothing if a chain is too intricate for `offsetOf`.
    [[nodiscard]] std::optional<std::vector<Element>> elements(const Scene& scene, Point towards,
                                                               double distance) const;

private:
    std::vector<Chain> chains_;
};

/// Adds those elements beside their sources in the stack. If a source's layer is locked, they go to `destination`.
[[nodiscard]] Change addOffsets(const Scene& scene, std::vector<Element> elements, const Destination& destination);

} // namespace nearside
