#include "ui/tools/editing_gestures.h"
#include "ui/tools/tool_table.h"

namespace nearside {
namespace {

std::optional<Slot> selectableAt(const ToolContext& context, Point point)
{
    const std::vector<Hit> hits = ranked(context.hitsAt(point));
    return hits.empty() ? std::nullopt : std::optional(hits.front().slot);
}

/// With nothing selected, a click first selects what it is on.
template <GesturePtr (*begin)(ToolContext&, const Pointer&)>
GesturePtr beginOnSelection(ToolContext& context, const Pointer& press)
{
    if (!context.editor.selection().empty())
        return begin(context, press);
    if (const std::optional<Slot> slot = selectableAt(context, press.at))
        context.editor.select({*slot});
    else
        emit context.editor.refused(ToolContext::tr("First click what this is to work on, or select it."));
    return nullptr;
}

template <void (*hover)(ToolContext&, const Pointer&)>
void hoverOnSelection(ToolContext& context, const Pointer& pointer)
{
    if (context.editor.selection().empty())
        context.overlay.hovered = selectableAt(context, pointer.at);
    else
        hover(context, pointer);
}

void hoverPoint(ToolContext& context, const Pointer& pointer)
{
    context.snap(pointer);
}

template <CornerCut cut>
constexpr ToolKind cornerTool(Tool tool, const char* name, const char* title, const char* shortcut, const char* hint)
{
    return {tool,
            name,
            title,
            shortcut,
            std::nullopt,
            hint,
            [](ToolContext& context, const Pointer& press) { return beginCornerCut(context, press, cut); },
            [](ToolContext& context, const Pointer& pointer) { hoverCornerCut(context, pointer, cut); },
            true};
}

template <GesturePtr (*begin)(ToolContext&, const Pointer&), void (*hover)(ToolContext&, const Pointer&) = hoverPoint>
constexpr ToolKind selectionTool(Tool tool, const char* name, const char* title, const char* shortcut, const char* hint)
{
    return {tool,  name, title, shortcut, std::nullopt, hint, beginOnSelection<begin>, hoverOnSelection<hover>,
            false, true};
}

constexpr auto editingTable = std::to_array<ToolKind>({
    {Tool::Trim, "trim", QT_TRANSLATE_NOOP("Tools", "Trim or Extend"), "X", std::nullopt,
     QT_TRANSLATE_NOOP("Tools", "Click a piece to remove it, or drag across several. With Shift, extend an end."),
     beginTrim, hoverTrim, true},
    {Tool::Split, "split", QT_TRANSLATE_NOOP("Tools", "Split"), "K", std::nullopt,
     QT_TRANSLATE_NOOP("Tools", "Click where to cut a line in two, or type how far that is from its end."), beginSplit,
     hoverSplit, true},
    cornerTool<CornerCut::Fillet>(
        Tool::Fillet, "fillet", QT_TRANSLATE_NOOP("Tools", "Fillet"), "U",
        QT_TRANSLATE_NOOP("Tools", "Click a corner to round it, or two lines. Type the radius, or drag it out.")),
    cornerTool<CornerCut::Chamfer>(
        Tool::Chamfer, "chamfer", QT_TRANSLATE_NOOP("Tools", "Chamfer"), "Shift+U",
        QT_TRANSLATE_NOOP("Tools", "Click a corner to cut it off, or two lines. Type the size, or drag it out.")),
    {Tool::Offset, "offset", QT_TRANSLATE_NOOP("Tools", "Offset"), "W", std::nullopt,
     QT_TRANSLATE_NOOP("Tools", "Point to one side, and click or type the distance. With nothing selected, first click "
                                "a line; Shift takes one side."),
     beginOffset, hoverOffset, false, true},
    selectionTool<beginMirror, hoverMirror>(Tool::Mirror, "mirror", QT_TRANSLATE_NOOP("Tools", "Mirror in a Line"), "I",
                                            QT_TRANSLATE_NOOP("Tools", "Click the line to mirror in, or two points.")),
    selectionTool<beginRotateAbout>(
        Tool::RotateAbout, "rotate-about", QT_TRANSLATE_NOOP("Tools", "Rotate About a Point"), "B",
        QT_TRANSLATE_NOOP("Tools", "Click the centre. Then type the angle, or click a point and where it is to go.")),
    selectionTool<beginRepeatInRow>(
        Tool::RepeatInRow, "repeat-in-row", QT_TRANSLATE_NOOP("Tools", "Repeat in a Row"), "Y",
        QT_TRANSLATE_NOOP("Tools", "Click a point, where it comes next, and where the row ends. Or type the step, and "
                                   "how many.")),
    selectionTool<beginRepeatRound>(
        Tool::RepeatRound, "repeat-round", QT_TRANSLATE_NOOP("Tools", "Repeat Round a Centre"), "Shift+Y",
        QT_TRANSLATE_NOOP("Tools", "Click the centre, and where the next one goes, or type how many. With Shift they "
                                   "fill only part of the turn.")),
});

} // namespace

std::span<const ToolKind> editingTools()
{
    return editingTable;
}

} // namespace nearside
