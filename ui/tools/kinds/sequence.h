#pragma once

#include "core/figure/parts.h"
#include "ui/tools/kinds/handling.h"

namespace nearside::kinds {

inline Handling handlingOf(const SequenceBody& /*sequence*/)
{
    return {.rotates = false};
}

inline void addOwnHandles(std::vector<Handle>&, const ToolContext&, Slot, const SequenceBody&) {}

inline GesturePtr beginPartDrag(ToolContext&, const Pointer&, Slot, const std::optional<Handle>&, const SequenceBody&)
{
    return nullptr;
}

inline bool clickPartHandle(ToolContext&, const Pointer&, const Handle&, const SequenceBody&)
{
    return false;
}

inline void hoverParts(ToolContext&, const Pointer&, Slot, const SequenceBody&) {}

inline std::vector<Rect> boxesOfParts(const Element& element, const PartSelection& parts, const SequenceBody&)
{
    return {boxOfPart(element, parts.cursor)};
}

inline std::size_t partBeside(const SequenceBody&, std::size_t part, Vector)
{
    return part;
}

inline bool deleteParts(SequenceBody&, const PartSelection&)
{
    return false;
}

inline std::size_t takeTypedPart(SequenceBody&, std::size_t part, const SequenceBody&)
{
    return part;
}

inline std::optional<std::size_t> partToTypeNext(SequenceBody&, std::size_t, TypingStep, std::size_t)
{
    return std::nullopt;
}

inline QString hintForParts(const SequenceBody&, bool)
{
    return {};
}

} // namespace nearside::kinds
