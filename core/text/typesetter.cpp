#include "core/text/typesetter.h"

#include <QGlyphRun>
#include <QTextLayout>

namespace nearside {
namespace {

/// Qt sizes fonts in whole pixels, so a paragraph is set with its largest font at this size, and then scaled.
constexpr double settingSize = 200;

/// A run's characters as they are set: a tab is four spaces, and other control characters are nothing.
QString printable(const std::string& text)
{
    QString result = QString::fromStdString(text).replace('\t', "    ");
    result.removeIf([](QChar c) { return c.category() == QChar::Other_Control || c.unicode() >= 0xfffe; });
    return result.replace(QChar::LineSeparator, ' ').replace(QChar::ParagraphSeparator, ' ');
}

double riseOf(const Style& style, const TextFormat& format)
{
    constexpr std::array inFontSizes{0.0, -0.18, 0.36}; // By `Script`.
    return inFontSizes[static_cast<int>(format.script)] * format.fontSize.value_or(style.fontSize);
}

/// Breaks one paragraph into lines.
class ParagraphSetter {
public:
    ParagraphSetter(const Label& paragraph, const Style& style, const TextRoom& room)
        : paragraph_(paragraph), style_(style), room_(room), scale_(largestFontSize(paragraph, style) / settingSize)
    {
        for (const TextRun& run : paragraph.runs) {
            const QString part = printable(run.text);
            QTextCharFormat format;
            format.setFont(fontOf(typefaceOf(style, run.format), qRound(fontSizeOf(style, run.format) / scale_)));
            ranges_.append({static_cast<int>(text_.size()), static_cast<int>(part.size()), format});
            text_ += part;
        }
        rightToLeft_ = text_.isRightToLeft();
    }

    /// Adds the lines below those that `layout` has, each starting at x = 0.
    void addTo(TextLayout& layout)
    {
        QTextLayout lines(text_, ranges_.front().format.font());
        if (ranges_.size() > 1)
            lines.setFormats(ranges_);
        QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
        option.setWrapMode(room_.wrap ? QTextOption::WordWrap : QTextOption::NoWrap);
        option.setTextDirection(rightToLeft_ ? Qt::RightToLeft : Qt::LeftToRight);
        option.setUseDesignMetrics(true);
        lines.setTextOption(option);
        lines.setCacheEnabled(true);

        constexpr double widest = 8e6; // Qt's fixed-point lengths end soon after.
        constexpr double slack = 0.05; // A box that was fitted to its text must not wrap it.
        lines.beginLayout();
        for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine())
            line.setLineWidth(room_.wrap ? std::min((room_.width + slack) / scale_, widest) : widest);
        lines.endLayout();
        for (int i = 0; i < lines.lineCount(); ++i)
            addLine(layout, lines.lineAt(i));
    }

private:
    void addLine(TextLayout& layout, const QTextLine& source)
    {
        TextLine line{.align = paragraph_.runs.front().format.align.value_or(room_.align), .rightToLeft = rightToLeft_};
        const int start = source.textStart();
        int end = start + source.textLength();
        while (end > start && text_[end - 1] == ' ')
            --end;
        while (run_ + 1 < ranges_.size() && ranges_[run_ + 1].start <= start)
            ++run_;
        double fontSize = 0;
        for (qsizetype i = run_; i < ranges_.size() && (i == run_ || ranges_[i].start < end); ++i) {
            const TextFormat& format = paragraph_.runs[i].format;
            fontSize = std::max(fontSize, format.fontSize.value_or(style_.fontSize));
            const int from = std::max(start, ranges_[i].start);
            if (const int to = std::min(end, ranges_[i].start + ranges_[i].length); from < to)
                line.spans.push_back(spanOf(source, from, to, format));
        }
        startAtZero(line);

        // Arial's, for every font: a glyph from another must not move the line.
        constexpr double baselineBelowMiddle = 0.3465;
        const double height = fontSize * style_.lineSpacing;
        line.origin.y = layout.size.y + height / 2 + fontSize * baselineBelowMiddle;
        layout.size.y += height;
        if (!line.spans.empty())
            layout.lines.push_back(std::move(line));
    }

    [[nodiscard]] TextSpan spanOf(const QTextLine& line, int from, int to, const TextFormat& format) const
    {
        TextSpan span{.text = text_.mid(from, to - from).toStdString(),
                      .face = typefaceOf(style_, format),
                      .size = fontSizeOf(style_, format),
                      .color = format.color.value_or(style_.textColor),
                      .rise = riseOf(style_, format),
                      .underline = format.underline,
                      .strikeOut = format.strikeOut};
        Rect extent;
        for (const QGlyphRun& source : line.glyphRuns(from, to - from)) {
            const QRawFont font = source.rawFont();
            const QList<quint32> glyphs = source.glyphIndexes();
            const QList<QPointF> positions = source.positions();
            const QList<QPointF> advances = font.advancesForGlyphIndexes(glyphs, QRawFont::UseDesignMetrics);
            // For a script that no installed font has, Qt makes up a font with no size, and crashes if asked its name.
            // Glyph 0 of any font is the box that stands for a missing character.
            GlyphRun run{span.face, std::vector<std::uint32_t>(glyphs.size(), 0)};
            if (font.pixelSize() > 0) {
                run.face.family = font.familyName().toStdString();
                run.glyphs.assign(glyphs.begin(), glyphs.end());
            }
            for (qsizetype i = 0; i < positions.size(); ++i) {
                const Point at{positions[i].x() * scale_, (positions[i].y() - line.ascent()) * scale_ - span.rise};
                run.positions.push_back(at);
                extent = extent.united(at).united(at + Vector{advances[i].x() * scale_, 0});
            }
            span.runs.push_back(std::move(run));
        }
        if (!extent.empty())
            std::tie(span.left, span.right) = std::pair(extent.left, extent.right);
        return span;
    }

    /// Spaces that end a right-to-left line lie at its left, and must not count.
    static void startAtZero(TextLine& line)
    {
        if (line.spans.empty())
            return;
        const double left = std::ranges::min_element(line.spans, {}, &TextSpan::left)->left;
        for (TextSpan& span : line.spans) {
            span.left -= left;
            span.right -= left;
            line.width = std::max(line.width, span.right);
            for (GlyphRun& run : span.runs)
                for (Point& position : run.positions)
                    position.x -= left;
        }
    }

    const Label& paragraph_;
    const Style& style_;
    TextRoom room_;
    double scale_;
    QString text_;
    QList<QTextLayout::FormatRange> ranges_; ///< One for each run.
    qsizetype run_ = 0;                      ///< The run that the latest line starts in.
    bool rightToLeft_ = false;
};

} // namespace

TextLayout typeset(const Label& label, const Style& style, const TextRoom& room)
{
    TextLayout layout{.size = {room.width, 0}};
    for (const Label& paragraph : paragraphsOf(label)) {
        if (paragraph.empty())
            layout.size.y += style.fontSize * style.lineSpacing;
        else
            ParagraphSetter(paragraph, style, room).addTo(layout);
    }
    if (!room.wrap)
        for (const TextLine& line : layout.lines)
            layout.size.x = std::max(layout.size.x, line.width);
    for (TextLine& line : layout.lines) {
        line.origin.x = (layout.size.x - line.width) * fractionOf(line.align);
        layout.box = layout.box.united(Rect{line.origin.x, 0, line.origin.x + line.width, layout.size.y});
    }
    if (layout.box.empty()) {
        const double x = layout.size.x * fractionOf(room.align);
        layout.box = {x, 0, x, layout.size.y};
    }
    return layout;
}

} // namespace nearside
