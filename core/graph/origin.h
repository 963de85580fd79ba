#pragma once

#include "core/document/page.h"
#include "core/graph/graph.h"

#include <functional>

// What ties an element to the text that it came from.
namespace nearside {

/// The value for `Extras::fromText` of an edge or a title as a reader gave it: a digest of its form, and one of its
/// words.
[[nodiscard]] std::string digestOf(const Element& said);
/// The same for a node, with a third for the name of its group if it is in one.
[[nodiscard]] std::string digestOf(const Graph& graph, std::size_t node);

/// True if text made any of its elements.
[[nodiscard]] bool hasMarksOfText(const Page& page);

/// In what two digests differ.
struct Differences {
    bool form = false;
    bool words = false;
    bool group = false;
};
[[nodiscard]] Differences differencesOf(std::string_view digest, std::string_view other);

/// The first of `name`, `name~2`, `name~3` and so on that is not taken.
[[nodiscard]] Id freeIdFor(const std::string& name, const std::function<bool(const Id&)>& isTaken);
/// The `name` of such an id.
[[nodiscard]] std::string nameIn(const Id& id);
/// Gives nodes back the names that they could not have as ids, unless another node has the name.
void restoreNames(Graph& graph, const std::function<bool(const Id&)>& wasTaken);

} // namespace nearside
