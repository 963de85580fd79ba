#pragma once

#include "core/base/notes.h"
#include "core/scene/scene.h"

namespace nearside::drawio {

/// The containers and groups that hold the elements of one layer. A container is numbered by its position in the
/// layer's stack, and groups are numbered on from there.
class Holders {
public:
    /// `stack` runs from back to front.
    Holders(const Scene& scene, std::span<const Slot> stack, Notes& notes);

    /// Those round the element at that position, from the outermost in. A container that holds something ends its own.
    [[nodiscard]] std::vector<std::size_t> chainOf(std::size_t position) const;
    /// Empty for a container.
    [[nodiscard]] const Id& groupNumbered(std::size_t holder) const { return nodes_[holder].group; }

private:
    /// An element or a group.
    struct Node {
        Id group;
        Rect box;
        std::size_t backmost = 0; ///< The position of it, or of its first member.
        std::optional<std::size_t> parent;
        bool holds = false;
    };

    void addGroups();
    void placeInContainers(Notes& notes);
    [[nodiscard]] std::optional<std::size_t> innermostRound(const Node& node, std::span<const Slot> candidates) const;

    const Scene& scene_;
    std::span<const Slot> stack_;
    std::vector<Node> nodes_;
};

} // namespace nearside::drawio
