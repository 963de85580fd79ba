#pragma once

#include "core/scene/pick.h"
#include "core/scene/snap.h"

namespace nearside {

/// Gathers the places that elements offer near the pointer, and keeps the best.
class SnapSearch {
public:
    /// Enough that a glued end is drawn where it was dropped, and few enough to read in a diff.
    static constexpr int fractionDecimals = 6;

    SnapSearch(const Scene& scene, Point point, const SnapOptions& options)
        : scene_(scene), point_(point), options_(options), best_{point}
    {}

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] Point point() const { return point_; }
    [[nodiscard]] const SnapOptions& options() const { return options_; }
    [[nodiscard]] const Snap& best() const { return best_; }

    /// It is taken if it is within reach, and better than the best so far.
    void offer(SnapKind kind, Point place, std::optional<Glue> glue = {});
    /// Offers the point of `track` that is nearest to the pointer, and notes its segments.
    void offerAnywhereAlong(const Polyline& track, const Element& owner);
    /// Offers an element's ports, and its outline or for a connector its inside.
    void offerFramed(const Element& element, bool onEdgeOrLabel);

    /// Segments that have different owners may cross.
    void noteSegments(std::span<const Point> polyline, const Element& owner);
    /// Offers the crossings of all the segments that were noted.
    void offerCrossings();

    void noteLine(const Element& line) { lines_.push_back(&line); }
    /// True if a line that was noted is not glued to `shape`, which is then only what lies behind that line.
    [[nodiscard]] bool isUnderALine(const Element& shape) const;

private:
    struct Segment {
        Line line;
        const Element* owner;
    };

    void offerCrossing(Point place);

    const Scene& scene_;
    Point point_;
    const SnapOptions& options_;
    Snap best_;
    std::vector<Segment> segments_;
    std::vector<const Element*> lines_;
};

} // namespace nearside
