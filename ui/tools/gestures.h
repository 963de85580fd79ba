#pragma once

#include "ui/tools/gesture.h"

namespace nearside {

// Each of these begins a gesture at the press that is given. It may return null if there is nothing to do.

/// With the select tool: a click, a double-click, or whichever of the drags below it turns out to be.
GesturePtr beginSelecting(Workbench& bench, const Pointer& press);
GesturePtr beginBand(Workbench& bench, const Pointer& press);
GesturePtr beginMove(Workbench& bench, const Pointer& press, Slot grabbed);
GesturePtr beginResize(Workbench& bench, const Pointer& press, const Handle& handle);
GesturePtr beginRotate(Workbench& bench, const Pointer& press, const Handle& handle);

// These reshape one element.
GesturePtr beginEndDrag(Workbench& bench, const Pointer& press, const Handle& handle);
GesturePtr beginPointDrag(Workbench& bench, const Pointer& press, const Handle& handle);
GesturePtr beginSegmentDrag(Workbench& bench, const Pointer& press, const Handle& handle);
GesturePtr beginTurn(Workbench& bench, const Pointer& press, const Handle& handle);
GesturePtr beginLabelDrag(Workbench& bench, const Pointer& press, Slot line, std::size_t label);

// These draw.
GesturePtr beginLine(Workbench& bench, const Pointer& press);
GesturePtr beginConnector(Workbench& bench, const Pointer& press);
GesturePtr beginConnectorFrom(Workbench& bench, const Pointer& press, const Handle& handle);
GesturePtr beginShape(Workbench& bench, const Pointer& press, std::string_view name);
GesturePtr beginPath(Workbench& bench, const Pointer& press, bool smooth);
GesturePtr beginFreehand(Workbench& bench, const Pointer& press);
GesturePtr beginSection(Workbench& bench, const Pointer& press);

/// Shows what the select tool would take at the pointer.
void hoverSelecting(Workbench& bench, const Pointer& pointer);

/// Adds a connected shape beside `source`, ready for its label.
void buildAndType(Workbench& bench, Slot source, Vector direction);

} // namespace nearside
