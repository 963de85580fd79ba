#include "core/edit/table_presets.h"
#include "core/formats/mermaid/builder.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/directions.h"
#include "core/formats/mermaid/links.h"
#include "core/formats/mermaid/shapes.h"
#include "core/formats/mermaid/writing.h"
#include "core/graph/looks.h"

#include <QByteArray>

namespace nearside::mermaid {
namespace {

/// Only its formulas have backslashes, which YAML wants doubled.
std::string labelInYaml(const Label& label)
{
    return QByteArray::fromStdString(quotedLabel(label, Markup::Markdown)).replace('\\', "\\\\").toStdString();
}

/// Groups come first, with their members. Any other node is described where a link first names it.
class FlowchartWriter {
public:
    FlowchartWriter(const Graph& graph, Notes& notes) : graph_(graph), notes_(notes)
    {
        for (const std::string& name : names_)
            taken_.claim(name);
    }

    std::string write()
    {
        std::vector<bool> isLinked(graph_.nodes.size());
        for (const GraphEdge& edge : graph_.edges)
            isLinked[edge.from.node] = isLinked[edge.to.node] = true;
        for (const std::size_t node : nesting_.within({}))
            if (nesting_.isGroup(node) || !isLinked[node])
                addNode(node);
        for (std::size_t index = 0; const GraphEdge& edge : graph_.edges) {
            // Mermaid draws no head at the start alone.
            const Link link = Link::like(*edge.element.style);
            addEdge(link.start != Arrowhead::None && link.end == Arrowhead::None ? turnedRound(edge) : edge, index++);
        }
        addStyles();
        return lines_.take();
    }

private:
    void addNode(std::size_t index)
    {
        if (!nesting_.isGroup(index))
            return lines_.add(mention(index));
        const GraphNode& group = graph_.nodes[index];
        const Label title = wordsOf(group.element, notes_);
        const std::string& name = names_[index];
        lines_.open("subgraph " + name +
                    (saysOnly(title, name) ? "" : " [" + bracketedLabel(title, Markup::Html) + ']'));
        isDescribed_[index] = true;
        nodeStyles_.add(name, group.element, *usualGroup({}).style);
        lines_.addDirection(group.direction);
        for (const std::size_t member : nesting_.within(index))
            addNode(member);
        lines_.close("end");
    }

    /// The name, and the first time also the shape and the label.
    std::string mention(std::size_t index)
    {
        const std::string& name = names_[index];
        if (isDescribed_[index])
            return name;
        isDescribed_[index] = true;
        const Element& element = graph_.nodes[index].element;
        const NodeShape& shape = nodeShapeOf(element, notes_);
        const Label label = wordsOf(element, notes_);
        nodeStyles_.add(name, element, element.isCompound() ? *usualTableStyle() : usualStyleOf(shape));
        const bool isNamed = saysOnly(label, name);
        if (shape.name == "rect" && isNamed)
            return name;
        const auto forms = shapeBrackets();
        if (const auto form = std::ranges::find(forms, shape.name, &ShapeBrackets::shape); form != forms.end())
            return (name + std::string(form->open) + bracketedLabel(label, Markup::Html)).append(form->close);
        const bool needsLabel = shape.words == ShapeWords::Inside && !isNamed;
        return name + "@{ shape: " + std::string(shape.name) + (needsLabel ? ", label: " + labelInYaml(label) : "") +
               " }";
    }

    void addEdge(const GraphEdge& edge, std::size_t index)
    {
        Link link = Link::like(*edge.element.style);
        link.length = edge.hints.leastRanks;
        const Element usual = link.element();
        noteLossesOf(edge, *usual.style, notes_);
        if (link.start != Arrowhead::None && link.start != link.end)
            notes_.add("Lines with two different heads, of which Mermaid draws one");
        if (link.stroke != LinkStroke::Invisible)
            edgeStyles_.add(std::to_string(index), edge.element, *usual.style);

        const Id& id = edge.element.id;
        const bool hasId = !isFromPage(graph_) && !id.empty() && mermaidNameFor(id) == id && taken_.claim(id);
        std::string line = mention(edge.from.node) + ' ' + (hasId ? id + '@' : "") + link.arrow();
        if (const Label label = wordsOf(edge.element, notes_); !label.empty())
            line += '|' + bracketedLabel(label, Markup::Html) + '|';
        lines_.add(line + ' ' + mention(edge.to.node));
    }

    void addStyles()
    {
        for (std::size_t shared = 0; const auto& [css, names, count] : nodeStyles_.groups()) {
            if (count == 1) {
                lines_.add("style " + names + ' ' + css);
            } else {
                const std::string name = StyleGroups::classFor(shared++);
                lines_.add("classDef " + name + ' ' + css);
                lines_.add("class " + names + ' ' + name);
            }
        }
        for (const auto& [css, numbers, count] : edgeStyles_.groups())
            lines_.add("linkStyle " + (count > 1 && count == graph_.edges.size() ? "default" : numbers) + ' ' + css);
    }

    const Graph& graph_;
    Notes& notes_;
    std::vector<std::string> names_ = namesOfNodes(graph_, GraphKind::Flowchart);
    NamePool taken_;
    Nesting nesting_{graph_};
    std::vector<bool> isDescribed_ = std::vector<bool>(graph_.nodes.size());
    StyleGroups nodeStyles_{graph_};
    StyleGroups edgeStyles_{graph_};
    Lines lines_{"flowchart " + (graph_.hints.direction == Direction::Down ? "TD" : wordFor(graph_.hints.direction))};
};

} // namespace

std::string writeFlowchart(const Graph& graph, Notes& notes)
{
    return FlowchartWriter(graph, notes).write();
}

} // namespace nearside::mermaid
