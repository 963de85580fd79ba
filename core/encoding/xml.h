#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nearside {

struct XmlAttribute {
    std::string name; ///< With its prefix, if it has one.
    std::string value;
};

/// An element of an XML file, with all that is within it. Strings are UTF-8.
struct XmlNode {
    std::string name; ///< Without its prefix.
    std::vector<XmlAttribute> attributes;
    std::string text; ///< All the characters that lie directly within it, spaces included.
    std::vector<XmlNode> children;
    std::size_t line = 0; ///< Where its start tag ends.
    std::size_t column = 0;

    [[nodiscard]] std::optional<std::string_view> attribute(std::string_view key) const;
    /// The attribute as a number, or `fallback` if it is absent or empty. Fails unless it is finite and within ±1e9.
    [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
    /// The first child of that name, or null.
    [[nodiscard]] const XmlNode* child(std::string_view childName) const;

    /// Throws an `Error` that gives this element's line and column.
    [[noreturn]] void fail(std::string_view cause) const;
};

/// The root element. Throws an `Error` with line and column for a fault, a declared entity, or too deep a nesting.
/// It reports the first half of the caller's progress.
[[nodiscard]] XmlNode parseXml(std::string_view bytes);

/// The root element's name without its prefix, or nothing if this is no XML. It looks only at the first bytes, so it
/// is quick, and answers for a damaged file too.
[[nodiscard]] std::string xmlRootName(std::string_view bytes);

} // namespace nearside
