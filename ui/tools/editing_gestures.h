#pragma once

#include "core/geometry/corner_cut.h"
#include "ui/tools/gesture.h"

// The tools that change lines, and those that copy or turn the selection. Each hover shows what a click would do.
namespace nearside {

GesturePtr beginTrim(ToolContext& context, const Pointer& press);
void hoverTrim(ToolContext& context, const Pointer& pointer);

GesturePtr beginSplit(ToolContext& context, const Pointer& press);
void hoverSplit(ToolContext& context, const Pointer& pointer);

GesturePtr beginCornerCut(ToolContext& context, const Pointer& press, CornerCut cut);
void hoverCornerCut(ToolContext& context, const Pointer& pointer, CornerCut cut);

GesturePtr beginOffset(ToolContext& context, const Pointer& press);
void hoverOffset(ToolContext& context, const Pointer& pointer);

// These need a selection.
GesturePtr beginMirror(ToolContext& context, const Pointer& press);
void hoverMirror(ToolContext& context, const Pointer& pointer);
GesturePtr beginRotateAbout(ToolContext& context, const Pointer& press);
GesturePtr beginRepeatInRow(ToolContext& context, const Pointer& press);
GesturePtr beginRepeatRound(ToolContext& context, const Pointer& press);

} // namespace nearside
