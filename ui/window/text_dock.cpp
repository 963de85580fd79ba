#include "ui/window/text_dock.h"

#include <QAction>
#include <QDockWidget>

namespace nearside {

QDockWidget* makeTextDock(WindowParts& parts, ActionSet& actions, TextPane& pane)
{
    auto* dock = new QDockWidget(TextPane::tr("Mermaid Text"));
    dock->setWidget(&pane);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);

    QAction* goThere = actions.make("focus-text", TextPane::tr("Go to the &Mermaid Text"), "F5");
    goThere->setProperty("keywords", "source code type");
    QObject::connect(goThere, &QAction::triggered, &pane, [&pane] { goTo(pane); });
    QObject::connect(&pane, &TextPane::pointedAt, &parts.canvas, &Canvas::reveal);
    QObject::connect(&pane, &TextPane::layOutAsked, &parts.canvas, [&parts, &actions](Direction direction) {
        parts.editor.select({});
        actions["lay-out-" + QString::fromUtf8(nameOf(direction))]->trigger();
    });
    return dock;
}

} // namespace nearside
