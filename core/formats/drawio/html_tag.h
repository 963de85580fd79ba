#pragma once

#include <map>
#include <string>

namespace nearside::drawio {

struct HtmlTag {
    std::string name;                                           ///< In lower case.
    std::map<std::string, std::string, std::less<>> properties; ///< Its attributes, and then its inline CSS.

    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    /// True if its name is among `names`, each of which has a space on both sides.
    [[nodiscard]] bool isOneOf(std::string_view names) const;
};

/// Takes the characters before any of `stops` off the front of `text`.
std::string_view takeWord(std::string_view& text, std::string_view stops);

/// `html` starts at the tag's name, and is left after its closing bracket.
HtmlTag takeTag(std::string_view& html);

[[nodiscard]] std::string withEntitiesResolved(std::string_view text);

} // namespace nearside::drawio
