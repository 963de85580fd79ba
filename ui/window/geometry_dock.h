#pragma once

#include "ui/actions/action_set.h"
#include "ui/geometry_pane/geometry_pane.h"

#include <QDockWidget>

namespace nearside {

/// The dock of the Geometry pane. It opens by itself for a page that has constructions, until the user closes it.
class GeometryDock : public QDockWidget {
    Q_OBJECT

public:
    /// It adds the command that goes to the input line to `actions`.
    GeometryDock(GeometryPane& pane, WindowParts& parts, ActionSet& actions);

    /// Hides it if it opened by itself, so that a layout that is saved now does not have it.
    void withdraw();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    bool openedByItself_ = false;
    bool wasClosed_ = false;
};

} // namespace nearside
