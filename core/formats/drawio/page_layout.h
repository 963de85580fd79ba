#pragma once

#include "core/formats/drawio/cell_text.h"
#include "core/formats/drawio/route_fitting.h"

#include <unordered_map>
#include <unordered_set>

namespace nearside::drawio {

/// What a cell comes to.
struct Placement {
    Point origin;                   ///< What its children's positions count from.
    Frame frame;                    ///< Of a vertex.
    Polyline track;                 ///< Of an edge.
    std::optional<Element> element; ///< None for a layer, a bare group, or what went into another element.
    std::vector<Element> parts;     ///< What lies on a vertex and is no part of its element.
    bool undrawn = false;           ///< It is damaged, or is an edge or on an edge that draw.io does not draw.
    RouteChoices choices;
    const Cell* table = nullptr; ///< For a vertex that went into one of our tables, the cell of that.
};

/// Finds where every cell of a page lies, and makes its element.
class PageLayout {
public:
    PageLayout(const Cells& cells, Context& context);

    [[nodiscard]] Placement& operator[](const Cell& cell) { return placements_.at(&cell); }

private:
    [[nodiscard]] bool isPlaced(const Cell* cell) const { return !cell || placements_.contains(cell); }
    [[nodiscard]] bool isEdgeLabel(const Cell& cell) const;
    [[nodiscard]] Rect boxOfVertex(const Cell& cell, const Placement& parent) const;
    /// None for an end that is nowhere.
    [[nodiscard]] std::optional<EndTarget> endTargetOf(const Cell& edge, int end, Point origin);
    /// The element that an end is glued to in the end, or null.
    [[nodiscard]] const Element* targetOf(const Cell& edge, int end, const EndTarget& seen);
    Placement place(const Cell& cell, const Placement& parent);
    Placement placeVertex(const Cell& cell, const Placement& parent);
    Placement placeEdge(const Cell& cell, const Placement& parent);
    void addEdgeLabel(Placement& edge, const Cell& owner, const Rect& box);
    void labelEdge(Placement& edge, const Cell& cell);

    Context& context_;
    std::unordered_map<const Cell*, Placement> placements_;
    std::unordered_set<const Cell*> terminals_;
    std::unordered_map<const Cell*, Element> partsOfTables_; ///< The box of each that an edge ends on.
};

} // namespace nearside::drawio
