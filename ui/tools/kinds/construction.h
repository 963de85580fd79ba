#pragma once

#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const ConstructionBody& /*construction*/)
{
    return {.showsFrame = false};
}

inline void addOwnHandles(std::vector<Handle>&, const ToolContext&, Slot, const ConstructionBody&) {}

} // namespace nearside::kinds
