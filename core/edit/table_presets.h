#pragma once

#include "core/document/page.h"

// What sets a class and an entity apart from a plain table, as they are made and typed.
namespace nearside {

/// The style that a new table has until the user chooses another.
[[nodiscard]] Shared<Style> usualTableStyle();

/// With its top left at the origin. A plain one has three blank rows and columns, and the others only a blank title.
[[nodiscard]] Element newTable(TablePreset preset, Shared<Style> style = usualTableStyle());

/// Makes what was just typed in a cell into what the preset takes it to mean, and returns the last row that it filled.
/// Each line is a row; `--` starts a compartment; `<<interface>> Name` is a stereotype over a title; and in an
/// entity, `id int PK` is three cells.
std::size_t takeTypedCell(TableBody& table, CellIndex at);

/// `Class` for a line between two classes, `Entity` for one between two entities, and otherwise `Plain`.
[[nodiscard]] TablePreset presetJoinedBy(const LineBody& line, const Page& page);

/// Gives a connector between two entities the heads of "many to one", with the one at a primary key. It does so only
/// in place of the usual arrow, or of a relation that is meant for classes.
void matchEntities(Element& connector, const Page& page);

[[nodiscard]] bool isBlank(const TableRow& row);

} // namespace nearside
