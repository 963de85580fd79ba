#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/document/dollars.h"
#include "core/formats/mermaid/entities.h"
#include "core/formats/mermaid/formulas.h"
#include "core/formats/mermaid/labels.h"
#include "core/formats/mermaid/scanner.h"
#include "core/text/formulas.h"

#include <QString>

#include <ranges>

namespace nearside::mermaid {
namespace {

/// True if the character, between those neighbours, would not be read as itself.
bool needsEntity(std::string_view before, std::string_view character, std::string_view after, Markup markup)
{
    const char last = before.empty() ? '\n' : before.back();
    const char next = after.empty() ? '\n' : after.front();
    // Mermaid trims wide spaces, ends lines at some, and keeps its own marks in "ﬂ°" and "¶ß".
    if (character.size() > 1)
        return character == "ﬂ" || character == "¶" || character == "\ufeff" || character == "\u00a0" ||
               character == "\u2028" || character == "\u2029" ||
               ((last == '\n' || next == '\n') && QString::fromUtf8(character).front().isSpace());
    switch (const char c = character.front()) {
    case ' ': return last == '\n' || last == ' ' || next == '\n' || isWithinDirection(before, after);
    case '"': return true;
    case '<': return next != ' ' && next != '=' && next != '-';
    case '&': return next != ' ' || after.size() == 1 || after[1] == '\n';
    case '#': return entityLength({character.data(), character.size() + after.size()}) > 0;
    case '%':
    case '$': return next == c;
    case '`': return last == '\n' || markup == Markup::Markdown;
    case '\\': return next == 'n' || markup == Markup::Markdown;
    case ':': return after.starts_with("fa-");
    case '*': return markup == Markup::Markdown;
    case '_':
        return markup == Markup::Markdown && !(isWordByte(last) && last != '_' && isWordByte(next) && next != '_');
    default: return c == 0x7f || static_cast<unsigned char>(c) < ' ';
    }
}

/// Writes the bytes of `text` that `range` gives.
std::string escapedText(std::string_view text, TextRange range, Markup markup, std::string_view reserved)
{
    std::string written;
    for (std::size_t at = range.from; at < range.to;) {
        const std::string_view character = firstCharacters(text.substr(at), 1);
        if (character == "\n" && !isOneOf('\n', reserved))
            written += "<br>";
        else if (isOneOf(character.front(), reserved) ||
                 needsEntity(text.substr(0, at), character, text.substr(at + character.size()), markup))
            written += entityFor(character);
        else
            written += character;
        at += character.size();
    }
    return written;
}

std::string withTags(std::string html, const TextFormat& format, bool mayHaveColons)
{
    const auto wrapIf = [&](bool wanted, const std::string& tag, const std::string& attributes = {}) {
        if (wanted)
            html = '<' + tag + attributes + '>' + html + "</" + tag + '>';
    };
    wrapIf(format.font == "monospace", "code");
    wrapIf(format.script != Script::Normal, format.script == Script::Sub ? "sub" : "sup");
    wrapIf(format.strikeOut, "s");
    wrapIf(format.underline, "u");
    wrapIf(format.italic == true, "i");
    wrapIf(format.bold == true, "b");
    if (format.color && format.color->visible())
        wrapIf(true, "font", " color='" + format.color->hex() + '\'');
    if (format.fontSize)
        wrapIf(mayHaveColons, "span", " style='font-size: " + formatNumber(*format.fontSize) + "px'");
    if (format.highlight.visible())
        wrapIf(mayHaveColons, "span", " style='background-color: " + format.highlight.hex() + '\'');
    return html;
}

/// On a line with the word "style", Mermaid takes `:#quot;` for the end of a colour, and drops the semicolon.
std::string withoutColonsBeforeEntities(std::string_view text)
{
    std::string reversed;
    bool hashFollows = false;
    for (const char c : text | std::views::reverse) {
        hashFollows = c == '#' || (hashFollows && c != ' ');
        reversed += c == ':' && hashFollows ? std::string_view(";85#") : std::string_view(&c, 1);
    }
    return {reversed.rbegin(), reversed.rend()};
}

} // namespace

std::string writeLabel(const Label& label, Markup markup, std::string_view reserved)
{
    constexpr std::string_view signs = "$$";
    const std::string text = textWithDollars(label, signs);
    std::string written;
    for (std::size_t at = 0; const TextRun& run : label.runs) {
        const std::string html = run.format.math ? writeFormula(run.text, modeOfFormulasIn(label), markup, reserved)
                                                 : escapedText(text, {at, at + run.text.size()}, markup, reserved);
        written += hasFormatting(markup) ? withTags(html, run.format, !isOneOf(':', reserved)) : html;
        at += run.text.size() + (run.format.math ? 2 * signs.size() : 0);
    }
    return written.find(':') == std::string::npos ? written : withoutColonsBeforeEntities(written);
}

std::string quotedLabel(const Label& label, Markup markup, std::string_view reserved)
{
    return '"' + (label.empty() ? " " : writeLabel(label, markup, reserved)) + '"';
}

} // namespace nearside::mermaid
