#pragma once

#include "core/figure/placed_shape.h"
#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const ShapeBody& shape)
{
    return {.offersToBuild = kindOf(shape).role != ShapeRole::FreeText};
}

inline void addOwnHandles(std::vector<Handle>&, const ToolContext&, Slot, const ShapeBody&) {}

} // namespace nearside::kinds
