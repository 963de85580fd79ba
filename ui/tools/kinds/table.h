#pragma once

#include "ui/tools/kinds/handling.h"

namespace nearside {

/// The block of cells between the two selected ones, with all of any merged cell that it meets.
[[nodiscard]] CellRange selectedCellsOf(const TableBody& table, const PartSelection& parts);
/// Nothing unless cells of a table are selected.
[[nodiscard]] std::optional<CellRange> selectedCellsIn(const Editor& editor);
/// The change that `edit` makes to the one selected table.
[[nodiscard]] Change editSelectedTable(const Editor& editor, const std::function<void(TableBody&)>& edit);
[[nodiscard]] PartSelection partsOf(const TableBody& table, const CellRange& cells);

/// The two dots from which a connector is drawn out of the row under the pointer.
void addRowPorts(std::vector<Handle>& handles, const ToolContext& context, Slot slot);

} // namespace nearside

namespace nearside::kinds {

inline Handling handlingOf(const TableBody& /*table*/)
{
    return {.resizesAtSides = false, .offersToBuild = true};
}

// These are in table_handles.cpp.
void addOwnHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot, const TableBody& table);
GesturePtr beginPartDrag(ToolContext& context, const Pointer& press, Slot slot, const std::optional<Handle>& handle,
                         const TableBody& table);
bool clickPartHandle(ToolContext& context, const Pointer& press, const Handle& handle, const TableBody& table);
inline void hoverParts(ToolContext&, const Pointer&, Slot, const TableBody&) {}

std::vector<Rect> boxesOfParts(const Element& element, const PartSelection& parts, const TableBody& table);
std::size_t partBeside(const TableBody& table, std::size_t part, Vector direction);
/// False if the whole table should go.
bool deleteParts(TableBody& table, const PartSelection& parts);
std::size_t partWithText(const TableBody& table, std::size_t part);
std::size_t takeTypedPart(TableBody& table, std::size_t part);
std::optional<std::size_t> partToTypeNext(TableBody& table, std::size_t part, TypingStep step, std::size_t runStart);
QString hintForParts(const TableBody& table, bool typing);

} // namespace nearside::kinds
