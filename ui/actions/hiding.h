#pragma once

#include "ui/actions/window_parts.h"

// The commands that hide constructions, and show them again.
namespace nearside {

[[nodiscard]] bool isShownConstruction(const Element& element);
void hideSelectedHelpers(WindowParts& parts);

/// The hidden constructions that are selected. With none, all on the page but the numbers, which are hidden as a rule.
[[nodiscard]] Selection helpersToShow(const Editor& editor);
/// Shows those, and selects them.
void showHiddenHelpers(WindowParts& parts);

} // namespace nearside
