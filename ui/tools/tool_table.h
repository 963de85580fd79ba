#pragma once

#include "ui/tools/gesture.h"

namespace nearside {

enum class Tool {
    Select,
    Line,
    Connector,
    Rectangle,
    Ellipse,
    Diamond,
    Text,
    Polygon,
    Curve,
    Arc,
    ArcByCentre,
    Pen,
    Section,
    Dimension,
    Trim,
    Split,
    Fillet,
    Chamfer,
    Offset,
    Mirror,
    RotateAbout,
    RepeatInRow,
    RepeatRound,
    FirstOfGeometry, ///< The rest follow it, in the order of their table, and are found by `toolNamed`.
};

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
    bool staysInHand = false;    ///< Until Esc, as a pen does.
    bool showsSelection = false; ///< It works on what is selected.
    const GeometryTool* geometry = nullptr;
};

/// Those that change lines which are there already.
[[nodiscard]] std::span<const ToolKind> editingTools();
/// Those, and the ones that select, draw and construct.
[[nodiscard]] std::span<const ToolKind> toolKinds();
[[nodiscard]] const ToolKind& kindOf(Tool tool);
/// There must be one of that name.
[[nodiscard]] Tool toolNamed(std::string_view name);

} // namespace nearside
