#include "ui/canvas/label_layout.h"

#include "core/tex/source.h"
#include "ui/canvas/lone_formula.h"

#include <QPainter>
#include <QTextBlock>
#include <QTextBoundaryFinder>
#include <QTextDocument>

namespace nearside {
namespace {

/// Qt may break a line on either side of a formula, which would part it from a bracket or a comma. This moves such a
/// break back to one that a letter in the formula's place allows. `breaks` goes through the text with those letters.
void keepFormulaWithItsWord(QTextLine& line, const QString& text, QTextBoundaryFinder& breaks)
{
    const auto endsBadly = [&] {
        const int end = line.textStart() + line.textLength();
        breaks.setPosition(end);
        return end > 0 && end < text.size() &&
               QStringView(text).sliced(end - 1, 2).contains(CharFormats::formulaCharacter) && !breaks.isAtBoundary();
    };
    const double room = line.width();
    while (endsBadly()) {
        const int length = line.textLength();
        line.setLineWidth(line.naturalTextWidth() - 1);
        if (line.textLength() >= length) // The word is longer than the line.
            return line.setLineWidth(room);
    }
}

double baselineOf(const TextLayout& formula)
{
    return formula.lines.empty() ? 0 : formula.lines.front().origin.y;
}

} // namespace

LabelLayout::LabelLayout(QTextDocument& document, const CharFormats& formats)
    : QAbstractTextDocumentLayout(&document), formats_(formats)
{}

void LabelLayout::setRoom(const TextRoom& room)
{
    const TextRoom before = std::exchange(room_, room);
    if (room.wrap != before.wrap || room.align != before.align || (room.wrap && room.width != before.width))
        layOut();
}

void LabelLayout::setWash(int from, int to, const QColor& color)
{
    wash_ = {from, to - from, {}};
    wash_.format.setBackground(color);
}

void LabelLayout::documentChanged(int /*from*/, int /*removed*/, int /*added*/)
{
    layOut();
}

void LabelLayout::layOut()
{
    lines_.clear();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        addLines(block);
    constexpr double narrowest = 2; // In a document with no width, Qt would not blink the caret.
    double width = room_.wrap ? room_.width : narrowest;
    if (!room_.wrap)
        for (const PlacedLine& placed : lines_)
            width = std::max(width, placed.line.horizontalAdvance());
    size_ = {width, lines_.back().bottom};
    extent_ = {{}, size_};
    for (PlacedLine& placed : lines_) {
        QTextLine& line = placed.line;
        line.setPosition({(width - line.horizontalAdvance()) * fractionOf(placed.align), line.y()});
        extent_ |= line.naturalTextRect();
    }
    emit documentSizeChanged(size_);
    emit update();
}

void LabelLayout::addLines(const QTextBlock& block)
{
    constexpr double slack = 0.05; // A box that was fitted to its text must not wrap it.
    constexpr double endless = 1e6;
    const Style& style = formats_.style();
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setUseDesignMetrics(true);
    option.setTextDirection(block.textDirection());
    const auto wrapping = style.breakWords ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::WordWrap;
    option.setWrapMode(room_.wrap ? wrapping : QTextOption::NoWrap);
    const QList<QTextLayout::FormatRange> ranges = block.textFormats();
    const QString text = block.text();
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, QString(text).replace(CharFormats::formulaCharacter, 'x'));
    const Align align =
        ranges.empty() ? room_.align : formats_.textFormatOf(ranges.front().format).align.value_or(room_.align);

    QTextLayout& layout = *block.layout();
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(room_.wrap ? std::min(room_.width + slack, endless) : endless);
        keepFormulaWithItsWord(line, text, breaks);
        const auto [above, below] = reachOf(line, text, ranges);
        const double baseline = (lines_.empty() ? 0 : lines_.back().bottom) + above;
        line.setPosition({0, baseline - line.ascent()});
        lines_.push_back({line, block.position(), baseline + below, align});
    }
    layout.endLayout();
}

/// As in `layOutText`: the largest font decides, and a tall formula adds to that.
LabelLayout::Reach LabelLayout::reachOf(const QTextLine& line, const QString& text,
                                        const QList<QTextLayout::FormatRange>& ranges) const
{
    const Style& style = formats_.style();
    const Reach usual{style.lineSpacing / 2 + middleAboveBaseline, style.lineSpacing / 2 - middleAboveBaseline};
    double largest = 0;
    Reach extra;
    for (const auto& [start, length, format] : ranges) {
        const int from = std::max(start, line.textStart());
        const int to = std::min(start + length, line.textStart() + line.textLength());
        if (from >= to)
            continue;
        const double fontSize = formats_.textFormatOf(format).fontSize.value_or(style.fontSize);
        largest = std::max(largest, fontSize);
        const bool hasFormula = QStringView(text).sliced(from, to - from).contains(CharFormats::formulaCharacter);
        if (const auto formula = hasFormula ? formulaIn(format) : nullptr) {
            extra.above = std::max(extra.above, baselineOf(*formula) - fontSize * usual.above);
            extra.below = std::max(extra.below, formula->size.y - baselineOf(*formula) - fontSize * usual.below);
        }
    }
    const double fontSize = largest > 0 ? largest : style.fontSize;
    return {fontSize * usual.above + extra.above, fontSize * usual.below + extra.below};
}

