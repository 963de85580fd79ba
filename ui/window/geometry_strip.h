#pragma once

#include "ui/actions/action_set.h"

class QMainWindow;

namespace nearside {

/// Adds the strip of geometry tools, with a button for each of their menus, which must be built already. It is hidden
/// until the Geometry pane opens or one of the tools is taken, and goes when the pane is closed.
void addGeometryStrip(QMainWindow& window, Toolbox& toolbox, const ActionSet& actions);

} // namespace nearside
