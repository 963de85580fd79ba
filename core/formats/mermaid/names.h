#pragma once

#include "core/graph/graph.h"

#include <unordered_map>

namespace nearside::mermaid {

/// Hands out names that no two things share.
class NamePool {
public:
    /// False if it was taken already.
    bool claim(const std::string& name) { return lastNumbers_.emplace(name, 1).second; }
    /// Claims the first of `name`, `name_2`, `name_3` and so on that is free.
    [[nodiscard]] std::string claimLike(const std::string& name);

private:
    std::unordered_map<std::string, std::size_t> lastNumbers_;
};

/// A different name for each id. An id that is a good name keeps it.
[[nodiscard]] std::vector<std::string> namesFor(const std::vector<Id>& ids, GraphKind kind);
[[nodiscard]] std::vector<std::string> namesOfNodes(const Graph& graph, GraphKind kind);

/// Notes have no names in the text, so they are named after what they are about, if anything.
class NoteNames {
public:
    [[nodiscard]] Id next(const std::string& about)
    {
        return pool_.claimLike(about.empty() ? ":note" : about + ":note");
    }

private:
    NamePool pool_;
};

/// True for letters, digits and `_` that make none of Mermaid's keywords. Such a name needs no quotes anywhere.
[[nodiscard]] bool isPlainName(std::string_view name, GraphKind kind);

} // namespace nearside::mermaid
