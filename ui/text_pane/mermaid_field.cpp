#include "ui/text_pane/mermaid_field.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

namespace nearside {
namespace {

constexpr int indentWidth = 4;

QString indentOf(const QString& line)
{
    return line.left(std::ranges::find_if_not(line, [](QChar letter) { return letter.isSpace(); }) - line.begin());
}

} // namespace

MermaidField::MermaidField()
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setTabStopDistance(indentWidth * fontMetrics().horizontalAdvance(' '));
    document()->setDocumentMargin(8);
    highlighter_.suit(palette());
}

QString MermaidField::exactText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

std::string MermaidField::text() const
{
    return exactText().toStdString();
}

std::size_t MermaidField::cursorOffset() const
{
    return exactText().left(textCursor().position()).toUtf8().size();
}

void MermaidField::changeTextTo(const std::string& text)
{
    const QString old = exactText();
    const QString wanted = QString::fromStdString(text);
    const qsizetype head = std::ranges::mismatch(old, wanted).in1 - old.begin();
    const qsizetype most = std::min(old.size(), wanted.size()) - head;
    const qsizetype tail = std::mismatch(old.rbegin(), old.rbegin() + most, wanted.rbegin()).first - old.rbegin();
    const QTextCursor own = textCursor();
    const int position = own.position();
    const QString line = own.block().text();
    const int column = own.positionInBlock();

    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(head));
    cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(wanted.mid(head, wanted.size() - tail - head));
    if (position < head || position > old.size() - tail)
        return;
    // It was within that stretch, where its line may still be.
    const qsizetype found = line.isEmpty() ? -1 : wanted.indexOf(line, std::max<qsizetype>(0, head - column));
    cursor.setPosition(static_cast<int>(found >= 0 ? found + column : head));
    setTextCursor(cursor);
}

/// Qt keeps letters from the window's shortcuts only while they can be typed.
bool MermaidField::event(QEvent* event)
{
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || key->key() >= Qt::Key_Escape || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QPlainTextEdit::event(event);
    event->accept();
    return true;
}

void MermaidField::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        highlighter_.suit(palette());
}

void MermaidField::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [name, asked] :
         {std::pair("edit-undo", &MermaidField::undoAsked), std::pair("edit-redo", &MermaidField::redoAsked)}) {
        if (auto* action = menu->findChild<QAction*>(name)) {
            disconnect(action, &QAction::triggered, nullptr, nullptr);
            connect(action, &QAction::triggered, this, asked);
            action->setEnabled(true);
        }
    }
    menu->popup(event->globalPos());
}

/// What is copied from Markdown often has its fence round it.
void MermaidField::insertFromMimeData(const QMimeData* source)
{
    static const QRegularExpression fenced(R"(\A\s*(```|~~~) *mermaid\s*\n(.*\n)\s*\1\s*\z)",
                                           QRegularExpression::DotMatchesEverythingOption);
    const QString text = source->text().remove(QChar::ByteOrderMark).replace("\r\n", "\n");
    const QRegularExpressionMatch fence = fenced.match(text);
    insertPlainText(fence.hasMatch() ? fence.captured(2) : text);
    ensureCursorVisible();
}

void MermaidField::keyPressEvent(QKeyEvent* event)
{
    const bool isCommand = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) || isReadOnly();
    const int key = isCommand ? 0 : event->key();
    if (event->matches(QKeySequence::Undo))
        emit undoAsked();
    else if (event->matches(QKeySequence::Redo) || event->keyCombination() == (Qt::CTRL | Qt::Key_Y))
        emit redoAsked();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        breakLine();
    else if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        shiftLines(key == Qt::Key_Tab);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void MermaidField::breakLine()
{
    insertPlainText('\n' + indentOf(textCursor().block().text().left(textCursor().positionInBlock())));
    ensureCursorVisible();
}

void MermaidField::shiftLines(bool inwards)
{
    QTextCursor cursor = textCursor();
    const QTextBlock last = document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1));
    QTextBlock block = document()->findBlock(cursor.selectionStart());
    cursor.beginEditBlock();
    for (; block.isValid() && block.blockNumber() <= last.blockNumber(); block = block.next()) {
        cursor.setPosition(block.position());
        if (!inwards)
            cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                                std::min(indentWidth, static_cast<int>(indentOf(block.text()).size())));
        cursor.insertText(QString(inwards ? indentWidth : 0, ' '));
    }
    cursor.endEditBlock();
}

} // namespace nearside
