#pragma once

#include "core/formats/dot/parser.h"

#include <map>
#include <unordered_map>

namespace nearside::dot {

/// What `node […]` and `edge […]` have set.
struct Defaults {
    Shared<Attributes> ofNodes;
    Shared<Attributes> ofEdges;
};

/// Carries out the statements of one graph, by Graphviz's rules for scopes.
class SourceBuilder {
public:
    SourceBuilder(std::string_view name, bool directed, bool strict);

    [[nodiscard]] const SourceGraph& graph() const { return graph_; }
    [[nodiscard]] SourceGraph finish() && { return std::move(graph_); }
    [[nodiscard]] int depth() const { return static_cast<int>(scopes_.size()); }

    /// Enters a subgraph. If the present one has had one of that name, it is entered again.
    std::size_t open(std::string_view name);
    void close();

    void setGraphAttributes(const Attributes& attributes);
    void setDefaults(Shared<Attributes> Defaults::* which, const Attributes& attributes);

    /// Only a node that is new takes the defaults.
    std::size_t mention(std::string_view name, std::size_t offset);
    void setNodeAttributes(std::size_t node, const Attributes& attributes);

    [[nodiscard]] Shared<Attributes> withEdgeDefaults(const Attributes& stated) const;
    /// An edge that is there already, in a strict graph or by its `key`, only takes what is `stated`.
    void addEdge(SourceEdge edge, const Attributes& stated);

private:
    struct Scope {
        std::size_t subgraph = 0;
        Defaults defaults;
        std::size_t mentions = 0; ///< Since it was entered.
    };

    SourceGraph graph_;
    bool strict_;
    std::vector<Scope> scopes_;
    std::vector<Defaults> ownDefaults_; ///< By subgraph: those that it set itself.
    std::unordered_map<std::string_view, std::size_t> nodesByName_;
    std::map<std::pair<std::size_t, std::string_view>, std::size_t> subgraphsByParentAndName_;
    std::map<std::tuple<std::size_t, std::size_t, std::string_view>, std::size_t> edgesByEndsAndKey_;
};

} // namespace nearside::dot
