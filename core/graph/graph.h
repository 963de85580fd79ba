#pragma once

#include "core/document/element.h"
#include "core/layout/hints.h"

// A diagram as text gives it: elements that have no places yet. The readers and the writers of Mermaid and DOT know
// only this. Nodes are given by their indices.
namespace nearside {

enum class GraphKind : std::uint8_t { Flowchart, Class, Entity, State, MindMap, Sequence };

/// Bytes of the text, up to but not including `to`.
struct TextRange {
    std::size_t from = 0;
    std::size_t to = 0;

    bool operator==(const TextRange&) const = default;
};

/// How a shape's size follows from its text.
enum class Sizing : std::uint8_t {
    Fit,     ///< Its frame gives the least size.
    Regular, ///< The same, but it stays as high as it is wide.
    Fixed,
};

/// A node, a note, or a group of nodes.
struct GraphNode {
    /// A shape, a table or a sequence, whose id is its name in the text. A group is a shape that is a container.
    Element element;
    std::optional<std::size_t> parent;  ///< The group that holds it. No group lies within itself.
    std::optional<Direction> direction; ///< Of a group that has its own.
    Sizing sizing = Sizing::Fit;
    std::optional<Point> centre;     ///< Where the text puts it, or where it is on its page.
    std::vector<TextRange> mentions; ///< Where the text names it, from first to last.
};

struct GraphEnd {
    std::size_t node = 0;
    Glue::Spot spot;

    bool operator==(const GraphEnd&) const = default;
};

struct GraphEdge {
    /// A line that is not yet glued. It has an id only if the text gives one, or if it is from a page. Where the text
    /// says how it runs, that is its `plan`.
    Element element;
    GraphEnd from;
    GraphEnd to;
    EdgeHints hints;
    TextRange mention; ///< Its arrow, with any label.
};

/// A mind map's first node is its root, and its edges run from parent to child. A sequence is one node.
struct Graph {
    GraphKind kind = GraphKind::Flowchart;
    Label title;
    Color background;
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;
    LayoutHints hints;
    std::vector<TextRange> parts; ///< Of a sequence: where the text gives each, by the part's number.
};

} // namespace nearside
