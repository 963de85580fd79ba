#pragma once

#include "core/geometry/line.h"

#include <vector>

namespace nearside {

/// Finds room for names beside the corners of a line drawing, one name after another.
class NameLayout {
public:
    /// The farthest that a name's box is ever put from its corner, in gaps.
    static constexpr int mostGaps = 16;

    /// `gap` is the room that a name leaves to its corner. It keeps most of that from everything else.
    NameLayout(std::vector<Line> lines, double gap) : lines_(std::move(lines)), gap_(gap) {}

    /// A box of that size in the nearest clear place, and there as close to `direction` as it can be.
    /// It also keeps off `likely`, lines that may yet be drawn, if that does not take it far.
    Rect place(Point corner, Vector direction, Vector size, std::span<const Line> likely);

private:
    [[nodiscard]] bool isClear(const Rect& box, std::span<const Line> lines) const;

    std::vector<Line> lines_;
    std::vector<Rect> placed_;
    double gap_;
};

/// The unit vector in the middle of the widest angle that is free of `spokes`, which are in degrees.
[[nodiscard]] Vector widestOpening(std::vector<double> spokes);

} // namespace nearside
