#pragma once

#include "core/formats/drawio/cell_drafts.h"

namespace nearside::drawio {

/// True for what gets no cell: a construction that paints nothing, and whatever does not exist at the moment.
[[nodiscard]] bool isLeftOut(const Scene& scene, Slot slot);

/// Shapes that together look like the construction: a drawing for each of its pens, and then its texts.
[[nodiscard]] std::vector<Element> shapesOfConstruction(const Scene& scene, Slot slot);

/// The first of those, with the others as its children.
[[nodiscard]] CellDraft draftConstruction(const Scene& scene, Slot slot);

} // namespace nearside::drawio
