#include "ui/actions/menus.h"

#include <QDir>
#include <QMenuBar>

namespace nearside {
namespace {

struct MenuLayout {
    const char* name;
    const char* title;
    const char* layout;
};

constexpr auto submenus = std::to_array<MenuLayout>({
    {"recent", QT_TRANSLATE_NOOP("Commands", "Open &Recent"), ""},
    {"align", QT_TRANSLATE_NOOP("Commands", "&Align and Size"),
     "align-left align-center align-right - align-top align-middle align-bottom - "
     "distribute-across distribute-down - same-width same-height same-size"},
    {"copy-as", QT_TRANSLATE_NOOP("Commands", "C&opy As"), "copy-mermaid copy-dot copy-tikz"},
    {"layout", QT_TRANSLATE_NOOP("Commands", "La&y Out"),
     "lay-out - lay-out-down lay-out-right lay-out-up lay-out-left"},
    {"order", QT_TRANSLATE_NOOP("Commands", "&Order"), "to-front forward backward to-back"},
    {"turn", QT_TRANSLATE_NOOP("Commands", "Fl&ip and Rotate"), "flip-across flip-down - turn-right turn-left"},
    {"edit-lines", QT_TRANSLATE_NOOP("Commands", "&Edit Lines"),
     "trim split fillet chamfer offset - join break-apart unglue - mirror rotate-about repeat-in-row repeat-round"},
    {"geo-points", QT_TRANSLATE_NOOP("Commands", "&Points"),
     "geo-point geo-midpoint geo-divide - geo-centroid geo-circumcentre geo-incentre geo-orthocentre"},
    {"geo-lines", QT_TRANSLATE_NOOP("Commands", "&Lines"), "geo-segment geo-ray geo-line geo-vector"},
    {"geo-special-lines", QT_TRANSLATE_NOOP("Commands", "&Special Lines"),
     "geo-height geo-perpendicular geo-parallel - geo-perpendicular-bisector geo-angle-bisector - geo-tangent"},
    {"geo-polygons", QT_TRANSLATE_NOOP("Commands", "Pol&ygons"),
     "geo-triangle geo-polygon geo-regular-polygon - geo-triangle-sss geo-triangle-sas geo-triangle-asa"},
    {"geo-circles", QT_TRANSLATE_NOOP("Commands", "&Circles and Arcs"),
     "geo-circle geo-circle-radius geo-compass geo-circumcircle geo-incircle - "
     "geo-semicircle geo-arc geo-arc-through geo-sector - geo-ellipse"},
    {"geo-images", QT_TRANSLATE_NOOP("Commands", "&Transformations"),
     "geo-reflect geo-rotate geo-translate geo-dilate"},
    {"geo-marks", QT_TRANSLATE_NOOP("Commands", "&Marks and Measures"),
     "geo-angle geo-ticks geo-arrows geo-brace - geo-length geo-area - geo-shade geo-hatch"},
    {"geo-graphs", QT_TRANSLATE_NOOP("Commands", "&Axes and Numbers"),
     "geo-axes geo-graph-area - geo-number-line geo-interval - geo-slider"},
    {"geometry-tools", QT_TRANSLATE_NOOP("Commands", "&Geometry"),
     "geo-points geo-lines geo-special-lines geo-polygons geo-circles geo-images geo-marks geo-graphs - "
     "focus-geometry"},
    {"edit-table", QT_TRANSLATE_NOOP("Commands", "&Table"),
     "row-below row-above column-left column-right - delete-row delete-column - row-up row-down column-back "
     "column-on - merge-cells split-cells - header-row rule-row fit-cells"},
    {"select-nearby", QT_TRANSLATE_NOOP("Commands", "Select Near&by"),
     "go-right go-down go-left go-up - extend-right extend-down extend-left extend-up"},
    {"add-to-sequence", QT_TRANSLATE_NOOP("Commands", "Add to Sequence"),
     "add-participant add-actor add-message add-note"},
    {"sequence-frame", QT_TRANSLATE_NOOP("Commands", "Frame"),
     "frame-alt frame-opt frame-loop frame-par frame-critical frame-break frame-shade - add-frame-section "
     "remove-frame"},
    {"message-head", QT_TRANSLATE_NOOP("Commands", "Head of Message"), "head-none head-cross head-both"},
    {"edit-sequence", QT_TRANSLATE_NOOP("Commands", "Se&quence"),
     "add-participant add-actor add-message add-note - message-call message-reply message-async message-head "
     "reverse-message - "
     "activates deactivates creates destroys destroys-sender - note-left note-over note-right show-as-actor "
     "box-participants - sequence-frame "
     "move-earlier move-later number-messages"},
    {"relation", QT_TRANSLATE_NOOP("Commands", "Relatio&n"),
     "plain-arrow - association directed-association inheritance realisation dependency aggregation composition - "
     "one-to-one one-to-zero-or-one one-to-many one-to-one-or-many zero-or-one-to-many many-to-one many-to-many"},
    {"line-labels", QT_TRANSLATE_NOOP("Commands", "Labels on Lines"), "label-start label-end - release-labels"},
    {"solid-layout", QT_TRANSLATE_NOOP("Commands", "Solid &Pane"), "fold-solid float-solid fill-solid"},
    {"theme", QT_TRANSLATE_NOOP("Commands", "&Theme"), "theme-system theme-light theme-dark"},
    {"language", QT_TRANSLATE_NOOP("Commands", "&Language"), "language-system language-en language-zh language-ru"},
});

constexpr auto barMenus = std::to_array<MenuLayout>({
    {"file", QT_TRANSLATE_NOOP("Commands", "&File"),
     "new open recent - save save-as - export page-setup print - close-window quit"},
    {"edit", QT_TRANSLATE_NOOP("Commands", "&Edit"),
     "undo redo - cut copy copy-as paste paste-in-place duplicate delete - copy-style paste-style - "
     "edit-text bold italic - reverse clear-waypoints remove-sections - hide-helpers show-helpers - "
     "select-all select-none select-similar select-nearby - find replace - clear-page"},
    {"view", QT_TRANSLATE_NOOP("Commands", "&View"),
     "zoom-in zoom-out zoom-actual zoom-fit zoom-selection - grid rulers - "
     "shapes-pane text-pane geometry-pane solid-pane style-pane layers-pane solid-layout reset-layout - "
     "focus-geometry focus-text focus-canvas focus-style focus-layers focus-solid - theme language"},
    {"draw", QT_TRANSLATE_NOOP("Commands", "&Draw"),
     "select line connector rectangle ellipse diamond text polygon curve pen section keep-tool - "
     "arc arc-by-centre dimension edit-lines geometry-tools - "
     "table class entity sequence - shapes picture"},
    {"diagram", QT_TRANSLATE_NOOP("Commands", "D&iagram"),
     "connect build-right build-down build-left build-up - relation line-labels - edit-table edit-sequence"},
    {"arrange", QT_TRANSLATE_NOOP("Commands", "&Arrange"),
     "layout tidy-up - group ungroup wrap - lock unlock - to-front forward backward to-back - align - "
     "flip-across flip-down turn-right turn-left"},
    {"page", QT_TRANSLATE_NOOP("Commands", "&Page"),
     "add-page duplicate-page rename-page remove-page - black-and-white - previous-page next-page"},
    {"help", QT_TRANSLATE_NOOP("Commands", "&Help"),
     "commands shortcuts - example-flowchart example-system example-classes example-entities example-sequence "
     "example-worksheet example-constructions example-plan - about"},
});

QMenu* makeMenu(const MenuLayout& row, QWidget& parent, const ActionSet& actions)
{
    auto* menu = new QMenu(Commands::tr(row.title), &parent);
    menu->setObjectName(QString(row.name) + "Menu");
    fill(*menu, QLatin1String(row.layout), actions);
    return menu;
}

/// A shortcut works only while a visible widget holds its action, and a menu bar may be elsewhere.
void adopt(QWidget& window, const QMenu& menu, const QString& category)
{
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            adopt(window, *action->menu(), category);
        } else if (!action->isSeparator()) {
            action->setProperty("category", category);
            window.addAction(action);
        }
    }
}

