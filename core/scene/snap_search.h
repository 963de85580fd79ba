#pragma once

#include "core/scene/attachment.h"
#include "core/scene/pick.h"
#include "core/scene/snap.h"

namespace nearside {

/// Gathers the places that elements offer near the pointer, and keeps the best. It also notes the edges there.
class SnapSearch {
public:
    /// A part of an element's outline that passes within reach.
    struct Edge {
        Segment segment;
        const Element* owner = nullptr;
        std::function<Glue(Point)> glueAt; ///< For a point on it.
    };

    SnapSearch(const Scene& scene, Point point, const SnapOptions& options)
        : scene_(scene), point_(point), options_(options), best_{point}
    {}

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] Point point() const { return point_; }
    [[nodiscard]] const SnapOptions& options() const { return options_; }
    [[nodiscard]] const Snap& best() const { return best_; }
    [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
    /// The edges but for those of solids, whose angles on the page are not the true ones.
    [[nodiscard]] std::vector<Segment> edgesWithTrueAngles() const;

    /// It is taken if it is within reach, lies on what the point is held to, and is better than the best so far.
    void offer(SnapKind kind, Point place, std::optional<Glue> glue = {});
    /// Offers an element's ports, and its outline or for a connector its inside.
    void offerFramed(Slot slot, bool onEdgeOrLabel);
    /// Offers the crossings of edges that have different owners.
    void offerCrossings();

    /// It is noted if it is within reach.
    void noteEdge(Edge edge);
    /// The same for each part of an element's outline.
    void noteEdgesOf(Slot slot);
    void noteLine(const Element& line) { lines_.push_back(&line); }
    /// True if a line that was noted is not glued to `shape`, which is then only what lies behind that line.
    [[nodiscard]] bool isUnderALine(const Element& shape) const;

private:
    void offerCrossing(Point place);

    const Scene& scene_;
    Point point_;
    const SnapOptions& options_;
    Snap best_;
    std::vector<Edge> edges_;
    std::vector<const Element*> lines_;
};

} // namespace nearside
