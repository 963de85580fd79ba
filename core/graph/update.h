#pragma once

#include "core/document/change.h"
#include "core/graph/graph.h"

#include <functional>

// Brings a page in line with what text says now. Only what the text has changed touches the page. To find out what
// that is, see typed_update.h and source_update.h.
namespace nearside {

/// Ties a node, an edge or the title of the text to an element.
struct Tie {
    Element element;
    Element said;                    ///< What the text said of it before. It follows in all that differs now.
    bool changesGroup = false;       ///< Of a node.
    bool takesName = false;          ///< Of a node: its id becomes its name in the text.
    bool changesSpots = false;       ///< Of an edge: it is glued to other rows or ports.
    bool isTurned = false;           ///< Of an edge: the element runs the other way.
    const Page* takenFrom = nullptr; ///< If it was removed and now comes back, the page as it was before.
};

struct UpdatePlan {
    /// By their indices in the text's graph. What has no tie is new.
    std::vector<std::optional<Tie>> nodes;
    std::vector<std::optional<Tie>> edges;
    std::optional<Tie> title;
    std::vector<Id> removed;
    bool marks = false; ///< Whether elements get their `Extras::fromText`.
};

/// Where an update's new elements go.
struct UpdateTarget {
    const Page& page;
    Id layer;
    /// True for an id that another page has.
    std::function<bool(const Id&)> isTaken = [](const Id&) { return false; };
    /// A table that grows pushes its neighbours on as it does in the editor, and not only when it would touch them.
    bool tablesPush = false;
};

struct GraphUpdate {
    Page page;
    std::vector<Id> nodes; ///< The id of each node's element.
};

/// What is locked or hidden stays as it is. The same input gives the same result. It may be cancelled.
[[nodiscard]] GraphUpdate updated(const UpdateTarget& target, const Graph& now, const UpdatePlan& plan);

/// What takes the elements of one version of a page to those of another.
[[nodiscard]] Change changeBetween(const Page& before, const Page& after);

/// The element that shows the title of the page's graph, or null.
[[nodiscard]] const Element* titleElementOf(const Page& page);

/// True for what an update leaves alone.
[[nodiscard]] inline bool isFrozen(const Page& page, const Element& element)
{
    return page.isLocked(element) || !page.layerOf(element).visible;
}

} // namespace nearside
