#pragma once

#include "ui/actions/action_set.h"

#include <QStatusBar>

namespace nearside {

/// A hint for the tool in hand, or a passing message; then the pointer's position, the grid and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(WindowParts& parts, const ActionSet& actions);
};

} // namespace nearside
