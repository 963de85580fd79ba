#include "ui/actions/command.h"
#include "ui/export/export_dialog.h"
#include "ui/export/printing.h"
#include "ui/style/shown_names.h"

#include <QApplication>

namespace nearside {
namespace {

void askToExport(Desk& desk)
{
    const Editor& editor = desk.editor;
    const FilePath suggestion = desk.session.suggestedPath();
    const DialogFolder folder(suggestion.parent_path());
    ExportDialog(&desk.window, editor.document(), editor.pageIndex(), idsOf(editor.page(), editor.selection()),
                 folder.nameOf(suggestion), folder.nameOf(desk.session.path()))
        .exec();
}

constexpr auto fileTable = std::to_array<Command>({
    {"new", QT_TRANSLATE_NOOP("Commands", "&New"), "Ctrl+N", always, [](Desk& desk) { desk.newWindow(); }},
    {"open", QT_TRANSLATE_NOOP("Commands", "&Open…"), "Ctrl+O", always,
     [](Desk& desk) { desk.openFiles(desk.session.askFilesToOpen()); }},
    {"save", QT_TRANSLATE_NOOP("Commands", "&Save"), "Ctrl+S", always, [](Desk& desk) { desk.session.save(); }},
    {"save-as", QT_TRANSLATE_NOOP("Commands", "Save &As…"), "Ctrl+Shift+S", always,
     [](Desk& desk) { desk.session.saveAs(); }},
    {"export", QT_TRANSLATE_NOOP("Commands", "&Export…"), "Ctrl+E", always, askToExport, nullptr,
     "SVG PNG PDF draw.io"},
    {"print", QT_TRANSLATE_NOOP("Commands", "&Print…"), "Ctrl+P", always,
     [](Desk& desk) { showPrintPreview(&desk.window, desk.editor.document(), desk.editor.pageIndex()); }},
    {"close-window", QT_TRANSLATE_NOOP("Commands", "&Close Window"), "Ctrl+W", always,
     [](Desk& desk) { desk.window.close(); }},
    {"quit", QT_TRANSLATE_NOOP("Commands", "&Quit"), "Ctrl+Q", always, [](Desk&) { QApplication::closeAllWindows(); }},
});

} // namespace

std::span<const Command> fileCommands()
{
    return fileTable;
}

} // namespace nearside
