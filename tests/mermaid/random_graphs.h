#pragma once

#include "core/edit/relations.h"
#include "core/formats/mermaid/shapes.h"
#include "tests/mermaid/graphs.h"

#include <random>

namespace nearside::testing {

/// Makes graphs that Mermaid can hold whole, but whose ids and labels are full of its own syntax.
class RandomGraphs {
public:
    explicit RandomGraphs(unsigned seed) : random_(seed) {}

    std::string words()
    {
        static const std::vector<std::string> pieces{"a",        "Word",     "two words", "end",      "o",
                                                     "x",        "class",    "style",     "state",    "note",
                                                     "1",        "0.5",      " ",         "  ",       "\n",
                                                     "\t",       "\"",       "'",         "`",        "\\",
                                                     "\\n",      "#",        "#35;",      "&",        "&amp;",
                                                     ";",        ":",        ":::",       "%%",       "%%{init}%%",
                                                     "<b>",      "<br>",     "<",         ">",        "<<fork>>",
                                                     "[[join]]", "[*]",      "(",         ")",        "[",
                                                     "]",        "{",        "}",         "|",        "-->",
                                                     "--",       "-",        ".",         "==",       "~",
                                                     "~T~",      "*",        "**",        "_",        "$$",
                                                     "@",        "@{",       ",",         "/",        "fa:fa-car",
                                                     "é",        "图",       "😀",        "\u00a0",   "ﬂ°",
                                                     "PK",       "one",      "mindmap",   "click",    "direction LR",
                                                     "default",  "subgraph", "accTitle:", "end note", "root_start",
                                                     "<script>", "=\"x\"",   "List<int>"};
        std::string text;
        for (std::size_t count = 1 + below(4); count > 0; --count)
            text += pieces[below(pieces.size())];
        return text;
    }

    Graph next(GraphKind kind)
    {
        Graph graph{.kind = kind, .title = Label::plain(below(3) == 0 ? words() : "")};
        graph.hints.direction = static_cast<Direction>(below(4));
        std::vector<std::size_t> groups;
        std::vector<std::size_t> others;
        for (std::size_t index = 0, count = 2 + below(7); index < count; ++index) {
            const bool isGroup = index > 0 && index + 1 < count && below(5) == 0;
            GraphNode node = isGroup ? GraphNode{usualGroup({})} : nodeOf(kind);
            if (isGroup)
                node.element.setLabel(Label::plain(words()));
            if (kind == GraphKind::State)
                node.element.extras.edit().textRole = TextRole::State;
            if (!groups.empty() && (groups.back() + 1 == index || below(2) == 0))
                node.parent = groups.back();
            node.element.id = words();
            (isGroup ? groups : others).push_back(index);
            graph.nodes.push_back(std::move(node));
        }
        for (std::size_t count = below(9); count > 0; --count) {
            graph.edges.push_back(edgeOf(kind));
            graph.edges.back().from.node = others[below(others.size())];
            graph.edges.back().to.node = others[below(others.size())];
        }
        return graph;
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    Label formattedWords()
    {
        Label label = Label::plain(words());
        // The dashes keep a line break from the edge of a format, where HTML decides which it has.
        if (below(4) == 0)
            label.append("-")
                .append("bold", {.bold = true})
                .append('-' + words())
                .append("red", {.color = Color::rgb(0xff0000)});
        return label;
    }

    /// From a pattern that was read, so that its rows and columns have the usual ids.
    Element tableLike(const std::string& pattern)
    {
        Element element = Parsed(pattern).graph.nodes.front().element;
        element.editLabels([&](Label& label, std::size_t /*part*/) {
            if (label.text().starts_with("any"))
                label = Label::plain(words());
            else if (label.text() == "call()")
                label = Label::plain("f(" + words() + ')');
        });
        return element;
    }

    GraphNode nodeOf(GraphKind kind)
    {
        constexpr auto shapes = std::to_array({"rect", "rounded", "stadium", "cyl", "circle", "dbl-circ", "diam", "hex",
                                               "lean-l", "trap-b", "odd", "doc", "flip-tri", "braces", "fr-rect"});
        GraphNode node;
        if (kind == GraphKind::Class) {
            node.element = tableLike("classDiagram\nclass any {\nany\ncall()\n}");
        } else if (kind == GraphKind::Entity) {
            node.element = tableLike("erDiagram\nany {\nany any PK, FK \"any\"\nany any\n}");
        } else {
            mermaid::setShape(node,
                              mermaid::nodeShape(kind == GraphKind::State ? "rounded" : shapes[below(shapes.size())]));
            node.element.setLabel(formattedWords());
        }
        if (below(3) == 0)
            node.element.style.edit().fill = below(2) == 0 ? Color::rgb(0xffeecc) : Color::rgb(0x112233);
        if (below(5) == 0)
            std::tie(node.element.style.edit().width, node.element.style.edit().dash) = std::pair(4, Dash::Dotted);
        return node;
    }

    GraphEdge edgeOf(GraphKind kind)
    {
        GraphEdge edge{usualEdge()};
        Style& style = edge.element.style.edit();
        if (kind == GraphKind::Flowchart) {
            style.endArrow =
                std::array{Arrowhead::None, Arrowhead::Arrow, Arrowhead::Circle, Arrowhead::Cross}[below(4)];
            style.startArrow = below(3) == 0 ? style.endArrow : Arrowhead::None;
            style.dash = static_cast<Dash>(below(4));
            style.width = below(3) == 0 ? thickEdge : style.width;
            edge.hints.leastRanks = 1 + static_cast<int>(below(3));
        } else if (kind == GraphKind::Class) {
            setRelation(style, static_cast<Relation>(1 + below(7)));
            edge.hints.upwards = style.endArrow == Arrowhead::Triangle;
        } else if (kind == GraphKind::Entity) {
            setRelation(style, static_cast<Relation>(8 + below(7)));
        }
        if (below(2) == 0)
            edge.element.setLabel(formattedWords());
        return edge;
    }

    std::mt19937 random_;
};

} // namespace nearside::testing
