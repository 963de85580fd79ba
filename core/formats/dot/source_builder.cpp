#include "core/formats/dot/source_builder.h"

#include <algorithm>

namespace nearside::dot {
namespace {

/// Attributes stay shared unless there is something to add.
void addTo(Shared<Attributes>& attributes, const Attributes& more)
{
    if (!more.empty())
        attributes.edit().setAll(more);
}

} // namespace

std::vector<std::size_t> SourceGraph::membersOf(std::size_t subgraph) const
{
    std::vector<std::size_t> members;
    for (std::vector<std::size_t> waiting{subgraph}; !waiting.empty();) {
        const Subgraph& next = subgraphs[waiting.back()];
        waiting.pop_back();
        members.insert(members.end(), next.mentions.begin(), next.mentions.end());
        waiting.insert(waiting.end(), next.children.begin(), next.children.end());
    }
    std::ranges::sort(members);
    members.erase(std::unique(members.begin(), members.end()), members.end());
    return members;
}

SourceBuilder::SourceBuilder(std::string_view name, bool directed, bool strict)
    : graph_{.directed = directed, .subgraphs = {{.name = name}}}, strict_(strict), scopes_(1), ownDefaults_(1)
{}

std::size_t SourceBuilder::open(std::string_view name)
{
    Scope scope{graph_.subgraphs.size(), scopes_.back().defaults, 1};
    const std::size_t parent = scopes_.back().subgraph;
    if (!name.empty())
        scope.subgraph = subgraphsByParentAndName_.try_emplace({parent, name}, scope.subgraph).first->second;
    if (scope.subgraph == graph_.subgraphs.size()) {
        Subgraph subgraph{name, graph_.subgraphs[parent].attributes};
        if (subgraph.attributes.find("bb")) // A box is of no use to another graph.
            subgraph.attributes.set("bb", {});
        graph_.subgraphs[parent].children.push_back(scope.subgraph);
        graph_.subgraphs.push_back(std::move(subgraph));
        ownDefaults_.emplace_back();
    }
    addTo(scope.defaults.ofNodes, *ownDefaults_[scope.subgraph].ofNodes);
    addTo(scope.defaults.ofEdges, *ownDefaults_[scope.subgraph].ofEdges);
    return scopes_.emplace_back(std::move(scope)).subgraph;
}

void SourceBuilder::close()
{
    const std::size_t mentions = scopes_.back().mentions;
    graph_.subgraphs[scopes_.back().subgraph].mentionsWithin += mentions;
    scopes_.pop_back();
    scopes_.back().mentions += mentions;
}

void SourceBuilder::setGraphAttributes(const Attributes& attributes)
{
    graph_.subgraphs[scopes_.back().subgraph].attributes.setAll(attributes);
}

void SourceBuilder::setDefaults(Shared<Attributes> Defaults::* which, const Attributes& attributes)
{
    addTo(scopes_.back().defaults.*which, attributes);
    addTo(ownDefaults_[scopes_.back().subgraph].*which, attributes);
}

std::size_t SourceBuilder::mention(std::string_view name, std::size_t offset)
{
    Scope& scope = scopes_.back();
    const auto [entry, isNew] = nodesByName_.try_emplace(name, graph_.nodes.size());
    if (isNew)
        graph_.nodes.push_back({name, scope.defaults.ofNodes, offset});
    graph_.subgraphs[scope.subgraph].mentions.push_back(entry->second);
    ++scope.mentions;
    return entry->second;
}

void SourceBuilder::setNodeAttributes(std::size_t node, const Attributes& attributes)
{
    addTo(graph_.nodes[node].attributes, attributes);
}

Shared<Attributes> SourceBuilder::withEdgeDefaults(const Attributes& stated) const
{
    Shared<Attributes> all = scopes_.back().defaults.ofEdges;
    addTo(all, stated);
    return all;
}

void SourceBuilder::addEdge(SourceEdge edge, const Attributes& stated)
{
    const std::string_view key = strict_ ? std::string_view{} : stated["key"];
    std::size_t index = graph_.edges.size();
    if (strict_ || !key.empty()) {
        const bool turns = !graph_.directed && edge.head.node < edge.tail.node;
        const std::tuple identity(turns ? edge.head.node : edge.tail.node, turns ? edge.tail.node : edge.head.node,
                                  key);
        index = edgesByEndsAndKey_.try_emplace(identity, index).first->second;
    }
    if (index == graph_.edges.size())
        return graph_.edges.push_back(std::move(edge));

    SourceEdge& old = graph_.edges[index];
    if (old.tail.node != edge.tail.node)
        std::swap(edge.tail, edge.head);
    for (const auto end : {&SourceEdge::tail, &SourceEdge::head})
        if (!(edge.*end).port.empty())
            old.*end = edge.*end;
    addTo(old.attributes, stated);
}

} // namespace nearside::dot
