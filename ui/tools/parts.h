#pragma once

#include "ui/tools/gesture.h"

// How the parts of a table or a sequence answer the pointer and the keys. Each function asks the element's kind, and
// does nothing for one that has no parts. The file of such a kind in `kinds` has an overload of each, for its body.
namespace nearside {

/// The drag that begins on the element, or on one of its own handles. Null if that should just move it.
GesturePtr beginPartDrag(ToolContext& context, const Pointer& press, Slot slot, const std::optional<Handle>& handle);
/// Shows what such a drag would take.
void hoverParts(ToolContext& context, const Pointer& pointer, Slot slot);
/// Answers a click on one of its own handles. False if that counts as a click on the element.
bool clickPartHandle(ToolContext& context, const Pointer& press, const Handle& handle);

/// In the frame's own coordinates.
[[nodiscard]] std::vector<Rect> boxesOfParts(const Element& element, const PartSelection& parts);
/// Where an arrow key leads, or `part` if that is nowhere.
[[nodiscard]] std::size_t partBeside(const Element& element, std::size_t part, Vector direction);

/// Does what Delete does to the selected parts. False if there are none, or if the whole element should go.
bool deleteSelectedParts(Editor& editor);

/// The part whose text is typed for this one: the merged cell that covers it, or the opening of the frame that it ends.
[[nodiscard]] std::size_t partWithText(const Element& element, std::size_t part);
/// Makes what was just typed in a part into what it means, and returns the part to go on from.
std::size_t takeTypedPart(Element& element, std::size_t part);
/// The part to type next, which it may add to the element. Nothing ends the typing. `runStart` is the part at which the
/// present run of Tabs began.
[[nodiscard]] std::optional<std::size_t> partToTypeNext(Element& element, std::size_t part, TypingStep step,
                                                        std::size_t runStart);

/// For the status bar, while the element is selected, or while one of its parts is typed.
[[nodiscard]] QString hintForParts(const Element& element, bool typing);

} // namespace nearside
