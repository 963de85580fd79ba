#pragma once

#include "core/geometry/line.h"

#include <span>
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
    /// Takes `box` if it is clear, and says whether it was.
    bool placeIfClear(const Rect& box);
    /// Takes the first of `boxes` that is clear, or else is at least clear of names, or else the very first. Returns
    /// its index.
    std::size_t placeInOneOf(std::span<const Rect> boxes);
    /// Later names keep off `box`.
    void reserve(const Rect& box) { placed_.push_back(box); }

private:
    [[nodiscard]] std::vector<Line> linesIn(const Rect& region) const;
    [[nodiscard]] bool isClear(const Rect& box, std::span<const Line> lines) const;

    std::vector<Line> lines_;
    std::vector<Rect> placed_;
    double gap_;
};

/// The unit vector in the middle of the widest angle that is free of `spokes`, which are in degrees.
/// An angle that faces the way of `liked` counts as wider by up to its length.
[[nodiscard]] Vector widestOpening(std::vector<double> spokes, Vector liked = {});

} // namespace nearside
