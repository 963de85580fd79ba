#pragma once

#include "core/base/notes.h"
#include "core/document/style.h"
#include "core/formats/drawio/cell_style.h"

namespace nearside::drawio {

/// Stroke, fill and font. What depends on the shape or on the label's place is left to their readers.
[[nodiscard]] Style styleOfCell(const CellStyle& cell);
/// The same for an edge, with its heads.
[[nodiscard]] Style styleOfEdge(const CellStyle& cell, Notes& notes);
void readHeads(const CellStyle& cell, Style& style, Notes& notes);
/// Sets only the fields that are about text.
void readTextStyle(const CellStyle& cell, Style& style);
[[nodiscard]] TextFlow textFlowOf(const CellStyle& cell);

/// Says which of the cell's effects we lack.
void noteEffects(const CellStyle& cell, Notes& notes);

/// Writes stroke and font.
void writeAppearance(StyleText& text, const Style& style);
void writeFill(StyleText& text, Color fill);
/// Rounds a vertex's corners, if the radius is above zero.
void writeCorners(StyleText& text, double radius);
void writeHeads(StyleText& text, const Style& style);

} // namespace nearside::drawio
