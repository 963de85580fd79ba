#include "ui/canvas/label_editor.h"

#include "core/render/qt_values.h"
#include "core/render/raster.h"
#include "core/text/text_layout.h"
#include "ui/style/keys.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace nearside {
namespace {

constexpr int formatIndexProperty = QTextFormat::UserProperty;
/// Text that would be smaller than this on the screen is magnified while it is edited.
constexpr double legiblePixels = 11;
/// By `Script`.
constexpr std::array scriptAlignments{QTextCharFormat::AlignNormal, QTextCharFormat::AlignSubScript,
                                      QTextCharFormat::AlignSuperScript};
/// By `Align`.
constexpr std::array blockAlignments{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};

bool isFormatKey(const QKeyEvent& event)
{
    constexpr std::array keys{Qt::Key_B, Qt::Key_I, Qt::Key_U, Qt::Key_Comma, Qt::Key_Period};
    return event.modifiers() == Qt::ControlModifier && std::ranges::count(keys, latinKey(event.key())) > 0;
}

} // namespace

LabelEditor::LabelEditor(Typing& typing, const Viewport& viewport, bool dark)
    : typing_(&typing), style_(typing.style()), viewport_(viewport), dark_(dark)
{
    QTextOption option(blockAlignments[static_cast<std::size_t>(typing.place().align)] | Qt::AlignAbsolute);
    option.setUseDesignMetrics(true);
    document()->setDefaultTextOption(option);
    document()->setDocumentMargin(0);
    setFont(fontOf(style_));
    setDefaultTextColor(toQt(dark ? onDark(style_.textColor) : style_.textColor));

    QTextCursor cursor(document());
    cursor.setBlockCharFormat(charFormatOf({}));
    for (const TextRun& run : typing.label().runs)
        cursor.insertText(QString::fromStdString(run.text), charFormatOf(run.format));
    document()->clearUndoRedoStacks();
    setTextInteractionFlags(Qt::TextEditorInteraction);
    cursor.select(QTextCursor::Document);
    setTextCursor(cursor);
    place();

    connect(document(), &QTextDocument::contentsChanged, this, [this] {
        if (typing_ && (document()->isUndoAvailable() || document()->isRedoAvailable()))
            typing_->setRuns(runs());
        place();
    });
}

void LabelEditor::place()
{
    if (!typing_)
        return;
    const LabelPlace label = typing_->place();
    const QSignalBlocker quiet(document());
    const bool wraps = label.wrap && style_.textFlow == TextFlow::Across; // Columns are typed as level lines.
    // A cell starts to wrap once its column has grown as wide as it may.
    QTextOption option = document()->defaultTextOption();
    const auto wrapping = style_.breakWords ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::WordWrap;
    option.setWrapMode(wraps ? wrapping : QTextOption::NoWrap);
    if (option.wrapMode() != document()->defaultTextOption().wrapMode())
        document()->setDefaultTextOption(option);
    setTextWidth(wraps ? std::max(label.box.width(), style_.fontSize) : -1);
    if (!wraps)
        setTextWidth(std::max(document()->idealWidth(), 2.0));
    const Point fraction{fractionOf(label.align), fractionOf(label.verticalAlign)};
    const QSizeF size = document()->size();
    const double magnification = std::max(1.0, legiblePixels / (style_.fontSize * viewport_.zoom()));
    setTransform(toQt(Transform::translation({-size.width() * fraction.x, -size.height() * fraction.y})
                          .then(Transform::scaling(magnification, magnification))
                          .then(Transform::translation(label.box.at(fraction) - Point{}))
                          .then(label.toPage)
                          .then(viewport_.toScreen())));
}

void LabelEditor::finish()
{
    typing_ = nullptr;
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
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && event->modifiers().testFlag(Qt::ShiftModifier))
        textCursor().insertBlock();
    else if (enter || event->key() == Qt::Key_Escape)
        emit done();
    else if (event->matches(QKeySequence::Paste))
        textCursor().insertText(QGuiApplication::clipboard()->text());
    else if (!toggleFormat(*event))
        QGraphicsTextItem::keyPressEvent(event);
}

bool LabelEditor::toggleFormat(const QKeyEvent& event)
{
    if (!isFormatKey(event))
        return false;
    QTextCursor cursor = textCursor();
    const QTextCharFormat now = cursor.charFormat();
    QTextCharFormat toggled;
    const auto toggleScript = [&](QTextCharFormat::VerticalAlignment script) {
        toggled.setVerticalAlignment(now.verticalAlignment() == script ? QTextCharFormat::AlignNormal : script);
    };
    switch (latinKey(event.key())) {
    case Qt::Key_B: toggled.setFontWeight(now.fontWeight() >= QFont::Bold ? QFont::Normal : QFont::Bold); break;
    case Qt::Key_I: toggled.setFontItalic(!now.fontItalic()); break;
    case Qt::Key_U: toggled.setFontUnderline(!now.fontUnderline()); break;
    case Qt::Key_Comma: toggleScript(QTextCharFormat::AlignSubScript); break;
    default: toggleScript(QTextCharFormat::AlignSuperScript); break;
    }
    cursor.mergeCharFormat(toggled);
    setTextCursor(cursor);
    return true;
}

void LabelEditor::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget)
{
    // Over a line, beyond its shape, or magnified, the text needs something behind it.
    const bool strays = style_.textWidth > 0 || style_.textFlow != TextFlow::Across;
    if (typing_ && (typing_->place().box.width() == 0 || strays || style_.fontSize * viewport_.zoom() < legiblePixels))
        painter->fillRect(boundingRect(), toQt(dark_ ? onDark(white) : white));
    QStyleOptionGraphicsItem plain = *option;
    plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus); // Or Qt draws a dashed box.
    QGraphicsTextItem::paint(painter, &plain, widget);
}

QTextCharFormat LabelEditor::charFormatOf(const TextFormat& format)
{
    QTextCharFormat result;
    result.setFont(fontOf(style_, format));
    result.setFontUnderline(format.underline);
    result.setFontStrikeOut(format.strikeOut);
    result.setVerticalAlignment(scriptAlignments[static_cast<std::size_t>(format.script)]);
    if (format.color)
        result.setForeground(toQt(dark_ ? onDark(*format.color) : *format.color));
    if (format.highlight.visible())
        result.setBackground(toQt(dark_ ? onDark(format.highlight) : format.highlight));
    result.setProperty(formatIndexProperty, static_cast<int>(formats_.size()));
    formats_.push_back(format);
    return result;
}

TextFormat LabelEditor::textFormatOf(const QTextCharFormat& format) const
{
    TextFormat result = formats_[std::min<std::size_t>(format.intProperty(formatIndexProperty), formats_.size() - 1)];
    const auto overriding = [](bool value, bool usual) { return value == usual ? std::nullopt : std::optional(value); };
    const QFont shown = format.font().resolve(font());
    result.bold = overriding(shown.bold(), style_.bold);
    result.italic = overriding(shown.italic(), style_.italic);
    result.underline = format.fontUnderline();
    result.script = static_cast<Script>(
        (std::ranges::find(scriptAlignments, format.verticalAlignment()) - scriptAlignments.begin()) % 3);
    return result;
}

std::vector<TextRun> LabelEditor::runs() const
{
    Label label;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block != document()->begin())
            label.append("\n", textFormatOf(block.charFormat()));
        for (auto part = block.begin(); !part.atEnd(); ++part)
            label.append(part.fragment().text().replace(QChar::LineSeparator, '\n').toStdString(),
                         textFormatOf(part.fragment().charFormat()));
    }
    return label.runs;
}

} // namespace nearside
