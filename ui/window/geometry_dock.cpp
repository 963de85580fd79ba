#include "ui/window/geometry_dock.h"

#include "ui/actions/menus.h"

#include <QAction>
#include <QMenu>

namespace nearside {
namespace {

void showMenuOfRows(GeometryPane& pane, const ActionSet& actions, QPoint global)
{
    auto* menu = new QMenu(&pane);
    menu->setObjectName("rowMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (actions["edit-text"]->isEnabled())
        menu->addAction(GeometryDock::tr("&Edit Definition"), &pane, &GeometryPane::editCurrentRow);
    fill(*menu, QLatin1String("hide-helpers show-helpers - cut copy delete"), actions);
    menu->popup(global);
}

} // namespace

GeometryDock::GeometryDock(GeometryPane& pane, WindowParts& parts, ActionSet& actions) : QDockWidget(tr("Geometry"))
{
    setWidget(&pane);
    setFeatures(DockWidgetClosable | DockWidgetMovable);

    QAction* goThere = actions.make("focus-geometry", tr("Go to the Geometry &Input"), "F4");
    goThere->setProperty("keywords", "type statement construct command function graph");
    connect(goThere, &QAction::triggered, &pane, [&pane] { goTo(pane); });
    connect(&pane, &GeometryPane::menuRequested, this,
            [&pane, &actions](QPoint global) { showMenuOfRows(pane, actions, global); });
    connect(&parts.editor, &Editor::opened, this, &GeometryDock::withdraw);
    connect(&parts.editor, &Editor::pageShown, this, [this, &editor = parts.editor] {
        const auto isConstruction = [](const Element& element) { return element.kind() == Kind::Construction; };
        if (isHidden() && !wasClosed_ && std::ranges::any_of(editor.page().elements.all(), isConstruction)) {
            openedByItself_ = true;
            show();
        }
    });
}

void GeometryDock::withdraw()
{
    if (std::exchange(openedByItself_, false))
        hide();
}

void GeometryDock::closeEvent(QCloseEvent* event)
{
    wasClosed_ = true;
    openedByItself_ = false;
    QDockWidget::closeEvent(event);
}

} // namespace nearside
