#include "core/edit/clipping.h"
#include "core/edit/connectors.h"
#include "core/edit/manipulation.h"
#include "ui/actions/command.h"
#include "ui/canvas/transfer.h"
#include "ui/panes/find_bar.h"
#include "ui/panes/subject.h"

#include <QClipboard>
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
    return isLine(element) && !element.as<LineBody>()->routing->waypoints.empty();
}

bool hasSections(const Element& element)
{
    return element.as<SolidBody>() && !element.as<SolidBody>()->sections.empty();
}

bool pageHasElements(const Desk& desk)
{
    return !desk.editor.page().elements.empty();
}

void copySelection(Desk& desk)
{
    QGuiApplication::clipboard()->setMimeData(mimeDataOf(desk.editor).release());
}

void cutSelection(Desk& desk)
{
    copySelection(desk);
    const Scene& scene = desk.editor.scene();
    desk.editor.commit(Commands::tr("Cut"), removeElements(scene, withContents(scene, desk.editor.selection())));
}

void duplicateSelection(Desk& desk)
{
    const Scene& scene = desk.editor.scene();
    insert(desk.editor, Commands::tr("Duplicate"), copyOf(scene, withContents(scene, desk.editor.selection())),
           desk.canvas.view().area());
}

Change clearPage(const Editor& editor)
{
    return removeElements(editor.scene(), selectionOf(editor.page().backToFront()));
}

/// What means nothing to the source stays as it is: a box's style takes no arrowheads away, nor a line's a fill.
void pasteStyle(Desk& desk)
{
    desk.editor.restyle(Commands::tr("Paste Style"), [source = *desk.styleSource](Style& style) {
        const Style own = std::exchange(style, *source.style);
        const auto keep = [&](auto... fields) { ((style.*fields = own.*fields), ...); };
        keep(&Style::unknown, &Style::textPlace, &Style::wrap);
        if (isLine(source))
            keep(&Style::fill, &Style::align, &Style::verticalAlign, &Style::padding, &Style::clipText);
        else
            keep(&Style::startArrow, &Style::endArrow, &Style::arrowScale, &Style::startArrowFill,
                 &Style::endArrowFill);
    });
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

/// Switches it on for all the selected text, or off if it is on already.
void toggleFont(Desk& desk, const QString& name, bool Style::* field, std::optional<bool> TextFormat::* exception)
{
    Subject subject(desk.editor);
    subject.survey();
    const bool on =
        subject.common(Trait::Font, [=](const Element& element) { return (*element.style).*field; }) != true;
    subject.restyle(
        name, Trait::Font, [=](Style& style) { style.*field = on; }, false,
        [=](TextFormat& format) { (format.*exception).reset(); });
}

constexpr auto editTable = std::to_array<Command>({
    {"undo", QT_TRANSLATE_NOOP("Commands", "&Undo"), "Ctrl+Z",
     [](const Desk& desk) { return desk.editor.history().nextUndo() != nullptr; },
     [](Desk& desk) { desk.editor.undo(); }},
    {"redo", QT_TRANSLATE_NOOP("Commands", "&Redo"), "Ctrl+Shift+Z; Ctrl+Y",
     [](const Desk& desk) { return desk.editor.history().nextRedo() != nullptr; },
     [](Desk& desk) { desk.editor.redo(); }},

    {"cut", QT_TRANSLATE_NOOP("Commands", "Cu&t"), "Ctrl+X", hasSelection, cutSelection},
    {"copy", QT_TRANSLATE_NOOP("Commands", "&Copy"), "Ctrl+C", hasSelection, copySelection},
    {"paste", QT_TRANSLATE_NOOP("Commands", "&Paste"), "Ctrl+V", always, [](Desk& desk) { desk.canvas.paste(); }},
    {"duplicate", QT_TRANSLATE_NOOP("Commands", "Dup&licate"), "Ctrl+D", hasSelection, duplicateSelection},
    {"delete", QT_TRANSLATE_NOOP("Commands", "&Delete"), "Del; Backspace", hasSelection,
     [](const Editor& editor) { return removeElements(editor.scene(), editor.selection()); }},

    {"copy-style", QT_TRANSLATE_NOOP("Commands", "Copy St&yle"), "Ctrl+Shift+C", hasSelection,
     [](Desk& desk) { desk.styleSource = desk.editor.scene()[desk.editor.selection().front()]; }},
    {"paste-style", QT_TRANSLATE_NOOP("Commands", "Paste &Style"), "Ctrl+Shift+V",
     [](const Desk& desk) { return desk.styleSource && hasSelection(desk); }, pasteStyle},

    {"edit-text", QT_TRANSLATE_NOOP("Commands", "Edit Te&xt"), "F2",
     [](const Desk& desk) { return desk.editor.selected() != nullptr; }, [](Desk& desk) { desk.toolbox.enter(); }},
    {"bold", QT_TRANSLATE_NOOP("Commands", "&Bold"), "Ctrl+B", hasSelection,
     [](Desk& desk) { toggleFont(desk, Commands::tr("Bold"), &Style::bold, &TextFormat::bold); }},
    {"italic", QT_TRANSLATE_NOOP("Commands", "&Italic"), "Ctrl+I", hasSelection,
     [](Desk& desk) { toggleFont(desk, Commands::tr("Italic"), &Style::italic, &TextFormat::italic); }},
    {"reverse", QT_TRANSLATE_NOOP("Commands", "Re&verse Line"), "", selectsAny<isLine>,
     [](const Editor& editor) { return reverseLines(editor.scene(), editor.selection()); }},
    {"clear-waypoints", QT_TRANSLATE_NOOP("Commands", "Clear &Waypoints"), "", selectsAny<hasWaypoints>,
     editEach<hasWaypoints, clearWaypoints>},
    {"remove-sections", QT_TRANSLATE_NOOP("Commands", "Re&move Sections"), "", selectsAny<hasSections>,
     editEach<hasSections, clearSections>},

    {"select-all", QT_TRANSLATE_NOOP("Commands", "Select &All"), "Ctrl+A", pageHasElements,
     [](Desk& desk) { desk.editor.selectAll(); }},
    {"select-none", QT_TRANSLATE_NOOP("Commands", "Select &None"), "Ctrl+Shift+A", hasSelection,
     [](Desk& desk) { desk.editor.select({}); }},
    {"find", QT_TRANSLATE_NOOP("Commands", "&Find Text…"), "Ctrl+F", always, [](Desk& desk) { desk.finder.open(); }},
    {"clear-page", QT_TRANSLATE_NOOP("Commands", "Cl&ear Page"), "", pageHasElements, clearPage},
});

} // namespace

std::span<const Command> editCommands()
{
    return editTable;
}

} // namespace nearside
