#include "core/text/typesetter.h"

#include "core/text/formulas.h"
#include "core/text/shaping.h"

#include <QTextLayout>

#include <unicode/ubidi.h>

#include <unordered_map>

namespace nearside {
namespace {

constexpr char16_t softHyphen = 0xad;

double riseOf(const Style& style, const TextFormat& format)
{
    constexpr std::array inFontSizes{0.0, -0.18, 0.36}; // By `Script`.
    return inFontSizes[static_cast<int>(format.script)] * format.fontSize.value_or(style.fontSize);
}

/// The level of each unit of `text` by Unicode's bidirectional algorithm. An odd one runs from right to left.
std::vector<UBiDiLevel> directionLevelsOf(const QString& text, bool rightToLeft)
{
    const UBiDiLevel base = rightToLeft ? 1 : 0;
    std::vector<UBiDiLevel> levels(text.size(), base);
    constexpr char16_t firstRightToLeft = 0x590;
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < firstRightToLeft; }))
        return levels;
    const std::unique_ptr<UBiDi, decltype(&ubidi_close)> bidi(ubidi_open(), &ubidi_close);
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.get(), QStringView(text).utf16(), static_cast<int>(text.size()), base, nullptr, &status);
    if (const UBiDiLevel* found = ubidi_getLevels(bidi.get(), &status))
        std::copy_n(found, levels.size(), levels.begin());
    return levels;
}

/// Breaks one paragraph into lines.
class ParagraphSetter {
public:
    /// The paragraph starts `offset` bytes into its label's text.
    ParagraphSetter(const Label& paragraph, std::size_t offset, const Style& style, const TextRoom& room,
                    tex::Mode mode)
        : paragraph_(paragraph), offset_(offset), style_(style), room_(room),
          scale_(largestFontSize(paragraph, style) / settingSize), source_(paragraph.text())
    {
        for (const TextRun& run : paragraph.runs) {
            const auto start = static_cast<int>(printable_.text.size());
            QTextCharFormat format;
            format.setFont(run.format.math ? addFormula(run, mode) : addText(run));
            ranges_.append({start, static_cast<int>(printable_.text.size()) - start, format});
        }
        rightToLeft_ = printable_.text.isRightToLeft();
        levels_ = directionLevelsOf(printable_.text, rightToLeft_);
    }

    /// Adds the lines below those that `layout` has, each starting at x = 0.
    void addTo(TextLayout& layout)
    {
        QTextLayout lines(printable_.text, ranges_.front().format.font());
        if (ranges_.size() > 1)
            lines.setFormats(ranges_);
        const auto wrapping = style_.breakWords ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::WordWrap;
        breakLines(lines, rightToLeft_, room_.wrap ? wrapping : QTextOption::NoWrap, lineWidth());
        for (int i = 0; i < lines.lineCount(); ++i)
            addLine(layout, lines.lineAt(i));
    }

private:
    /// A stretch of the paragraph with one format and one direction.
    struct Piece {
        int from = 0;
        int to = 0;
        const TextRun* run = nullptr;
    };

    /// Returns the font to set it in.
    QFont addText(const TextRun& run)
    {
        printable_.append(run.text, Invisibles::Keep);
        return fontOf(typefaceOf(style_, run.format), qRound(fontSizeOf(style_, run.format) / scale_));
    }

    /// To Qt a formula is one character with no direction, which breaks as a letter does, in a font that is as wide.
    QFont addFormula(const TextRun& run, tex::Mode mode)
    {
        const auto& formula = formulas_[&run] = std::make_shared<const SetFormula>(setFormula(run, style_, mode));
        printable_.appendStandIn('&', run.text.size());
        QFont font = fontOf(typefaceOf({}), 1);
        font.setLetterSpacing(QFont::AbsoluteSpacing, std::min(formula->box.width() / scale_ - 1, widestLine / 2));
        return font;
    }

    [[nodiscard]] double lineWidth() const
    {
        constexpr double slack = 0.05; // A box that was fitted to its text must not wrap it.
        return room_.wrap ? std::min((room_.width + slack) / scale_, widestLine) : widestLine;
    }

    void addLine(TextLayout& layout, const QTextLine& source)
    {
        const QString& text = printable_.text;
        const int start = source.textStart();
        int end = start + source.textLength();
        const bool hyphenated = end > start && end < text.size() && text[end - 1] == softHyphen;
        while (end > start && text[end - 1].isSpace() && text[end - 1].decompositionTag() != QChar::NoBreak)
            --end;
        while (run_ + 1 < ranges_.size() && ranges_[run_ + 1].start <= start)
            ++run_;
        double fontSize = 0;
        std::vector<Piece> pieces;
        for (qsizetype i = run_; i < ranges_.size() && (i == run_ || ranges_[i].start < end); ++i) {
            const TextFormat& format = paragraph_.runs[i].format;
            fontSize = std::max(fontSize, format.fontSize.value_or(style_.fontSize));
            const int from = std::max(start, ranges_[i].start);
            for (int at = from; at < std::min(end, ranges_[i].start + ranges_[i].length); ++at) {
                if (at == from || levels_[at] != levels_[at - 1])
                    pieces.push_back({at, at, &paragraph_.runs[i]});
                ++pieces.back().to;
            }
        }

        TextLine line = lineOf(pieces, source, hyphenated);
        FormulaRoom extra;
        for (const TextSpan& span : line.spans)
            if (span.formula)
                extra.makeAsTallAs(roomFor(span.formula->box, span.size));
        // Lines that go upwards are stacked above zero, and moved down when all are there.
        const double middle =
            layout.size.y + fontSize * style_.lineSpacing / 2 + (room_.upwards ? extra.below : extra.above);
        line.origin.y = (room_.upwards ? -middle : middle) + fontSize * middleAboveBaseline;
        layout.size.y += fontSize * style_.lineSpacing + extra.above + extra.below;
        if (!line.spans.empty())
            layout.lines.push_back(std::move(line));
    }

