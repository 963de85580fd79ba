#pragma once

#include "core/layout/ranking.h"

// The graph cut into layers, which every later pass works on. It runs downwards.
namespace nearside::layout {

enum class Role : std::uint8_t {
    Node,
    Passage, ///< Where an edge passes through a layer.
    Label,   ///< A passage with room for its edge's label.
    Door,    ///< Where an edge ends on the top or the bottom of a container.
    Opening, ///< A container's left border. It and the right one enclose its members in each of its layers.
    Closing,
};

struct Vertex {
    Role role = Role::Node;
    Index subject = 0; ///< The edge of a passage or a label, and otherwise the node.
    Index layer = 0;
    Index container = none; ///< The one that it starts in. A passage may move into or out of those round its ends.
    Rect box{0, 0, 0, 0};   ///< From its centre.
    Rect room{0, 0, 0, 0};  ///< The same with all that belongs beside it.
    std::vector<Index> up;  ///< Its links. Once the ports are spread, they go from left to right.
    std::vector<Index> down;
    double x = 0;

    [[nodiscard]] bool isBorder() const { return role == Role::Opening || role == Role::Closing; }
    [[nodiscard]] bool isPassage() const { return role == Role::Passage || role == Role::Label; }
};

struct LinkEnd {
    Index vertex = 0;
    double offset = 0; ///< From the vertex's centre to where the link meets it.
    bool isFixed = false;
};

/// The part of an edge, or of a container's border, between two layers.
struct Link {
    LinkEnd upper;
    LinkEnd lower;
    Index edge = none;
    double turnY = 0; ///< Where an elbow runs across.
};

enum class Run : std::uint8_t { Unplanned, Down, Up, Level, Loop };

/// How an edge runs through the layers.
struct Strand {
    Run run = Run::Unplanned;
    Index firstLink = 0;
    Index linkCount = 0;
    Index label = none;
    /// At its upper and its lower end, or else its start and its end: the points by which it leaves its node, from that
    /// node's centre. There are none where it simply leaves the side that faces its link.
    std::array<Polyline, 2> stubs;
};

struct Layer {
    std::vector<Index> vertices; ///< From left to right.
    bool isForLabels = false;
    double y = 0; ///< Of the centres of its vertices.
    double top = 0;
    double bottom = 0;
};

struct Layers {
    Layers(const LayoutGraph& whole, const Nest& itsNest, const Ranking& ranking);

    [[nodiscard]] double xOf(const LinkEnd& end) const { return vertices[end.vertex].x + end.offset; }
    [[nodiscard]] Point centreOf(Index vertex) const { return {vertices[vertex].x, layers[vertices[vertex].layer].y}; }
    /// The upper end, 0, or the lower, 1. For an edge with no links, its start or its end.
    [[nodiscard]] const LayoutEnd& endOf(Index edge, std::size_t which) const
    {
        return (strands[edge].run == Run::Up) == (which == 0) ? graph->edges[edge].to : graph->edges[edge].from;
    }
    [[nodiscard]] std::span<const Link> linksOf(const Strand& strand) const
    {
        return std::span(links).subspan(strand.firstLink, strand.linkCount);
    }
    /// Once everything has its place: where that end meets its node, and the rest of its stub.
    [[nodiscard]] Polyline leadOf(Index edge, std::size_t which) const;
    [[nodiscard]] bool isElbow(const Link& link) const
    {
        return link.edge != none && graph->edges[link.edge].form == EdgeForm::Elbow;
    }
    /// True for an edge that was turned round, since it closes a cycle.
    [[nodiscard]] bool runsBack(const Link& link) const
    {
        return link.edge != none && (strands[link.edge].run == Run::Up) != graph->edges[link.edge].hints.upwards;
    }
    [[nodiscard]] bool isReturningElbow(const Link& link) const { return isElbow(link) && runsBack(link); }
    /// The room that a vertex keeps free on each side. Neighbours are the sum of theirs apart.
    [[nodiscard]] double marginOf(const Vertex& vertex) const;

    const LayoutGraph* graph;
    const Nest* nest;
    std::vector<Layer> layers;
    std::vector<Vertex> vertices; ///< It starts with one for each node. That of a container is in no layer.
    std::vector<Link> links;
    std::vector<Strand> strands; ///< By edge.
    std::vector<Rect> boxes;     ///< By node, as far as they are known.
};

/// Which side of `box` a port is on, as the way out through it.
[[nodiscard]] Vector sideOfPort(Point port, const Rect& box);

} // namespace nearside::layout
