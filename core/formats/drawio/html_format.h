#pragma once

#include "core/document/label.h"

#include <map>

namespace nearside::drawio {

struct HtmlTag {
    std::string name;                                           ///< In lower case.
    std::map<std::string, std::string, std::less<>> properties; ///< Its attributes, and then its inline CSS.

    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    /// True if its name is among `names`, each of which has a space on both sides.
    [[nodiscard]] bool isOneOf(std::string_view names) const;
};

/// How the text within `tag` looks, given how it looks outside. What equals `style` is left unset.
[[nodiscard]] TextFormat formatWithin(const HtmlTag& tag, TextFormat format, const Style& style);

/// Unsets all in `format` that `style` says already.
void dropRepeats(TextFormat& format, const Style& style);

} // namespace nearside::drawio