bool LabelLayout::holdsOneCharacter() const
{
    return document()->characterCount() == 2; // Qt counts the end of the paragraph too.
}

std::shared_ptr<const TextLayout> LabelLayout::formulaIn(const QTextFormat& format) const
{
    const std::optional<TextRun> formula = formats_.formulaOf(CharFormats::formulaCharacter, format.toCharFormat());
    return formula ? layOutFormula(*formula, formats_.style(), holdsOneCharacter()) : nullptr;
}

void LabelLayout::resizeInlineObject(QTextInlineObject item, int /*position*/, const QTextFormat& format)
{
    const auto formula = formulaIn(format);
    if (!formula)
        return;
    item.setWidth(formula->size.x);
    item.setAscent(baselineOf(*formula));
    item.setDescent(formula->size.y - baselineOf(*formula));
}

/// Qt would veil a selected formula in the selection's colour, so `draw` paints formulas last.
void LabelLayout::drawInlineObject(QPainter* /*painter*/, const QRectF& box, QTextInlineObject /*item*/, int position,
                                   const QTextFormat& format)
{
    formulasToPaint_[position] = {{box.left(), box.top()}, format.toCharFormat()};
}

void LabelLayout::paintFormulas(QPainter& painter, const PaintContext& context)
{
    for (const auto& [position, placed] : std::exchange(formulasToPaint_, {})) {
        std::optional<TextRun> formula = formats_.formulaOf(CharFormats::formulaCharacter, placed.format);
        if (!formula)
            continue;
        bool dark = formats_.isDark();
        for (const auto& [cursor, format] : context.selections) {
            if (position < cursor.selectionStart() || position >= cursor.selectionEnd())
                continue;
            formula->format.color = Color::rgb(format.foreground().color().rgb() & RGB_MASK);
            formula->format.highlight = tex::mistakeIn(formula->text) ? white : Color{}; // A mistake stays red.
            dark = false;
        }
        paintLayout(painter, layOutFormula(*formula, formats_.style(), holdsOneCharacter()), placed.corner, dark);
    }
}

void LabelLayout::draw(QPainter* painter, const PaintContext& context)
{
    painter->setPen(context.palette.color(QPalette::Text));
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QList<QTextLayout::FormatRange> selections;
        const auto select = [&](int from, int to, const QTextCharFormat& format) {
            if (from < to && from < block.position() + block.length() && to > block.position())
                selections.append({from - block.position(), to - from, format});
        };
        select(wash_.start, wash_.start + wash_.length, wash_.format);
        for (const auto& [cursor, format] : context.selections)
            select(cursor.selectionStart(), cursor.selectionEnd(), format);
        const QTextLayout& layout = *block.layout();
        layout.draw(painter, {}, selections, context.clip);
        // Below -1, the caret is within the text that an input method is composing.
        if (context.cursorPosition < -1 && !layout.preeditAreaText().isEmpty())
            layout.drawCursor(painter, {}, layout.preeditAreaPosition() - (context.cursorPosition + 2));
        else if (block.contains(context.cursorPosition))
            layout.drawCursor(painter, {}, context.cursorPosition - block.position());
    }
    paintFormulas(*painter, context);
}

int LabelLayout::hitTest(const QPointF& point, Qt::HitTestAccuracy accuracy) const
{
    if (accuracy == Qt::ExactHit && !extent_.contains(point))
        return -1;
    const PlacedLine& placed =
        *std::ranges::lower_bound(lines_.begin(), lines_.end() - 1, point.y(), {}, &PlacedLine::bottom);
    return placed.blockStart + placed.line.xToCursor(point.x());
}

QRectF LabelLayout::caretAt(int position) const
{
    const QTextBlock block = document()->findBlock(position);
    const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
    return line.isValid() ? QRectF(line.cursorToX(position - block.position()), line.y(), 0, line.height()) : QRectF();
}

std::optional<int> LabelLayout::formulaAt(QPointF point) const
{
    const int nearest = hitTest(point, Qt::ExactHit);
    for (const int position : {nearest - 1, nearest}) {
        if (nearest < 0 || document()->characterAt(position) != CharFormats::formulaCharacter)
            continue;
        const QTextBlock block = document()->findBlock(position);
        const int within = position - block.position();
        const QTextLine line = block.layout()->lineForTextPosition(within);
        const double start = line.cursorToX(within);
        const double end = line.cursorToX(within + 1);
        constexpr double edge = 1;
        if (std::abs(point.x() - (start + end) / 2) < std::abs(end - start) / 2 - edge)
            return position;
    }
    return std::nullopt;
}

} // namespace nearside
