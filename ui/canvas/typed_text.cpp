#include "ui/canvas/typed_text.h"

#include "core/base/utf8.h"
#include "core/document/dollars.h"
#include "ui/tools/unfinished_formulas.h"

#include <QTextBlock>
#include <QTextDocument>

#include <ranges>

namespace nearside {
namespace {

constexpr int signProperty = CharFormats::firstFreeProperty;

// What stands in an outline for a closed formula, and for the signs of one that was opened.
constexpr char closedByte = '\1';
constexpr char openingByte = '\2';
constexpr char closingByte = '\3';

bool followsBackslash(std::string_view text, std::size_t position)
{
    const std::size_t other = text.substr(0, position).find_last_not_of('\\');
    return (position - (other + 1)) % 2 == 1;
}

bool touches(const QTextCursor& cursor, const TypedText::Source& source)
{
    return cursor.selectionStart() <= source.to && cursor.selectionEnd() >= source.from;
}

} // namespace

TypedText::TypedText(QTextDocument& document, CharFormats& formats, const Label& label)
    : document_(document), formats_(formats)
{
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    cursor.setBlockCharFormat(formats.charFormatOf({}));
    for (const TextRun& run : label.runs)
        insertRun(cursor, run, formats.charFormatOf(run.format));
    cursor.endEditBlock();
}

QTextCharFormat TypedText::marked(QTextCharFormat format, Sign sign)
{
    format.setProperty(signProperty, static_cast<int>(sign));
    return format;
}

TypedText::Sign TypedText::signIn(const QTextCharFormat& format)
{
    return static_cast<Sign>(format.intProperty(signProperty));
}

int TypedText::size() const
{
    return document_.characterCount() - 1;
}

QTextCursor TypedText::selecting(int anchor, int caret) const
{
    QTextCursor cursor(&document_);
    cursor.setPosition(anchor);
    cursor.setPosition(caret, QTextCursor::KeepAnchor);
    return cursor;
}

QTextCharFormat TypedText::formatAt(int position) const
{
    return selecting(position, position + 1).charFormat();
}

std::vector<TypedText::Stretch> TypedText::stretchesOf(int from, int to) const
{
    std::vector<Stretch> stretches;
    const auto add = [&](int start, const QString& text, const QTextCharFormat& format) {
        if (start < to && start + text.size() > from)
            stretches.push_back({text.left(to - start).mid(std::max(from - start, 0)), format});
    };
    for (QTextBlock block = document_.findBlock(from); block.isValid() && block.position() <= to;
         block = block.next()) {
        add(block.position() - 1, "\n", block.charFormat());
        for (auto part = block.begin(); !part.atEnd(); ++part)
            add(part.fragment().position(), part.fragment().text().replace(QChar::LineSeparator, '\n'),
                part.fragment().charFormat());
    }
    return stretches;
}

Label TypedText::shownOf(int from, int to) const
{
    Label label;
    for (const auto& [text, format] : stretchesOf(from, to)) {
        const TextFormat plain = formats_.textFormatOf(format);
        qsizetype done = 0;
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (const std::optional<TextRun> formula = formats_.formulaOf(text[at], format)) {
                label.append(text.sliced(done, at - done).toStdString(), plain).append(formula->text, formula->format);
                done = at + 1;
            }
        }
        label.append(text.sliced(done).toStdString(), plain);
    }
    return label;
}

Label TypedText::labelOf(int from, int to) const
{
    Label label;
    for (const Source& source : sources()) {
        if (source.from < from || source.to > to)
            continue;
        label.append(shownOf(from, source.from));
        if (const TextRun formula = formulaOf(source); !trimmed(formula.text).empty())
            label.append(formula.text, formula.format);
        from = source.to;
    }
    return label.append(shownOf(from, to));
}

/// One byte for each position, which is enough for the rule of dollar signs to go by.
std::string TypedText::outline() const
{
    constexpr std::array signBytes{'$', '$', 'x', openingByte, closingByte}; // By `Sign`.
    std::string bytes;
    for (const auto& [text, format] : stretches()) {
        for (const QChar character : text) {
            if (character == '$')
                bytes += signBytes[static_cast<std::size_t>(signIn(format))];
            else if (formats_.formulaOf(character, format))
                bytes += closedByte;
            else
                bytes += character.unicode() >= '\t' && character.unicode() <= '~' ? character.toLatin1() : 'x';
        }
    }
    return bytes;
}

