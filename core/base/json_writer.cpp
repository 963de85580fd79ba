#include "core/base/json_writer.h"

#include "core/base/error.h"
#include "core/base/number.h"

#include <cmath>

namespace nearside {
namespace {

bool needsEscape(char byte)
{
    return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\';
}

void appendEscape(std::string& text, char byte)
{
    constexpr std::string_view special = "\"\\\n\r\t";
    constexpr std::string_view letters = "\"\\nrt";
    constexpr std::string_view digits = "0123456789abcdef";
    if (const auto found = special.find(byte); found != std::string_view::npos)
        text += {'\\', letters[found]};
    else
        text += {'\\', 'u', '0', '0', digits[byte >> 4], digits[byte & 0xf]};
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name)
{
    value(name);
    text_ += ':';
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::value(double number)
{
    if (!std::isfinite(number))
        throw Error{"a number is not finite, and cannot be written"};
    separate();
    appendNumber(text_, number);
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text)
{
    separate();
    text_ += '"';
    while (!text.empty()) {
        const std::size_t plain = std::ranges::find_if(text, needsEscape) - text.begin();
        text_ += text.substr(0, plain);
        if (plain == text.size())
            break;
        appendEscape(text_, text[plain]);
        text.remove_prefix(plain + 1);
    }
    text_ += '"';
    return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json)
{
    if (!json.empty()) {
        separate();
        text_ += json;
    }
    return *this;
}

JsonWriter& JsonWriter::spaceBeforeValue(std::string_view space)
{
    separate();
    needsComma_ = false;
    return spaceBeforeEnd(space);
}

JsonWriter& JsonWriter::spaceBeforeEnd(std::string_view space)
{
    text_ += space;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket)
{
    separate();
    text_ += bracket;
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket)
{
    text_ += bracket;
    needsComma_ = true;
    return *this;
}

void JsonWriter::separate()
{
    if (needsComma_)
        text_ += ',';
    needsComma_ = true;
}

} // namespace nearside
