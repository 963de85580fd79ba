#pragma once

#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const ImageBody& /*image*/)
{
    return {.keepsProportions = true, .offersToBuild = true};
}

inline void addOwnHandles(std::vector<Handle>&, const ToolContext&, Slot, const ImageBody&) {}

} // namespace nearside::kinds
