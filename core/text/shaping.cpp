#include "core/text/shaping.h"

#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace nearside {
namespace {

bool onlySteers(UChar32 code)
{
    constexpr std::array<UChar32, 4> breakHints{0xad, 0x200b, 0x2060, 0xfeff};
    return code >= breakHints.front() &&
           (std::ranges::count(breakHints, code) > 0 || u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL) != 0);
}

/// True if some letter or digit would run the other way, had an override in the text not forced it.
bool hasForcedDirection(const TextSpan& span)
{
    return std::ranges::any_of(QString::fromStdString(span.text).toUcs4(), [&](char32_t code) {
        const QChar::Direction own = QChar::direction(code);
        return span.rightToLeft ? own == QChar::DirL || own == QChar::DirEN || own == QChar::DirAN
                                : own == QChar::DirR || own == QChar::DirAL;
    });
}

/// What goes before the span's text and after it, when it stands by itself.
std::pair<std::string, std::string> marksAround(const TextSpan& span)
{
    const auto utf8 = [](char16_t code) { return QString(QChar(code)).toStdString(); };
    constexpr char16_t joiner = 0x200d;
    constexpr char16_t forceLeftToRight = 0x202d;
    constexpr char16_t forceRightToLeft = 0x202e;
    constexpr char16_t endForcing = 0x202c;
    if (hasForcedDirection(span))
        return {utf8(span.rightToLeft ? forceRightToLeft : forceLeftToRight), utf8(endForcing)};
    return {span.joinsPrevious ? utf8(joiner) : "", span.joinsNext ? utf8(joiner) : ""};
}

/// A span's text, set on a line of its own.
class LoneSpan {
public:
    LoneSpan(const TextSpan& span, double scale) : text_(QString::fromStdString(span.text))
    {
        const auto [before, after] = marksAround(span);
        const QString start = QString::fromStdString(before);
        start_ = static_cast<int>(start.size());
        // Qt gives no glyphs for the spaces that end a line.
        const QString end = text_.back().isSpace() ? "." : "";
        layout_.setText(start + text_ + QString::fromStdString(after) + end);
        layout_.setFont(fontOf(span.face, qRound(span.size / scale)));
        breakLines(layout_, span.rightToLeft, QTextOption::NoWrap, widestLine);
    }

    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] double baseline() const { return layout_.lineAt(0).ascent(); }
    [[nodiscard]] QList<QGlyphRun> glyphs(qsizetype from, qsizetype to) const
    {
        return layout_.lineAt(0).glyphRuns(start_ + static_cast<int>(from), static_cast<int>(to - from));
    }

private:
    QString text_;
    int start_ = 0;
    QTextLayout layout_;
};

/// What `character`, which has those glyphs, paints.
Rect inkOf(const TextSpan& character, const QList<QGlyphRun>& runs, double scale)
{
    Rect ink;
    for (qsizetype r = 0; r < runs.size(); ++r) {
        const QRawFont font = runs[r].rawFont();
        const GlyphRun& run = character.runs[r];
        for (std::size_t i = 0; i < run.glyphs.size() && font.pixelSize() > 0; ++i)
            if (const QRectF box = font.boundingRect(run.glyphs[i]); !box.isEmpty())
                ink = ink.united(
                    Rect{box.left() * scale, box.top() * scale, box.right() * scale, box.bottom() * scale}.moved(
                        run.positions[i] - Point{}));
    }
    const double middle = -character.rise - character.size * middleAboveBaseline;
    return ink.empty() ? Rect{character.left, middle, character.right, middle} : ink;
}

bool splitsLigature(const QList<QGlyphRun>& runs)
{
    return std::ranges::any_of(runs,
                               [](const QGlyphRun& run) { return run.flags().testFlag(QGlyphRun::SplitLigature); });
}

} // namespace

Printable& Printable::append(std::string_view source, Invisibles invisibles)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(source.data());
    for (std::size_t at = 0; at < source.size();) {
        const std::size_t start = sourceSize_ + at;
        UChar32 code = 0;
        U8_NEXT_OR_FFFD(bytes, at, source.size(), code); // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro.
        const auto character = static_cast<char32_t>(code);
        const bool isNothing = QChar::category(character) == QChar::Other_Control || code == 0xfffe || code == 0xffff ||
                               (invisibles == Invisibles::Drop && onlySteers(code));
        if (code == '\t')
            text += "    ";
        else if (code == QChar::LineSeparator || code == QChar::ParagraphSeparator)
            text += ' ';
        else if (!isNothing)
            text += QStringView(QChar::fromUcs4(character));
        bytes_.resize(text.size(), start);
    }
    sourceSize_ += source.size();
    return *this;
}

void Printable::appendStandIn(QChar unit, std::size_t bytes)
{
    text += unit;
    bytes_.push_back(sourceSize_);
    sourceSize_ += bytes;
}

