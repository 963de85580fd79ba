#include "core/formats/mermaid/source.h"

#include "core/base/utf8.h"
#include "core/formats/mermaid/yaml.h"

#include <QString>

namespace nearside::mermaid {
namespace {

constexpr std::string_view settingsIgnored = "Mermaid settings, ignored";

/// Text that was copied from a web page, or typed in Chinese, is often indented with these.
std::size_t wideSpaceLength(std::string_view text)
{
    for (const std::string_view space : {"\u00a0", "\u2002", "\u2003", "\u3000"})
        if (text.starts_with(space))
            return space.size();
    return 0;
}

} // namespace

std::string plainLinesOf(std::string_view bytes, Notes& notes)
{
    std::string text(bytes);
    if (!QByteArrayView(bytes).isValidUtf8()) {
        notes.add("Files with bytes that are not UTF-8, which were replaced");
        text = QString::fromUtf8(bytes).toStdString();
    }
    bool isIndent = true;
    bool isQuoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\r')
            text[at] = text[at + 1] == '\n' ? ' ' : '\n';
        if (isBeyondAscii(text[at]) && (isIndent || (!isQuoted && text.compare(at, 2, "\u00a0") == 0)))
            std::fill_n(&text[at], wideSpaceLength(std::string_view(text).substr(at)), ' ');
        isQuoted = text[at] != '\n' && isQuoted != (text[at] == '"');
        isIndent = text[at] == '\n' || (isIndent && isSpace(text[at]));
    }
    return text;
}

std::string takeFrontMatter(Scanner& in, Notes& notes)
{
    in.take("\ufeff");
    in.skipBlank();
    const std::size_t start = in.position();
    if (!in.take("---"))
        return {};
    in.endStatement();
    std::string title;
    std::size_t outermost = std::string_view::npos;
    for (in.takeText(); !in.atEnd(); in.takeText()) {
        in.advance();
        const std::size_t indent = in.takeWhile(isSpace).size();
        if (in.peek() == '\n' || in.peek() == '#')
            continue;
        outermost = std::min(outermost, indent);
        if (indent > outermost)
            continue;
        const std::string_view key = in.takeText(":");
        if (key == "---")
            return title;
        if (in.take(":") && key == "title")
            title = takeYamlValue(in);
        else
            notes.add(settingsIgnored, key);
    }
    in.failAt(start, "a closing \"---\" is expected after this front matter");
}

void blankComments(std::string& text, TextRange range, Notes& notes)
{
    Scanner in(text, range);
    for (std::size_t ahead = 0; (ahead = in.rest().find("%%")) != std::string_view::npos;) {
        const std::string_view before = in.rest().substr(0, ahead);
        const std::size_t last = before.find_last_not_of(" \t");
        const bool startsLine = last == std::string_view::npos ? in.position() == range.from : before[last] == '\n';
        in.advance(ahead);
        const std::size_t start = in.position();
        if (in.take("%%{")) {
            // Mermaid forgives a directive that is not closed, or is closed with a space before the percent signs.
            const std::size_t end = in.rest().find("%%");
            const bool isClosed = end != std::string_view::npos && trimmed(in.rest().substr(0, end)).ends_with('}');
            notes.add(settingsIgnored, Scanner(in).takeText(":}"));
            in.advance(isClosed ? end + 2 : std::min(in.rest().find('\n'), in.rest().size()));
        } else if (startsLine) {
            in.takeText();
        } else {
            in.advance(2);
            continue;
        }
        std::replace_if(&text[start], &text[in.position()], [](char c) { return c != '\n'; }, ' ');
    }
}

} // namespace nearside::mermaid
