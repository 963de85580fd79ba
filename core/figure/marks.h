#pragma once

#include "core/figure/constructed_paths.h"

// The marks of angles, of equal lengths and of parallels, and braces. All are on the page.
namespace nearside {

/// The sorts that `markOf` draws.
inline constexpr plane::Sorts markSorts{plane::Sort::Ticks, plane::Sort::Arrows, plane::Sort::Brace};

/// How far a brace's tip is from what it spans.
inline constexpr double braceHeight = 14;

[[nodiscard]] Path markOf(const Existing& construction);

/// The middle of a segment or an arc, with the direction there. Nothing for any other value.
[[nodiscard]] std::optional<Station> middleOf(const Existing& construction);

/// One to three arcs between an angle's arms, or a square if it is a right angle.
struct AngleMark {
    Arc outermost;
    int count = 1;
    double spacing = 0;

    /// Nothing unless it is an angle that was measured somewhere.
    [[nodiscard]] static std::optional<AngleMark> of(const Existing& construction);

    [[nodiscard]] bool isSquare() const;
    [[nodiscard]] Path arcs() const;
    /// What they enclose.
    [[nodiscard]] Path wedge() const;

private:
    [[nodiscard]] Path border() const;
};

} // namespace nearside
