#pragma once

#include "core/formats/drawio/cell_drafts.h"

namespace nearside::drawio {

/// A group of draw.io's own lifelines, edges and frames. `paper` is the page's background, if it has one.
[[nodiscard]] CellDraft draftSequence(const Element& sequence, Color paper);

} // namespace nearside::drawio
