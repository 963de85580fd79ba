#pragma once

#include "core/compare/page_draft.h"

// No field says what lies in a container, or where a member sits in its group. So merging fields alone can leave an
// element behind when the other side moves what it belongs to.
namespace nearside {

/// The containers that a side put an element in, each with such an element.
[[nodiscard]] std::map<Id, const Element*> containersFilled(const PageDraft& page);

/// Moves what one side put in a container or a group along with it, if the other side just moved that. Whatever still
/// is not where the sides had it is a conflict. The page must be merged in all else.
void keepContentsTogether(PageDraft& page);

} // namespace nearside
