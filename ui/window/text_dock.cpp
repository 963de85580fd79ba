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

void keepOwnWidth(QDockWidget& text, QDockWidget& beside, int besideWidth, QMainWindow& window)
{
    auto follow = [&, besideWidth, wasHidden = text.isHidden(), width = text.widget()->sizeHint().width()]() mutable {
        if (std::exchange(wasHidden, text.isHidden()) == text.isHidden() || beside.isHidden() ||
            window.dockWidgetArea(&text) != window.dockWidgetArea(&beside))
            return;
        if (text.isHidden()) {
            width = text.width();
            besideWidth = beside.width();
            window.resizeDocks({&beside}, {besideWidth}, Qt::Horizontal);
        } else {
            // Qt has squeezed both into the old width by now.
            window.resizeDocks({&beside, &text}, {besideWidth, width}, Qt::Horizontal);
        }
    };
    QObject::connect(&text, &QDockWidget::visibilityChanged, &text, follow);
}

} // namespace nearside
