#pragma once

#include "core/formats/drawio/cells.h"
#include "core/formats/drawio/table_budget.h"
#include "core/scene/scene.h"

namespace nearside::drawio {

/// A cell that is ready to be written.
struct CellDraft {
    Cell::Role role = Cell::Role::Vertex;
    std::string html;
    StyleText style;
    Geometry geometry; ///< On the page, but a child's is within its parent.
    std::array<Id, 2> terminals;
    std::vector<CellDraft> children;

    Id row;                         ///< The row of a table that it is.
    std::array<Id, 2> terminalRows; ///< Where an edge ends on a row of its terminal.
    Vector unmergedSize;            ///< Of a table's cell that covers others.
    bool isVisible = true;
};

/// For any element but a line. A table becomes a drawing.
[[nodiscard]] CellDraft draftVertex(const Element& element);
[[nodiscard]] CellDraft draftEdge(const Scene& scene, Slot slot, const RealTables& tables);

/// True if its first row is written as the table's own title, and not as a cell within it.
[[nodiscard]] bool hasTitleBar(const TableBody& table);
[[nodiscard]] CellDraft draftTable(const Element& table);

/// The shape that is written in place of a dimension or a construction, or of a line or an open path of no length,
/// which draw.io would not show. None for any other element.
[[nodiscard]] std::optional<Element> shapeInPlaceOf(const Scene& scene, Slot slot);

/// The `direction` that `draftVertex` gives the element, in quarter turns.
[[nodiscard]] int directionWritten(const Element& element);

} // namespace nearside::drawio
