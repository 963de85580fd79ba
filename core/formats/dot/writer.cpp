#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/figure/outline.h"
#include "core/formats/dot/attributes.h"
#include "core/formats/dot/dot.h"
#include "core/formats/dot/hints.h"
#include "core/formats/dot/port_speller.h"
#include "core/formats/dot/spelling.h"
#include "core/formats/dot/statements.h"
#include "core/graph/looks.h"
#include "core/graph/origin.h"

namespace nearside::dot {
namespace {

/// A cluster inherits every attribute of the graph, and must undo all but these.
constexpr auto harmlessInClusters =
    std::to_array<std::string_view>({"rankdir", "compound", "splines", "class", "labelloc"});

/// How a node or a group is written.
struct WrittenNode {
    std::string name;
    AttributeList attributes;
    std::vector<std::size_t> members;
    std::optional<std::size_t> firstNode; ///< Of a group, at any depth.
    std::string anchor;                   ///< The invisible node that stands for a group, if it needs one.
};

struct WrittenEdge {
    std::string ends;
    AttributeList attributes;
};

class Writer {
public:
    Writer(const Graph& graph, Notes& notes) : graph_(graph), notes_(notes), nodes_(graph.nodes.size()), ports_(graph)
    {
        directed_ = graph.edges.empty() || std::ranges::any_of(graph.edges, [](const GraphEdge& edge) {
                        const Style& style = *edge.element.style;
                        return style.startArrow != Arrowhead::None || style.endArrow != Arrowhead::None;
                    });
    }

    std::string write() &&
    {
        describeNodes();
        forEachReporting(graph_.edges, [&](const GraphEdge& edge) { describeEdge(edge); });
        std::vector<const AttributeList*> ofNodes;
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            if (!isGroup(node))
                ofNodes.push_back(&nodes_[node].attributes);
        std::vector<const AttributeList*> ofEdges(edges_.size());
        std::ranges::transform(edges_, ofEdges.begin(), [](const WrittenEdge& edge) { return &edge.attributes; });
        nodeDefaults_ = commonAttributesOf(ofNodes);
        const AttributeList edgeDefaults = commonAttributesOf(ofEdges);
        const AttributeList heading = attributesOfGraph();

        text_ = directed_ ? "digraph {\n" : "graph {\n";
        writeDefaults("  graph", heading);
        writeDefaults("  node", nodeDefaults_);
        writeDefaults("  edge", edgeDefaults);
        text_ += outermost_.empty() ? "" : "\n";
        writeMembers(outermost_, heading, "  ");
        text_ += edges_.empty() ? "" : "\n";
        for (const WrittenEdge& edge : edges_)
            text_ += "  " + edge.ends + edge.attributes.inBrackets(edgeDefaults) + ";\n";
        return std::move(text_) + "}\n";
    }

private:
    [[nodiscard]] bool isGroup(std::size_t node) const
    {
        return !nodes_[node].members.empty() || isContainer(graph_.nodes[node].element);
    }

    std::string freeName(const std::string& wanted)
    {
        const std::string name =
            freeIdFor(withOnlySpellable(wanted), [&](const Id& id) { return names_.contains(id); });
        return *names_.insert(name).first;
    }

    void describeNodes()
    {
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const std::optional<std::size_t> parent = graph_.nodes[node].parent;
            (parent ? nodes_[*parent].members : outermost_).push_back(node);
        }
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            if (isGroup(node))
                continue;
            nodes_[node].name = freeName(graph_.nodes[node].element.id);
            nodes_[node].attributes = attributesOfNode(graph_.nodes[node], nodes_[node].name, notes_);
            for (auto group = graph_.nodes[node].parent; group && !nodes_[*group].firstNode;
                 group = graph_.nodes[*group].parent)
                nodes_[*group].firstNode = node;
            stopIfCancelled();
        }
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            if (isGroup(node))
                describeGroup(graph_.nodes[node].element, nodes_[node]);
    }

    void describeGroup(const Element& group, WrittenNode& written)
    {
        const bool isNamedAsCluster = group.id.starts_with("cluster");
        written.name = freeName(isNamedAsCluster ? group.id : "cluster_" + group.id);
        written.attributes = attributesOfGroup(group);
        if (!isNamedAsCluster)
            written.attributes.add("id", group.id);
        if (written.members.empty())
            written.anchor = freeName(written.name + "_anchor");
    }

    [[nodiscard]] bool liesIn(std::optional<std::size_t> node, std::size_t group) const
    {
        while (node && *node != group)
            node = graph_.nodes[*node].parent;
        return node.has_value();
    }

