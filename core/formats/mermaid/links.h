#pragma once

#include "core/formats/mermaid/scanner.h"

// The links of a flowchart, such as `-->`, `o-.-o` and `== text ==>`.
namespace nearside::mermaid {

enum class LinkStroke : std::uint8_t { Plain, Thick, Dotted, Invisible };

inline constexpr int longestLink = 10;

struct Link {
    LinkStroke stroke = LinkStroke::Plain;
    Arrowhead start = Arrowhead::None; ///< Each is none, an arrow, a circle or a cross.
    Arrowhead end = Arrowhead::None;
    int length = 1; ///< In ranks.
    std::string text;

    /// The nearest to how a line looks.
    [[nodiscard]] static Link like(const Style& style);
    /// With no label.
    [[nodiscard]] Element element() const;
    /// Without the text.
    [[nodiscard]] std::string arrow() const;
};

/// Takes a link with its text, if one starts here.
[[nodiscard]] std::optional<Link> takeLink(Scanner& in);

} // namespace nearside::mermaid
