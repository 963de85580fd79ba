#pragma once

#include "core/formats/drawio/cell_style.h"

#include <optional>

namespace nearside::drawio {

/// How draw.io gives the length that is our `inset`.
struct SizeRule {
    enum class Unit : std::uint8_t { Pixels, Widths, Heights };

    double usual = 0; ///< Zero if it has no such length.
    Unit unit = Unit::Pixels;
    std::string_view key = "size";

    [[nodiscard]] double pixelsPerUnit(Vector size) const
    {
        return unit == Unit::Pixels ? 1 : unit == Unit::Widths ? size.x : size.y;
    }
};

/// A shape of draw.io's that our catalogue has too.
struct Counterpart {
    std::string_view theirs;
    std::string_view ours;
    SizeRule size;
    int quarterTurns = 0;       ///< That make ours lie as theirs does.
    bool mirrored = false;      ///< Left to right, before any turn.
    std::string_view perimeter; ///< What draw.io ends lines on, if that is not the box.
};

/// Null if there is none.
[[nodiscard]] const Counterpart* counterpartOfTheirs(std::string_view name);
/// Null unless draw.io has a shape built in that looks the same.
[[nodiscard]] const Counterpart* counterpartOfOurs(std::string_view name);

/// The clockwise quarter turns that a style's `direction` makes.
[[nodiscard]] int directionOf(const CellStyle& style);
[[nodiscard]] std::string_view nameOfDirection(int quarterTurns);

} // namespace nearside::drawio
