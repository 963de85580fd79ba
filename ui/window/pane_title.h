#pragma once

#include <QToolButton>

class QHBoxLayout;

namespace nearside {

/// A pane's title bar: a button with its name at the left, and small buttons at the right. A drag between them goes to
/// the dock.
class PaneTitle : public QWidget {
public:
    explicit PaneTitle(const QString& name);

    [[nodiscard]] QToolButton& nameButton() const { return *name_; }
    /// A button that triggers the action, and has its title and shortcut for a tip.
    QToolButton& addButton(const QString& iconName, QAction& action);

private:
    QHBoxLayout* row_;
    QToolButton* name_;
};

/// Makes a click on the button trigger the action. Unlike a default action, it leaves the button's looks alone.
void bindButton(QToolButton& button, QAction& action);

} // namespace nearside
