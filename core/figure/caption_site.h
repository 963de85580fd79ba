#pragma once

#include "core/figure/constructed_paths.h"

namespace nearside {

/// The place on the page that a construction's caption belongs to, and the seats that it may take there.
/// A seat is the way from `anchor` to the caption's middle.
struct CaptionSite {
    /// Those with less choice come first, and are seated first.
    enum class Form : std::uint8_t {
        Words,   ///< The foot of its first line starts at the anchor.
        Fixed,   ///< It has one seat, along `way`.
        InAngle, ///< Between the arms.
        Around,  ///< Anywhere round a point.
        Outside, ///< On the side of a curve or a brace that `way` points to.
        Beside,  ///< On either side of a line.
        Inside,  ///< On the anchor, or else near it.
    };

    Form form = Form::Fixed;
    Point anchor;
    Vector way{0, -1};    ///< Of length 1, towards the best seat.
    double clearance = 0; ///< Between the anchor and the caption's ink there.
    double em = 0;        ///< The size of its font.
    double halfAngle = 0; ///< In degrees, for one in an angle.

    [[nodiscard]] static CaptionSite of(const Existing& construction);

    /// For a caption whose ink is of that size.
    [[nodiscard]] Vector bestSeat(Vector size) const;
    /// All of them, from the best to the worst.
    [[nodiscard]] std::vector<Vector> seats(Vector size) const;
    /// No seat is further from the anchor, whatever `way` is.
    [[nodiscard]] double range(Vector size) const;
};

} // namespace nearside
