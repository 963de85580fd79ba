#pragma once

#include "ui/tools/drag_construction.h"
#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

/// A figure is reshaped by its points, which a frame would only get in the way of.
inline Handling handlingOf(const ConstructionBody& /*construction*/)
{
    return {.showsFrame = false};
}

inline void addOwnHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot,
                          const ConstructionBody& /*construction*/)
{
    addHandlesOfAxes(handles, context.scene(), slot);
}

} // namespace nearside::kinds
