#include "core/solid/point_cloud.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace nearside {
namespace {

/// The point with the highest score.
Point3 extreme(std::span<const Point3> points, auto score)
{
    Point3 best = points.front();
    double most = score(best);
    for (const Point3 point : points)
        if (const double value = score(point); value > most) {
            best = point;
            most = value;
        }
    return best;
}

std::array<Point3, 2> farApart(std::span<const Point3> points)
{
    const Point3 one = extreme(points, [&](Point3 point) { return point.distanceTo(points.front()); });
    return {one, extreme(points, [&](Point3 point) { return point.distanceTo(one); })};
}

/// Finds the points near a place in constant time. Each bucket is a list that is linked through `next_`.
class PointGrid {
public:
    PointGrid(std::span<const Point3> points, double radius)
        : points_(points), radius_(radius), heads_(std::bit_ceil(2 * points.size()), -1), next_(points.size())
    {}

    void add(int index) { next_[index] = std::exchange(heads_[bucketOf(cellOf(points_[index]))], index); }

    [[nodiscard]] bool hasPointNear(Point3 point) const
    {
        const Cell first = cellOf(point - Vector3{1, 1, 1} * radius_);
        const Cell last = cellOf(point + Vector3{1, 1, 1} * radius_);
        for (auto x = first[0]; x <= last[0]; ++x)
            for (auto y = first[1]; y <= last[1]; ++y)
                for (auto z = first[2]; z <= last[2]; ++z)
                    for (int other = heads_[bucketOf({x, y, z})]; other >= 0; other = next_[other])
                        if (points_[other].distanceTo(point) <= radius_)
                            return true;
        return false;
    }

private:
    using Cell = std::array<std::int64_t, 3>;

    /// Cells are wide enough that most searches look in only one.
    [[nodiscard]] Cell cellOf(Point3 point) const
    {
        const Vector3 scaled = (point - points_.front()) / (8 * radius_);
        return {std::llround(scaled.x), std::llround(scaled.y), std::llround(scaled.z)};
    }

    [[nodiscard]] std::size_t bucketOf(const Cell& cell) const
    {
        std::uint64_t hash = 0;
        for (const std::int64_t coordinate : cell)
            hash = std::rotl((hash ^ static_cast<std::uint64_t>(coordinate)) * 0x9e3779b97f4a7c15, 32);
        return hash & (heads_.size() - 1);
    }

    std::span<const Point3> points_;
    double radius_;
    std::vector<int> heads_;
    std::vector<int> next_;
};

} // namespace

double spanOf(std::span<const Point3> points)
{
    const auto [one, other] = farApart(points);
    return one.distanceTo(other);
}

void requireVolume(std::span<const Point3> points, double margin)
{
    const auto ends = farApart(points);
    const Vector3 along = (ends[1] - ends[0]).unit();
    const auto aside = [&](Point3 point) { return along.cross(point - ends[0]); };
    const Vector3 normal = aside(extreme(points, [&](Point3 point) { return aside(point).length(); }));
    if (normal.length() <= margin)
        throw Error{"the points all lie on one line, so they make no solid"};
    const Vector3 up = normal.unit();
    if (std::ranges::all_of(points, [&](Point3 point) { return std::abs(up.dot(point - ends[0])) <= margin; }))
        throw Error{"the points are flat: they all lie in one plane, so they make no solid"};
}

std::vector<int> distinctAmong(std::span<const Point3> points, double radius)
{
    PointGrid grid(points, radius);
    std::vector<int> kept;
    for (int index = 0; index < std::ssize(points); ++index)
        if (!grid.hasPointNear(points[index])) {
            grid.add(index);
            kept.push_back(index);
        }
    return kept;
}

} // namespace nearside
