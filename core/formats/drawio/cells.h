#pragma once

#include "core/base/notes.h"
#include "core/document/id.h"
#include "core/encoding/xml.h"
#include "core/formats/drawio/cell_style.h"
#include "core/geometry/polyline.h"

#include <deque>

namespace nearside::drawio {

/// An `mxGeometry`. Its points count from the top left of the cell's parent.
struct Geometry {
    Point position;
    Vector size;
    bool relative = false; ///< `position` is a fraction of the parent, or a place along it if that is an edge.
    Vector offset;
    std::array<std::optional<Point>, 2> ends;
    Polyline hints;
};

/// One `mxCell`. It views the XML that it was read from.
struct Cell {
    enum class Role : std::uint8_t { Root, Layer, Vertex, Edge };

    Id id; ///< Distinct within the page.
    Role role = Role::Root;
    const XmlNode* node = nullptr;
    const XmlNode* wrapper = nullptr; ///< The `object` or `UserObject` round it, if any.
    CellStyle style;
    Geometry geometry;

    Cell* parent = nullptr;
    std::vector<Cell*> children;
    std::array<const Cell*, 2> terminals{}; ///< What an edge is seen to join: a collapsed cell stands for those in it.

    const Cell* layer = nullptr;
    const Cell* collapsedInto = nullptr; ///< The outermost collapsed cell that it is within.
    bool hidden = false;                 ///< For any reason but its layer.

    [[nodiscard]] bool isVertex() const { return role == Role::Vertex; }
    [[nodiscard]] bool isEdge() const { return role == Role::Edge; }
    [[nodiscard]] bool isVisible() const { return node->attribute("visible") != "0"; }
    [[nodiscard]] bool isCollapsed() const { return isVertex() && node->attribute("collapsed") == "1"; }
    /// The label as the file has it: perhaps HTML, perhaps with placeholders.
    [[nodiscard]] std::string_view value() const;
};

/// The cells of one page, linked into a tree.
class Cells {
public:
    /// Throws `Error` for too deep a nesting. What it repairs is noted.
    Cells(const XmlNode& model, Notes& notes);
    Cells(const Cells&) = delete;
    Cells& operator=(const Cells&) = delete;

    /// From back to front, so each comes after its parent.
    [[nodiscard]] const std::vector<const Cell*>& inOrder() const { return order_; }

private:
    void collect(const XmlNode& node, const XmlNode* wrapper, Notes& notes);
    void link(Notes& notes);
    void breakRings(Notes& notes);
    void visit(Cell& cell, int depth);

    std::deque<Cell> cells_;
    std::vector<const Cell*> order_;
};

} // namespace nearside::drawio
