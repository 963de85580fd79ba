#pragma once

#include "core/geometry/polyline.h"
#include "core/layout/hints.h"

#include <optional>

// Layered layout: a graph of sized boxes in, and places and routes out. `docs/layout.md` describes the passes.
namespace nearside {

/// Decides where edges may meet a node.
enum class NodeOutline : std::uint8_t { Boxy, Round, Pointed };

struct LayoutNode {
    Vector size;  ///< Of a container, the least.
    Rect caption; ///< From its centre: room outside its box that belongs to it.
    NodeOutline outline = NodeOutline::Boxy;
    bool stretches = false; ///< It may be made wider, to give many edges room.
    std::optional<std::size_t> parent;

    bool isContainer = false;
    Rect padding{0, 0, 0, 0}; ///< The room round its members: the left and the top are negative.
    double titleWidth = 0;    ///< Edges keep off so much of the left of its top.
    /// Of its members. It counts only if no edge joins one of them to anything outside.
    std::optional<Direction> direction;

    [[nodiscard]] Rect box() const { return {-size.x / 2, -size.y / 2, size.x / 2, size.y / 2}; }
};

struct LayoutEnd {
    std::size_t node = 0;
    Polyline ports;  ///< From the node's centre: the places of which it must take one. With none it floats.
    double room = 0; ///< How far the edge should run straight from here, for its head and a label beside that.
};

enum class EdgeForm : std::uint8_t { Elbow, Straight, Curved };

struct LayoutEdge {
    LayoutEnd from;
    LayoutEnd to;
    EdgeForm form = EdgeForm::Elbow;
    Vector label; ///< Its size, or zero.
    bool visible = true;
    EdgeHints hints;
};

/// No container lies within itself.
struct LayoutGraph {
    std::vector<LayoutNode> nodes;
    std::vector<LayoutEdge> edges;
    LayoutHints hints;
};

struct LaidEdge {
    /// From the border of one box to the other's. A curved edge that has more than two has those of cubic Béziers.
    /// There are none for an edge that has no place among the ranks, such as one from a container to its member.
    Polyline points;
    std::optional<Point> label; ///< The middle of the room that was left for it.
};

struct GraphLayout {
    std::vector<Rect> boxes;
    std::vector<LaidEdge> edges;
    Rect bounds;
};

/// The layout depends on the graph alone, and starts at the origin. It reports its progress, and may be cancelled.
[[nodiscard]] GraphLayout layoutOf(const LayoutGraph& graph);

} // namespace nearside
