#include "core/base/error.h"

#include "core/base/utf8.h"

#include <algorithm>

namespace nearside {

Error Error::at(std::size_t line, std::size_t column, std::string_view cause)
{
    return Error{"line " + std::to_string(line) + ", column " + std::to_string(column) + ": " + std::string(cause)};
}

Error Error::atOffset(std::string_view text, std::size_t offset, std::string_view cause)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view lastLine = before.substr(before.rfind('\n') + 1);
    return at(std::ranges::count(before, '\n') + 1, characterCount(lastLine) + 1, cause);
}

std::string inQuotes(std::string_view text)
{
    const std::string_view shown = firstCharacters(text, 40);
    std::string result = '"' + std::string(shown) + (shown.size() < text.size() ? "…\"" : "\"");
    std::ranges::replace_if(result, [](unsigned char byte) { return byte < ' '; }, ' ');
    return result;
}

} // namespace nearside
