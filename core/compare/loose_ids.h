#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// Ids that may stand for one element in one version of a file, and for another in the next: those that were dealt by
/// position because a file gave none, and those that it gave to several elements.
struct LooseIds {
    std::unordered_set<Id> ids;
    /// Both files hold their ids. But they look dealt, and an element has turned up unchanged under another of them.
    bool dealtAgain = false;

    [[nodiscard]] bool contains(const Id& id) const { return ids.contains(id); }
};

/// The first `count` ids that reading deals.
[[nodiscard]] std::unordered_set<Id> dealtIds(std::size_t count);

[[nodiscard]] std::size_t elementCountOf(const Document& document);
[[nodiscard]] LooseIds looseIdsOf(const Reading& before, const Reading& after);

/// The element as a file spells it, without its id.
[[nodiscard]] std::string contentOf(Element element);

/// New ids, by the old ones.
using Renaming = std::unordered_map<Id, Id>;

/// Glue follows its target.
void renameElements(Document& document, const Renaming& renaming);

/// Replaces those ids that are among the first `dealtCount` to be dealt by the ones that reading would now deal, so
/// that a bare list can go without them.
void dealIdsAgain(Document& document, std::size_t dealtCount);

} // namespace nearside
