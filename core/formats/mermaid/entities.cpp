#include "core/formats/mermaid/entities.h"

#include "core/base/utf8.h"
#include "core/formats/jsoncanvas/inline_html.h"
#include "core/tex/characters.h"

#include <QList>
#include <QString>

#include <charconv>

namespace nearside::mermaid {

std::string characterOfCode(std::uint32_t code)
{
    const bool isCharacter = code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code);
    return tex::utf8Of(isCharacter ? code : 0xfffd);
}

std::optional<std::string> characterNamed(std::string_view name)
{
    const bool isHex = name.starts_with('x') || name.starts_with('X');
    const std::string_view digits = name.substr(isHex ? 1 : 0);
    std::uint32_t code = 0;
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), code, isHex ? 16 : 10);
    if (fault == std::errc{} && end == digits.end())
        return characterOfCode(code);
    if (name.find('_') != std::string_view::npos)
        return std::nullopt;
    const std::string entity = '&' + std::string(name) + ';';
    std::string meant = jsoncanvas::characterOf(entity);
    return meant == entity ? std::nullopt : std::optional(std::move(meant));
}

std::string entityFor(std::string_view character)
{
    constexpr auto named = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"\"", "#quot;"}, {"<", "#lt;"}, {">", "#gt;"}, {"&", "#amp;"}, {"\u00a0", "#nbsp;"}});
    for (const auto& [meant, entity] : named)
        if (meant == character)
            return std::string(entity);
    const QList<uint> codes = QString::fromUtf8(' ' + std::string(character)).toUcs4();
    return '#' + std::to_string(codes.back()) + ';';
}

bool isWithinDirection(std::string_view before, std::string_view after)
{
    constexpr std::string_view word = "direction";
    const auto follows = [&](std::string_view way) { return equalIgnoringCase(after.substr(0, 2), way); };
    return before.size() >= word.size() && equalIgnoringCase(before.substr(before.size() - word.size()), word) &&
           std::ranges::any_of(std::array{"TB", "TD", "BT", "LR", "RL"}, follows);
}

} // namespace nearside::mermaid
