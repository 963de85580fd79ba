#include "app/printable.h"

#include <QString>

#include <algorithm>
#include <bit>

namespace nearside {
namespace {

/// Controls, and the characters that reorder the text after them or break its line.
bool steersTerminal(char32_t code)
{
    return (code < ' ' && code != '\n') || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

} // namespace

std::string printable(std::string_view text)
{
    const auto isPlain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; };
    std::string result;
    for (;;) {
        const std::size_t plain = std::ranges::find_if_not(text, isPlain) - text.begin();
        result += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty())
            return result;
        // A file's name need not be UTF-8. A terminal may then take each byte for a character.
        const auto first = static_cast<unsigned char>(text.front());
        std::string_view character = text.substr(0, std::clamp(std::countl_one(first), 1, 4));
        if (!QUtf8StringView(character).isValidUtf8())
            character = text.substr(0, 1);
        char32_t code = character.size() == 1 ? first : first & (0x7fU >> character.size());
        for (const char byte : character.substr(1))
            code = code << 6 | (byte & 0x3f);
        if (steersTerminal(code))
            result += QString::asprintf("\\u%04x", static_cast<unsigned>(code)).toStdString();
        else
            result += character;
        text.remove_prefix(character.size());
    }
}

std::string onOneLine(std::string_view text)
{
    return QByteArrayView(text).toByteArray().replace('\n', "\\n").toStdString();
}

std::streamsize PrintableStream::xsputn(const char* bytes, std::streamsize count)
{
    const std::string safe = printable({bytes, static_cast<std::size_t>(count)});
    return destination_->sputn(safe.data(), std::ssize(safe)) == std::ssize(safe) ? count : 0;
}

int PrintableStream::overflow(int byte)
{
    const char character = traits_type::to_char_type(byte);
    return byte == traits_type::eof() || xsputn(&character, 1) == 1 ? traits_type::not_eof(byte) : traits_type::eof();
}

} // namespace nearside
