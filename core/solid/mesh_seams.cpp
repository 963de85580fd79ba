#include "core/solid/mesh_seams.h"

#include "core/solid/box_tree.h"

#include <numeric>
#include <set>

namespace nearside {
namespace {

/// The edges that have only one polygon, and their ends.
class LooseEdges {
public:
    LooseEdges(const MeshSurface& surface, double margin) : points_(surface.points), margin_(margin), tree_({})
    {
        for (const MeshSurface::Edge& edge : surface.edges)
            if (edge.uses == 1) {
                edges_.emplace_back(edge.from, edge.to);
                ends_.insert(ends_.end(), {edge.from, edge.to});
            }
        std::ranges::sort(ends_);
        ends_.erase(std::unique(ends_.begin(), ends_.end()), ends_.end());
        std::vector<BoxTree::Box> boxes(ends_.size());
        std::ranges::transform(ends_, boxes.begin(),
                               [&](int end) { return BoxTree::Box::around(points_.subspan(end, 1), margin); });
        tree_ = BoxTree(std::move(boxes));
    }

    [[nodiscard]] const std::vector<int>& ends() const { return ends_; }
    [[nodiscard]] bool has(int one, int other) const
    {
        return std::ranges::binary_search(edges_, std::pair<int, int>(std::minmax(one, other)));
    }

    /// The ends within the margin of the segment, in order along it.
    [[nodiscard]] std::vector<int> endsOn(const Segment3& segment) const
    {
        std::vector<int> found;
        for (const int place : tree_.boxesOn(segment))
            if (segment.distanceTo(points_[ends_[place]]) <= margin_)
                found.push_back(ends_[place]);
        std::ranges::sort(found, {}, [&](int end) { return segment.fractionNearest(points_[end]); });
        return found;
    }

private:
    std::span<const Point3> points_;
    double margin_;
    std::vector<std::pair<int, int>> edges_; ///< Sorted, as the surface's are.
    std::vector<int> ends_;
    BoxTree tree_;
};

MeshSurface withNearCornersJoined(const MeshSurface& surface, double margin)
{
    const LooseEdges loose(surface, margin);
    std::vector joinedTo(surface.points.size(), -1);
    for (const int end : loose.ends())
        if (joinedTo[end] < 0)
            for (const int near : loose.endsOn({surface.points[end], surface.points[end]}))
                joinedTo[near] = joinedTo[near] < 0 ? end : joinedTo[near];
    std::vector<Loop> loops = surface.polygons;
    for (Loop& loop : loops)
        for (int& corner : loop)
            corner = joinedTo[corner] < 0 ? corner : joinedTo[corner];
    return {surface.points, std::move(loops)};
}

MeshSurface withSidesSplit(const MeshSurface& surface, double margin)
{
    const LooseEdges loose(surface, margin);
    std::vector<Loop> loops;
    for (const Loop& polygon : surface.polygons) {
        std::set<int> corners(polygon.begin(), polygon.end());
        Loop& loop = loops.emplace_back();
        for (int from = polygon.back(); const int to : polygon) {
            if (loose.has(from, to))
                std::ranges::copy_if(loose.endsOn({surface.points[from], surface.points[to]}), std::back_inserter(loop),
                                     [&](int end) { return corners.insert(end).second; });
            loop.push_back(to);
            from = to;
        }
    }
    return {surface.points, std::move(loops)};
}

} // namespace

std::vector<int> firstOfEqualPoints(std::span<const Point3> points)
{
    std::vector<int> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return points[index]; });
    std::vector<int> first(points.size());
    for (std::size_t i = 0; i < order.size(); ++i)
        first[order[i]] = i > 0 && points[order[i]] == points[order[i - 1]] ? first[order[i - 1]] : order[i];
    return first;
}

MeshSurface stitched(const MeshSurface& surface, double margin)
{
    return withSidesSplit(withNearCornersJoined(surface, margin), margin);
}

} // namespace nearside
