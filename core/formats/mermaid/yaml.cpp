#include "core/formats/mermaid/yaml.h"

#include "core/base/utf8.h"
#include "core/formats/mermaid/entities.h"

#include <charconv>

namespace nearside::mermaid {
namespace {

/// Starts after the backslash.
std::string takeYamlEscape(Scanner& in)
{
    const char kind = in.peek();
    if (!isOneOf(kind, "nt\"\\/xuU"))
        return "\\";
    in.advance();
    if (!isOneOf(kind, "xuU"))
        return {kind == 'n' ? '\n' : kind == 't' ? '\t' : kind};
    const std::string_view digits = in.rest().substr(0, kind == 'x' ? 2 : kind == 'u' ? 4 : 8);
    std::uint32_t code = 0;
    in.advance(std::from_chars(digits.begin(), digits.end(), code, 16).ptr - digits.begin());
    return characterOfCode(code);
}

std::string takeQuotedYaml(Scanner& in)
{
    const std::size_t start = in.position();
    const char quote = in.peek();
    std::string value;
    for (in.advance(); !in.atEnd();) {
        const char c = in.peek();
        in.advance();
        if (c == quote && !(quote == '\'' && in.take("'")))
            return value;
        value += c == '\\' && quote == '"' ? takeYamlEscape(in) : std::string{c};
        if (c == '\n')
            in.skipSpaces();
    }
    in.failAt(start, "a closing quotation mark is expected after this one");
}

/// The lines that follow, for as long as they are indented like the first.
std::string takeYamlBlock(Scanner& in)
{
    const char joint = in.takeText().starts_with('|') ? '\n' : ' ';
    std::string value;
    for (std::size_t least = 1; !in.atEnd();) {
        Scanner line = in;
        line.advance();
        const std::size_t indent = line.takeWhile(isSpace).size();
        if (indent < least)
            break;
        least = value.empty() ? indent : least;
        value.append(line.takeText()).push_back(joint);
        in = line;
    }
    return std::string(trimmed(value));
}

} // namespace

std::string takeYamlValue(Scanner& in, std::string_view stops)
{
    in.skipSpaces();
    if (isOneOf(in.peek(), "\"'"))
        return takeQuotedYaml(in);
    if (isOneOf(in.peek(), "|>"))
        return takeYamlBlock(in);
    const std::string_view plain = in.takeText(stops);
    return std::string(trimmed(plain.substr(0, stops.empty() ? plain.find(" #") : plain.size())));
}

std::string yamlValueOf(std::string_view text)
{
    const auto isPlain = [](char c) { return isAsciiWord(c) || isOneOf(c, " .,-/()?!'&+"); };
    const auto isWord = [&](std::string_view word) { return equalIgnoringCase(text, word); };
    if (std::ranges::all_of(text, isPlain) && !text.empty() && isAsciiWord(text.front()) && !isDigit(text.front()) &&
        !text.ends_with(' ') && std::ranges::none_of(std::array{"true", "false", "null"}, isWord))
        return std::string(text);
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n')
            quoted += {'\\', c == '\n' ? 'n' : c};
        else if (static_cast<unsigned char>(c) < ' ' || c == 0x7f || (c == '%' && quoted.ends_with(c)))
            quoted += {'\\', 'x', hexDigits[c >> 4], hexDigits[c & 15]};
        else
            quoted += c;
    }
    return quoted + '"';
}

std::vector<YamlField> takeYamlFields(Scanner& in)
{
    std::vector<YamlField> fields;
    for (in.skipBlank(); !in.take("}"); in.skipBlank()) {
        const auto quoted = in.takeQuoted();
        const std::string_view key = quoted ? *quoted : in.takeWhile([](char c) { return isWordByte(c) || c == '-'; });
        if (key.empty())
            in.failExpecting("a property or \"}\"");
        in.expect(":");
        in.skipSpaces();
        const std::size_t position = in.position();
        fields.push_back({key, takeYamlValue(in, ",}"), position});
        in.skipBlank();
        in.take(",");
    }
    return fields;
}

} // namespace nearside::mermaid
