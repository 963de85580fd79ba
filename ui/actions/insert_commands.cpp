#include "core/edit/pages.h"
#include "ui/actions/command.h"
#include "ui/panes/page_tabs.h"
#include "ui/style/shown_names.h"
#include "ui/tools/building.h"
#include "ui/tools/compound_sorts.h"

#include <QFileDialog>
#include <QMimeData>

namespace nearside {
namespace {

bool canBuild(const WindowParts& parts)
{
    return canBuildIn(parts.editor);
}

template <int x, int y>
void buildTowards(WindowParts& parts)
{
    parts.toolbox.build({x, y});
}

void askForPictures(WindowParts& parts)
{
    const DialogFolder folder(parts.session.suggestedPath().parent_path());
    const QStringList chosen =
        QFileDialog::getOpenFileNames(&parts.window, Commands::tr("Insert Picture"), folder.name(),
                                      Commands::tr("Pictures (%1);;All files (*)")
                                          .arg("*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg *.svgz"));
    QByteArray addresses;
    for (const QString& name : chosen)
        addresses +=
            "file://" + QByteArray::fromStdString(folder.fileNamed(name).native()).toPercentEncoding("/") + "\r\n";
    if (addresses.isEmpty())
        return;
    QMimeData files;
    files.setData("text/uri-list", addresses);
    parts.canvas.insertData(files);
}

template <int step>
bool hasPageAt(const WindowParts& parts)
{
    return parts.editor.pageIndex() + step < parts.editor.document().pages.size();
}

template <int step>
void turnPage(WindowParts& parts)
{
    parts.editor.showPage(parts.editor.pageIndex() + step);
}

constexpr auto insertTable = std::to_array<Command>({
    {"shapes", QT_TRANSLATE_NOOP("Commands", "&Shape…"), "/", always, [](WindowParts& parts) { goTo(parts.shapes); }},
    {"picture", QT_TRANSLATE_NOOP("Commands", "&Picture…"), "Ctrl+Shift+I", always, askForPictures},
    {"table", QT_TRANSLATE_NOOP("Commands", "&Table"), "H", always,
     [](WindowParts& parts) { parts.canvas.placeCompound(*findCompoundSort("table")); }, nullptr,
     "insert grid spreadsheet"},
    {"class", QT_TRANSLATE_NOOP("Commands", "Class"), "Shift+C", always,
     [](WindowParts& parts) { parts.canvas.placeCompound(*findCompoundSort("class")); }, nullptr, "insert uml"},
    {"entity", QT_TRANSLATE_NOOP("Commands", "Entity"), "N", always,
     [](WindowParts& parts) { parts.canvas.placeCompound(*findCompoundSort("entity")); }, nullptr,
     "insert er database"},
    {"sequence", QT_TRANSLATE_NOOP("Commands", "Sequence"), "Z", always,
     [](WindowParts& parts) { parts.canvas.placeCompound(*findCompoundSort("sequence")); }, nullptr,
     "insert uml lifeline"},
    {"build-right", QT_TRANSLATE_NOOP("Commands", "Connected Shape to the &Right"), "Ctrl+Right", canBuild,
     buildTowards<1, 0>},
    {"build-down", QT_TRANSLATE_NOOP("Commands", "Connected Shape &Below"), "Ctrl+Down", canBuild, buildTowards<0, 1>},
    {"build-left", QT_TRANSLATE_NOOP("Commands", "Connected Shape to the &Left"), "Ctrl+Left", canBuild,
     buildTowards<-1, 0>},
    {"build-up", QT_TRANSLATE_NOOP("Commands", "Connected Shape &Above"), "Ctrl+Up", canBuild, buildTowards<0, -1>},

    {"add-page", QT_TRANSLATE_NOOP("Commands", "&New Page"), "Ctrl+Shift+N", always,
     [](WindowParts& parts) { parts.pages.addPage(); }},
    {"duplicate-page", QT_TRANSLATE_NOOP("Commands", "Dup&licate Page"), "", always,
     [](WindowParts& parts) { parts.pages.duplicatePage(); }},
    {"rename-page", QT_TRANSLATE_NOOP("Commands", "&Rename Page"), "", always,
     [](WindowParts& parts) { parts.pages.renamePage(); }},
    {"remove-page", QT_TRANSLATE_NOOP("Commands", "&Delete Page"), "",
     [](const WindowParts& parts) { return parts.editor.document().pages.size() > 1; },
     [](WindowParts& parts) { parts.pages.removePage(); }},
    {"black-and-white", QT_TRANSLATE_NOOP("Commands", "&Black and White"), "", always,
     [](const Editor& editor) {
         return editHeader(editor.page(), [](PageHeader& header) { header.blackAndWhite = !header.blackAndWhite; });
     },
     [](const WindowParts& parts) { return parts.editor.page().header.blackAndWhite; },
     "exam hatching monochrome photocopy colour color"},
    {"next-page", QT_TRANSLATE_NOOP("Commands", "Ne&xt Page"), "Ctrl+PgDown", hasPageAt<1>, turnPage<1>},
    {"previous-page", QT_TRANSLATE_NOOP("Commands", "&Previous Page"), "Ctrl+PgUp", hasPageAt<-1>, turnPage<-1>},
});

} // namespace

std::span<const Command> insertCommands()
{
    return insertTable;
}

} // namespace nearside
