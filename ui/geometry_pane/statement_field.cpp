#include "ui/geometry_pane/statement_field.h"

#include "ui/geometry_pane/unfinished.h"
#include "ui/style/theme.h"
#include "ui/widgets/widgets.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>

namespace nearside {
namespace {

/// The names that begin so, and then the ways to call each command that does. One letter is more likely a name.
QStringList completionsOf(const QString& start, const ConstructionList& list)
{
    constexpr qsizetype mostNames = 50;
    const std::string bytes = start.toStdString();
    QStringList offers;
    for (const ConstructionList::Entry& entry : list.entries())
        if (offers.size() < mostNames && entry.name.starts_with(bytes) && entry.name != bytes)
            offers << QString::fromStdString(entry.name);
    QStringList commands;
    for (const plane::Usage& usage : plane::usages())
        if (start.size() > 1 && equalIgnoringCase(usage.command.substr(0, bytes.size()), bytes))
            commands << textOf(usage);
    commands.sort(Qt::CaseInsensitive);
    return offers + commands;
}

} // namespace

StatementField::StatementField(const ConstructionList& list) : list_(list)
{
    setMaxLength(std::numeric_limits<int>::max());
    keepControlKeys(this);
    completer_.setWidget(this);
    completer_.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_.setMaxVisibleItems(10);
    completer_.popup()->setAccessibleName(tr("Completions"));
    connect(&completer_, qOverload<const QString&>(&QCompleter::activated), this, &StatementField::complete);
    connect(this, &QLineEdit::textEdited, this, &StatementField::offerCompletions);
}

void StatementField::markAt(std::optional<qsizetype> position)
{
    marked_ = position;
    update();
}

void StatementField::remember()
{
    history_.back() = text();
    history_.removeDuplicates();
    history_.move(history_.indexOf(text()), history_.size() - 1);
    history_.emplace_back();
    recalled_ = history_.size() - 1;
    setText({});
}

void StatementField::recall(int step)
{
    if (recalled_ == history_.size() - 1)
        history_.back() = text();
    const qsizetype wanted = std::clamp<qsizetype>(recalled_ + step, 0, history_.size() - 1);
    if (std::exchange(recalled_, wanted) != wanted)
        setText(history_[wanted]);
}

void StatementField::offerCompletions()
{
    const QString start = wordAtEnd(text().left(cursorPosition()));
    offers_.setStringList(start.isEmpty() ? QStringList() : completionsOf(start, list_));
    if (offers_.rowCount() == 0)
        return completer_.popup()->hide();
    completer_.complete();
    // With none chosen, Enter still runs what is typed.
    const QSignalBlocker quiet(completer_);
    completer_.popup()->selectionModel()->clear();
}

void StatementField::complete(const QString& offer)
{
    const int length = static_cast<int>(wordAtEnd(text().left(cursorPosition())).size());
    const bool hasBracket = text().sliced(cursorPosition()).startsWith('(');
    const qsizetype bracket = offer.indexOf('(');
    setSelection(cursorPosition() - length, length);
    insert(bracket < 0 ? offer : offer.left(hasBracket ? bracket : bracket + 1));
    completer_.popup()->hide();
}

bool StatementField::takesKeyForCompletions(int key)
{
    QAbstractItemView& popup = *completer_.popup();
    if (!popup.isVisible())
        return false;
    const QModelIndex chosen = popup.currentIndex();
    if (key == Qt::Key_Return || key == Qt::Key_Escape)
        popup.hide();
    if (key == Qt::Key_Tab || (key == Qt::Key_Return && chosen.isValid()))
        complete(offers_.stringList().value(std::max(chosen.row(), 0)));
    return key == Qt::Key_Tab || key == Qt::Key_Escape || (key == Qt::Key_Return && chosen.isValid());
}

bool StatementField::event(QEvent* event)
{
    if (takesKeyForCompletions(pressedKey(*event))) {
        event->accept();
        return true;
    }
    // With nothing typed, Undo and Redo are for the drawing.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && text().isEmpty() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    return QLineEdit::event(event);
}

void StatementField::keyPressEvent(QKeyEvent* event)
{
    switch (pressedKey(*event)) {
    case Qt::Key_Return: emit entered(); break;
    case Qt::Key_Escape: emit escaped(); break;
    case Qt::Key_Up: recall(-1); break;
    case Qt::Key_Down: recall(1); break;
    default: QLineEdit::keyPressEvent(event);
    }
}

void StatementField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit focused(true);
}

void StatementField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit focused(false);
}

void StatementField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!marked_)
        return;
    // Only the cursor's place is known, so the mark is measured from there.
    const QFontMetricsF metrics(font());
    const QString shown = displayText();
    const auto advanceTo = [&](qsizetype position) { return metrics.horizontalAdvance(shown.left(position)); };
    const double left = QRectF(cursorRect()).center().x() + advanceTo(*marked_) - advanceTo(cursorPosition());
    const double width = std::max(metrics.horizontalAdvance(wordAtStart(shown.mid(*marked_))), 6.0);
    const QRectF box(left, (height() - metrics.height()) / 2, width, metrics.height());
    const QColor red = palette().color(QPalette::BrightText);
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(2, 2, -2, -2));
    painter.fillRect(box, withOpacity(red, 0.15F));
    painter.fillRect(QRectF(box.bottomLeft(), QSizeF(width, 2)), red);
}

} // namespace nearside
