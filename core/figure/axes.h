#pragma once

#include "core/figure/figure.h"

// Axes, number lines and intervals, on the page.
namespace nearside {

/// A number or a letter beside an axis.
struct AxisText {
    Label label;
    Rect box; ///< About what its ink covers.
};

/// Where the parts of axes go. However long an axis is, it has no more than some hundreds of ticks.
class AxesLayout {
public:
    AxesLayout(const plane::Axes& axes, const Style& style);

    /// To the tips of their arrows.
    [[nodiscard]] Path lines() const;
    /// With arrowheads and ticks.
    [[nodiscard]] std::vector<PaintedPath> paths() const;
    [[nodiscard]] PaintedPath grid() const;
    /// The numbers, the O and the y, or at least those that meet `wanted` unless that is empty. The x is the caption.
    [[nodiscard]] std::vector<AxisText> texts(const Rect& wanted = {}) const;
    /// It holds those texts and the grid.
    [[nodiscard]] Rect reach() const;
    /// The tip of the level axis.
    [[nodiscard]] Point tip() const { return lineOf(axes_.front()).endPoint; }

private:
    struct Axis {
        Point zero;  ///< Where its 0 is, which may be off its ends.
        Vector unit; ///< From there to its 1.
        double least = 0;
        double most = 0;
        double numberStep = 1;
        double tickStep = 1;

        [[nodiscard]] Point at(double value) const { return zero + unit * value; }
        [[nodiscard]] bool isLevel() const { return std::abs(unit.x) >= std::abs(unit.y); }
        [[nodiscard]] std::vector<double> multiplesOf(double step) const;
    };

    void addAxis(Point zero, Vector unit, double least, double most);
    [[nodiscard]] Line lineOf(const Axis& axis) const;
    [[nodiscard]] AxisText textBeside(Point point, Vector side, Label label) const;
    [[nodiscard]] double tickLength() const { return 2 + style_.width; }

    const Style& style_;
    std::vector<Axis> axes_; ///< A number line has one.
    Rect area_;              ///< What their ranges cover.
    Point crossing_;
    bool crossAtZero_ = false;
};

/// A stretch of a number line, with a dot at an end that belongs to it and a ring at one that does not.
[[nodiscard]] std::vector<PaintedPath> intervalPathsOf(const plane::Interval& interval, const Style& style);

/// The strip above it, in which it is hatched.
[[nodiscard]] Path bandOver(const plane::Interval& interval);
inline constexpr double intervalBandHeight = 9;

} // namespace nearside
