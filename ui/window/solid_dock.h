#pragma once

#include "ui/actions/action_set.h"
#include "ui/solid/solid_pane.h"

#include <QDockWidget>

class QMainWindow;
class QSettings;
class QSizeGrip;
class QToolButton;

namespace nearside {

class WindowCover;

/// Holds the solid pane, which can fold down to its title, float, or fill the window.
class SolidDock : public QDockWidget {
    Q_OBJECT

public:
    /// Adds its commands to `actions`.
    SolidDock(QMainWindow& window, SolidPane& pane, WindowParts& parts, ActionSet& actions);

    void setFolded(bool folded);
    void setFillsWindow(bool fills);

    /// What the window's own state lacks. Call `save` before that is saved, and `restore` before it is restored.
    void save(QSettings& settings);
    void restore(const QSettings& settings);

protected:
    void closeEvent(QCloseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions(ActionSet& actions);
    void makeTitle();
    void makeCover();
    void toggleFloating();
    void goToSolid();
    /// Brings the pane, the buttons and the actions in line with the state.
    void showState();
    void resizeTo(int height);

    QMainWindow& window_;
    SolidPane& pane_;
    WindowParts& parts_;
    WindowCover* cover_;
    QSizeGrip* grip_;
    QAction* fold_ = nullptr;
    QAction* float_ = nullptr;
    QAction* fill_ = nullptr;
    QToolButton* foldButton_ = nullptr;
    QToolButton* floatButton_ = nullptr;

    bool isFolded_ = false;
    bool fillsWindow_ = false;
    bool stepsAside_ = false; ///< It floats, and is hidden while the pane fills the window.
    int unfoldedHeight_;
    int lastDockedHeight_;
    QRect lastFloated_;
};

} // namespace nearside