std::vector<TypedText::Source> TypedText::sources() const
{
    std::string bytes = outline();
    std::vector<Source> found;
    std::size_t done = 0;
    const auto findPairsUpTo = [&](std::size_t end) {
        // A sign that has lost its partner is as good as a typed one.
        std::string text = bytes.substr(done, end - done);
        std::ranges::replace_if(text, [](char byte) { return byte == openingByte || byte == closingByte; }, '$');
        for (const DollarPair& pair : dollarPairsIn(text)) {
            const Source source{static_cast<int>(done + pair.from), static_cast<int>(done + pair.to),
                                static_cast<int>(pair.signs)};
            if (signAt(source.from) != Sign::Old || signAt(source.to - 1) != Sign::Old)
                found.push_back(source);
        }
    };
    std::optional<std::size_t> opening;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] == openingByte) {
            opening = at;
        } else if (bytes[at] == closedByte || (bytes[at] == closingByte && opening)) {
            const bool endsSource = bytes[at] == closingByte;
            findPairsUpTo(endsSource ? *opening : at);
            if (endsSource)
                found.push_back(
                    {.from = static_cast<int>(*opening), .to = static_cast<int>(at + 1), .wasClosed = true});
            opening.reset();
            done = at + 1;
        }
    }
    findPairsUpTo(bytes.size());
    return found;
}

std::optional<TypedText::Source> TypedText::sourceAt(int caret) const
{
    int earliest = 0;
    for (const Source& source : sources()) {
        // The first sign of a closing `$$` only seems to finish a formula.
        const bool awaitsSign = caret == source.to && !source.wasClosed && source.signs == 1 &&
                                source.from > earliest && document_.characterAt(source.from - 1) == '$' &&
                                signAt(source.from - 1) == Sign::Typed;
        if (caret > source.from && (caret < source.to || awaitsSign))
            return source;
        if (source.to <= caret)
            earliest = source.to;
    }
    return unfinishedBefore(caret, earliest);
}

std::optional<TypedText::Source> TypedText::unfinishedBefore(int caret, int earliest) const
{
    const std::string text = outline().substr(earliest, caret - earliest);
    auto sign = static_cast<std::ptrdiff_t>(text.size()) - 1;
    while (sign >= 0 && text[sign] != closedByte && text[sign] != openingByte &&
           (text[sign] != '$' || followsBackslash(text, sign)))
        --sign;
    const int position = earliest + static_cast<int>(sign);
    if (sign < 0 || text[sign] == closedByte || signAt(position) == Sign::Old)
        return std::nullopt;
    const bool wasClosed = text[sign] == openingByte;
    const int signs = !wasClosed && sign > 0 && text[sign - 1] == '$' ? 2 : 1;
    const std::string_view source = std::string_view(text).substr(sign + 1);
    const bool breaksRule = signs == 1 && (source.starts_with(' ') || source.find('\n') != std::string_view::npos);
    if (!wasClosed && breaksRule && !isSurelyFormula(completed(source, source.size())))
        return std::nullopt;
    return Source{position + 1 - signs, caret, signs, wasClosed, false};
}

std::optional<TypedText::Source> TypedText::sourceInHand(const QTextCursor& cursor) const
{
    if (const std::optional<Source> source = sourceAt(cursor.position()))
        return source;
    for (const Source& source : sources())
        if (source.wasClosed && touches(cursor, source))
            return source;
    return std::nullopt;
}

TextRun TypedText::formulaOf(const Source& source) const
{
    TextRun formula{shownOf(source.from + source.signs, source.to - (source.isFinished ? source.signs : 0)).text(),
                    formats_.textFormatOf(formatAt(source.from))};
    formula.format.math = true;
    return formula;
}

bool TypedText::isMeantAsFormula(const Source& source) const
{
    std::string text = formulaOf(source).text;
    if (text.ends_with('\\')) // It may be about to escape the sign of a second price.
        text.pop_back();
    return source.isFinished || source.wasClosed || (source.to > source.from + source.signs && !mayBePrice(text));
}

bool TypedText::hasFormulaAt(int position) const
{
    return position >= 0 && position < size() &&
           formats_.formulaOf(document_.characterAt(position), formatAt(position));
}

