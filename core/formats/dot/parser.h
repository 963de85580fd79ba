#pragma once

#include "core/base/shared.h"
#include "core/formats/dot/attributes.h"

#include <deque>

// What a DOT file says, with its defaults applied and its sets of edges spelled out.
namespace nearside::dot {

/// The most edges that statements such as `{a b} -> {c d}` may make in one file.
inline constexpr std::size_t mostEdgesOfSets = 500'000;

struct SourceNode {
    std::string_view name;
    Shared<Attributes> attributes;
    std::size_t offset = 0; ///< Of its first mention.
};

struct SourceEnd {
    std::size_t node = 0;
    std::string_view port; ///< "field", "field:ne" or "ne".
};

struct SourceEdge {
    SourceEnd tail;
    SourceEnd head;
    Shared<Attributes> attributes;
};

struct Subgraph {
    std::string_view name;
    Attributes attributes;             ///< With those that it inherits.
    std::vector<std::size_t> mentions; ///< The nodes that it names itself, some of them more than once.
    std::vector<std::size_t> children;
    std::size_t mentionsWithin = 0; ///< Of nodes and subgraphs, at any depth.
};

struct SourceGraph {
    bool directed = false;
    std::vector<SourceNode> nodes;
    std::vector<SourceEdge> edges;
    std::vector<Subgraph> subgraphs; ///< The first is the graph itself.

    /// The nodes in the subgraph and in those within it, each once, in the order in which they were made.
    [[nodiscard]] std::vector<std::size_t> membersOf(std::size_t subgraph) const;
};

/// The graphs view the `text` and the `strings`.
struct Source {
    std::string text;
    std::deque<std::string> strings;
    std::vector<SourceGraph> graphs;
    std::vector<std::string_view> splitWords; ///< As `Lexer` has them.
};

/// `text` is UTF-8. Throws `Error`.
[[nodiscard]] std::unique_ptr<const Source> parse(std::string text);

} // namespace nearside::dot
