#include "ui/actions/command.h"
#include "ui/export/export_dialog.h"
#include "ui/export/printing.h"
#include "ui/inspector/page_setup_dialog.h"
#include "ui/style/shown_names.h"

#include <QApplication>

namespace nearside {
namespace {

void askToExport(WindowParts& parts)
{
    const Editor& editor = parts.editor;
    const FilePath suggestion = parts.session.suggestedPath();
    const DialogFolder folder(suggestion.parent_path());
    ExportDialog(&parts.window, editor.document(), editor.pageIndex(), idsOf(editor.page(), editor.selection()),
                 folder.nameOf(suggestion), folder.nameOf(parts.session.path()))
        .exec();
}

constexpr auto fileTable = std::to_array<Command>({
    {"new", QT_TRANSLATE_NOOP("Commands", "&New"), "Ctrl+N", always, [](WindowParts& parts) { parts.newWindow(); }},
    {"open", QT_TRANSLATE_NOOP("Commands", "&Open…"), "Ctrl+O", always,
     [](WindowParts& parts) { parts.openFiles(parts.session.askFilesToOpen()); }},
    {"save", QT_TRANSLATE_NOOP("Commands", "&Save"), "Ctrl+S", always,
     [](WindowParts& parts) { parts.session.save(); }},
    {"save-as", QT_TRANSLATE_NOOP("Commands", "Save &As…"), "Ctrl+Shift+S", always,
     [](WindowParts& parts) { parts.session.saveAs(); }},
    {"export", QT_TRANSLATE_NOOP("Commands", "&Export…"), "Ctrl+E", always, askToExport, nullptr,
     "SVG PNG PDF draw.io Mermaid DOT Graphviz script geo"},
    {"page-setup", QT_TRANSLATE_NOOP("Commands", "Page Set&up…"), "Ctrl+Shift+P", always,
     [](WindowParts& parts) { PageSetupDialog::ask(&parts.window, parts.editor); }, nullptr,
     "paper A4 Letter units mm cm inches scale margins grid isometric"},
    {"print", QT_TRANSLATE_NOOP("Commands", "&Print…"), "Ctrl+P", always,
     [](WindowParts& parts) { showPrintPreview(&parts.window, parts.editor.document(), parts.editor.pageIndex()); }},
    {"close-window", QT_TRANSLATE_NOOP("Commands", "&Close Window"), "Ctrl+W", always,
     [](WindowParts& parts) { parts.window.close(); }},
    {"quit", QT_TRANSLATE_NOOP("Commands", "&Quit"), "Ctrl+Q", always,
     [](WindowParts&) { QApplication::closeAllWindows(); }},
});

} // namespace

std::span<const Command> fileCommands()
{
    return fileTable;
}

} // namespace nearside
