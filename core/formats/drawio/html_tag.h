#pragma once

#include <map>
#include <string>
#include <vector>

namespace nearside::drawio {

struct HtmlTag {
    std::string name;                                           ///< In lower case.
    std::map<std::string, std::string, std::less<>> properties; ///< Its attributes, and then its inline CSS.

    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return properties.contains(key); }
    /// One side of a property such as "margin", whether the side is given by itself or with the others.
    [[nodiscard]] std::string_view side(std::string_view property, std::string_view which) const;
    [[nodiscard]] bool hasClass(std::string_view wanted) const;
    /// True if it stands on lines of its own.
    [[nodiscard]] bool isBlock() const;
    /// True if its name is among `names`, each of which has a space on both sides.
    [[nodiscard]] bool isOneOf(std::string_view names) const;
};

/// Takes the characters before any of `stops` off the front of `text`.
std::string_view takeWord(std::string_view& text, std::string_view stops);

/// The parts of `text` between spaces and commas.
[[nodiscard]] std::vector<std::string_view> wordsOf(std::string_view text);

/// `html` starts at the tag's name, and is left after its closing bracket.
HtmlTag takeTag(std::string_view& html);

[[nodiscard]] std::string withEntitiesResolved(std::string_view text);

} // namespace nearside::drawio
