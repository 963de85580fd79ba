#pragma once

#include "ui/canvas/canvas.h"
#include "ui/editor/selection_order.h"
#include "ui/session/session.h"

class QAction;

namespace nearside {

class FindBar;
class PageTabs;

/// The parts of one window that commands work on.
struct WindowParts {
    QWidget& window;
    Editor& editor;
    Toolbox& toolbox;
    Canvas& canvas;
    Session& session;
    PageTabs& pages;
    FindBar& finder;
    QWidget& shapes;
    QWidget& inspector;
    QWidget& layers;

    std::function<Session&()> newWindow;
    std::function<void(const std::vector<FilePath>& paths)> openFiles;
    std::function<void()> resetLayout;
    /// Says what the last step did, beside a button that undoes it.
    std::function<void(const QString& text)> offerUndo;

    std::optional<Element> styleSource; ///< What Copy Style was last used on.
    SelectionOrder selectionOrder{editor};
};

/// Brings the pane's dock into view, and gives the pane the keyboard.
inline void goTo(QWidget& pane)
{
    pane.parentWidget()->show();
    pane.parentWidget()->raise();
    pane.setFocus(Qt::ShortcutFocusReason);
}

} // namespace nearside
