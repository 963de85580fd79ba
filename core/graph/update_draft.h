#pragma once

#include "core/graph/update.h"

#include <unordered_map>
#include <unordered_set>

namespace nearside {

/// What the stages of one update share.
struct UpdateDraft {
    const UpdateTarget& target;
    const Graph& graph;
    const UpdatePlan& plan;
    Page page;                    ///< As far as it has come.
    std::vector<Id> ids;          ///< Of the nodes' elements.
    std::unordered_set<Id> dealt; ///< Ids that are promised, though their elements may not be on the page yet.
    double frontOrder = 0;

    /// By index, the new edges that were laid out with both their nodes, and where those nodes were at the time.
    std::unordered_map<std::size_t, Element> laidOut;
    std::unordered_map<Id, Rect> laidOutAt;

    /// An id like `name` that nothing has.
    [[nodiscard]] Id deal(const std::string& name);
    /// `element` as a new one of this page, in front of the rest.
    [[nodiscard]] Element adopted(Element element, Id id);
};

/// Puts the nodes that come back, grow, change group or are new where they overlap nothing. `unplaced` has, by index,
/// each tied node that is not on the page yet or needs another size.
void placeNodes(UpdateDraft& draft, const std::vector<std::optional<Element>>& unplaced);

/// Glues the edges of the text, and mends the other lines that the update has affected.
void joinEdges(UpdateDraft& draft);

} // namespace nearside
