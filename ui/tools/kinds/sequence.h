#pragma once

#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const SequenceBody& /*sequence*/)
{
    return {};
}

inline void addOwnHandles(std::vector<Handle>&, const ToolContext&, Slot, const SequenceBody&) {}

} // namespace nearside::kinds
