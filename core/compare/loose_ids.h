#pragma once

#include "core/document/document_builder.h"

// Three words for the ids, of elements and of their parts, that cannot be taken on trust:
// - A *dealt* id is one that reading made up because the file gave none. The first thing that lacks an id gets
//   `derivedId(0)`, the next `derivedId(1)`, and so on. So it tells a position, even after it has been saved.
// - A *counted* id is all digits, as when a person or a script numbers the steps. Two branches may each add a "3".
// - A *loose* id may stand for one thing in one version of a file and for another in the next, so that the thing is
//   matched by its content. These are the dealt ids, the ids that a file gave to several elements, and the counted
//   ids of a list of parts that was renumbered.
namespace nearside {

/// The loose ids of the elements in two versions of a file.
struct LooseIds {
    std::unordered_set<Id> ids;
    /// Both files hold their ids. But they look dealt, and an element has turned up unchanged under another of them.
    bool dealtAgain = false;

    [[nodiscard]] bool contains(const Id& id) const { return ids.contains(id); }
};

/// The first `count` ids that reading deals.
[[nodiscard]] std::unordered_set<Id> dealtIds(std::size_t count);
[[nodiscard]] bool isCounted(const Id& id);

[[nodiscard]] std::size_t elementCountOf(const Document& document);
[[nodiscard]] LooseIds looseIdsOf(const Reading& before, const Reading& after);

/// The element as a file spells it, without its id.
[[nodiscard]] std::string contentOf(Element element);

/// New ids, by the old ones.
using Renaming = std::unordered_map<Id, Id>;

/// Leaves an id that `renaming` lacks as it is.
void renameBy(const Renaming& renaming, Id& id);

/// Glue follows its target.
void renameElements(Document& document, const Renaming& renaming);

/// Replaces those ids that are among the first `dealtCount` to be dealt by the ones that reading would now deal, so
/// that a bare list can go without them.
void dealIdsAgain(Document& document, std::size_t dealtCount);

} // namespace nearside
