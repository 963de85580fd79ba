#pragma once

#include "core/figure/outline.h"
#include "core/formats/mermaid/mermaid.h"
#include "core/graph/page_graph.h"
#include "core/graph/typed_update.h"

namespace nearside::testing {

inline Graph graphSaying(std::string_view text)
{
    Notes ignored;
    return parseMermaid(text, ignored);
}

inline Rect boxNamed(const Page& page, const Id& id)
{
    return boxOf(page.elements[page.elements.slotOf(id).value()]);
}

inline Element& elementNamed(Page& page, const Id& id)
{
    return page.elements.edit(page.elements.slotOf(id).value());
}

inline void drag(Page& page, const Id& id, Vector offset)
{
    elementNamed(page, id) = transformed(elementNamed(page, id), Transform::translation(offset));
}

/// The first way in which the page fails to show the graph, whose names must be its ids. Or nothing.
inline std::string flawIn(const Page& page, const Graph& said)
{
    const Graph shown = graphOf(page);
    if (shown.nodes.size() != said.nodes.size() || shown.edges.size() != said.edges.size())
        return "the counts differ";
    const auto groupOf = [](const Graph& graph, const GraphNode& node) {
        return node.parent ? graph.nodes[*node.parent].element.id : Id{};
    };
    for (const GraphNode& node : shown.nodes) {
        const Id& id = node.element.id;
        const auto twin = std::ranges::find(said.nodes, id, [](const GraphNode& one) { return one.element.id; });
        if (twin == said.nodes.end() || groupOf(said, *twin) != groupOf(shown, node))
            return id + " is in " + inQuotes(groupOf(shown, node));
        if (node.parent && shown.nodes[*node.parent].element.order >= node.element.order)
            return id + " is behind its group";
        for (const GraphNode& other : shown.nodes)
            if (&other != &node && other.parent == node.parent &&
                boxOf(other.element).intersects(boxOf(node.element).grown(-0.5)))
                return id + " overlaps " + other.element.id;
    }
    return {};
}

/// A page that follows each version of a text.
struct Typist {
    explicit Typist(std::string_view text) { says(text); }

    void says(std::string_view text) { typed = typedUpdate({typed.page}, typed, graphSaying(text)); }
    [[nodiscard]] Rect box(const Id& id) const { return boxNamed(typed.page, id); }
    [[nodiscard]] Element& operator[](const Id& id) { return elementNamed(typed.page, id); }
    [[nodiscard]] std::string flaw() const { return flawIn(typed.page, typed.graph); }

    TypedPage typed{.page = {.id = "page"}};
};

} // namespace nearside::testing
