#include "ui/window/solid_dock.h"

#include "ui/style/icons.h"
#include "ui/window/pane_title.h"
#include "ui/window/window_cover.h"

#include <QCloseEvent>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QSizeGrip>
#include <QStyleOption>
#include <QStylePainter>
#include <QTimer>
#include <QVBoxLayout>

namespace nearside {
namespace {

constexpr auto solidFoldedKey = "window/solidFolded";
constexpr auto solidHeightKey = "window/solidHeight";
constexpr int usualDockHeight = 280;
constexpr QSize usualFloatingSize{360, 440};

QVBoxLayout* bareColumnOn(QWidget* widget)
{
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

} // namespace

SolidDock::SolidDock(QMainWindow& window, SolidPane& pane, WindowParts& parts, ActionSet& actions)
    : QDockWidget(tr("Solid"), &window), window_(window), pane_(pane), parts_(parts), cover_(new WindowCover(window)),
      grip_(new QSizeGrip(this)), unfoldedHeight_(usualDockHeight), lastDockedHeight_(usualDockHeight)
{
    // The dock keeps this widget, and so its place and width, while the pane is hidden or elsewhere.
    setWidget(new QWidget);
    bareColumnOn(widget())->addWidget(&pane);
    grip_->resize(12, 12);
    makeActions(actions);
    makeTitle();
    makeCover();

    connect(this, &QDockWidget::topLevelChanged, this, &SolidDock::showState);
    connect(this, &QDockWidget::dockLocationChanged, this, [this] {
        // Docks that are tabs of one another share a height, so a folded one would shrink the others.
        if (!window_.tabifiedDockWidgets(this).isEmpty())
            setFolded(false);
    });
    connect(&pane, &SolidPane::doubleClicked, fill_, &QAction::trigger);
    // The dock's least height must first have shrunk.
    connect(
        &pane, &SolidPane::heightWanted, this,
        [this](int wanted) {
            if (!isFolded_ && !fillsWindow_)
                resizeTo(height() - pane_.height() + wanted);
        },
        Qt::QueuedConnection);
    showState();
}

void SolidDock::makeActions(ActionSet& actions)
{
    const auto make = [&](const char* name, const QString& title, const char* shortcut, auto perform) {
        QAction* action = actions.make(name, title, shortcut);
        action->setProperty("keywords", "cube 3D");
        connect(action, &QAction::triggered, this, perform);
        return action;
    };
    make("focus-solid", tr("Go to t&he Solid"), "F9", [this] { goToSolid(); });
    fold_ = make("fold-solid", tr("&Fold the Solid Pane"), "Shift+F9", [this] { setFolded(!isFolded_); });
    float_ = make("float-solid", tr("F&loat the Solid Pane"), "Ctrl+Shift+F9", [this] { toggleFloating(); });
    fill_ = make("fill-solid", tr("Fill the &Window with the Solid"), "F11", [this] { setFillsWindow(!fillsWindow_); });
    for (QAction* action : {fold_, float_, fill_})
        action->setCheckable(true);
}

void SolidDock::makeTitle()
{
    auto* title = new PaneTitle(windowTitle());
    foldButton_ = &title->nameButton();
    foldButton_->setObjectName("foldSolid");
    bindButton(*foldButton_, *fold_);
    title->addButton("fill-window", *fill_).setObjectName("fillWithSolid");
    floatButton_ = &title->addButton("float", *float_);
    floatButton_->setObjectName("floatSolid");
    auto* closing = new QAction(tr("Close the Solid Pane"), this);
    connect(closing, &QAction::triggered, toggleViewAction(), &QAction::trigger);
    title->addButton("close", *closing);
    setTitleBarWidget(title);
}

void SolidDock::makeCover()
{
    auto* title = new PaneTitle(tr("Back to the Drawing"));
    QToolButton& back = title->nameButton();
    back.setObjectName("leaveSolid");
    back.setIcon(icon("leave-window"));
    back.setToolTip(tr("Esc, or a double-click on the solid"));
    bareColumnOn(cover_)->addWidget(title);

    cover_->yieldTo(*parts_.session.noticeBar());
    const auto leave = [this] { setFillsWindow(false); };
    connect(&back, &QToolButton::clicked, this, leave);
    connect(cover_, &WindowCover::inTheWay, this, leave);
}

void SolidDock::setFolded(bool folded)
{
    setFillsWindow(false);
    if (folded != isFolded_ && (!folded || window_.tabifiedDockWidgets(this).isEmpty())) {
        if (folded && pane_.isAncestorOf(window()->focusWidget()))
            parts_.canvas.setFocus();
        if (folded)
            unfoldedHeight_ = height();
        isFolded_ = folded;
        showState();
        resizeTo(folded ? maximumHeight() : unfoldedHeight_);
    }
    fold_->setChecked(isFolded_);
}

void SolidDock::toggleFloating()
{
    setFolded(false);
    show();
    if (isFloating()) {
        lastFloated_ = geometry();
        setFloating(false);
        window_.layout()->activate();
        resizeTo(lastDockedHeight_);
        return;
    }
    lastDockedHeight_ = height();
    setFloating(true);
    const QPoint corner = parts_.canvas.mapToGlobal(parts_.canvas.rect().topRight());
    const QRect overCanvas(corner + QPoint(-usualFloatingSize.width() - 24, 24), usualFloatingSize);
    setGeometry(lastFloated_.isValid() ? lastFloated_ : overCanvas);
}

void SolidDock::setFillsWindow(bool fills)
{
    if (fills == fillsWindow_)
        return;
    fillsWindow_ = fills;
    if (fills) {
        parts_.editor.settle();
        stepsAside_ = isFloating() && isVisible();
    }
    // Moving the pane would pass the keyboard on to whatever comes next.
    if (fills || cover_->isAncestorOf(window_.focusWidget()))
        parts_.canvas.setFocus();
    // The pane is wide only outside the dock, which would otherwise grow.
    if (fills)
        cover_->layout()->addWidget(&pane_);
    showState();
    if (!fills)
        widget()->layout()->addWidget(&pane_);
    pane_.setVisible(fills || !isFolded_);
    cover_->setVisible(fills);
    if (stepsAside_)
        setHidden(fills);
    if (fills) {
        window_.activateWindow();
        pane_.setFocus();
    }
}

void SolidDock::goToSolid()
{
    if (!fillsWindow_) {
        setFolded(false);
        show();
        raise();
        activateWindow();
    }
    pane_.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    pane_.setFocus(Qt::ShortcutFocusReason);
}

void SolidDock::showState()
{
    using enum SolidPane::Room;
    const SolidPane::Room ownRoom = isFloating() ? Floating : Column;
    pane_.setRoom(fillsWindow_ ? Window : ownRoom);
    pane_.setVisible(fillsWindow_ || !isFolded_);
    const int frame = isFloating() ? style()->pixelMetric(QStyle::PM_DockWidgetFrameWidth, nullptr, this) : 0;
    layout()->activate();
    setMaximumHeight(isFolded_ ? titleBarWidget()->sizeHint().height() + 2 * frame : QWIDGETSIZE_MAX);
    grip_->setVisible(isFloating() && !isFolded_);
    grip_->raise();

    fold_->setChecked(isFolded_);
    float_->setChecked(isFloating());
    fill_->setChecked(fillsWindow_);
    foldButton_->setIcon(icon(isFolded_ ? "right" : "down"));
    floatButton_->setIcon(icon(isFloating() ? "dock" : "float"));
    const auto setTip = [](QAction* action, const QString& tip) {
        action->setToolTip(tip + "  (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    };
    setTip(fold_, isFolded_ ? tr("Unfold the Solid Pane") : fold_->iconText());
    setTip(float_, isFloating() ? tr("Dock the Solid Pane") : float_->iconText());
}

void SolidDock::resizeTo(int height)
{
    if (isFloating()) {
        const QRect desktop = screen()->availableGeometry();
        setGeometry(x(), std::max(desktop.top(), std::min(y(), desktop.bottom() + 1 - height)), width(), height);
        return;
    }
    // Resize a neighbouring dock too, or Qt gives part of the freed height back to this one.
    const int rest = window_.centralWidget()->height() - height -
                     style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent, nullptr, &window_);
    for (QDockWidget* other : window_.findChildren<QDockWidget*>())
        if (other != this && other->isVisible() && other->x() == x()) {
            window_.resizeDocks({this, other}, {height, rest}, Qt::Vertical);
            return;
        }
}

void SolidDock::save(QSettings& settings)
{
    setFillsWindow(false);
    // No page is open at the next start, so the height that is kept must be without one.
    const int pageHeight = pane_.closePage();
    if (isFolded_) {
        unfoldedHeight_ -= pageHeight;
    } else if (pageHeight > 0) {
        const int closed = height() - pageHeight;
        widget()->layout()->activate();
        layout()->activate();
        resizeTo(closed);
        window_.layout()->activate();
    }
    settings.setValue(solidFoldedKey, isFolded_);
    settings.setValue(solidHeightKey, unfoldedHeight_);
}

void SolidDock::restore(const QSettings& settings)
{
    isFolded_ = settings.value(solidFoldedKey).toBool();
    unfoldedHeight_ = settings.value(solidHeightKey, usualDockHeight).toInt();
    showState();
    // Qt shows a floating dock before its window, which then comes up in front of it.
    QTimer::singleShot(0, this, [this] {
        if (isFloating() && isVisible()) {
            hide();
            setAttribute(Qt::WA_ShowWithoutActivating);
            show();
        }
    });
}

void SolidDock::closeEvent(QCloseEvent* event)
{
    // Quitting closes every window, this one perhaps first. The main one must save its layout while this still shows.
    const bool isQuitting = !event->spontaneous() && toggleViewAction()->isChecked();
    if (isQuitting && isFloating() && window_.isVisible() && !window_.close())
        event->ignore();
    else
        QDockWidget::closeEvent(event);
}

void SolidDock::paintEvent(QPaintEvent* /*event*/)
{
    // Qt draws no frame round a dock that has a title bar of its own.
    if (!isFloating())
        return;
    QStyleOptionFrame frame;
    frame.initFrom(this);
    QStylePainter(this).drawPrimitive(QStyle::PE_FrameDockWidget, frame);
}

void SolidDock::resizeEvent(QResizeEvent* event)
{
    QDockWidget::resizeEvent(event);
    grip_->move(width() - grip_->width(), height() - grip_->height());
}

} // namespace nearside
