#include "core/edit/text_search.h"

#include "core/base/utf8.h"
#include "core/document/dollars.h"
#include "core/figure/tex_joining.h"

#include <QList>
#include <QRegularExpression>
#include <QString>

#include <utility>

namespace nearside {
namespace {

/// The code point that `text` starts with.
char32_t firstCodePoint(std::string_view text)
{
    if (static_cast<unsigned char>(text.front()) < 0x80)
        return static_cast<char32_t>(text.front());
    return QString::fromUtf8(firstCharacters(text, 1)).toUcs4().value(0);
}

/// The first character, with the accents that follow it.
std::string_view firstLetter(std::string_view text)
{
    std::size_t size = firstCharacters(text, 1).size();
    while (size < text.size() && QChar::isMark(firstCodePoint(text.substr(size))))
        size += firstCharacters(text.substr(size), 1).size();
    return text.substr(0, size);
}

std::string foldedLetter(std::string_view letter, bool matchCase)
{
    if (letter.size() == 1 && static_cast<unsigned char>(letter.front()) < 0x80)
        return {matchCase ? letter.front() : QChar(letter.front()).toLower().toLatin1()};
    const QString given = QString::fromUtf8(letter);
    if (matchCase)
        return given.normalized(QString::NormalizationForm_D).toStdString();
    // Capitals first, since only they make "ß" into "SS".
    return given.normalized(QString::NormalizationForm_KD).toUpper().toCaseFolded().toStdString();
}

/// Chinese and Japanese put no spaces between words, so any of their characters may start one.
bool continuesWords(char32_t character)
{
    constexpr std::array unspaced{QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana};
    return (QChar::isLetterOrNumber(character) || character == '_') &&
           std::ranges::count(unspaced, QChar::script(character)) == 0;
}

} // namespace

SearchedText::SearchedText(std::string_view text, bool matchCase)
{
    for (std::size_t offset = 0; offset < text.size();) {
        const std::string_view letter = firstLetter(text.substr(offset));
        const char32_t character = firstCodePoint(letter);
        if (!QChar::isSpace(character))
            folded_ += foldedLetter(letter, matchCase);
        else if (!folded_.ends_with(' '))
            folded_ += ' ';
        if (const std::size_t first = origins_.size(); first < folded_.size()) {
            origins_.resize(folded_.size(), {static_cast<std::uint32_t>(offset), false, continuesWords(character)});
            origins_[first].startsLetter = true;
        }
        offset += letter.size();
    }
    origins_.push_back({static_cast<std::uint32_t>(text.size()), true, false});
}

std::vector<ByteSpan> SearchedText::find(const SearchedText& query, bool wholeWords) const
{
    const auto isEdge = [&](std::size_t at) {
        return origins_[at].startsLetter &&
               !(wholeWords && at > 0 && origins_[at - 1].isInWord && origins_[at].isInWord);
    };
    const std::string_view wanted = trimmed(query.folded_);
    std::vector<ByteSpan> spans;
    for (std::size_t at = wanted.empty() ? std::string::npos : folded_.find(wanted); at != std::string::npos;) {
        const std::size_t end = at + wanted.size();
        const std::size_t before = query.folded_.starts_with(' ') && at > 0 ? 1 : 0;
        const std::size_t after = query.folded_.ends_with(' ') && end < folded_.size() ? 1 : 0;
        const bool isMatch =
            isEdge(at) && isEdge(end) && (before == 0 || folded_[at - 1] == ' ') && (after == 0 || folded_[end] == ' ');
        if (isMatch)
            spans.push_back({std::max<std::size_t>(origins_[at - before].offset, spans.empty() ? 0 : spans.back().end),
                             origins_[end + after].offset});
        at = folded_.find(wanted, at + (isMatch ? wanted.size() : 1));
    }
    return spans;
}

FormulaBounds::FormulaBounds(const Label& label)
{
    // The name of an environment or of a colour counts as part of its command.
    static const QRegularExpression command(R"(\\(?:(?:begin|end|color|textcolor)\s*\{[^}]*\}|[a-zA-Z]+|.))");
    for (std::size_t start = 0; const TextRun& run : label.runs) {
        const std::size_t end = start + run.text.size();
        if (run.format.math) {
            edges_.insert(edges_.end(), {start, end});
            // As Latin-1, each byte is one character.
            for (const QRegularExpressionMatch& match : command.globalMatch(QString::fromLatin1(run.text)))
                commands_.push_back({start + match.capturedStart(), start + match.capturedEnd()});
        }
        start = end;
    }
}

bool FormulaBounds::allow(ByteSpan match) const
{
    const auto cutsCommand = [&](std::size_t at) {
        const auto command = std::ranges::upper_bound(commands_, at, {}, &ByteSpan::end);
        return command != commands_.end() && command->start < at;
    };
    const auto edge = std::ranges::upper_bound(edges_, match.start);
    return (edge == edges_.end() || *edge >= match.end) && !cutsCommand(match.start) && !cutsCommand(match.end);
}

Label withReplaced(Label label, std::span<const ByteSpan> spans, std::string_view replacement)
{
    const Label inserted = labelWithFormulas(replacement);
    std::size_t runStart = 0;
    std::size_t done = 0; // The old text is dealt with up to here.
    for (const TextRun& run : std::exchange(label.runs, {})) {
        const std::size_t runEnd = runStart + run.text.size();
        std::string source; // A formula is gathered here, since its pieces would each be a formula.
        const auto add = [&](std::string_view text, bool isFormula) {
            if (run.format.math)
                appendTex(source, text);
            else if (isFormula)
                label.appendFormula(text, run.format);
            else
                label.append(text, run.format);
        };
        const auto keepUpTo = [&](std::size_t end) {
            if (done < end)
                add(std::string_view(run.text).substr(done - runStart, end - done), false);
            done = std::max(done, end);
        };
        for (; !spans.empty() && spans.front().start < runEnd; spans = spans.subspan(1)) {
            keepUpTo(spans.front().start);
            for (const TextRun& piece : inserted.runs)
                add(piece.text, piece.format.math);
            done = spans.front().end;
        }
        keepUpTo(runEnd);
        if (!trimmed(source).empty())
            label.append(source, run.format);
        runStart = runEnd;
    }
    return label;
}

} // namespace nearside
