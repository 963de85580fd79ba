#pragma once

#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const SequenceBody& /*sequence*/)
{
    return {.rotates = false};
}

// These are in sequence_handles.cpp.
void addOwnHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot, const SequenceBody& sequence);
GesturePtr beginPartDrag(ToolContext& context, const Pointer& press, Slot slot, const std::optional<Handle>& handle,
                         const SequenceBody& sequence);
bool clickPartHandle(ToolContext& context, const Pointer& press, const Handle& handle, const SequenceBody& sequence);
void hoverParts(ToolContext& context, const Pointer& pointer, Slot slot, const SequenceBody& sequence);

std::vector<Rect> boxesOfParts(const Element& element, const PartSelection& parts, const SequenceBody& sequence);
std::size_t partBeside(const SequenceBody& sequence, std::size_t part, Vector direction);
/// False if the whole sequence should go.
bool deleteParts(SequenceBody& sequence, const PartSelection& parts);

inline std::size_t takeTypedPart(SequenceBody& /*sequence*/, std::size_t part)
{
    return part;
}

std::size_t partWithText(const SequenceBody& sequence, std::size_t part);
std::optional<std::size_t> partToTypeNext(SequenceBody& sequence, std::size_t part, TypingStep step,
                                          std::size_t runStart);
QString hintForParts(const SequenceBody& sequence, bool typing);

} // namespace nearside::kinds