    [[nodiscard]] TextLine lineOf(std::span<const Piece> pieces, const QTextLine& source, bool hyphenated) const
    {
        TextLine line{.align = paragraph_.runs.front().format.align.value_or(room_.align), .rightToLeft = rightToLeft_};
        std::vector<UBiDiLevel> levels;
        for (const Piece& piece : pieces) {
            TextSpan span = spanOf(piece);
            if (hyphenated && &piece == &pieces.back())
                span.text += '-';
            if (span.text.empty() && !span.formula)
                continue;
            // Qt goes through the whole line for each part that is asked of it, so parts are shaped by themselves.
            if (span.formula)
                span.right = span.formula->box.width();
            else if (pieces.size() == 1 && !hyphenated)
                setGlyphs(span, source.glyphRuns(piece.from, piece.to - piece.from), source.ascent(), scale_);
            else
                shape(span, scale_);
            levels.push_back(levels_[piece.from]);
            line.contiguous = line.contiguous && levels.back() == 0 && !span.formula;
            line.spans.push_back(std::move(span));
        }
        std::vector<int> leftToRight(levels.size());
        ubidi_reorderVisual(levels.data(), static_cast<int>(levels.size()), leftToRight.data());
        for (const int index : leftToRight) {
            TextSpan& span = line.spans[index];
            moveSpan(span, line.width - span.left);
            line.width = span.right;
        }
        return line;
    }

    /// With no glyphs yet.
    [[nodiscard]] TextSpan spanOf(const Piece& piece) const
    {
        const TextFormat& format = piece.run->format;
        const std::size_t first = printable_.byteAt(piece.from);
        std::string source = format.math ? piece.run->text : source_.substr(first, printable_.byteAt(piece.to) - first);
        return {.text = format.math ? "" : Printable().append(source, Invisibles::Drop).text.toStdString(),
                .source = std::move(source),
                .offset = offset_ + first,
                .face = typefaceOf(style_, format),
                .size = fontSizeOf(style_, format),
                .color = format.color.value_or(style_.textColor),
                .highlight = format.highlight,
                .rise = riseOf(style_, format),
                .underline = format.underline,
                .strikeOut = format.strikeOut,
                .rightToLeft = levels_[piece.from] % 2 == 1 && !format.math,
                .joinsPrevious = lettersJoinAt(printable_.text, piece.from),
                .joinsNext = lettersJoinAt(printable_.text, piece.to),
                .formula = format.math ? formulas_.at(piece.run) : nullptr};
    }

    const Label& paragraph_;
    std::size_t offset_;
    const Style& style_;
    TextRoom room_;
    double scale_;
    std::string source_;
    Printable printable_;
    std::vector<UBiDiLevel> levels_;
    std::unordered_map<const TextRun*, std::shared_ptr<const SetFormula>> formulas_;
    QList<QTextLayout::FormatRange> ranges_; ///< One for each run.
    qsizetype run_ = 0;                      ///< The run that the latest line starts in.
    bool rightToLeft_ = false;
};

/// Adds a band, or lengthens the last if it goes on from there, so that no seam shows between two formats.
void addBand(std::vector<TextBand>& bands, const Rect& box, Color color)
{
    if (TextBand* last = bands.empty() ? nullptr : &bands.back();
        last && last->color == color && last->box.top == box.top && last->box.bottom == box.bottom &&
        last->box.grown(1e-6).intersects(box))
        last->box = last->box.united(box);
    else
        bands.push_back({box, color});
}

void addBands(TextLayout& layout, const TextLine& line)
{
    for (const TextSpan& span : line.spans) {
        // In font sizes below the baseline.
        const auto between = [&](double top, double bottom) {
            return Rect{span.left, span.size * top, span.right, span.size * bottom}.moved(
                {line.origin.x, line.origin.y - span.rise});
        };
        const Rect formulaBox = span.formula ? span.formula->box.moved(formulaOffsetOf(span, line)) : Rect{};
        constexpr double thickness = 1.0 / 14;
        if (span.highlight.visible())
            addBand(layout.highlights, between(-0.93, 0.24).united(formulaBox), span.highlight);
        if (span.underline)
            addBand(layout.rules, between(0.1, 0.1 + thickness), span.color);
        if (span.strikeOut)
            addBand(layout.rules, between(-0.3, -0.3 + thickness), span.color);
    }
}

} // namespace

TextLayout typeset(const Label& label, const Style& style, const TextRoom& room)
{
    TextLayout layout{.size = {room.width, 0}};
    std::size_t offset = 0;
    for (const Label& paragraph : paragraphsOf(label)) {
        if (paragraph.empty())
            layout.size.y += style.fontSize * style.lineSpacing;
        else
            ParagraphSetter(paragraph, offset, style, room, modeOfFormulasIn(label)).addTo(layout);
        offset += paragraph.text().size() + 1;
    }
    if (!room.wrap)
        for (const TextLine& line : layout.lines)
            layout.size.x = std::max(layout.size.x, line.width);
    for (TextLine& line : layout.lines) {
        line.origin.x = (layout.size.x - line.width) * fractionOf(line.align);
        if (room.upwards)
            line.origin.y += layout.size.y;
        addBands(layout, line);
        layout.box = layout.box.united(Rect{line.origin.x, 0, line.origin.x + line.width, layout.size.y});
    }
    if (layout.box.empty()) {
        const double x = layout.size.x * fractionOf(room.align);
        layout.box = {x, 0, x, layout.size.y};
    }
    return layout;
}

} // namespace nearside
