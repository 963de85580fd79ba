#pragma once

#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const SolidBody& /*solid*/)
{
    return {.keepsProportions = true};
}

inline void addOwnHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot,
                          const SolidBody& /*solid*/)
{
    handles.push_back({Handle::Role::Turn, offCorner(context, *handleFrame(context), {1, 1}), slot});
}

} // namespace nearside::kinds
