#pragma once

#include "core/graph/update.h"

#include <memory>
#include <unordered_map>

// Updates a page from text that is being typed, of which the last version is known.
namespace nearside {

/// What typing has taken off a page, so that it comes back as it was if it is typed or pasted again.
struct TypingMemory {
    struct Removed {
        std::shared_ptr<const Page> page; ///< As it was just before.
        Id id;
        Element said;
        bool isTurned = false;
    };
    std::unordered_map<std::string, Removed> nodes;              ///< By name.
    std::unordered_map<std::string, std::vector<Removed>> edges; ///< By the names of both ends.
    /// For a name that was typed over one mention of another, that other. It may be half-way to being renamed.
    std::unordered_map<std::string, std::string> typedOver;
};

/// A page, and the text that says it.
struct TypedPage {
    Page page;
    Graph graph;
    std::vector<Id> ids; ///< Of each node's element. Empty for one that has none.
    TypingMemory memory;
};

struct EdgeOnPage {
    Id id; ///< Empty if the page lacks it.
    bool isTurned = false;
};
/// The line that shows each edge of the text.
[[nodiscard]] std::vector<EdgeOnPage> edgesOn(const TypedPage& typed);

/// The page once the text says `now`. A node whose name is typed over stays the same element, and another direction
/// lays the page out again. `target` has the page of `before`.
[[nodiscard]] TypedPage typedUpdate(const UpdateTarget& target, const TypedPage& before, Graph now);

} // namespace nearside
