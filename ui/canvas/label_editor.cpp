#include "ui/canvas/label_editor.h"

#include "core/render/qt_values.h"
#include "ui/canvas/copied_text.h"
#include "ui/canvas/formula_preview.h"
#include "ui/canvas/label_layout.h"
#include "ui/style/keys.h"
#include "ui/style/theme.h"
#include "ui/tools/unfinished_formulas.h"

#include <QClipboard>
#include <QGraphicsSceneMouseEvent>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QTextDocument>

namespace nearside {
namespace {

/// Text that would be smaller than this on the screen is magnified while it is edited.
constexpr double legiblePixels = 11;
constexpr std::size_t mostUndosOfTyping = 500;

bool isFormatKey(const QKeyEvent& event)
{
    return event.modifiers() == Qt::ControlModifier && togglesFormat(latinKey(event.key()));
}

/// Ctrl with Alt is how some layouts report AltGr.
bool typesCharacter(const QKeyEvent& event)
{
    return !event.text().isEmpty() && event.text().front().isPrint() &&
           (!event.modifiers().testFlag(Qt::ControlModifier) || event.modifiers().testFlag(Qt::AltModifier));
}

} // namespace

LabelEditor::LabelEditor(Typing& typing, const Viewport& viewport, QWidget& screen)
    : typing_(&typing), viewport_(viewport), formats_(typing.style(), isDark(screen.palette())),
      text_(*document(), formats_, typing.label()), layout_(new LabelLayout(*document(), formats_)),
      preview_(std::make_unique<FormulaPreview>(&screen)), label_(text_.label())
{
    document()->setUndoRedoEnabled(false);
    setFont(fontOf(formats_.style()));
    document()->setDocumentLayout(layout_);
    setDefaultTextColor(formats_.shown(formats_.style().textColor));
    setTextInteractionFlags(Qt::TextEditorInteraction);
    if (label_.isFormula()) {
        text_.open(0);
        typing.makeRoomFor(text_.shown().runs);
    }
    select(0, document()->characterCount() - 1);
    previewSource();
    place();
}

LabelEditor::~LabelEditor() = default;

void LabelEditor::place()
{
    if (!typing_)
        return;
    const Style& style = formats_.style();
    const LabelPlace label = typing_->place();
    // Columns are typed as level lines. A cell starts to wrap once its column has grown as wide as it may.
    layout_->setRoom(
        {std::max(label.box.width(), style.fontSize), label.wrap && style.textFlow == TextFlow::Across, label.align});
    prepareGeometryChange();
    bounds_ = layout_->extent().marginsAdded(QMarginsF() + style.fontSize);

    const Point fraction{fractionOf(label.align), fractionOf(label.verticalAlign)};
    const QSizeF size = layout_->documentSize();
    const double magnification = std::max(1.0, legiblePixels / (style.fontSize * viewport_.zoom()));
    setTransform(toQt(Transform::translation({-size.width() * fraction.x, -size.height() * fraction.y})
                          .then(Transform::scaling(magnification, magnification))
                          .then(Transform::translation(label.box.at(fraction) - Point{}))
                          .then(label.toPage)
                          .then(viewport_.toScreen())));
    if (previewedFrom_)
        preview_->showBeside(transform().mapRect(layout_->extent()),
                             transform().mapRect(layout_->caretAt(*previewedFrom_)), style.fontSize * viewport_.zoom());
    else
        preview_->hide();
    update();
}

QPainterPath LabelEditor::shape() const
{
    QPainterPath path;
    path.addRect(layout_->extent().adjusted(-2, 0, 2, 0));
    return path;
}

void LabelEditor::finish()
{
    typing_ = nullptr;
    preview_.reset();
    hide();
    deleteLater();
}

std::optional<bool> LabelEditor::claims(const QKeyEvent& event) const
{
    // With nowhere to go in the text, Ctrl and an arrow build the next shape.
    const bool ctrl = event.modifiers() == Qt::ControlModifier;
    if (ctrl && ((event.key() == Qt::Key_Right && textCursor().atEnd()) ||
                 (event.key() == Qt::Key_Left && textCursor().atStart())))
        return false;
    return isFormatKey(event) ? std::optional(true) : std::nullopt;
}

void LabelEditor::keyPressEvent(QKeyEvent* event)
{
    const auto asUsual = [&] { QGraphicsTextItem::keyPressEvent(event); };
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && event->modifiers().testFlag(Qt::ShiftModifier))
        perform(Act::Other, [&] { textCursor().insertBlock(); });
    else if (enter || event->key() == Qt::Key_Escape)
        emit done();
    else if (event->matches(QKeySequence::Undo))
        goBack(undos_, redos_);
    else if (event->matches(QKeySequence::Redo))
        goBack(redos_, undos_);
    else if (event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut))
        copySelection(event->matches(QKeySequence::Cut));
    else if (event->matches(QKeySequence::Paste))
        paste();
    else if (isFormatKey(*event))
        perform(Act::Other, [&] { toggleFormat(latinKey(event->key())); });
    else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete)
        perform(Act::Erasing, [&] { erase(*event); });
    else if (event->matches(QKeySequence::MoveToNextChar) || event->matches(QKeySequence::MoveToPreviousChar))
        perform(Act::Moving, [&] { moveByCharacter(*event); });
    else if (typesCharacter(*event))
        type(event->text(), asUsual);
    else
        perform(Act::Moving, asUsual);
}

