#pragma once

#include "core/figure/figure.h"

// What each fill and stroke of a figure becomes in black and white, as far as the figure alone can tell.
namespace nearside {

enum class Coat : std::uint8_t {
    None,
    White,
    Hatched, ///< On white, if its colour hides what is behind it.
    Black,
    Ink, ///< A line, a dot or an arrowhead: black, unless what it lies on says otherwise.
};

struct CoatedPath {
    PaintedPath painted; ///< In its own colours, faded by the element's opacity.
    Coat fill = Coat::None;
    Coat stroke = Coat::None;
    bool needsOutline = false; ///< Without its colour, nothing but a stroke would show where the fill ends.
};

/// A stroke this wide is an area too: text can lie on it, and it can be hatched.
inline constexpr double broadStrokeWidth = 6;

/// The figure's paths, and then the backgrounds and highlights of its texts. `paper` is opaque.
[[nodiscard]] std::vector<CoatedPath> coatedPathsOf(const Element& element, const Figure& figure, Color paper);

/// From 0 for a colour that does not show on the opaque `ground`, to 1 for black on white.
[[nodiscard]] double contrastOn(Color ground, Color color);

/// True if it shows too little to be meant to.
[[nodiscard]] inline bool blendsInto(Color ground, Color color)
{
    return contrastOn(ground, color) < 0.05;
}

[[nodiscard]] constexpr bool hidesWhatIsBehind(Color color)
{
    return color.alpha >= 230;
}

} // namespace nearside
