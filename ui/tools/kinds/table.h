#pragma once

#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const TableBody& /*table*/)
{
    return {};
}

inline void addOwnHandles(std::vector<Handle>&, const ToolContext&, Slot, const TableBody&) {}

} // namespace nearside::kinds
