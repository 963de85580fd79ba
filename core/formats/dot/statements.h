#pragma once

#include "core/base/notes.h"
#include "core/graph/graph.h"

// The attributes that say an element, as they are written.
namespace nearside::dot {

/// Names and their spelled values, in the order in which they are written.
class AttributeList {
public:
    using Entry = std::pair<std::string_view, std::string>;

    /// `value` is any text.
    void add(std::string_view name, std::string_view value);
    void add(std::string_view name, double number);
    void addSpelled(std::string_view name, std::string value) { entries.emplace_back(name, std::move(value)); }
    [[nodiscard]] bool has(std::string_view name) const;

    /// " [a=1, b=2]", or nothing if there is none besides the `defaults`.
    [[nodiscard]] std::string inBrackets(const AttributeList& defaults = {}) const;

    std::vector<Entry> entries;
};

/// For each attribute that all the lists have, its commonest value, if that is used more than once.
[[nodiscard]] AttributeList commonAttributesOf(std::span<const AttributeList* const> lists);

/// A table's label is left to the caller. What looks as it usually does is left out.
[[nodiscard]] AttributeList attributesOfNode(const GraphNode& node, std::string_view name, Notes& notes);
[[nodiscard]] AttributeList attributesOfGroup(const Element& group);
[[nodiscard]] AttributeList attributesOfEdge(const GraphEdge& edge, bool directed);

} // namespace nearside::dot
