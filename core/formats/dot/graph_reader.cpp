#include "core/formats/dot/graph_reader.h"

#include "core/base/progress.h"
#include "core/formats/dot/clusters.h"
#include "core/formats/dot/hints.h"
#include "core/formats/dot/looks.h"
#include "core/formats/dot/node_reader.h"
#include "core/formats/dot/places.h"
#include "core/formats/dot/ports.h"
#include "core/graph/looks.h"

namespace nearside::dot {
namespace {

Route routeIn(const Attributes& attributes)
{
    const auto is = [&](std::string_view word) { return equalIgnoringCase(attributes["splines"], word); };
    if (is("ortho") || attributes.ownClass("elbows"))
        return Route::Elbow;
    return is("line") || is("polyline") || !attributes.flag("splines", true) ? Route::Straight : Route::Curved;
}

/// Such a node is only there for Graphviz, which draws no empty cluster and ends no edge on one.
bool standsForCluster(const SourceNode& node)
{
    return node.attributes->ownClass("anchor").has_value();
}

/// Our writer puts "cluster_" before the id of a container, and then gives the id itself as an attribute.
Id idOfCluster(const Subgraph& subgraph)
{
    Id id(subgraph.attributes["id"]);
    if (!id.empty() && subgraph.name == "cluster_" + id)
        return id;
    return Id(subgraph.name.empty() ? "cluster" : subgraph.name);
}

class GraphReader {
public:
    GraphReader(const SourceGraph& source, Context& context)
        : source_(source), root_(source.subgraphs.front()), context_(context), clusters_(source, context.notes),
          indexOfNode_(source.nodes.size()), indexOfCluster_(clusters_.all().size())
    {}

    Graph read() &&
    {
        graph_.hints = layoutHintsOf(source_, context_.notes);
        readHeading();
        readNodes();
        readClusters();
        joinNodesToClusters();
        const ProgressScope readingEdges(0.5, 1);
        graph_.edges.reserve(source_.edges.size());
        forEachReporting(source_.edges, [&](const SourceEdge& edge) { readEdge(edge); });
        readPlaces(graph_, root_.attributes, ofNodes_, ofEdges_, context_.notes);
        if (const std::string_view engine = root_.attributes["layout"];
            !engine.empty() && engine != "dot" && !graph_.nodes.empty() && !graph_.nodes.front().centre)
            context_.notes.add("Graphs for another of Graphviz's layouts, laid out in layers", engine);
        return std::move(graph_);
    }

private:
    [[nodiscard]] Label labelOfSubgraph(const Subgraph& subgraph, const Style& style) const
    {
        const auto names = std::to_array<Substitution>({{'G', subgraph.name}});
        return labelOf(subgraph.attributes.find("label").value_or(Value{}),
                       {context_, subgraph.attributes, style, names});
    }

    void readHeading()
    {
        const Attributes& attributes = root_.attributes;
        context_.takeIn(attributes);
        graph_.background = colorAt(attributes, "bgcolor", context_.notes).value_or(Color{});
        const Style style = *usualTitle({}).style;
        graph_.title = labelOfSubgraph(root_, style);
        const Color color = colorAt(attributes, "fontcolor", context_.notes).value_or(textColorOn(graph_.background));
        const double size = attributes.number("fontsize", 1, rangeOf(&Style::fontSize).most).value_or(style.fontSize);
        graph_.title.editFormats([&](TextFormat& format) {
            format.color = format.color.value_or(color);
            format.fontSize = format.fontSize.value_or(size);
        });
        graph_.title = withoutRepeats(std::move(graph_.title), style);
    }

    void readNodes()
    {
        const ProgressScope readingNodes(0, 0.5);
        NodeReader reader(root_.name, graph_.hints.direction, context_);
        graph_.nodes.reserve(source_.nodes.size() + clusters_.all().size());
        for (std::size_t index = 0; index < source_.nodes.size(); ++index) {
            if (isAnchor(index))
                continue;
            auto [node, ports] = reader.read(source_.nodes[index]);
            indexOfNode_[index] = graph_.nodes.size();
            if (!ports.empty())
                ports_.emplace(graph_.nodes.size(), std::move(ports));
            graph_.nodes.push_back(std::move(node));
            ofNodes_.push_back(&*source_.nodes[index].attributes);
            reportProgress(static_cast<double>(index) / static_cast<double>(source_.nodes.size()));
        }
    }

    [[nodiscard]] bool isAnchor(std::size_t node) const
    {
        return clusters_.holderOf(node) && standsForCluster(source_.nodes[node]);
    }

    void readClusters()
    {
        for (std::size_t index = 0; index < indexOfCluster_.size(); ++index) {
            const Clusters::Cluster& cluster = clusters_.all()[index];
            const Subgraph& subgraph = *cluster.subgraph;
            if (cluster.isEmpty) {
                context_.notes.add("Clusters with no nodes, left out as Graphviz does", subgraph.name);
                continue;
            }
            context_.takeIn(subgraph.attributes);
            Element group = groupLike(subgraph.attributes, context_.notes);
            group.id = idOfCluster(subgraph);
            group.setLabel(labelOfSubgraph(subgraph, *group.style));
            if (group.labelCount() > 0 && subgraph.attributes["labelloc"].starts_with('b'))
                context_.notes.add("Titles of clusters, put at the top", subgraph.name);
            indexOfCluster_[index] = graph_.nodes.size();
            graph_.nodes.push_back({std::move(group), groupOf(cluster.parent)});
            ofNodes_.push_back(&subgraph.attributes);
        }
    }

