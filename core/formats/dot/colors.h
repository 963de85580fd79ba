#pragma once

#include "core/base/color.h"
#include "core/base/notes.h"

namespace nearside::dot {

/// A colour in any of DOT's forms, or the first of a list. `scheme` is the `colorscheme` attribute. Empty text gives
/// nothing, and so, with a note, does text that is no colour.
[[nodiscard]] std::optional<Color> colorOf(std::string_view text, std::string_view scheme, Notes& notes);

/// Colour `number`, from 1, of a ColorBrewer scheme such as "blues9". The name is in lower case.
[[nodiscard]] std::optional<Color> brewerColor(std::string_view scheme, std::size_t number);

/// A name such as "gray50" or "blues9", parted.
struct NumberedName {
    std::string_view stem;
    std::optional<std::size_t> number;
};
[[nodiscard]] NumberedName partedName(std::string_view name);

} // namespace nearside::dot