void listRecentFiles(QMenu& menu, WindowParts& parts)
{
    menu.clear();
    const std::vector<FilePath> paths = Session::recentFiles();
    for (const FilePath& path : paths) {
        const QFileInfo file(path.shown());
        const QString text = file.fileName() + "  —  " + QDir::toNativeSeparators(file.path());
        menu.addAction(QString(text).replace('&', "&&"), &menu, [&parts, path] { parts.openFiles({path}); });
    }
    menu.addSeparator();
    menu.addAction(Commands::tr("&Clear List"), &menu, Session::clearRecentFiles)->setEnabled(!paths.empty());
}

} // namespace

void buildMenus(QMenuBar& bar, ActionSet& actions, WindowParts& parts)
{
    for (const MenuLayout& row : submenus)
        actions.add(row.name, makeMenu(row, bar, actions)->menuAction());
    for (const MenuLayout& row : barMenus) {
        QMenu* menu = makeMenu(row, bar, actions);
        bar.addMenu(menu);
        adopt(parts.window, *menu, plainTitle(menu->title()));
        // Another window may have changed a preference.
        QObject::connect(menu, &QMenu::aboutToShow, &actions, &ActionSet::refresh);
    }
    QMenu* recent = actions["recent"]->menu();
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, &parts] { listRecentFiles(*recent, parts); });
}

void fill(QWidget& holder, QLatin1String layout, const ActionSet& actions)
{
    for (const QLatin1String name : layout.tokenize(u' ', Qt::SkipEmptyParts)) {
        QAction* action = name == u'-' ? new QAction(&holder) : actions[name];
        action->setSeparator(name == u'-');
        holder.addAction(action);
    }
}

} // namespace nearside
