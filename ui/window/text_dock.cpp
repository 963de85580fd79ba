#include "ui/window/text_dock.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>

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
    QObject::connect(&pane, &TextPane::pointedAtAll, &parts.canvas, [&canvas = parts.canvas] {
        canvas.zoomToFit();
        canvas.zoomTo(std::min(canvas.view().zoom(), 1.0));
    });
    QObject::connect(&pane, &TextPane::layOutAsked, &parts.canvas, [&parts, &actions](Direction direction) {
        parts.editor.select({});
        actions["lay-out-" + QString::fromUtf8(nameOf(direction))]->trigger();
    });
    return dock;
}

void keepOwnWidth(QDockWidget& dock, QDockWidget& beside, int besideWidth, QMainWindow& window)
{
    auto follow = [&, besideWidth, wasHidden = dock.isHidden(), width = dock.widget()->sizeHint().width()]() mutable {
        if (std::exchange(wasHidden, dock.isHidden()) == dock.isHidden() || beside.isHidden() ||
            window.dockWidgetArea(&dock) != window.dockWidgetArea(&beside))
            return;
        if (dock.isHidden()) {
            width = dock.width();
            besideWidth = beside.width();
            window.resizeDocks({&beside}, {besideWidth}, Qt::Horizontal);
        } else {
            // Qt has squeezed both into the old width by now.
            window.resizeDocks({&beside, &dock}, {besideWidth, width}, Qt::Horizontal);
        }
    };
    QObject::connect(&dock, &QDockWidget::visibilityChanged, &dock, follow);
}

} // namespace nearside
