#pragma once

#include "ui/tools/gesture.h"

// The drags that change the sequence in `slot`. Participants and steps are named by their indices.
namespace nearside {

/// To another lifeline, back to its own, or out beyond the outermost to a new participant.
GesturePtr beginMessage(ToolContext& context, const Pointer& press, Slot slot, std::size_t sender);
GesturePtr beginParticipantDrag(ToolContext& context, const Pointer& press, Slot slot, std::size_t participant);
/// A message, a note or a whole frame, with any steps that are selected along with it.
GesturePtr beginStepDrag(ToolContext& context, const Pointer& press, Slot slot, std::size_t step);
/// A frame's top, its bottom, or the line over a section.
GesturePtr beginFrameLineDrag(ToolContext& context, const Pointer& press, Slot slot, std::size_t step);
/// One end of a message or of a note. The start is its `from`.
GesturePtr beginStepEndDrag(ToolContext& context, const Pointer& press, Slot slot, std::size_t step, End end);

} // namespace nearside
