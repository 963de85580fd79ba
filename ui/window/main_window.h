#pragma once

#include "ui/actions/action_set.h"
#include "ui/inspector/inspector.h"
#include "ui/panes/find_bar.h"
#include "ui/panes/layers_pane.h"
#include "ui/panes/page_tabs.h"
#include "ui/panes/shape_palette.h"
#include "ui/text_pane/text_pane.h"
#include "ui/window/geometry_dock.h"
#include "ui/window/solid_dock.h"

#include <QMainWindow>

namespace nearside {

/// One diagram's window. It lays the parts out and joins them up, and does none of their work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Shows an empty window, which deletes itself when it is closed.
    static MainWindow& create();
    /// Shows a window for each file, and for all unsaved work that a crash left. With neither, it shows an empty one.
    static void start(const std::vector<FilePath>& paths);

    [[nodiscard]] WindowParts& parts() { return parts_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOutCentre();
    void layOutDocks();
    void addToolStrip();
    void joinParts();
    void showTitle();
    /// The first takes the place of this window's diagram. A file that is open already is only brought forward.
    void openFiles(const std::vector<FilePath>& paths);

    Editor editor_;
    Toolbox toolbox_{editor_};
    Canvas canvas_{editor_, toolbox_};
    PageTabs pages_{editor_};
    FindBar finder_{editor_};
    ShapePalette shapes_;
    SolidPane solid_;
    Inspector inspector_{editor_};
    LayersPane layers_{editor_};
    TextPane text_{editor_};
    GeometryPane geometry_{editor_, toolbox_, canvas_};
    Session session_{editor_, this};
    WindowParts parts_{*this, editor_, toolbox_, canvas_, session_, pages_, finder_, shapes_, inspector_, layers_};
    ActionSet actions_{parts_};
    SolidDock* solidDock_ = new SolidDock(*this, solid_, parts_, actions_);
    GeometryDock* geometryDock_ = new GeometryDock(geometry_, parts_, actions_);
};

} // namespace nearside
