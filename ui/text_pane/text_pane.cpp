#include "ui/text_pane/text_pane.h"

#include "ui/style/plain_label.h"
#include "ui/style/theme.h"
#include "ui/text_pane/text_places.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace nearside {
namespace {

constexpr std::size_t mostMarkedPlaces = 200;
constexpr auto exampleText = "flowchart LR\n    Idea --> Draft\n    Draft --> Good{Good?}\n    Good -->|no| Draft";

/// The number of the one line in which two texts differ. Nothing if a line has come or gone.
std::optional<int> onlyLineChanged(std::string_view before, std::string_view after)
{
    const std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto restOf = [&](std::string_view text) {
        return text.substr(std::min(text.find('\n', head), text.size()));
    };
    if (restOf(before) != restOf(after))
        return std::nullopt;
    return static_cast<int>(std::ranges::count(before.substr(0, head), '\n'));
}

} // namespace

TextPane::TextPane(Editor& editor) : editor_(editor), message_(plainLabel()), layOut_(new QPushButton(tr("Lay Out")))
{
    field_.setObjectName("mermaidText");
    field_.setAccessibleName(tr("The diagram as Mermaid text"));
    message_->setObjectName("mermaidMessage");
    layOut_->setObjectName("layOutText");
    layOut_->setToolTip(tr("Arrange the whole page afresh, in the direction that the text gives"));
    layOut_->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(&field_);
    setMinimumWidth(200);

    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(8, 6, 8, 6);
    foot->addWidget(message_, 1);
    foot->addWidget(layOut_, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&field_, 1);
    column->addLayout(foot);

    connect(&field_, &QPlainTextEdit::textChanged, this, &TextPane::takeTyping);
    connect(&field_, &QPlainTextEdit::cursorPositionChanged, this, &TextPane::takeCursor);
    connect(&field_, &MermaidField::undoAsked, this, &TextPane::undo);
    connect(&field_, &MermaidField::redoAsked, this, &TextPane::redo);
    connect(&link_, &TextLink::rewritten, this, &TextPane::showText);
    connect(&link_, &TextLink::drew, this, &TextPane::pointedAt);
    connect(&link_, &TextLink::drewAll, this, &TextPane::pointedAtAll);
    connect(&editor_, &Editor::updated, this, &TextPane::showSelection);
    connect(layOut_, &QPushButton::clicked, this, [this] { emit layOutAsked(link_.graph().hints.direction); });
}

void TextPane::showEvent(QShowEvent* /*event*/)
{
    link_.setActive(true);
    showSelection();
}

void TextPane::hideEvent(QHideEvent* /*event*/)
{
    link_.setActive(false);
}

void TextPane::takeTyping()
{
    if (isBusy_)
        return;
    std::string text = field_.text();
    if (text == link_.text())
        return;
    const QScopedValueRollback busy(isBusy_, true);
    editor_.settle();
    const std::optional<int> line = onlyLineChanged(link_.text(), text);
    const bool continuesLine = line && line == editedLine_;
    // Each line is a step of the history, but a block is one only once it is closed.
    if (!line && !link_.fault() && link_.runHasDrawn())
        endRun();
    editedLine_ = line;
    typedUpTo_ = field_.textCursor().position();
    link_.type(std::move(text), field_.cursorOffset(), continuesLine);
    // From here on it is the editor's history that takes the run back.
    if (link_.runHasDrawn())
        field_.document()->clearUndoRedoStacks();
    showState();
}

void TextPane::takeCursor()
{
    // Qt tells of the cursor both before and after it tells of an edit.
    if (isBusy_ || field_.textCursor().position() == typedUpTo_ || field_.text() != link_.text())
        return;
    const QScopedValueRollback busy(isBusy_, true);
    typedUpTo_ = -1;
    endRun();
    link_.selectAt(field_.cursorOffset());
    if (const Element* selected = editor_.selected(); selected && !selected->isCompound())
        emit pointedAt(boxOf(editor_.scene(), editor_.selection()));
    showState();
}

void TextPane::endRun()
{
    if (link_.runHasDrawn())
        field_.document()->clearUndoRedoStacks();
    link_.endRun();
}

void TextPane::showText()
{
    const QScopedValueRollback busy(isBusy_, true);
    field_.changeTextTo(link_.text());
    field_.document()->clearUndoRedoStacks();
    editedLine_.reset();
    typedUpTo_ = -1;
    showState();
}

void TextPane::showSelection()
{
    if (isBusy_ || !isVisible())
        return;
    const QScopedValueRollback busy(isBusy_, true);
    endRun();
    const std::vector<TextRange> earlier = shownPlaces_;
    showState();
    if (shownPlaces_.empty() || shownPlaces_ == earlier || field_.hasFocus())
        return;
    const std::size_t offset = field_.cursorOffset();
    if (std::ranges::none_of(shownPlaces_,
                             [&](TextRange place) { return place.from <= offset && offset <= place.to; })) {
        QTextCursor cursor = field_.textCursor();
        cursor.setPosition(positionsOfBytes(link_.text())[shownPlaces_.front().from]);
        field_.setTextCursor(cursor);
        typedUpTo_ = -1;
    }
}

void TextPane::showState()
{
    const std::vector<int> positions = positionsOfBytes(link_.text());
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](TextRange range) -> QTextCharFormat& {
        QTextCursor cursor(field_.document());
        cursor.setPosition(positions[std::min(range.from, link_.text().size())]);
        cursor.setPosition(positions[std::min(range.to, link_.text().size())], QTextCursor::KeepAnchor);
        return marks.emplace_back(QTextEdit::ExtraSelection{cursor, {}}).format;
    };
    shownPlaces_ = link_.placesOfSelection();
    for (const TextRange& place : shownPlaces_ | std::views::take(mostMarkedPlaces))
        mark(place).setBackground(selectionWash(palette()));
    const std::optional<TextLink::Fault>& fault = link_.fault();
    if (fault) {
        const TextRange word = wordAt(link_.text(), fault->offset);
        QTextCharFormat& line = mark({word.from, word.from});
        line.setBackground(withOpacity(palette().color(QPalette::BrightText), 0.08F));
        line.setProperty(QTextFormat::FullWidthSelection, true);
        QTextCharFormat& underline = mark(word);
        underline.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        underline.setUnderlineColor(palette().color(QPalette::BrightText));
    }
    field_.setExtraSelections(marks);

    message_->setForegroundRole(fault ? QPalette::BrightText : QPalette::PlaceholderText);
    message_->setText(fault ? fault->message : QString());
    layOut_->setEnabled(!link_.graph().edges.empty());
    field_.setReadOnly(link_.isTooLarge());
    field_.setPlaceholderText(
        link_.isTooLarge() ? tr("This page is too large to show as text. Export it as Mermaid instead.")
                           : tr("Type Mermaid here, and it is drawn as you type. For example:") + "\n\n" + exampleText);
}

/// Edits that have not touched the drawing, such as comments, are in the field's own history.
void TextPane::undo()
{
    if (!link_.runHasDrawn() && field_.document()->isUndoAvailable())
        field_.undo();
    else
        editor_.undo();
}

void TextPane::redo()
{
    if (field_.document()->isRedoAvailable())
        field_.redo();
    else
        editor_.redo();
}

} // namespace nearside
