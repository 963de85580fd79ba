#include "core/base/json_syntax.h"

#include "core/base/json_reader.h"

namespace nearside {
namespace {

std::optional<Error> findBadEncoding(std::string_view text)
{
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        return Error::at(1, 1, "the file is in UTF-16; save it as UTF-8");
    if (simdjson::validate_utf8(text))
        return std::nullopt;
    std::size_t offset = 0;
    while (simdjson::validate_utf8(firstCharacters(text.substr(offset), 1)))
        offset += firstCharacters(text.substr(offset), 1).size();
    return Error::atOffset(text, offset, "the text is not UTF-8; save it as UTF-8");
}

/// The offset of the quote that closes the string opened at `offset`, or of whatever cuts it short.
std::size_t endOfString(std::string_view text, std::size_t offset)
{
    for (++offset; offset < text.size(); offset += text[offset] == '\\' ? 2 : 1)
        if (text[offset] == '"' || static_cast<unsigned char>(text[offset]) < ' ')
            break;
    return offset;
}

/// True if `rest` starts with what cannot come after a comma.
bool cannotFollowComma(std::string_view rest)
{
    const std::size_t next = rest.find_first_not_of(" \t\r\n");
    return next != std::string_view::npos && (rest[next] == ']' || rest[next] == '}' || rest[next] == ',');
}

} // namespace

void checkJson(std::string_view text)
{
    JsonValue::parse(text, [](JsonValue top) { top.skip(); });
}

std::optional<Error> findLexicalFault(std::string_view text)
{
    if (auto fault = findBadEncoding(text))
        return fault;
    // Text that opens with no bracket is wrong from its first byte, which the parser reports well. The exception is a
    // file with git's conflict markers.
    if (const auto start = trimmed(text);
        !start.starts_with('{') && !start.starts_with('[') && text.find("<<<<<<<") == std::string_view::npos)
        return std::nullopt;
    std::string closers;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char byte = text[i];
        if (byte == '"') {
            i = endOfString(text, i);
            if (i < text.size() && text[i] != '"')
                return Error::atOffset(text, i, "a string lacks its closing quote, or holds a raw line break or tab");
        } else if (byte == '{' || byte == '[') {
            closers += byte == '{' ? '}' : ']';
            if (std::ssize(closers) > limits::nesting)
                return Error::atOffset(text, i, "the nesting is deeper than " + std::to_string(limits::nesting));
        } else if (byte == '}' || byte == ']') {
            if (!closers.ends_with(byte))
                return Error::atOffset(text, i, std::string("this ").append(1, byte) + " closes nothing that is open");
            closers.pop_back();
            if (const auto rest = trimmed(closers.empty() ? text.substr(i + 1) : ""); !rest.empty())
                return Error::atOffset(text, rest.data() - text.data(), "there is more text after the end of the JSON");
        } else if (byte == ',' && cannotFollowComma(text.substr(i + 1))) {
            return Error::atOffset(text, i, "there is a comma too many");
        } else if (byte == '<' && text.substr(i).starts_with("<<<<<<<")) {
            return Error::atOffset(text, i, "the file holds git's conflict markers; resolve the merge first");
        }
    }
    if (!closers.empty())
        return Error::atOffset(text, text.size(), "the file ends too soon; it may have been cut off");
    return std::nullopt;
}

} // namespace nearside
