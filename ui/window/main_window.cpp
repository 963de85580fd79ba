#include "ui/window/main_window.h"

#include "core/disk/disk.h"
#include "core/figure/catalogue.h"
#include "ui/actions/context_menu.h"
#include "ui/actions/graph_text.h"
#include "ui/actions/menus.h"
#include "ui/tools/compound_sorts.h"
#include "ui/window/geometry_strip.h"
#include "ui/window/solid_link.h"
#include "ui/window/status_bar.h"
#include "ui/window/text_dock.h"
#include "ui/window/undo_notice.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

namespace nearside {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr auto gridKey = "grid";
constexpr auto rulersKey = "rulers";
constexpr std::array draftingTools{"arc", "dimension", "trim", "offset"};
constexpr int shapesWidth = 172;
constexpr QSize roomySize{1440, 900};

/// Null if no window has the file open.
MainWindow* windowFor(const FilePath& path)
{
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        auto* window = qobject_cast<MainWindow*>(widget);
        if (window && window->isVisible() && isSameFile(window->parts().session.path(), path))
            return window;
    }
    return nullptr;
}

} // namespace

MainWindow::MainWindow()
{
    layOutCentre();
    layOutDocks();
    addToolStrip();
    buildMenus(*menuBar(), actions_, parts_);
    setStatusBar(new StatusBar(parts_, actions_));
    joinParts();
    showTitle();

    parts_.newWindow = []() -> Session& { return create().session_; };
    parts_.openFiles = [this](const std::vector<FilePath>& paths) { openFiles(paths); };
    parts_.resetLayout = [this, first = saveState()] {
        solidDock_->setFolded(false);
        restoreState(first);
    };

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        resize(roomySize.boundedTo(screen()->availableSize()));
        if (size() != roomySize)
            setWindowState(Qt::WindowMaximized);
    }
    solidDock_->restore(settings);
    restoreState(settings.value(layoutKey).toByteArray());
    for (const char* name : {"textDock", "geometryDock"})
        keepOwnWidth(*findChild<QDockWidget*>(name), *findChild<QDockWidget*>("shapesDock"), shapesWidth, *this);
    addGeometryStrip(*this, toolbox_, actions_);
    canvas_.setGrid(settings.value(gridKey).toBool());
    if (settings.value(rulersKey).toBool())
        canvas_.setRulers(true);
    actions_.refresh();
    canvas_.setFocus();
}

MainWindow& MainWindow::create()
{
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

void MainWindow::start(const std::vector<FilePath>& paths)
{
    const std::vector<FilePath> files = paths.empty() ? Session::abandonedFiles() : paths;
    const std::vector<FilePath> untitled = Session::abandonedUntitled();
    for (const FilePath& work : untitled)
        create().session_.recoverUntitled(work);
    for (const FilePath& path : files)
        create().session_.openOrCreate(path);
    if (files.empty() && untitled.empty())
        create();
}

void MainWindow::openFiles(const std::vector<FilePath>& paths)
{
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (MainWindow* window = windowFor(paths[i])) {
            window->raise();
            window->activateWindow();
        } else {
            (i == 0 ? session_ : create().session_).open(paths[i]);
        }
    }
}

void MainWindow::layOutCentre()
{
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(session_.noticeBar());
    column->addWidget(&finder_);
    column->addWidget(&canvas_, 1);
    column->addWidget(&pages_);
}

void MainWindow::layOutDocks()
{
    const auto addDock = [this](const QString& name, QDockWidget* dock, Qt::DockWidgetArea area) {
        dock->setObjectName(name + "Dock");
        dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
        addDockWidget(area, dock);
        actions_.add(name + "-pane", dock->toggleViewAction());
        return dock;
    };
    const auto addPane = [&](const QString& name, const QString& title, QWidget& pane, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title);
        dock->setWidget(&pane);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        return addDock(name, dock, area);
    };
    QDockWidget* shapes = addPane("shapes", tr("Shapes"), shapes_, Qt::LeftDockWidgetArea);
    QDockWidget* solid = addDock("solid", solidDock_, Qt::RightDockWidgetArea);
    QDockWidget* style = addPane("style", tr("Style"), inspector_, Qt::RightDockWidgetArea);
    QDockWidget* layers = addPane("layers", tr("Layers"), layers_, Qt::RightDockWidgetArea);
    QDockWidget* text = addDock("text", makeTextDock(parts_, actions_, text_), Qt::LeftDockWidgetArea);
    splitDockWidget(shapes, text, Qt::Horizontal);
    splitDockWidget(text, addDock("geometry", geometryDock_, Qt::LeftDockWidgetArea), Qt::Horizontal);
    text->hide();
    geometryDock_->hide();
    tabifyDockWidget(style, layers);
    style->raise();
    resizeDocks({shapes, solid}, {shapesWidth, 290}, Qt::Horizontal);
    resizeDocks({solid, style}, {280, 480}, Qt::Vertical);
}

