#pragma once

#include "ui/actions/action_set.h"

namespace nearside {

/// Offers what can be done with the selection, or with the page at `at`.
void showContextMenu(WindowParts& parts, const ActionSet& actions, QPoint global, Point at);

} // namespace nearside
