#pragma once

#include "core/formats/dot/grid.h"
#include "core/formats/dot/labels.h"
#include "core/formats/dot/parser.h"
#include "core/graph/graph.h"

#include <unordered_map>

namespace nearside::dot {

struct ReadNode {
    GraphNode node;
    Ports ports;
};

/// Makes a shape or a table of each node of one graph. Those with the same attributes share their style.
class NodeReader {
public:
    NodeReader(std::string_view graphName, Direction direction, Context& context)
        : graphName_(graphName), direction_(direction), context_(context)
    {}

    [[nodiscard]] ReadNode read(const SourceNode& source);

private:
    [[nodiscard]] ReadNode readContent(const GraphNode& look, const LabelSetting& setting) const;

    std::string_view graphName_;
    Direction direction_;
    Context& context_;
    std::unordered_map<std::string, GraphNode> looks_;
};

} // namespace nearside::dot
