#include "core/solid/hull.h"

#include "core/base/error.h"
#include "core/solid/hull_faces.h"
#include "core/solid/point_cloud.h"

#include <charconv>

namespace nearside {
namespace {

/// Below this size, the squares of areas would vanish.
constexpr double leastSpan = 1e-50;

/// A thickness below this is taken for rounding.
constexpr double leastAdvisedTolerance = 5e-10;

Error tooFewPoints(std::size_t count, std::string_view which)
{
    return Error{"too few points: a solid needs four or more, and " +
                 (count == 1 ? "there is 1" : "there are " + std::to_string(count)) + std::string(which)};
}

/// The solid of `loops`, whose numbers are places in `distinct`, which in turn holds indices of `points`.
Hull assembled(std::span<const Point3> points, std::span<const int> distinct, std::vector<Loop> loops)
{
    std::vector<int> vertexAt(distinct.size(), -1);
    for (const Loop& loop : loops)
        for (const int place : loop)
            vertexAt[place] = 0;
    std::vector<int> sources;
    std::vector<Point3> vertices;
    for (std::size_t place = 0; place < distinct.size(); ++place)
        if (vertexAt[place] == 0) {
            vertexAt[place] = static_cast<int>(vertices.size());
            sources.push_back(distinct[place]);
            vertices.push_back(points[distinct[place]]);
        }
    for (Loop& loop : loops)
        for (int& place : loop)
            place = vertexAt[place];
    const std::size_t inner = distinct.size() - vertices.size();
    return {{std::move(vertices), std::move(loops)}, std::move(sources), points.size() - distinct.size(), inner};
}

/// The points that differ by more than the tolerance, moved and scaled so that they span about 1.
struct DistinctPoints {
    std::vector<int> indices;
    std::vector<Point3> scaled;
};

/// Throws an `Error` that says why, unless they enclose a volume.
DistinctPoints distinctPoints(std::span<const Point3> points, double tolerance)
{
    const double span = spanOf(points);
    DistinctPoints distinct{span < leastSpan ? std::vector{0} : distinctAmong(points, tolerance * span)};
    if (distinct.indices.size() < 4)
        throw tooFewPoints(distinct.indices.size(), " once repeats are left out");
    distinct.scaled.reserve(distinct.indices.size());
    for (const int index : distinct.indices)
        distinct.scaled.push_back(Point3{} + (points[index] - points.front()) / span);
    requireVolume(distinct.scaled, tolerance);
    return distinct;
}

/// Without an exponent, as it would be typed.
std::string formatTolerance(double tolerance)
{
    std::array<char, 32> digits;
    std::string text(
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), tolerance, std::chars_format::fixed, 14).ptr);
    return text.erase(text.find_last_not_of('0') + 1);
}

/// A thin solid and a flat figure that was rounded look alike, so the error says which tolerance would tell them apart.
DistinctPoints distinctPointsOrAdvice(std::span<const Point3> points, double tolerance)
{
    try {
        return distinctPoints(points, tolerance);
    } catch (const Error&) {
        for (double finer = tolerance / 10; finer > leastAdvisedTolerance;) {
            try {
                (void)distinctPoints(points, finer);
            } catch (const Error&) {
                finer /= 10;
                continue;
            }
            throw Error{"at a tolerance of " + formatTolerance(tolerance) +
                        " the points are flat, and lie in one plane; with a tolerance of " + formatTolerance(finer) +
                        " they make a solid"};
        }
        throw;
    }
}

} // namespace

Hull hullOf(std::span<const Point3> points, double tolerance)
{
    if (points.size() < 4)
        throw tooFewPoints(points.size(), "");
    if (points.size() > mostHullPoints)
        throw Error{"there are more than " + std::to_string(mostHullPoints) + " points"};
    const auto [distinct, scaled] = distinctPointsOrAdvice(points, tolerance);
    const std::vector<HullTriangle> triangles = hullTriangles(scaled);
    // Where details are about as small as the tolerance, merged faces may not close up. Then it merges less.
    for (double merging = tolerance; merging >= leastTolerance;) {
        try {
            return assembled(points, distinct, trueFaces(scaled, triangles, merging));
        } catch (const Error&) {
            merging /= 10;
        }
    }
    throw Error{"the points are too nearly flat to make a solid at this tolerance"};
}

} // namespace nearside
