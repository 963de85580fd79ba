#include "ui/tools/tool_table.h"

namespace nearside {

std::span<const ToolKind> editingTools()
{
    return {};
}

} // namespace nearside
