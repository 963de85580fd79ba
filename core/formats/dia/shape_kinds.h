#pragma once

#include <optional>
#include <string_view>

namespace nearside::dia {

/// How one of Dia's types is drawn here.
struct Likeness {
    std::string_view shape = "rectangle"; ///< In our catalogue.
    int quarterTurns = 0;
    std::string_view body;  ///< SVG path data in fractions of the frame, in place of the catalogue's outline.
    std::string_view lines; ///< The same, but not filled.
};

[[nodiscard]] std::optional<Likeness> likenessOf(std::string_view type);

} // namespace nearside::dia
