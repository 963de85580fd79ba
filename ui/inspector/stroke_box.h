#pragma once

#include "ui/inspector/inspector_form.h"

namespace nearside {

/// Adds the list that chooses a stroke's dashes. Its ends and its corners are in the same list, to keep the pane small.
void addStrokeBox(InspectorForm& form);

/// The lengths in "8 2 1 2", "8,2,1,2" or "2,5 1". Nothing if there is anything else, or more than a pattern holds.
[[nodiscard]] std::optional<DashPattern> parseDashPattern(QString typed);

} // namespace nearside
