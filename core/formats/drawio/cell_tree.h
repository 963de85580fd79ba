#pragma once

#include "core/base/notes.h"
#include "core/scene/scene.h"

// draw.io draws a cell and then all within it, while our containers and groups may have others between their members
// in the stack. So elements that do not overlap change places. Where that is not enough, the picture comes first.

namespace nearside::drawio {

/// An element or a group, with the cells within it from back to front.
struct Branch {
    std::optional<Slot> element;
    Id group;
    std::vector<Branch> children;
};

/// The cells of the layer that has the elements of `stack`, from back to front.
[[nodiscard]] std::vector<Branch> cellTreeOf(const Scene& scene, std::span<const Slot> stack, Notes& notes);

} // namespace nearside::drawio