    /// Graphviz ends an edge on a node, and cuts it off at a cluster that holds this end but not the other.
    std::string spelledEnd(const GraphEnd& end, std::size_t other, bool isTail, AttributeList& attributes)
    {
        WrittenNode& node = nodes_[end.node];
        if (!isGroup(end.node))
            return spelledValue(node.name) + ports_.portOf(end, isTail);
        const bool isCutOff = !liesIn(other, end.node);
        if (isCutOff)
            attributes.add(isTail ? "ltail" : "lhead", node.name);
        isCompound_ |= isCutOff;
        if (isCutOff && node.firstNode)
            return spelledValue(nodes_[*node.firstNode].name);
        if (node.anchor.empty())
            node.anchor = freeName(node.name + "_anchor");
        return spelledValue(node.anchor);
    }

    void describeEdge(const GraphEdge& edge)
    {
        WrittenEdge written{.attributes = attributesOfEdge(edge, directed_)};
        written.ends = spelledEnd(edge.from, edge.to.node, true, written.attributes) + (directed_ ? " -> " : " -- ");
        written.ends += spelledEnd(edge.to, edge.from.node, false, written.attributes);
        edges_.push_back(std::move(written));
    }

    [[nodiscard]] AttributeList attributesOfGraph() const
    {
        const auto allAre = [&](Route route) {
            return !graph_.edges.empty() && std::ranges::all_of(graph_.edges, [&](const GraphEdge& edge) {
                return edge.element.as<LineBody>()->routing->route == route;
            });
        };
        AttributeList list;
        if (!graph_.title.empty()) {
            list.addSpelled("label", spelledLabel(graph_.title, *usualTitle({}).style));
            list.add("labelloc", "t");
            list.add("fontname", "Helvetica Bold");
        }
        if (graph_.hints.direction != Direction::Down)
            list.add("rankdir", rankDirections[static_cast<std::size_t>(graph_.hints.direction)]);
        if (graph_.background.visible())
            list.add("bgcolor", spelledColor(graph_.background));
        if (isCompound_)
            list.add("compound", "true");
        if (allAre(Route::Straight))
            list.add("splines", "polyline");
        else if (allAre(Route::Elbow)) // With splines=ortho, Graphviz would lose the labels and the ports.
            list.add("class", std::string(classPrefix) + "elbows");
        return list;
    }

    void writeDefaults(std::string_view start, const AttributeList& list)
    {
        if (!list.entries.empty())
            text_.append(start).append(list.inBrackets()).append(";\n");
    }

    /// `inherited` are the attributes of the graph or the cluster that holds them.
    void writeMembers(std::span<const std::size_t> members, const AttributeList& inherited, const std::string& indent)
    {
        for (const std::size_t node : members) {
            if (isGroup(node))
                writeGroup(nodes_[node], inherited, indent);
            else
                writeNode(node, indent);
        }
    }

    void writeNode(std::size_t node, const std::string& indent)
    {
        const Element& element = graph_.nodes[node].element;
        AttributeList& attributes = nodes_[node].attributes;
        if (element.as<TableBody>())
            attributes.addSpelled(
                "label", isInvisible(element) ? "\"\"" : spelledTable(element, ports_.partsNamedIn(node), indent));
        text_ += indent + spelledValue(nodes_[node].name) + attributes.inBrackets(nodeDefaults_) + ";\n";
    }

    void writeGroup(WrittenNode& group, const AttributeList& inherited, const std::string& indent)
    {
        checkCount(indent.size() / 2, limits::nesting, "containers within each other");
        AttributeList withResets = group.attributes;
        for (const auto& [name, value] : inherited.entries)
            if (!withResets.has(name) && std::ranges::count(harmlessInClusters, name) == 0)
                withResets.add(name, "");
        const std::string inner = indent + "  ";
        text_ += indent + "subgraph " + spelledValue(group.name) + " {\n";
        writeDefaults(inner + "graph", withResets);
        if (!group.anchor.empty())
            text_ += inner + spelledValue(group.anchor) + " [shape=point, style=invis, class=\"" +
                     std::string(classPrefix) + "anchor\"];\n";
        writeMembers(group.members, group.attributes, inner);
        text_ += indent + "}\n";
    }

    const Graph& graph_;
    Notes& notes_;
    std::vector<WrittenNode> nodes_;
    std::vector<WrittenEdge> edges_;
    std::vector<std::size_t> outermost_;
    std::unordered_set<std::string> names_;
    PortSpeller ports_;
    AttributeList nodeDefaults_;
    bool directed_ = true;
    bool isCompound_ = false;
    std::string text_;
};

} // namespace
} // namespace nearside::dot

namespace nearside {

std::string writeDot(const Graph& graph, Notes& notes)
{
    if (graph.kind == GraphKind::Sequence)
        throw Error{"DOT has no sequence diagrams; export this one as Mermaid (.mmd)"};
    return dot::Writer(graph, notes).write();
}

} // namespace nearside
