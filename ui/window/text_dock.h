#pragma once

#include "ui/actions/action_set.h"
#include "ui/text_pane/text_pane.h"

class QDockWidget;
class QMainWindow;

namespace nearside {

/// A dock with the Text pane, joined to the canvas. It adds the command that goes there to `actions`.
[[nodiscard]] QDockWidget* makeTextDock(WindowParts& parts, ActionSet& actions, TextPane& pane);

/// From now on `dock` takes its width from the canvas when it is shown, and not from the dock beside it.
void keepOwnWidth(QDockWidget& dock, QDockWidget& beside, int besideWidth, QMainWindow& window);

} // namespace nearside
