#include "core/solid/hull_faces.h"

#include <algorithm>

namespace nearside {
namespace {

/// Grows one face at a time from a seed triangle. A face stays a disc, so its rim is a single loop.
class FaceGrower {
public:
    FaceGrower(std::span<const Point3> points, std::span<const HullTriangle> triangles, double tolerance)
        : points_(points), triangles_(triangles), tolerance_(tolerance), faceOfTriangle_(triangles.size(), -1),
          lastFaceOfPoint_(points.size(), -1), nextOnRim_(points.size())
    {}

    [[nodiscard]] Vector3 areaVector(int triangle) const
    {
        const auto [a, b, c] = triangles_[triangle].corners;
        return areaVectorOf(std::array{points_[a], points_[b], points_[c]});
    }

    [[nodiscard]] bool isTaken(int triangle) const { return faceOfTriangle_[triangle] >= 0; }

    Loop grow(int seed)
    {
        ++face_;
        members_.clear();
        area_ = {};
        anchor_ = points_[triangles_[seed].corners[0]];
        take(seed);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
        for (std::size_t i = 0; i < members_.size(); ++i)
            for (const int neighbour : triangles_[members_[i]].neighbours)
                if (!isTaken(neighbour) && fits(triangles_[neighbour]))
                    take(neighbour);
        return rim();
    }

private:
    void take(int triangle)
    {
        faceOfTriangle_[triangle] = face_;
        members_.push_back(triangle);
        area_ = area_ + areaVector(triangle);
        for (const int corner : triangles_[triangle].corners)
            lastFaceOfPoint_[corner] = face_;
    }

    [[nodiscard]] bool fits(const HullTriangle& triangle) const
    {
        if (triangle.normal.dot(area_) <= 0)
            return false;
        const auto fresh =
            std::ranges::find_if(triangle.corners, [this](int corner) { return lastFaceOfPoint_[corner] != face_; });
        if (fresh == triangle.corners.end())
            return std::ranges::count_if(triangle.neighbours,
                                         [this](int other) { return faceOfTriangle_[other] == face_; }) > 1;
        // Small faces get less leeway, or a finely meshed ball would turn into bent patches.
        const double leeway = tolerance_ * std::min(1.0, 100 * area_.length());
        return std::abs(area_.unit().dot(points_[*fresh] - anchor_)) <= leeway;
    }

    Loop rim()
    {
        int start = 0;
        for (const int member : members_)
            for (int side = 0; side < 3; ++side)
                if (const HullTriangle& triangle = triangles_[member];
                    faceOfTriangle_[triangle.neighbours[side]] != face_) {
                    start = triangle.corners[side];
                    nextOnRim_[start] = triangle.corners[(side + 1) % 3];
                }
        Loop loop;
        loop.reserve(members_.size() + 2);
        for (int point = start; loop.empty() || point != start; point = nextOnRim_[point])
            loop.push_back(point);
        return loop;
    }

    std::span<const Point3> points_;
    std::span<const HullTriangle> triangles_;
    double tolerance_;
    std::vector<int> faceOfTriangle_;
    std::vector<int> lastFaceOfPoint_;
    std::vector<int> nextOnRim_;

    int face_ = -1;
    std::vector<int> members_;
    Vector3 area_;
    Point3 anchor_;
};

/// Drops the points that lie along an edge, and then the slivers that are left with fewer than three.
/// Returns true if any sliver went, which may have left more such points.
bool dropNonCorners(std::vector<Loop>& loops, std::size_t pointCount)
{
    std::vector<int> facesMeeting(pointCount);
    for (const Loop& loop : loops)
        for (const int point : loop)
            ++facesMeeting[point];
    for (Loop& loop : loops)
        std::erase_if(loop, [&](int point) { return facesMeeting[point] < 3; });
    return std::erase_if(loops, [](const Loop& loop) { return loop.size() < 3; }) > 0;
}

} // namespace

std::vector<Loop> trueFaces(std::span<const Point3> points, std::span<const HullTriangle> triangles, double tolerance)
{
    FaceGrower grower(points, triangles, tolerance);
    // Large triangles go first, because rounding tilts their planes least.
    std::vector<std::pair<double, int>> seeds;
    seeds.reserve(triangles.size());
    for (int triangle = 0; triangle < std::ssize(triangles); ++triangle)
        seeds.emplace_back(-grower.areaVector(triangle).length(), triangle);
    std::ranges::sort(seeds);

    std::vector<Loop> loops;
    for (const auto& [size, seed] : seeds)
        if (!grower.isTaken(seed))
            loops.push_back(grower.grow(seed));
    while (dropNonCorners(loops, points.size())) {
    }
    return loops;
}

} // namespace nearside
