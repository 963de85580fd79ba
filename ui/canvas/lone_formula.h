#pragma once

#include "core/text/text_layout.h"

class QPainter;

// One formula, apart from its label, for the label editor to show.
namespace nearside {

/// One line that holds only the formula, set as it would be in a label with nothing else, or within some text.
[[nodiscard]] std::shared_ptr<const TextLayout> layOutFormula(const TextRun& formula, const Style& style, bool isAlone);

/// With the layout's top left at `corner`, in the painter's coordinates.
void paintLayout(QPainter& painter, const std::shared_ptr<const TextLayout>& layout, Point corner, bool dark);

} // namespace nearside