std::size_t Printable::byteAt(qsizetype unit) const
{
    if (unit == 0)
        return 0;
    return unit < text.size() ? bytes_[unit] : sourceSize_;
}

bool lettersJoinAt(const QString& text, qsizetype position)
{
    const auto joins = [&](qsizetype at, int step, QChar::JoiningType thatWayOnly) {
        constexpr int mostAccents = 8;
        for (int i = 0; i <= mostAccents && at >= 0 && at < text.size(); ++i, at += step)
            if (const QChar::JoiningType type = text[at].joiningType(); type != QChar::Joining_Transparent)
                return type == QChar::Joining_Dual || type == QChar::Joining_Causing || type == thatWayOnly;
        return false;
    };
    return joins(position - 1, -1, QChar::Joining_Left) && joins(position, 1, QChar::Joining_Right);
}

void breakLines(QTextLayout& layout, bool rightToLeft, QTextOption::WrapMode wrapping, double width)
{
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(wrapping);
    option.setTextDirection(rightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const bool breaksWords = wrapping == QTextOption::WrapAtWordBoundaryOrAnywhere;
    QTextBoundaryFinder wordEnds(QTextBoundaryFinder::Line, breaksWords ? layout.text() : QString());
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        if (breaksWords) {
            // Or Qt would measure all the rest of a very long word for each of its lines.
            constexpr int veryLong = 500;
            while (wordEnds.position() <= line.textStart() && wordEnds.position() < layout.text().size())
                wordEnds.toNextBoundary();
            option.setWrapMode(wordEnds.position() - line.textStart() > veryLong ? QTextOption::WrapAnywhere
                                                                                 : wrapping);
            layout.setTextOption(option);
        }
        line.setLineWidth(width);
    }
    layout.endLayout();
}

void setGlyphs(TextSpan& span, const QList<QGlyphRun>& runs, double baseline, double scale)
{
    Rect extent;
    span.runs.clear();
    for (const QGlyphRun& source : runs) {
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
            const Point at{positions[i].x() * scale, (positions[i].y() - baseline) * scale - span.rise};
            run.positions.push_back(at);
            extent = extent.united(at).united(at + Vector{advances[i].x() * scale, 0});
        }
        span.runs.push_back(std::move(run));
    }
    if (!extent.empty())
        std::tie(span.left, span.right) = std::pair(extent.left, extent.right);
}

void shape(TextSpan& span, double scale)
{
    const LoneSpan lone(span, scale);
    setGlyphs(span, lone.glyphs(0, lone.text().size()), lone.baseline(), scale);
}

void moveSpan(TextSpan& span, double distance)
{
    span.left += distance;
    span.right += distance;
    for (GlyphRun& run : span.runs)
        for (Point& position : run.positions)
            position.x += distance;
}

std::string standaloneText(const TextSpan& span)
{
    const auto [before, after] = marksAround(span);
    return before + span.text + after;
}

std::vector<TextCharacter> charactersOf(const TextSpan& span)
{
    const LoneSpan lone(span, span.size / settingSize);
    const QString& text = lone.text();
    TextSpan blank = span;
    // Its paragraph may have set it at another size in pixels, which was rounded.
    setGlyphs(blank, lone.glyphs(0, text.size()), lone.baseline(), 1);
    const double scale =
        blank.right > blank.left ? (span.right - span.left) / (blank.right - blank.left) : span.size / settingSize;
    const double shift = span.left - blank.left * scale;
    blank.text = blank.source = {};
    blank.runs = {};
    blank.left = blank.right = span.left - shift;

    const Printable printable = Printable().append(span.source, Invisibles::Drop);
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    std::vector<TextCharacter> characters;
    for (qsizetype from = 0, to = 0; from < text.size(); from = to) {
        const std::size_t first = printable.byteAt(from);
        QList<QGlyphRun> glyphs;
        do { // On to the end of a ligature, or of a tab's spaces.
            to = graphemes.toNextBoundary();
            glyphs = lone.glyphs(from, to);
        } while (to < text.size() && (splitsLigature(glyphs) || printable.byteAt(to) == first));
        TextSpan character = blank;
        character.text = text.sliced(from, to - from).toStdString();
        character.source = span.source.substr(first, printable.byteAt(to) - first);
        character.offset += first;
        character.joinsPrevious = from == 0 ? span.joinsPrevious : lettersJoinAt(text, from);
        character.joinsNext = to == text.size() ? span.joinsNext : lettersJoinAt(text, to);
        setGlyphs(character, glyphs, lone.baseline(), scale);
        moveSpan(character, shift);
        const Rect ink = inkOf(character, glyphs, scale);
        characters.push_back({std::move(character), ink});
    }
    return characters;
}

} // namespace nearside
