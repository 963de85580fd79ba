#pragma once

#include "ui/actions/action_set.h"
#include "ui/text_pane/text_pane.h"

class QDockWidget;

namespace nearside {

/// A dock with the Text pane, joined to the canvas. It adds the command that goes there to `actions`.
[[nodiscard]] QDockWidget* makeTextDock(WindowParts& parts, ActionSet& actions, TextPane& pane);

} // namespace nearside
