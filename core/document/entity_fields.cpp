#include "core/document/entity_fields.h"

#include "core/base/names.h"
#include "core/base/utf8.h"

#include <algorithm>
#include <vector>

namespace nearside {
namespace {

struct KeySpelling {
    std::string_view words;
    std::string_view key;
};

constexpr auto keySpellings = std::to_array<KeySpelling>(
    {{"PK", "PK"}, {"FK", "FK"}, {"UK", "UK"}, {"primary key", "PK"}, {"foreign key", "FK"}, {"unique", "UK"}});

/// Takes a key from one end of `text`, unless it is all that is left. Empty if there is none.
std::string_view takeKey(std::string_view& text, bool atStart)
{
    constexpr std::string_view separators = " \t,";
    for (const auto& [words, key] : keySpellings) {
        if (text.size() <= words.size())
            continue;
        const std::size_t rest = text.size() - words.size();
        const std::string_view found = atStart ? text.substr(0, words.size()) : text.substr(rest);
        // At the start, "pk" or "unique" is more likely a name.
        const bool matches = atStart ? found == key : equalIgnoringCase(found, words);
        const std::string_view others = atStart ? text.substr(words.size()) : text.substr(0, rest);
        if (!matches || separators.find(atStart ? others.front() : others.back()) == std::string_view::npos ||
            others.find_first_not_of(separators) == std::string_view::npos)
            continue;
        text = atStart ? others.substr(others.find_first_not_of(separators))
                       : others.substr(0, others.find_last_not_of(separators) + 1);
        return key;
    }
    return {};
}

} // namespace

EntityField parseEntityField(std::string_view text)
{
    text = trimmed(text);
    std::vector<std::string_view> keys;
    for (std::string_view key; !(key = takeKey(text, false)).empty();)
        keys.push_back(key);
    std::ranges::reverse(keys);
    for (std::string_view key; !(key = takeKey(text, true)).empty();)
        keys.push_back(key);

    EntityField field;
    for (const std::string_view key : keys)
        if (field.keys.find(key) == std::string::npos)
            field.keys.append(field.keys.empty() ? "" : ", ").append(key);
    const bool isQuoted = text.starts_with('"') && text.find('"', 1) != std::string_view::npos;
    const std::size_t colon = text.substr(0, text.find_first_of("'\"([")).find(": ");
    const std::size_t nameEnd = isQuoted                          ? text.find('"', 1)
                                : colon != std::string_view::npos ? colon
                                                                  : std::min(text.find_first_of(" \t:"), text.size());
    field.name = trimmed(text.substr(0, nameEnd).substr(isQuoted ? 1 : 0));
    text = trimmed(text.substr(nameEnd + (isQuoted ? 1 : 0)));
    field.type = trimmed(text.substr(text.starts_with(':') ? 1 : 0));
    return field;
}

} // namespace nearside