    [[nodiscard]] std::optional<std::size_t> groupOf(std::optional<std::size_t> cluster) const
    {
        return cluster ? std::optional(indexOfCluster_[*cluster]) : std::nullopt;
    }

    void joinNodesToClusters()
    {
        for (std::size_t node = 0; node < source_.nodes.size(); ++node) {
            if (isAnchor(node))
                indexOfNode_[node] = *groupOf(clusters_.holderOf(node));
            else
                graph_.nodes[indexOfNode_[node]].parent = groupOf(clusters_.holderOf(node));
        }
        const auto renumber = [&](std::vector<std::size_t>& nodes) {
            std::erase_if(nodes, [&](std::size_t node) { return isAnchor(node); });
            for (std::size_t& node : nodes)
                node = indexOfNode_[node];
        };
        LayoutHints& hints = graph_.hints;
        std::ranges::for_each(hints.sameRank, renumber);
        std::erase_if(hints.sameRank, [](const auto& nodes) { return nodes.size() < 2; });
        for (auto* nodes : {&hints.inFirstRank, &hints.inLastRank, &hints.keepingOrder})
            renumber(*nodes);
    }

    void readEdge(const SourceEdge& source)
    {
        const Attributes& attributes = *source.attributes;
        context_.takeIn(attributes);
        const auto [look, isNew] = edgeLooks_.try_emplace(attributes.lookKey());
        if (isNew)
            look->second = edgeLike(attributes, source_.directed, routeIn(root_.attributes), context_.notes);
        GraphEdge edge{look->second, endOf(source, End::Start), endOf(source, End::Finish), edgeHintsOf(attributes)};
        if (attributes["id"].find('\\') == std::string_view::npos)
            edge.element.id = attributes["id"];
        if (!attributes.empty())
            addLabels(source, edge.element);
        graph_.edges.push_back(std::move(edge));
        ofEdges_.push_back(&attributes);
    }

    [[nodiscard]] GraphEnd endOf(const SourceEdge& edge, End end) const
    {
        const bool isTail = end == End::Start;
        const auto& [node, port] = isTail ? edge.tail : edge.head;
        const Attributes& attributes = *edge.attributes;
        if (const std::string_view name = attributes[isTail ? "ltail" : "lhead"]; !name.empty()) {
            const auto cluster = root_.attributes.flag("compound") ? clusters_.named(name) : std::nullopt;
            if (cluster && clusters_.holds(*cluster, node) &&
                !clusters_.holds(*cluster, (isTail ? edge.head : edge.tail).node))
                return {*groupOf(cluster)};
            context_.notes.add("Edges that end on their nodes, since lhead and ltail need compound=true and a cluster "
                               "round just that end",
                               name);
        }
        static const Ports none;
        const std::size_t index = indexOfNode_[node];
        const auto ports = ports_.find(index);
        const std::string_view stated = attributes[isTail ? "tailport" : "headport"];
        const Vector flow = vectorOf(graph_.hints.direction);
        return {index, spotOfPort(port.empty() ? stated : port, graph_.nodes[index].element,
                                  ports == ports_.end() ? none : ports->second, isTail ? flow : -flow, context_.notes)};
    }

    void addLabels(const SourceEdge& source, Element& edge) const
    {
        const Attributes& attributes = *source.attributes;
        const auto labelAt = [&](std::string_view key) {
            const auto value = attributes.find(key);
            if (!value)
                return Label{};
            const std::string_view tail = source_.nodes[source.tail.node].name;
            const std::string_view head = source_.nodes[source.head.node].name;
            const bool namesEdge = value->text.find("\\E") != std::string_view::npos;
            const std::string name =
                namesEdge ? std::string(tail).append(source_.directed ? "->" : "--").append(head) : "";
            const auto names = std::to_array<Substitution>(
                {{'T', tail}, {'H', head}, {'E', name}, {'G', root_.name}, {'L', attributes["label"]}});
            return labelOf(*value, {context_, attributes, *edge.style, names});
        };
        Label middle = labelAt("label");
        addLines(middle, labelAt("xlabel"));
        if (!trimmed(middle.text()).empty())
            edge.setLabel(std::move(middle));
        for (const auto& [key, spot] : {std::pair("taillabel", LabelSpot::Start), {"headlabel", LabelSpot::End}})
            if (Label label = labelAt(key); !label.empty())
                edge.setLabel(atEndOfEdge(std::move(label), spot, attributes), edge.labelCount());
    }

    [[nodiscard]] Label atEndOfEdge(Label label, LabelSpot spot, const Attributes& attributes) const
    {
        label.spot = spot;
        label.editFormats([&](TextFormat& format) {
            format.color = format.color ? format.color : colorAt(attributes, "labelfontcolor", context_.notes);
            format.fontSize = format.fontSize ? format.fontSize : attributes.number("labelfontsize", 1, 1000);
        });
        return label;
    }

    const SourceGraph& source_;
    const Subgraph& root_;
    Context& context_;
    Clusters clusters_;
    Graph graph_;
    std::vector<std::size_t> indexOfNode_; ///< In the graph, by the index in the source.
    std::vector<std::size_t> indexOfCluster_;
    std::vector<const Attributes*> ofNodes_;
    std::vector<const Attributes*> ofEdges_;
    std::unordered_map<std::size_t, Ports> ports_; ///< By the index in the graph.
    std::unordered_map<std::string, Element> edgeLooks_;
};

} // namespace

Graph readGraph(const SourceGraph& source, Context& context)
{
    return GraphReader(source, context).read();
}

} // namespace nearside::dot
