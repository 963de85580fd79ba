#include "ui/window/window_cover.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

namespace nearside {

WindowCover::WindowCover(QMainWindow& window) : QWidget(&window), window_(window)
{
    setAutoFillBackground(true);
    // The window would take a press above one of its separators for a drag of that.
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    hide();
    window.installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (isVisible() && now && now->window() == &window_ && !isAncestorOf(now) && now != window_.menuBar())
            emit inTheWay();
    });
}

void WindowCover::fitWindow()
{
    const QMenuBar& menus = *window_.menuBar();
    const int top = menus.isVisible() ? menus.height() : 0;
    setGeometry(0, top, window_.width(), window_.height() - top - window_.statusBar()->height());
}

bool WindowCover::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &window_ && event->type() == QEvent::Resize && isVisible())
        fitWindow();
    // At each new layout the window raises unseen grips between its panes, which would take clicks.
    if (event->type() == QEvent::HoverMove && isVisible())
        raise();
    if (watched != &window_ && event->type() == QEvent::Show && isVisible())
        emit inTheWay();
    return QWidget::eventFilter(watched, event);
}

void WindowCover::showEvent(QShowEvent* /*event*/)
{
    fitWindow();
    raise();
}

void WindowCover::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit inTheWay();
    else
        QWidget::keyPressEvent(event);
}

bool WindowCover::focusNextPrevChild(bool next)
{
    QWidget* const start = window_.focusWidget() ? window_.focusWidget() : this;
    const auto step = next ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* widget = (start->*step)(); widget != start; widget = (widget->*step)())
        if (isAncestorOf(widget) && widget->isVisible() && widget->isEnabled() && !widget->focusProxy() &&
            (widget->focusPolicy() & Qt::TabFocus) != 0) {
            window_.setAttribute(Qt::WA_KeyboardFocusChange);
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            break;
        }
    return true;
}

} // namespace nearside
