#include "core/formats/foreign/json_glance.h"

#include "core/base/utf8.h"

namespace nearside {
namespace {

/// No format that we read has nearly so many at its top.
constexpr std::size_t mostFields = 256;

/// What stands between the quote that `text` starts with and the one that closes it.
std::string_view quotedStart(std::string_view text)
{
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"')
        end += text[end] == '\\' ? 2 : 1;
    return text.substr(1, end - 1);
}

} // namespace

JsonGlance::JsonGlance(std::string_view text)
{
    text = trimmed(withoutByteOrderMark(text));
    if (!text.starts_with('{'))
        return;
    std::string_view lastString;
    std::size_t depth = 1;
    for (std::size_t i = 1; i < text.size() && depth > 0 && fields_.size() < mostFields; ++i) {
        if (text[i] == '"') {
            lastString = quotedStart(text.substr(i));
            i += lastString.size() + 1;
        } else if (text[i] == '{' || text[i] == '[') {
            ++depth;
        } else if (text[i] == '}' || text[i] == ']') {
            --depth;
        } else if (text[i] == ':' && depth == 1) {
            const std::string_view rest = trimmed(text.substr(i + 1));
            if (lastString == "pages" || lastString == "startPoint" ||
                (lastString == "format" && rest.starts_with("\"nearside\""))) {
                fields_.clear();
                return;
            }
            fields_.push_back({lastString, rest});
        }
    }
}

std::string_view JsonGlance::from(std::string_view key) const
{
    const auto field = std::ranges::find(fields_, key, &Field::key);
    return field == fields_.end() ? std::string_view{} : field->rest;
}

std::string_view JsonGlance::string(std::string_view key) const
{
    const std::string_view rest = from(key);
    return rest.starts_with('"') ? quotedStart(rest) : std::string_view{};
}

std::vector<JsonGlance> JsonGlance::firstObjectsIn(std::string_view key) const
{
    constexpr std::size_t mostObjects = 16;
    const std::string_view list = from(key);
    std::vector<JsonGlance> objects;
    std::size_t depth = list.starts_with('[') ? 1 : 0;
    for (std::size_t i = 1; i < list.size() && depth > 0 && objects.size() < mostObjects; ++i) {
        if (list[i] == '{' && depth == 1)
            objects.emplace_back(list.substr(i));
        if (list[i] == '"')
            i += quotedStart(list.substr(i)).size() + 1;
        else if (list[i] == '{' || list[i] == '[')
            ++depth;
        else if (list[i] == '}' || list[i] == ']')
            --depth;
    }
    return objects;
}

} // namespace nearside