void LabelEditor::inputMethodEvent(QInputMethodEvent* event)
{
    type(event->commitString(), [&] { QGraphicsTextItem::inputMethodEvent(event); });
    place(); // What is still being composed takes room too.
}

void LabelEditor::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    // A press on the selection would otherwise start to drag it out, without its formulas.
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        select(textCursor().position(), textCursor().position());
    lastAct_ = Act::Moving;
    QGraphicsTextItem::mousePressEvent(event);
}

/// Formulas open and close only now, or the text would move under the pointer.
void LabelEditor::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    QGraphicsTextItem::mouseReleaseEvent(event);
    if (!typing_)
        return;
    if (const auto formula = layout_->formulaAt(event->pos());
        formula && text_.hasFormulaAt(*formula) && !textCursor().hasSelection()) {
        const int end = text_.open(*formula).to - 1;
        select(end, end);
    }
    text_.closeAllBut(textCursor());
    publish();
}

/// Makes a change to the text or the caret, closes the formulas that this leaves, and notes it for undo.
void LabelEditor::perform(Act act, const std::function<void()>& edit)
{
    if (!typing_)
        return;
    State before = state();
    edit();
    if (state() == before)
        return;
    text_.closeAllBut(textCursor());
    const bool edits = text_.label() != label_;
    const bool goesOn = act == lastAct_ && (act == Act::Typing || act == Act::Erasing) && !undos_.empty();
    if (edits && !goesOn)
        undos_.push_back(std::move(before));
    if (undos_.size() > mostUndosOfTyping)
        undos_.pop_front();
    if (edits)
        redos_.clear();
    lastAct_ = edits ? act : Act::Moving;
    publish();
}

void LabelEditor::type(const QString& text, const std::function<void()>& insert)
{
    perform(text.contains('$') ? Act::TypingSign : Act::Typing, [&] {
        const int from = textCursor().selectionStart();
        if (text.contains('$')) {
            textCursor().removeSelectedText();
            const std::optional<TypedText::Source> within = text_.sourceAt(from);
            insert();
            text_.takeTyped(from, textCursor().position(), within);
            return;
        }
        insert();
        if (lastAct_ == Act::TypingSign && !text.isEmpty() && text.front().isDigit())
            text_.takeBackAsPrice(from - 1);
    });
}

/// A formula is not erased at a stroke: it turns into its source, and loses the dollar sign on that side.
void LabelEditor::erase(QKeyEvent& event)
{
    const bool backwards = event.key() == Qt::Key_Backspace;
    const int beside = textCursor().position() - (backwards ? 1 : 0);
    if (!textCursor().hasSelection() && !event.modifiers().testFlag(Qt::ControlModifier) &&
        text_.hasFormulaAt(beside)) {
        const TypedText::Source source = text_.open(beside);
        const int caret = backwards ? source.to : source.from;
        select(caret, caret);
    }
    QGraphicsTextItem::keyPressEvent(&event);
}

/// The caret goes into a formula, and not over it.
void LabelEditor::moveByCharacter(QKeyEvent& event)
{
    const bool hadSelection = textCursor().hasSelection();
    const int from = textCursor().position();
    QGraphicsTextItem::keyPressEvent(&event);
    const int to = textCursor().position();
    if (hadSelection || from == to || !text_.hasFormulaAt(std::min(from, to)))
        return;
    const TypedText::Source source = text_.open(std::min(from, to));
    const int caret = to > from ? source.from + 1 : source.to - 1;
    select(caret, caret);
}

/// A formula has one format, so from within its source the whole of it changes.
void LabelEditor::toggleFormat(int key)
{
    QTextCursor cursor = textCursor();
    const QTextCharFormat toggled = toggledBy(key, cursor.charFormat());
    for (const int end : {cursor.anchor(), cursor.position()})
        if (const auto source = text_.sourceAt(end); source && (source->isFinished || source->wasClosed))
            text_.selecting(source->from, source->to).mergeCharFormat(toggled);
    cursor.mergeCharFormat(toggled);
    setTextCursor(cursor);
}

