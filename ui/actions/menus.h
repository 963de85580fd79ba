#pragma once

#include "ui/actions/action_set.h"

class QMenuBar;

namespace nearside {

/// Fills the bar, and gives the window every action in it, each with its menu's title as the property "category".
void buildMenus(QMenuBar& bar, ActionSet& actions, WindowParts& parts);

/// Adds to a menu or a tool bar the actions and submenus that `layout` names, split by spaces. A "-" is a separator.
void fill(QWidget& holder, QLatin1String layout, const ActionSet& actions);

} // namespace nearside
