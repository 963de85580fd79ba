#pragma once

#include "ui/tools/gesture.h"

namespace nearside {

// Each of these begins a gesture at the press that is given. It may return null if there is nothing to do.

/// With the select tool: a click, a double-click, or whichever of the drags below it turns out to be.
GesturePtr beginSelecting(ToolContext& context, const Pointer& press);
GesturePtr beginBand(ToolContext& context, const Pointer& press);
GesturePtr beginMove(ToolContext& context, const Pointer& press, Slot grabbed);
GesturePtr beginResize(ToolContext& context, const Pointer& press, const Handle& handle);
GesturePtr beginRotate(ToolContext& context, const Pointer& press, const Handle& handle);

// These reshape one element.
/// `rule` changes a copy of the element as it was at the press, to suit the pointer.
GesturePtr beginReshape(ToolContext& context, const QString& name, Slot slot,
                        std::function<void(Element&, const Pointer&)> rule);
GesturePtr beginEndDrag(ToolContext& context, const Pointer& press, const Handle& handle);
GesturePtr beginPointDrag(ToolContext& context, const Pointer& press, const Handle& handle);
GesturePtr beginBend(ToolContext& context, const Pointer& press, const Handle& handle);
GesturePtr beginSegmentDrag(ToolContext& context, const Pointer& press, const Handle& handle);
GesturePtr beginTurn(ToolContext& context, const Pointer& press, const Handle& handle);
GesturePtr beginLabelDrag(ToolContext& context, const Pointer& press, Slot line, std::size_t label);

// These draw.
GesturePtr beginLine(ToolContext& context, const Pointer& press);
GesturePtr beginConnector(ToolContext& context, const Pointer& press);
GesturePtr beginConnectorFrom(ToolContext& context, const Pointer& press, const Handle& handle);
GesturePtr beginConnectorAt(ToolContext& context, const Pointer& press, Snap start);
GesturePtr beginShape(ToolContext& context, const Pointer& press, std::string_view name);
GesturePtr beginPath(ToolContext& context, const Pointer& press, bool smooth);
GesturePtr beginArcByPoints(ToolContext& context, const Pointer& press);
GesturePtr beginArcByCentre(ToolContext& context, const Pointer& press);
GesturePtr beginFreehand(ToolContext& context, const Pointer& press);
GesturePtr beginSection(ToolContext& context, const Pointer& press);

/// The arc over `chord` that passes through the pointer, or that has a typed radius on the pointer's side.
Segment bentTowards(ToolContext& context, const Line& chord, const Pointer& pointer, SnapOptions options);

/// Shows where a shape would start, and lets its size be typed.
void hoverShape(ToolContext& context, const Pointer& pointer);
/// Lets the size of a shape be typed just after a click has placed it, and gives the change that makes it so.
std::optional<Change> askSizeOfPlacedShape(ToolContext& context);
/// Shows what the select tool would take at the pointer.
void hoverSelecting(ToolContext& context, const Pointer& pointer);

/// Adds a connected shape beside `source`, ready for its label.
void buildAndType(ToolContext& context, Slot source, Vector direction);

} // namespace nearside
