#pragma once

#include "core/base/notes.h"
#include "core/graph/graph.h"

// Mermaid's shapes, and what they are here.
namespace nearside::mermaid {

enum class ShapeWords : std::uint8_t {
    Inside,
    None,  ///< It is a symbol, and its name is not its label.
    Solid, ///< The same, filled with the colour of its outline.
};

struct NodeShape {
    std::string_view name;    ///< As `@{ shape: … }` gives it.
    std::string_view aliases; ///< Between spaces.
    std::string_view ours;    ///< In the catalogue. With an outline, it gives only the room for the text.
    Sizing sizing = Sizing::Fit;
    Vector size{48, 36};
    ShapeWords words = ShapeWords::Inside;
    bool flipX = false;
    int quarterTurns = 0;
    std::string_view outline; ///< SVG path data, in fractions of the frame.
    std::string_view lines;   ///< The same, and not filled.
};

/// The brackets that give a shape in a flowchart.
struct ShapeBrackets {
    std::string_view open;
    std::string_view close;
    std::string_view shape;
};

/// Each comes before any whose opening bracket is the start of its own.
[[nodiscard]] std::span<const ShapeBrackets> shapeBrackets();

/// By its name or an alias. Null if Mermaid has no such shape.
[[nodiscard]] const NodeShape* findNodeShape(std::string_view name);
[[nodiscard]] const NodeShape& nodeShape(std::string_view name);

/// Gives the node that shape with its usual looks and no label, and keeps its id. A bar lies across the `flow`.
void setShape(GraphNode& node, const NodeShape& shape, Direction flow = Direction::Down);
[[nodiscard]] Style usualStyleOf(const NodeShape& shape);

/// The shape that `element` was made from, or else the nearest, which is noted.
[[nodiscard]] const NodeShape& nodeShapeOf(const Element& element, Notes& notes);

} // namespace nearside::mermaid
