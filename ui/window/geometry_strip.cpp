#include "ui/window/geometry_strip.h"

#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace nearside {
namespace {

/// A click takes the tool of the group that was last in hand, and the arrow offers the others.
QToolButton* buttonForGroup(QMenu& group)
{
    auto* button = new QToolButton;
    button->setObjectName(group.objectName() + "Button");
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMenu(&group);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setDefaultAction(group.actions().front());
    for (QAction* tool : group.actions())
        QObject::connect(tool, &QAction::toggled, button, [button, tool](bool isInHand) {
            if (!isInHand || tool == button->defaultAction())
                return;
            button->removeAction(button->defaultAction());
            button->setDefaultAction(tool);
        });
    return button;
}

} // namespace

void addGeometryStrip(QMainWindow& window, Toolbox& toolbox, const ActionSet& actions)
{
    const QMenu& groups = *actions["geometry-tools"]->menu();
    auto* strip = new QToolBar(plainTitle(groups.title()));
    strip->setObjectName("geometryStrip");
    strip->setMovable(false);
    strip->toggleViewAction()->setVisible(false);
    for (const QAction* group : groups.actions()) {
        if (!group->menu()) // The menu also leads to the input line.
            continue;
        QToolButton* button = buttonForGroup(*group->menu());
        button->setIconSize(strip->iconSize());
        strip->addWidget(button);
    }
    window.addToolBar(Qt::TopToolBarArea, strip);
    const QAction* paneIsOpen = actions["geometry-pane"];
    strip->setVisible(paneIsOpen->isChecked());
    QObject::connect(paneIsOpen, &QAction::toggled, strip, &QWidget::setVisible);

    QObject::connect(&toolbox, &Toolbox::toolChanged, strip, [strip, &toolbox] {
        if (kindOf(toolbox.tool()).geometry)
            strip->show();
    });
}

} // namespace nearside
