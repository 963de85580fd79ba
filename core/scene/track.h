#pragma once

#include "core/geometry/polyline.h"
#include "core/geometry/rect.h"

namespace nearside {

/// A polyline that is measured and indexed once, so that each of many questions about it needs no walk along it.
class Track {
public:
    /// It needs one point or more.
    explicit Track(Polyline points);

    [[nodiscard]] const Polyline& points() const { return points_; }
    [[nodiscard]] const Rect& bounds() const { return bounds_.front(); }
    [[nodiscard]] Line segment(std::size_t index) const { return {points_[index], points_[index + 1]}; }

    /// The same as `stationAt`, to the last bit.
    [[nodiscard]] Station at(double fraction) const;
    /// The same as `nearestStation`.
    [[nodiscard]] Station nearest(Point point) const;
    /// The place at `t` of one segment.
    [[nodiscard]] Station on(std::size_t index, double t) const;
    /// In order, the segments that may come within `reach` of `line`. There may be others among them.
    [[nodiscard]] std::vector<Line> segmentsNear(const Line& line, double reach) const;

private:
    /// The segments from `first` up to `last`. Each long stretch is halved, which makes a tree.
    struct Stretch {
        std::size_t node; ///< Its index in `bounds_`.
        std::size_t first;
        std::size_t last;

        [[nodiscard]] bool isShort() const { return last - first <= 16; }
        [[nodiscard]] std::array<Stretch, 2> halves() const;
    };

    [[nodiscard]] Stretch whole() const { return {0, 0, points_.size() - 1}; }
    Rect addBounds(const Stretch& stretch);
    void collectNear(const Stretch& stretch, const Line& line, double reach, std::vector<Line>& found) const;
    /// `best` is the distance and the index of the nearest segment so far.
    void seekNearest(const Stretch& stretch, Point point, std::pair<double, std::size_t>& best) const;

    Polyline points_;
    std::vector<double> lengths_; ///< From the start to each point.
    std::vector<Rect> bounds_;    ///< Of each stretch.
};

} // namespace nearside
