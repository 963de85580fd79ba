#include "ui/tools/tool_table.h"

#include "ui/tools/draw_dimension.h"
#include "ui/tools/geometry_tools.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

void hoverNothing(ToolContext& /*context*/, const Pointer& /*pointer*/) {}

void hoverSnapping(ToolContext& context, const Pointer& pointer)
{
    context.snap(pointer, {.seeksAids = false});
}

void hoverStarting(ToolContext& context, const Pointer& pointer)
{
    context.snapStart(pointer);
}

void hoverConnecting(ToolContext& context, const Pointer& pointer)
{
    context.snap(pointer, {.intoShapes = true});
}

constexpr const char* shapeHint = QT_TRANSLATE_NOOP(
    "Tools", "Drag out the shape, or click for the usual size. Type 80x50 for an exact one. Shift makes it square.");
constexpr const char* pathHint =
    QT_TRANSLATE_NOOP("Tools", "Click each point. Click the first to close; Enter or a double-click ends.");

constexpr auto tools = std::to_array<ToolKind>({
    {Tool::Select, "select", QT_TRANSLATE_NOOP("Tools", "Select"), "V", std::nullopt,
     QT_TRANSLATE_NOOP(
         "Tools", "Click to select, and again for what lies beneath. Drag to move; Alt copies. Double-click to type."),
     beginSelecting, hoverSelecting},
    {Tool::Line, "line", QT_TRANSLATE_NOOP("Tools", "Line"), "L", PenSort::Line,
     QT_TRANSLATE_NOOP(
         "Tools",
         "Drag a line, or click a chain until Esc. Type 300 or 300<90 for an exact one. Shift holds steps of 15°."),
     beginLine, hoverStarting},
    {Tool::Connector, "connector", QT_TRANSLATE_NOOP("Tools", "Connector"), "A", PenSort::Connector,
     QT_TRANSLATE_NOOP("Tools", "Drag from one shape to another. Ctrl prevents gluing."), beginConnector,
     hoverConnecting},
    {Tool::Rectangle, "rectangle", QT_TRANSLATE_NOOP("Tools", "Rectangle"), "R", PenSort::Shape, shapeHint,
     [](ToolContext& context, const Pointer& press) { return beginShape(context, press, "rectangle"); }, hoverShape},
    {Tool::Ellipse, "ellipse", QT_TRANSLATE_NOOP("Tools", "Ellipse"), "O", PenSort::Shape, shapeHint,
     [](ToolContext& context, const Pointer& press) { return beginShape(context, press, "ellipse"); }, hoverShape},
    {Tool::Diamond, "diamond", QT_TRANSLATE_NOOP("Tools", "Diamond"), "D", PenSort::Shape, shapeHint,
     [](ToolContext& context, const Pointer& press) { return beginShape(context, press, "diamond"); }, hoverShape},
    {Tool::Text, "text", QT_TRANSLATE_NOOP("Tools", "Text"), "T", PenSort::Text,
     QT_TRANSLATE_NOOP("Tools", "Click and type, or drag out a box for the text to wrap in."),
     [](ToolContext& context, const Pointer& press) { return beginShape(context, press, "text"); }, hoverNothing},
    {Tool::Polygon, "polygon", QT_TRANSLATE_NOOP("Tools", "Polygon"), "P", PenSort::Line, pathHint,
     [](ToolContext& context, const Pointer& press) { return beginPath(context, press, false); }, hoverStarting},
    {Tool::Curve, "curve", QT_TRANSLATE_NOOP("Tools", "Curve"), "C", PenSort::Line, pathHint,
     [](ToolContext& context, const Pointer& press) { return beginPath(context, press, true); }, hoverStarting},
    {Tool::Arc, "arc", QT_TRANSLATE_NOOP("Tools", "Arc by Three Points"), "E", PenSort::Line,
     QT_TRANSLATE_NOOP("Tools", "Click both ends, and then a point between them, or type the radius."),
     beginArcByPoints, hoverStarting},
    {Tool::ArcByCentre, "arc-by-centre", QT_TRANSLATE_NOOP("Tools", "Arc by Centre"), "Shift+E", PenSort::Line,
     QT_TRANSLATE_NOOP("Tools",
                       "Click the centre, the start and the end, or type the angle. A whole turn makes a circle."),
     beginArcByCentre, hoverStarting},
    {Tool::Pen, "pen", QT_TRANSLATE_NOOP("Tools", "Pen"), "F", PenSort::Line,
     QT_TRANSLATE_NOOP("Tools", "Draw freehand. Esc puts the pen down."), beginFreehand, hoverNothing, true},
    {Tool::Section, "section", QT_TRANSLATE_NOOP("Tools", "Section"), "S", std::nullopt,
     QT_TRANSLATE_NOOP("Tools", "Click three points on a solid's vertices or edges to cut it."), beginSection,
     hoverSnapping},
    {Tool::Dimension, "dimension", QT_TRANSLATE_NOOP("Tools", "Dimension"), "M", std::nullopt,
     QT_TRANSLATE_NOOP(
         "Tools",
         "Drag from a line or an arc to measure it. Or click two points or two lines, and then where it goes."),
     beginDimension, hoverDimension, true},
});

} // namespace

std::span<const ToolKind> toolKinds()
{
    static const std::vector<ToolKind> all = [] {
        std::vector<ToolKind> kinds(tools.begin(), tools.end());
        std::ranges::copy(editingTools(), std::back_inserter(kinds));
        std::ranges::copy(geometryToolKinds(), std::back_inserter(kinds));
        return kinds;
    }();
    return all;
}

const ToolKind& kindOf(Tool tool)
{
    return *std::ranges::find(toolKinds(), tool, &ToolKind::tool);
}

Tool toolNamed(std::string_view name)
{
    return std::ranges::find(toolKinds(), name, &ToolKind::name)->tool;
}

} // namespace nearside
