// How the canvas turns Qt's events into the toolbox's plain values, and into moves of the view.
#include "core/figure/catalogue.h"
#include "core/figure/parts.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/label_editor.h"
#include "ui/canvas/transfer.h"
#include "ui/canvas/wheel.h"
#include "ui/style/keys.h"
#include "ui/tools/compound_sorts.h"
#include "ui/tools/grabbing.h"
#include "ui/tools/parts.h"

#include <QGuiApplication>
#include <QMimeData>
#include <QMouseEvent>

namespace nearside {
namespace {

Point fromQt(QPointF point)
{
    return {point.x(), point.y()};
}

/// What the field at the pointer holds after that key, if the key is for it.
std::optional<QString> amountAfter(const QKeyEvent& key, Toolbox& toolbox)
{
    const QString& typed = toolbox.context().typed;
    if (!typed.isEmpty() && (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete))
        return typed.chopped(1);
    // Some layouts need Shift for a digit, but while nothing is being drawn, Shift+1 is the shortcut.
    if (typed.isEmpty() && key.modifiers().testFlag(Qt::ShiftModifier) && toolbox.tool() == Tool::Select &&
        !toolbox.inGesture())
        return std::nullopt;
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) || !toolbox.takesAsAmount(key.text()))
        return std::nullopt;
    return typed + key.text();
}

/// In mid-gesture these keys take back a click. They would otherwise delete what is selected, or do nothing.
bool stepsBack(const QKeyEvent& key, const Toolbox& toolbox)
{
    return toolbox.inGesture() &&
           (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete || key.matches(QKeySequence::Undo));
}

std::optional<TypingStep> typingStepOf(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab)
        return key.key() == Qt::Key_Tab && !key.modifiers().testFlag(Qt::ShiftModifier) ? TypingStep::Next
                                                                                        : TypingStep::Previous;
    if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && !key.modifiers().testFlag(Qt::ShiftModifier))
        return TypingStep::Below;
    return std::nullopt;
}

/// As in a spreadsheet, a character replaces the text of the selected cell. It is then no shortcut.
bool typesOverPart(const QKeyEvent& key, const Toolbox& toolbox)
{
    return toolbox.context().editor.selectedParts() && toolbox.tool() == Tool::Select && !toolbox.inGesture() &&
           !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           !key.text().isEmpty() && key.text().front().isPrint() && key.key() != Qt::Key_Space;
}

/// A menu is about the part under the pointer, or about all the selected ones if it is among them.
void selectPartForMenu(Editor& editor, Point at, double reach)
{
    const Element* only = editor.selected();
    if (!only || !only->isCompound() || editor.page().isLocked(*only))
        return;
    const Point local = only->frame()->toPage().inverse()(at);
    if (const auto parts = editor.selectedParts();
        parts && std::ranges::any_of(boxesOfParts(*only, *parts), [&](const Rect& box) { return box.contains(local); }))
        return;
    const std::optional<std::size_t> part = partAt(*only, at, reach);
    editor.selectParts(part ? std::optional(PartSelection{*part, *part}) : std::nullopt);
}

} // namespace

Pointer Canvas::pointer() const
{
    return {view_.toPage()(fromQt(position_)), keys_};
}

void Canvas::track(const QSinglePointEvent& event)
{
    position_ = event.position();
    keys_ = event.modifiers();
    emit pointerMoved(pointer().at);
}