TypedText::Source TypedText::open(int position)
{
    const QTextCharFormat format = formatAt(position);
    const std::string source = formats_.formulaOf(CharFormats::formulaCharacter, format)->text;
    QTextCursor cursor = selecting(position + 1, position + 1);
    cursor.beginEditBlock();
    cursor.insertText("$", marked(format, Sign::Opening));
    cursor.insertText(QString::fromStdString(source), marked(format, Sign::Escaped));
    cursor.insertText("$", marked(format, Sign::Closing));
    selecting(position, position + 1).removeSelectedText();
    cursor.endEditBlock();
    return {.from = position, .to = cursor.position(), .wasClosed = true};
}

/// The new character goes in after the source, so that a caret at either end stays on its side.
void TypedText::close(const Source& source)
{
    const bool mayBePrices = !source.wasClosed && source.signs == 1;
    QTextCursor cursor = selecting(source.to, source.to);
    cursor.beginEditBlock();
    if (const TextRun formula = formulaOf(source); !trimmed(formula.text).empty())
        insertRun(cursor, formula, marked(formatAt(source.from), mayBePrices ? Sign::Typed : Sign::Closing));
    selecting(source.from, source.to).removeSelectedText();
    cursor.endEditBlock();
}

void TypedText::closeAllBut(const QTextCursor& cursor)
{
    const std::optional<Source> inHand = sourceAt(cursor.position());
    const std::vector<Source> all = sources();
    QTextCursor batch(&document_);
    batch.beginEditBlock();
    for (const Source& source : all | std::views::reverse) {
        const bool holdsAnchor = cursor.anchor() > source.from && cursor.anchor() < source.to;
        const bool holdsCaret = inHand && inHand->from == source.from;
        if (!holdsAnchor && !holdsCaret && !(source.wasClosed && touches(cursor, source)))
            close(source);
    }
    batch.endEditBlock();
}

void TypedText::mark(int from, int to, Sign sign) const
{
    selecting(from, to).mergeCharFormat(marked({}, sign));
}

void TypedText::takeTyped(int from, int caret, const std::optional<Source>& within)
{
    mark(from, caret, Sign::Typed);
    if (caret != from + 1)
        return;
    if (!within || !isMeantAsFormula(*within)) {
        if (document_.characterAt(from - 1) == '\\') {
            mark(from, caret, Sign::Escaped);
            selecting(from - 1, from).removeSelectedText();
        }
    } else if (endsWithinText(shownOf(within->from, from).text())) {
        mark(from, caret, Sign::Escaped);
    } else if (!followsBackslash(outline(), from)) {
        const bool isOverClosingSign = within->isFinished && within->signs == 1 && within->to == caret;
        if (isOverClosingSign)
            selecting(caret, caret + 1).removeSelectedText();
        const bool endsUnfinished =
            !within->isFinished && within->signs == 1 && isSurelyFormula(formulaOf(*within).text);
        if (within->wasClosed || endsUnfinished)
            close({.from = within->from, .to = caret, .wasClosed = true});
    }
}

void TypedText::takeBackAsPrice(int position)
{
    if (!hasFormulaAt(position) || signAt(position) != Sign::Typed ||
        hasTexSigns(shownOf(position, position + 1).text()))
        return;
    const Source source = open(position);
    mark(source.from, source.to, Sign::Typed);
}

void TypedText::insertRun(QTextCursor& cursor, const TextRun& run, const QTextCharFormat& format) const
{
    const QString text = QString::fromStdString(run.text);
    if (run.format.math)
        cursor.insertText(CharFormats::formulaCharacter, CharFormats::withSource(format, text));
    else
        cursor.insertText(text, marked(format, Sign::Old));
}

void TypedText::insert(QTextCursor cursor, const Label& label)
{
    const QTextCharFormat format = cursor.charFormat();
    cursor.beginEditBlock();
    for (const TextRun& run : label.runs)
        insertRun(cursor, run, format);
    cursor.endEditBlock();
}

void TypedText::restore(const std::vector<Stretch>& stretches)
{
    QTextCursor cursor = selecting(0, size());
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    for (const auto& [text, format] : stretches)
        cursor.insertText(text, format);
    cursor.endEditBlock();
}

} // namespace nearside
