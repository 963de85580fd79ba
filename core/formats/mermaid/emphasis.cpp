#include "core/formats/mermaid/emphasis.h"

#include "core/base/utf8.h"
#include "core/formats/mermaid/scanner.h"

namespace nearside::mermaid {
namespace {

/// A longer run is a rule or a mask, as in a password.
constexpr std::size_t longestMarkRun = 6;

bool isPunctuation(char c)
{
    return c > ' ' && c < 0x7f && (c == '_' || !isAsciiWord(c));
}

/// Some text, and then a run of `*` or `_`.
struct EmphasisPiece {
    std::string text;
    char mark = '*';
    std::size_t unpaired = 0;
    std::string closingTags;
    std::string openingTags;
};

/// CommonMark's rule for whether a run of marks can emphasise the side that `inner` is on.
bool canFace(char mark, char inner, char outer)
{
    const bool isOutsideWord = isOneOf(outer, " \t\n") || isPunctuation(outer);
    return !isOneOf(inner, " \t\n") && (isOutsideWord || (mark == '*' && !isPunctuation(inner)));
}

class EmphasisReader {
public:
    std::string read(std::string_view markdown)
    {
        Scanner in(markdown, {0, markdown.size()});
        while (!in.atEnd()) {
            const char c = in.peek();
            if (c == '*' || c == '_') {
                const char before = in.position() == 0 ? '\n' : markdown[in.position() - 1];
                const std::string_view marks = in.takeWhile([&](char next) { return next == c; });
                if (marks.size() > longestMarkRun)
                    pieces_.back().text += marks;
                else
                    addMarks(c, marks.size(), before, in.peek());
            } else if (c == '\\' && isPunctuation(in.peek(1)) && in.peek(1) != '#') {
                pieces_.back().text += '#' + std::to_string(in.peek(1)) + ';';
                in.advance(2);
            } else if (c == '\n') {
                pieces_.back().text += c;
                in.skipBlank();
            } else {
                pieces_.back().text += c;
                in.advance();
            }
        }
        std::string html;
        for (const EmphasisPiece& piece : pieces_)
            html += piece.text + piece.closingTags + std::string(piece.unpaired, piece.mark) + piece.openingTags;
        return html;
    }

private:
    void addMarks(char mark, std::size_t count, char before, char after)
    {
        EmphasisPiece& piece = pieces_.back();
        piece.mark = mark;
        piece.unpaired = count;
        std::vector<std::size_t>& open = open_[mark == '*' ? 0 : 1];
        while (piece.unpaired > 0 && !open.empty() && canFace(mark, before, after)) {
            EmphasisPiece& opener = pieces_[open.back()];
            const bool isStrong = opener.unpaired > 1 && piece.unpaired > 1;
            opener.openingTags += isStrong ? "<b>" : "<i>";
            piece.closingTags.insert(0, isStrong ? "</b>" : "</i>");
            opener.unpaired -= isStrong ? 2 : 1;
            piece.unpaired -= isStrong ? 2 : 1;
            if (opener.unpaired == 0)
                open.pop_back();
        }
        if (piece.unpaired > 0 && canFace(mark, after, before))
            open.push_back(pieces_.size() - 1);
        pieces_.emplace_back();
    }

    std::vector<EmphasisPiece> pieces_ = std::vector<EmphasisPiece>(1);
    std::array<std::vector<std::size_t>, 2> open_; ///< For `*` and for `_`, the pieces that wait for a partner.
};

} // namespace

std::string withEmphasisAsHtml(std::string_view markdown)
{
    return EmphasisReader().read(trimmed(markdown));
}

} // namespace nearside::mermaid
