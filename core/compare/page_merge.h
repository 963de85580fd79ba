#pragma once

#include "core/compare/page_draft.h"

namespace nearside {

/// Gives a page that has its merged elements all the rest: its settings, their order, its groups and its layers.
void mergePageAroundElements(PageDraft& page);

} // namespace nearside