/// A modifier takes effect at once, without waiting for the pointer to move.
void Canvas::retrack(const QKeyEvent& event, bool down)
{
    if (event.key() != Qt::Key_Shift && event.key() != Qt::Key_Control)
        return;
    keys_.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, down);
    if (toolbox_.inGesture() || underMouse())
        toolbox_.move(pointer());
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && labelEditor_) {
        if (const auto claimed = labelEditor_->claims(*static_cast<QKeyEvent*>(event))) {
            event->setAccepted(*claimed);
            return true;
        }
    }
    // An amount may have letters, such as those of "cm", and these are then no shortcuts.
    if (event->type() == QEvent::ShortcutOverride) {
        if (const auto& key = *static_cast<QKeyEvent*>(event);
            typesOverPart(key, toolbox_) || amountAfter(key, toolbox_) || stepsBack(key, toolbox_)) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::KeyPress && labelEditor_ && toolbox_.typing()->isOfPart()) {
        if (const std::optional<TypingStep> step = typingStepOf(*static_cast<QKeyEvent*>(event))) {
            toolbox_.stepTyping(*step);
            return true;
        }
    }
    return QGraphicsView::event(event);
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        toolbox_.leave();
    if (event->type() != QEvent::NativeGesture)
        return QGraphicsView::viewportEvent(event);
    const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
    // Unlike a mouse event's, its `position` is in the window.
    if (gesture.gestureType() == Qt::ZoomNativeGesture)
        zoomTo(view_.zoom() * (1 + gesture.value()), fromQt(viewport()->mapFromGlobal(gesture.globalPosition())));
    else if (gesture.gestureType() == Qt::PanNativeGesture)
        scrollBy(Point{} - fromQt(gesture.delta()));
    return true;
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (grab_ != Grab::None && event->buttons() != event->button())
        return;
    track(*event);
    const bool doubleClick = event->type() == QEvent::MouseButtonDblClick;
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_)) {
        grab_ = Grab::Pan;
        updateCursor();
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (labelEditor_ && itemAt(event->pos())) {
        grab_ = Grab::Text;
        doubleClick ? QGraphicsView::mouseDoubleClickEvent(event) : QGraphicsView::mousePressEvent(event);
    } else {
        grab_ = Grab::Tool;
        toolbox_.press({pointer().at, keys_, doubleClick});
        edgeScroll_.start();
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const Vector moved = fromQt(event->position()) - fromQt(position_);
    track(*event);
    if (grab_ == Grab::Pan)
        scrollBy(-moved);
    else if (grab_ == Grab::Text)
        QGraphicsView::mouseMoveEvent(event);
    else
        toolbox_.move(pointer());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton && grab_ != Grab::Pan)
        return;
    track(*event);
    edgeScroll_.stop();
    const Grab ended = std::exchange(grab_, Grab::None);
    if (ended == Grab::Text)
        QGraphicsView::mouseReleaseEvent(event);
    else if (ended == Grab::Tool)
        toolbox_.release(pointer());
    updateCursor();
}

void Canvas::scrollAtEdge()
{
    constexpr double edgePixels = 12;
    constexpr double fastest = 30;
    const auto speed = [&](double position, double length) {
        return std::clamp((position - std::clamp(position, edgePixels, length - edgePixels)) / 2, -fastest, fastest);
    };
    const Vector step{speed(position_.x(), viewport()->width()), speed(position_.y(), viewport()->height())};
    if (toolbox_.inGesture() && toolbox_.context().dragged && step != Vector{})
        scrollBy(step);
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    track(*event);
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomTo(view_.zoom() * std::pow(1.2, event->angleDelta().y() / notch), fromQt(position_));
    else
        scrollBy(scrollOf(*event, QGuiApplication::platformName()));
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (typesOverPart(*event, toolbox_))
        toolbox_.enter();
    if (labelEditor_) {
        labelEditor_->setFocus();
        QCoreApplication::sendEvent(&items_, event);
        return;
    }
    retrack(*event, true);
    const auto arrow = event->modifiers().testFlag(Qt::ControlModifier) ? std::nullopt : directionOfArrow(event->key());
    if (const std::optional<QString> amount = amountAfter(*event, toolbox_)) {
        toolbox_.setAmount(*amount);
    } else if (stepsBack(*event, toolbox_)) {
        if (!event->isAutoRepeat()) // A held Backspace stops at the start of the amount.
            toolbox_.undo();
    } else if (arrow && editor_.selection().empty()) {
        scrollBy(*arrow * 60);
    } else if (arrow && editor_.selectedParts()) {
        toolbox_.selectPartBeside(*arrow, event->modifiers().testFlag(Qt::ShiftModifier));
        revealSelectedPart();
    } else if (arrow) {
        toolbox_.nudge(*arrow, event->modifiers().testFlag(Qt::ShiftModifier), event->isAutoRepeat());
    } else if (event->key() == Qt::Key_Space) {
        spaceHeld_ = true;
        updateCursor();
    } else if (event->key() == Qt::Key_Escape) {
        toolbox_.escape();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        toolbox_.enter();
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    retrack(*event, false);
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        spaceHeld_ = false;
        updateCursor();
    }
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    spaceHeld_ = false;
    // A menu, another window or an input method's list may borrow the focus in mid-word.
    constexpr std::array borrowed{Qt::ActiveWindowFocusReason, Qt::PopupFocusReason, Qt::MenuBarFocusReason};
    if (std::ranges::count(borrowed, event->reason()) == 0)
        toolbox_.finishTyping();
    QGraphicsView::focusOutEvent(event);
}