void MainWindow::addToolStrip()
{
    auto* strip = new QToolBar(tr("Tools"));
    strip->setObjectName("toolStrip");
    strip->setMovable(false);
    strip->toggleViewAction()->setVisible(false);
    fill(*strip,
         QLatin1String("select - line connector - rectangle ellipse diamond text - polygon curve pen section - "
                       "keep-tool - undo redo"),
         actions_);
    addToolBar(Qt::LeftToolBarArea, strip);

    // The tools of exact drawing are on it only for a page that is measured. The menus always have them.
    connect(&editor_, &Editor::updated, this, [this, strip] {
        const PageHeader& header = editor_.page().header;
        const bool isMeasured = header.units != Units{} || header.paper;
        for (const char* name : draftingTools) {
            if (!isMeasured)
                strip->removeAction(actions_[name]);
            else if (!strip->actions().contains(actions_[name]))
                strip->insertAction(actions_["polygon"], actions_[name]);
        }
    });
}

void MainWindow::joinParts()
{
    const auto focusCanvas = [this] { canvas_.setFocus(); };
    connect(&editor_, &Editor::updated, this, &MainWindow::showTitle);
    connect(&session_, &Session::nameChanged, this, &MainWindow::showTitle);

    connect(&canvas_, &Canvas::noted, &session_, &Session::showNotes);
    connect(&canvas_, &Canvas::failed, &session_, &Session::showError);
    connect(&canvas_, &Canvas::longTextArrived, this,
            [this](const QString& text, std::optional<Point> at) { pasteLongText(parts_, text, at); });
    // Opening may ask a question, which must not hold up the program that is dropping.
    connect(&canvas_, &Canvas::filesDropped, this, &MainWindow::openFiles, Qt::QueuedConnection);
    connect(&canvas_, &Canvas::menuRequested, this,
            [this](QPoint global, Point at) { showContextMenu(parts_, actions_, global, at); });

    connect(&inspector_, &Inspector::done, this, focusCanvas);
    connect(&toolbox_, &Toolbox::toolChanged, this, [this] {
        if (const std::optional<PenSort> pen = kindOf(toolbox_.tool()).pen)
            inspector_.showPen(*pen);
    });
    connect(&shapes_, &ShapePalette::done, this, focusCanvas);
    connect(&finder_, &FindBar::done, this, focusCanvas);
    connect(&finder_, &FindBar::found, &canvas_, &Canvas::reveal);
    connect(&shapes_, &ShapePalette::chosen, this, [this](const QString& name) {
        canvas_.setFocus();
        if (const CompoundSort* sort = findCompoundSort(name.toStdString()))
            canvas_.placeCompound(*sort);
        else
            toolbox_.placeShape(name.toStdString(), canvas_.clearPlaceFor(findShapeKind(name.toStdString())->size));
    });
    link(solid_, parts_);
    addUndoNotice(parts_);
}

void MainWindow::showTitle()
{
    // Qt takes "[*]" for the place of the unsaved mark, unless it is doubled.
    setWindowTitle(session_.displayName().replace("[*]", "[*][*]") + "[*] — Nearside");
    setWindowModified(editor_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    editor_.settle();
    event->setAccepted(session_.confirmClose());
    if (!event->isAccepted())
        return;
    geometryDock_->withdraw();
    QSettings settings;
    solidDock_->save(settings);
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
    settings.setValue(gridKey, canvas_.hasGrid());
    settings.setValue(rulersKey, canvas_.alwaysHasRulers());
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        canvas_.setFocus();
    } else if (event->key() == Qt::Key_Space && !canvas_.hasFocus()) {
        // No pane had a use for it, so it is meant for panning.
        canvas_.setFocus();
        QCoreApplication::sendEvent(&canvas_, event);
    } else if (!actions_.triggerByPlace(*event)) {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace nearside