void LabelEditor::copySelection(bool cuts)
{
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection())
        return;
    const Label copied = text_.labelOf(cursor.selectionStart(), cursor.selectionEnd());
    QGuiApplication::clipboard()->setMimeData(mimeDataOf(copied).release());
    if (cuts)
        perform(Act::Other, [&] { cursor.removeSelectedText(); });
}

void LabelEditor::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return;
    const Label pasted = labelIn(*data);
    // Into a source goes only source.
    const std::optional<TypedText::Source> within = text_.sourceAt(textCursor().selectionStart());
    const bool isInFormula = within && text_.isMeantAsFormula(*within);
    perform(Act::Other, [&] { text_.insert(textCursor(), isInFormula ? Label::plain(pasted.text()) : pasted); });
}

void LabelEditor::goBack(std::deque<State>& from, std::deque<State>& to)
{
    if (from.empty())
        return;
    to.push_back(state());
    text_.restore(from.back().text);
    select(from.back().anchor, from.back().caret);
    from.pop_back();
    lastAct_ = Act::Other;
    publish();
}

LabelEditor::State LabelEditor::state() const
{
    return {text_.stretches(), textCursor().anchor(), textCursor().position()};
}

void LabelEditor::select(int anchor, int caret)
{
    setTextCursor(text_.selecting(anchor, caret));
}

/// Brings the page, the preview and the editor's own place in line with the text.
void LabelEditor::publish()
{
    if (Label label = text_.label(); label != label_) {
        label_ = std::move(label);
        typing_->setRuns(label_.runs);
    }
    const Label shown = text_.shown();
    typing_->makeRoomFor(shown == label_ ? std::nullopt : std::optional(shown.runs));
    previewSource();
    place();

    // Qt has offered the selection to other programs, but without its formulas.
    const QTextCursor cursor = textCursor();
    if (QClipboard& clipboard = *QGuiApplication::clipboard();
        clipboard.ownsSelection() && cursor.selectedText().contains(CharFormats::formulaCharacter))
        clipboard.setMimeData(mimeDataOf(text_.labelOf(cursor.selectionStart(), cursor.selectionEnd())).release(),
                              QClipboard::Selection);
}

void LabelEditor::previewSource()
{
    previewedFrom_.reset();
    layout_->setWash(0, 0, {});
    const std::optional<TypedText::Source> source = text_.sourceInHand(textCursor());
    if (!source || !text_.isMeantAsFormula(*source))
        return;
    layout_->setWash(source->from, source->to, selectionWash(preview_->palette()));
    TextRun formula = text_.formulaOf(*source);
    // A closing sign after this space would leave it as text, so the card must not ask for one.
    const bool needsSpaceErased =
        source->signs == 1 && !source->wasClosed && formula.text.ends_with(' ') && !isSurelyFormula(formula.text);
    // What a formula lacks is a mistake only once the user has stopped typing it.
    if (!source->isFinished || lastAct_ != Act::Moving) {
        const int start = source->from + source->signs;
        const QString typed = QString::fromStdString(formula.text).left(std::max(textCursor().position() - start, 0));
        formula.text = completed(formula.text, typed.toUtf8().size());
    }
    if (formula.text.find_first_not_of(" \n") == std::string::npos)
        formula.text = "\\square";
    const bool isAlone = source->from == 0 && source->to == document()->characterCount() - 1;
    preview_->setFormula(formula, formats_.style(), isAlone,
                         source->isFinished || needsSpaceErased ? 0 : source->signs);
    previewedFrom_ = source->from;
}

void LabelEditor::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget)
{
    // Over a line, beyond its shape, or magnified, the text needs something behind it.
    const Style& style = formats_.style();
    const bool strays = style.textWidth > 0 || style.textFlow != TextFlow::Across;
    if (hasBackground_)
        painter->fillRect(QRectF({}, layout_->documentSize()),
                          formats_.shown(style.textColor.luma() > 160 ? black : white));
    else if (typing_ &&
             (typing_->place().box.width() == 0 || strays || style.fontSize * viewport_.zoom() < legiblePixels))
        painter->fillRect(QRectF({}, layout_->documentSize()), formats_.shown(white));
    QStyleOptionGraphicsItem plain = *option;
    plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus); // Or Qt draws a dashed box.
    QGraphicsTextItem::paint(painter, &plain, widget);
}

} // namespace nearside
