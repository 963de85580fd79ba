#pragma once

#include "core/compare/page_draft.h"

#include <span>

namespace nearside {

/// Puts the merged elements on the pages of the result, in no order. They are matched by id across the whole diagram,
/// since one may have moved to another page. `removedPages` are those that the result will not have.
void mergeElements(std::span<PageDraft> pages, std::span<PageDraft> removedPages);

} // namespace nearside
