#include "core/edit/clipboard.h"
#include "core/edit/connectors.h"
#include "core/edit/constructions.h"
#include "core/edit/joints.h"
#include "core/edit/manipulation.h"
#include "core/edit/splicing.h"
#include "core/edit/split_join.h"
#include "ui/actions/command.h"
#include "ui/actions/connecting.h"
#include "ui/actions/deleting.h"
#include "ui/actions/graph_text.h"
#include "ui/actions/hiding.h"
#include "ui/canvas/cell_transfer.h"
#include "ui/canvas/transfer.h"
#include "ui/inspector/inspected.h"
#include "ui/panes/find_bar.h"
#include "ui/tools/kinds/table.h"
#include "ui/tools/parts.h"

#include <QClipboard>
#include <QCursor>
#include <QGuiApplication>
#include <QMimeData>

namespace nearside {
namespace {

bool isLine(const Element& element)
{
    return element.kind() == Kind::Line;
}

bool hasWaypoints(const Element& element)
{
    return isLine(element) && element.as<LineBody>()->routing->hasOwnPoints();
}

bool hasSections(const Element& element)
{
    return element.as<SolidBody>() && !element.as<SolidBody>()->sections.empty();
}

void copySelection(WindowParts& parts)
{
    QGuiApplication::clipboard()->setMimeData(mimeDataOf(parts.editor).release());
}

void cutSelection(WindowParts& parts)
{
    if (parts.editor.selectedParts() && !selectedCellsIn(parts.editor)) {
        emit parts.editor.refused(
            Commands::tr("Drag a part of a sequence to move it. To cut the whole, press Esc first."));
        return;
    }
    if (selectedCellsIn(parts.editor)) {
        copySelection(parts);
        return clearSelectedCells(parts.editor, Commands::tr("Cut"));
    }
    const Scene& scene = parts.editor.scene();
    const Selection cut = withContents(scene, parts.editor.selection());
    QGuiApplication::clipboard()->setMimeData(mimeDataOf(scene, withAllBuiltOn(scene, cut)).release());
    commitRemoval(parts, Commands::tr("Cut"), removeElements(scene, cut));
}

void pasteAtPointer(WindowParts& parts)
{
    std::optional<Point> at = parts.toolbox.context().pointer;
    // The toolbox forgets the pointer when the view moves under it.
    if (const QWidget& view = *parts.canvas.viewport(); !at && view.underMouse()) {
        const QPointF place = view.mapFromGlobal(QCursor::pos());
        at = parts.canvas.view().toPage()(Point{place.x(), place.y()});
    }
    parts.canvas.paste(at);
}

void duplicateSelection(WindowParts& parts)
{
    const Scene& scene = parts.editor.scene();
    insert(parts.editor, Commands::tr("Duplicate"), copyOf(scene, withContents(scene, parts.editor.selection())),
           Rect{});
}

void deleteSelection(WindowParts& parts)
{
    Editor& editor = parts.editor;
    if (!deleteSelectedParts(editor))
        commitRemoval(parts, Commands::tr("Delete"), removeAndCloseGaps(editor.scene(), editor.selection()));
}

template <int x, int y, bool extends>
void goTowards(WindowParts& parts)
{
    selectShapeTowards(parts, {x, y}, extends);
}

Change clearPage(const Editor& editor)
{
    return removeElements(editor.scene(), selectionOf(editor.page().backToFront()));
}

void pasteCopiedStyle(WindowParts& parts)
{
    parts.editor.restyle(Commands::tr("Paste Style"), [&](Style& style) { pasteStyle(*parts.styleSource, style); });
}

/// Edits those of the selected elements that pass `test`.
template <bool (*test)(const Element&), void (*edit)(Element&)>
Change editEach(const Editor& editor)
{
    return editElements(editor.scene(), editor.selection(), [](Element& element) {
        if (test(element))
            edit(element);
    });
}

void clearWaypoints(Element& line)
{
    pointsOf(line).clear();
}

void clearSections(Element& solid)
{
    solid.edit<SolidBody>().sections.clear();
}

bool mayHaveSides(const Element& element)
{
    return element.as<PathBody>() || element.as<ShapeBody>();
}

bool mayBeJoined(const Element& element)
{
    return isLine(element) || (element.as<PathBody>() && !element.as<PathBody>()->closed);
}

void joinSelection(WindowParts& parts)
{
    Editor& editor = parts.editor;
    if (Joined joined = join(editor.scene(), editor.selection()); !joined.change.empty())
        editor.commit(Commands::tr("Join"), std::move(joined.change), joined.results);
    else
        emit editor.refused(Commands::tr("Only lines, arcs and polylines whose ends meet can be joined."));
}

void breakSelectionApart(WindowParts& parts)
{
    Editor& editor = parts.editor;
    Change change = breakApart(editor.scene(), editor.selection());
    if (change.empty()) {
        emit editor.refused(Commands::tr("Only polylines, polygons, rectangles and circles can be broken apart."));
        return;
    }
    std::vector<Id> pieces = idsOf(editor.page(), editor.selection());
    std::ranges::copy(addedBy(change), std::back_inserter(pieces));
    editor.commit(Commands::tr("Break Apart"), std::move(change), pieces);
}

/// It stays within the entered group, and takes another group only if all of that is similar.
void selectSimilar(WindowParts& parts)
{
    Editor& editor = parts.editor;
    std::vector<Slot> similar = similarTo(editor.scene(), editor.selection());
    const std::vector<Id> whole = wholeGroups(editor.scene(), similar);
    std::erase_if(similar, [&](Slot slot) {
        const Id group = outermostGroup(editor.page(), editor.scene()[slot], editor.enteredGroup());
        const bool isOutside =
            !editor.enteredGroup().empty() &&
            std::ranges::count(editor.page().ancestry(editor.scene()[slot].extras->group), editor.enteredGroup()) == 0;
        return isOutside || (!group.empty() && !std::ranges::binary_search(whole, group));
    });
    editor.select(std::move(similar));
}

/// Switches it on for all the selected text, or off if it is on already.
void toggleFont(WindowParts& parts, const QString& name, bool Style::* field,
                std::optional<bool> TextFormat::* exception)
{
    Inspected inspected(parts.editor);
    inspected.survey();
    const bool on =
        inspected.common(Trait::Font, [=](const Element& element) { return (*element.style).*field; }) != true;
    inspected.restyle(
        name, Trait::Font, [=](Style& style) { style.*field = on; }, false,
        [=](TextFormat& format) { (format.*exception).reset(); });
}

constexpr auto editTable = std::to_array<Command>({
    {"undo", QT_TRANSLATE_NOOP("Commands", "&Undo"), "Ctrl+Z",
     [](const WindowParts& parts) { return parts.editor.history().nextUndo() != nullptr; },
     [](Canvas& canvas) { canvas.undo(); }},
    {"redo", QT_TRANSLATE_NOOP("Commands", "&Redo"), "Ctrl+Shift+Z; Ctrl+Y",
     [](const WindowParts& parts) { return parts.editor.history().nextRedo() != nullptr; },
     [](WindowParts& parts) { parts.editor.redo(); }},

    {"cut", QT_TRANSLATE_NOOP("Commands", "Cu&t"), "Ctrl+X", hasSelection, cutSelection},
    {"copy", QT_TRANSLATE_NOOP("Commands", "&Copy"), "Ctrl+C", hasSelection, copySelection},
    {"copy-mermaid", QT_TRANSLATE_NOOP("Commands", "Copy as &Mermaid"), "Ctrl+Alt+C", pageHasElements,
     [](WindowParts& parts) { copyAsText(parts, "copy.mmd"); }, nullptr, "text Markdown"},
    {"copy-dot", QT_TRANSLATE_NOOP("Commands", "Copy as &DOT"), "", pageHasElements,
     [](WindowParts& parts) { copyAsText(parts, "copy.dot"); }, nullptr, "text Graphviz"},
    {"copy-tikz", QT_TRANSLATE_NOOP("Commands", "Copy as &TikZ"), "", pageHasElements,
     [](WindowParts& parts) { copyAsText(parts, "copy.tikz"); }, nullptr, "text LaTeX"},
    {"paste", QT_TRANSLATE_NOOP("Commands", "&Paste"), "Ctrl+V", always, pasteAtPointer},
    {"paste-in-place", QT_TRANSLATE_NOOP("Commands", "Paste in Pla&ce"), "Ctrl+Alt+V", always,
     [](WindowParts& parts) { parts.canvas.paste(); }},
    {"duplicate", QT_TRANSLATE_NOOP("Commands", "Dup&licate"), "Ctrl+D", hasSelection, duplicateSelection},
    {"delete", QT_TRANSLATE_NOOP("Commands", "&Delete"), "Del; Backspace", hasSelection, deleteSelection},

    {"copy-style", QT_TRANSLATE_NOOP("Commands", "Copy St&yle"), "Ctrl+Shift+C", hasSelection,
     [](WindowParts& parts) { parts.styleSource = parts.editor.scene()[parts.editor.selection().front()]; }},
    {"paste-style", QT_TRANSLATE_NOOP("Commands", "Paste &Style"), "Ctrl+Shift+V",
     [](const WindowParts& parts) { return parts.styleSource && hasSelection(parts); }, pasteCopiedStyle},

    {"edit-text", QT_TRANSLATE_NOOP("Commands", "Edit Te&xt"), "F2",
     [](const WindowParts& parts) { return parts.editor.selected() != nullptr; },
     [](WindowParts& parts) { parts.toolbox.enter(); }},
    {"bold", QT_TRANSLATE_NOOP("Commands", "&Bold"), "Ctrl+B", hasSelection,
     [](WindowParts& parts) { toggleFont(parts, Commands::tr("Bold"), &Style::bold, &TextFormat::bold); }},
    {"italic", QT_TRANSLATE_NOOP("Commands", "&Italic"), "Ctrl+I", hasSelection,
     [](WindowParts& parts) { toggleFont(parts, Commands::tr("Italic"), &Style::italic, &TextFormat::italic); }},
    {"reverse", QT_TRANSLATE_NOOP("Commands", "Re&verse Line"), "", selectsAny<isLine>,
     [](const Editor& editor) { return reverseLines(editor.scene(), editor.selection()); }},
    {"clear-waypoints", QT_TRANSLATE_NOOP("Commands", "Clear &Waypoints"), "", selectsAny<hasWaypoints>,
     editEach<hasWaypoints, clearWaypoints>},
    {"remove-sections", QT_TRANSLATE_NOOP("Commands", "Re&move Sections"), "", selectsAny<hasSections>,
     editEach<hasSections, clearSections>},
    {"join", QT_TRANSLATE_NOOP("Commands", "&Join"), "Ctrl+J", selectsAny<mayBeJoined>, joinSelection, nullptr,
     "polyline merge weld"},
    {"break-apart", QT_TRANSLATE_NOOP("Commands", "Break A&part"), "Ctrl+Shift+J", selectsAny<mayHaveSides>,
     breakSelectionApart, nullptr, "explode"},
    {"unglue", QT_TRANSLATE_NOOP("Commands", "Un&glue"), "Ctrl+Shift+U", hasSelection,
     [](const Editor& editor) { return unglue(editor.scene(), editor.selection()); }, nullptr, "detach disconnect"},
    {"hide-helpers", QT_TRANSLATE_NOOP("Commands", "&Hide"), "Ctrl+Shift+H", selectsAny<isShownConstruction>,
     hideSelectedHelpers, nullptr, "construction helper geometry"},
    {"show-helpers", QT_TRANSLATE_NOOP("Commands", "Show Hidden Helpers"), "Ctrl+Alt+H", pageHasElements,
     showHiddenHelpers, nullptr, "unhide construction geometry"},

    {"select-all", QT_TRANSLATE_NOOP("Commands", "Select &All"), "Ctrl+A", pageHasElements,
     [](WindowParts& parts) { parts.editor.selectAll(); }},
    {"select-none", QT_TRANSLATE_NOOP("Commands", "Select &None"), "Ctrl+Shift+A", hasSelection,
     [](WindowParts& parts) { parts.editor.select({}); }},
    {"select-similar", QT_TRANSLATE_NOOP("Commands", "Select Si&milar"), "", hasSelection, selectSimilar},
    {"go-right", QT_TRANSLATE_NOOP("Commands", "Select Shape to the &Right"), "Alt+Right", pageHasElements,
     goTowards<1, 0, false>},
    {"go-down", QT_TRANSLATE_NOOP("Commands", "Select Shape &Below"), "Alt+Down", pageHasElements,
     goTowards<0, 1, false>},
    {"go-left", QT_TRANSLATE_NOOP("Commands", "Select Shape to the &Left"), "Alt+Left", pageHasElements,
     goTowards<-1, 0, false>},
    {"go-up", QT_TRANSLATE_NOOP("Commands", "Select Shape &Above"), "Alt+Up", pageHasElements, goTowards<0, -1, false>},
    {"extend-right", QT_TRANSLATE_NOOP("Commands", "Also Select Shape to the Right"), "Alt+Shift+Right", hasSelection,
     goTowards<1, 0, true>},
    {"extend-down", QT_TRANSLATE_NOOP("Commands", "Also Select Shape Below"), "Alt+Shift+Down", hasSelection,
     goTowards<0, 1, true>},
    {"extend-left", QT_TRANSLATE_NOOP("Commands", "Also Select Shape to the Left"), "Alt+Shift+Left", hasSelection,
     goTowards<-1, 0, true>},
    {"extend-up", QT_TRANSLATE_NOOP("Commands", "Also Select Shape Above"), "Alt+Shift+Up", hasSelection,
     goTowards<0, -1, true>},
    {"find", QT_TRANSLATE_NOOP("Commands", "&Find Text…"), "Ctrl+F", always,
     [](WindowParts& parts) { parts.finder.open(); }},
    {"replace", QT_TRANSLATE_NOOP("Commands", "Find and &Replace…"), "Ctrl+H", always,
     [](WindowParts& parts) { parts.finder.openToReplace(); }, nullptr, "rename text"},
    {"clear-page", QT_TRANSLATE_NOOP("Commands", "Cl&ear Page"), "", pageHasElements, clearPage},
});

} // namespace

std::span<const Command> editCommands()
{
    return editTable;
}

} // namespace nearside
