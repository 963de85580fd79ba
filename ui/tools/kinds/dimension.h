#pragma once

#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const DimensionBody& /*dimension*/)
{
    return {.showsFrame = false};
}

/// It is dragged by any part, and its points go where their targets take them.
inline void addOwnHandles(std::vector<Handle>&, const ToolContext&, Slot, const DimensionBody&) {}

} // namespace nearside::kinds
