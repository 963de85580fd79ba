#pragma once

#include "ui/tools/gesture.h"

namespace nearside {

enum class Tool { Select, Line, Connector, Rectangle, Ellipse, Diamond, Text, Polygon, Curve, Pen, Section };

/// One row of the table of tools. The title and the hint are translated in the context "Tools".
struct ToolKind {
    Tool tool;
    const char* name; ///< Of its icon too.
    const char* title;
    const char* shortcut;
    std::optional<PenSort> pen; ///< Whose style it draws with.
    const char* hint;
    GesturePtr (*begin)(ToolContext&, const Pointer&);
    void (*hover)(ToolContext&, const Pointer&);
};

[[nodiscard]] std::span<const ToolKind> toolKinds();
[[nodiscard]] inline const ToolKind& kindOf(Tool tool)
{
    return toolKinds()[static_cast<std::size_t>(tool)];
}

} // namespace nearside