/// Tab goes through the elements, and then on to the next control. In an amount it goes on to the second number.
bool Canvas::focusNextPrevChild(bool next)
{
    if (const ToolContext& context = toolbox_.context(); !context.typed.isEmpty()) {
        if (const auto& question = context.overlay.question; question && !context.typed.contains(question->separator))
            toolbox_.setAmount(context.typed + question->separator);
        return true;
    }
    editor_.settle();
    if (editor_.selectedParts()) {
        toolbox_.selectPartBeside({next ? 1.0 : -1.0, 0}, false);
        revealSelectedPart();
        return true;
    }
    if (!editor_.selectNext(next)) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the view would go to its items.
        return QWidget::focusNextPrevChild(next);
    }
    reveal(editor_.selectionFrame().bounds());
    return true;
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    if (grab_ != Grab::None)
        return;
    editor_.settle();
    Point at = view_.toPage()(fromQt(event->pos()));
    if (event->reason() == QContextMenuEvent::Keyboard) {
        at = editor_.selection().empty() ? view_.area().centre() : editor_.selectionFrame().centre();
    } else {
        const std::vector<Hit> hits = ranked(toolbox_.context().hitsAt(at));
        const bool withinSelection = editor_.selection().size() > 1 && editor_.selectionFrame().bounds().contains(at);
        const bool onSelection = hits.empty() ? withinSelection : includes(editor_.selection(), hits.front().slot);
        if (!onSelection && !selectedShapeAt(toolbox_.context(), at, hits))
            editor_.select(hits.empty() ? Selection{} : Selection{hits.front().slot});
        selectPartForMenu(editor_, at, toolbox_.context().reach());
    }
    emit menuRequested(event->globalPos(), at);
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    dragMoveEvent(event);
}

void Canvas::dragMoveEvent(QDragMoveEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasFormat(shapeMimeType) || canInsert(*event->mimeData()));
    position_ = event->position();
    keys_ = event->modifiers();
    if (const std::string shape = event->mimeData()->data(shapeMimeType).toStdString(); findShapeKind(shape))
        toolbox_.dragShapeOver(shape, pointer());
}

void Canvas::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    toolbox_.leave();
}

void Canvas::dropEvent(QDropEvent* event)
{
    const QMimeData& data = *event->mimeData();
    const Point at = view_.toPage()(fromQt(event->position()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    editor_.selectParts({}); // What is dropped goes where it is dropped, and not into them.
    const std::string shape = data.data(shapeMimeType).toStdString();
    if (const CompoundSort* sort = findCompoundSort(shape))
        toolbox_.placeCompound(*sort, at);
    else if (findShapeKind(shape))
        toolbox_.dropShape(shape, {at, event->modifiers()});
    else if (const std::vector<FilePath> files = diagramFilesIn(data); !files.empty())
        emit filesDropped(files);
    else
        insertData(data, at);
}

} // namespace nearside
