#include "ui/actions/context_menu.h"

#include "core/edit/connectors.h"
#include "core/figure/outline.h"
#include "ui/actions/hiding.h"
#include "ui/actions/menus.h"
#include "ui/canvas/description.h"
#include "ui/style/icons.h"

#include <QMenu>

namespace nearside {
namespace {

/// Reaches what is buried. Pointing at an entry selects it already, since several may read the same.
void offerHits(QMenu& menu, Editor& editor, const std::vector<Hit>& hits)
{
    constexpr int mostEntries = 24;
    QMenu* list = menu.addMenu(icon("select"), Commands::tr("Select"));
    for (const Hit& hit : hits | std::views::take(mostEntries)) {
        const Element& element = editor.scene()[hit.slot];
        QAction* entry = list->addAction(descriptionOf(element).replace('&', "&&"));
        const auto select = [&editor, id = element.id] {
            if (const auto slot = editor.page().elements.slotOf(id))
                editor.selectWithin(*slot);
        };
        QObject::connect(entry, &QAction::hovered, &editor, select);
        QObject::connect(entry, &QAction::triggered, &editor, select);
    }
    menu.addSeparator();
}

bool takesPoints(const Editor& editor)
{
    const Element* element = editor.selected();
    return element && hasPoints(*element) && !editor.page().isLocked(*element);
}

void addPoint(Editor& editor, Point at)
{
    if (!takesPoints(editor))
        return;
    const Element grown = withPointAdded(editor.scene(), editor.selection().front(), at);
    editor.commit(Commands::tr("Add Point"),
                  editElements(editor.scene(), editor.selection(), [&](Element& element) { element = grown; }));
}

bool isOffered(const QAction* action)
{
    return action->menu() ? action->menu()->actions().front()->isEnabled() : action->isEnabled();
}

} // namespace

void showContextMenu(WindowParts& parts, const ActionSet& actions, QPoint global, Point at)
{
    auto* menu = new QMenu(&parts.window);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const char* layout) { fill(*menu, QLatin1String(layout), actions); };

    if (const std::vector<Hit> hits = parts.toolbox.context().hitsAt(at); hits.size() > 1)
        offerHits(*menu, parts.editor, hits);
    offer("edit-text");
    if (parts.editor.selected() && parts.editor.selected()->as<TableBody>())
        offer("- row-above row-below column-left column-right delete-row delete-column merge-cells split-cells "
              "header-row rule-row -");
    offer("- message-call message-reply message-async message-head reverse-message - activates deactivates creates "
          "destroys - "
          "note-left note-over note-right show-as-actor box-participants - sequence-frame add-to-sequence "
          "number-messages -");
    offer("label-start label-end release-labels relation");
    if (takesPoints(parts.editor))
        menu->addAction(Commands::tr("Add Point"), menu, [&parts, at] { addPoint(parts.editor, at); });
    offer(hasSelection(parts) || helpersToShow(parts.editor).empty() ? "hide-helpers" : "show-helpers");
    offer("reverse clear-waypoints remove-sections join break-apart unglue - cut copy copy-as");
    menu->addAction(icon("paste"), Commands::tr("Paste Here"), menu, [&parts, at] { parts.canvas.paste(at); });
    offer("duplicate delete - copy-style paste-style -");
    if (const Element* only = parts.editor.selected(); !only || isContainer(*only))
        offer("layout tidy-up -");
    offer(hasSelection(parts) ? "connect wrap group ungroup lock unlock - order align turn"
                              : "select-all - zoom-fit grid");

    for (QAction* action : menu->actions())
        if (!isOffered(action))
            menu->removeAction(action);
    menu->popup(global);
}

} // namespace nearside
