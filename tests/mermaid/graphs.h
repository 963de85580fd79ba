#pragma once

#include "core/figure/outline.h"
#include "core/formats/mermaid/mermaid.h"
#include "core/graph/looks.h"
#include "tests/support/test.h"

namespace nearside::testing {

/// Mermaid text, read.
struct Parsed {
    explicit Parsed(std::string source) : text(std::move(source)), graph(parseMermaid(text, notes)) {}

    [[nodiscard]] const GraphNode& node(std::string_view id) const
    {
        const auto found = std::ranges::find(graph.nodes, id, [](const GraphNode& each) { return each.element.id; });
        if (found == graph.nodes.end())
            throw std::logic_error("there is no node " + std::string(id));
        return *found;
    }
    [[nodiscard]] const Element& operator[](std::string_view id) const { return node(id).element; }
    [[nodiscard]] const ShapeBody& shape(std::string_view id) const { return *(*this)[id].as<ShapeBody>(); }
    [[nodiscard]] const Element& edge(std::size_t index) const { return graph.edges.at(index).element; }
    [[nodiscard]] std::string at(TextRange range) const { return text.substr(range.from, range.to - range.from); }

    /// Such as "a g/b g", where `b` lies in `g`.
    [[nodiscard]] std::string nodes() const
    {
        std::string all;
        for (const GraphNode& each : graph.nodes)
            all += (all.empty() ? "" : " ") + (each.parent ? graph.nodes[*each.parent].element.id + '/' : "") +
                   each.element.id;
        return all;
    }

    /// Such as "a>b b>c:label".
    [[nodiscard]] std::string edges() const
    {
        std::string all;
        for (const GraphEdge& each : graph.edges)
            all += (all.empty() ? "" : " ") + graph.nodes[each.from.node].element.id + '>' +
                   graph.nodes[each.to.node].element.id +
                   (each.element.text().empty() ? "" : ':' + each.element.text());
        return all;
    }

    [[nodiscard]] std::string noted() const { return linesOf(notes); }
    [[nodiscard]] std::string written() const
    {
        Notes unread;
        return writeMermaid(graph, unread);
    }

    static std::string linesOf(const Notes& some)
    {
        std::string all;
        for (const std::string& line : some.lines())
            all += line + '\n';
        return all;
    }

    std::string text;
    Notes notes;
    Graph graph;
};

inline Parsed flowchart(const std::string& statements)
{
    return Parsed("flowchart TD\n" + statements);
}

inline std::string errorInMermaid(const std::string& text)
{
    return errorFrom([&] {
        Notes notes;
        (void)graphsInMermaid(text, notes);
    });
}

inline std::string repeated(const std::string& text, int count)
{
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

/// How `graph` differs from what its text is read as. Empty if it does not. The order of nodes and edges is free.
inline std::string lossInWriting(const Graph& graph)
{
    Notes notes;
    const Parsed again(writeMermaid(graph, notes));
    const std::vector<Id> names = mermaidNamesIn(graph);
    const auto fault = [&](const std::string& what) { return what + " differs in:\n" + again.text; };
    if (again.graph.kind != graph.kind || again.graph.title != graph.title ||
        again.graph.hints.direction != graph.hints.direction)
        return fault("the heading");
    if (again.graph.nodes.size() != graph.nodes.size() || again.graph.edges.size() != graph.edges.size())
        return fault("a count");
    const auto nameOfRead = [&](std::size_t node) { return again.graph.nodes[node].element.id; };
    for (std::size_t index = 0; const GraphNode& node : graph.nodes) {
        Element expected = node.element;
        expected.id = names[index++];
        const GraphNode& read = again.node(expected.id);
        if (read.element != expected || read.direction != node.direction ||
            (read.parent ? nameOfRead(*read.parent) : "") != (node.parent ? names[*node.parent] : ""))
            return fault("node " + expected.id);
    }
    std::vector<GraphEdge> unmatched = again.graph.edges;
    for (const GraphEdge& edge : graph.edges) {
        const auto twin = std::ranges::find_if(unmatched, [&](const GraphEdge& read) {
            return nameOfRead(read.from.node) == names[edge.from.node] &&
                   nameOfRead(read.to.node) == names[edge.to.node] && read.element == edge.element &&
                   read.hints == edge.hints;
        });
        if (twin == unmatched.end())
            return fault("the edge from " + names[edge.from.node] + " to " + names[edge.to.node]);
        unmatched.erase(twin);
    }
    return {};
}

} // namespace nearside::testing
