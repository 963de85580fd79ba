#pragma once

#include "core/formats/dot/attributes.h"
#include "core/graph/graph.h"

// DOT's shapes and ours, both ways.
namespace nearside::dot {

/// Gives the node the shape that `shape`, `peripheries`, `orientation` and the like ask for, with no size.
void readShape(const Attributes& attributes, GraphNode& node, Notes& notes);

/// How DOT says a shape of ours, as nearly as it can.
struct ShapeSpelling {
    std::string_view name;
    bool rounded = false;
    std::size_t sides = 0;       ///< Of a "polygon".
    std::size_t peripheries = 0; ///< Zero for as many as the name has.
    bool isExact = true;
};

[[nodiscard]] ShapeSpelling spellingOfShape(const GraphNode& node);

} // namespace nearside::dot
