#include "core/solid/families.h"

#include <algorithm>
#include <map>

namespace nearside {
namespace {

/// Typed points have z up, and many meshes have y up. This is down for both.
constexpr Vector3 likelyDown{0, -0.5, -1};

/// The length of each side, from the shortest.
std::vector<double> sortedSides(std::span<const Point3> polygon)
{
    std::vector<double> sides;
    sides.reserve(polygon.size());
    for (std::size_t i = 0; i < polygon.size(); ++i)
        sides.push_back(polygon[i].distanceTo(polygon[(i + 1) % polygon.size()]));
    std::ranges::sort(sides);
    return sides;
}

std::vector<bool> membersOf(const Loop& loop, std::size_t vertexCount)
{
    std::vector<bool> members(vertexCount);
    for (const int vertex : loop)
        members[vertex] = true;
    return members;
}

} // namespace

Families::Families(const Polyhedron& solid, double margin)
    : solid_(solid), margin_(margin), vertexCount_(solid.vertices().size()), faceCount_(solid.loops().size()),
      degrees_(vertexCount_)
{
    for (const Polyhedron::Edge& edge : solid.edges()) {
        ++degrees_[edge.from];
        ++degrees_[edge.to];
    }
}

std::vector<int> Families::bases(std::size_t corners) const
{
    std::vector<int> faces;
    for (int face = 0; face < std::ssize(solid_.loops()); ++face)
        if (solid_.loops()[face].size() == corners)
            faces.push_back(face);
    std::ranges::stable_sort(faces, {}, [this](int face) { return -solid_.normal(face).dot(likelyDown); });
    return faces;
}

std::vector<Build> Families::twoBased() const
{
    const std::size_t corners = faceCount_ - 2;
    if (vertexCount_ != 2 * corners)
        return {};
    std::vector<Build> builds;
    for (const int face : bases(corners)) {
        Build build{.base = solid_.loops()[face]};
        const std::vector<bool> inBase = membersOf(build.base, vertexCount_);
        std::vector<int> partner(vertexCount_, -1);
        for (const Polyhedron::Edge& edge : solid_.edges())
            if (inBase[edge.from] != inBase[edge.to]) {
                partner[edge.from] = edge.to;
                partner[edge.to] = edge.from;
            }
        if (std::ranges::count(partner, -1) > 0)
            continue;
        for (const int vertex : build.base)
            build.top.push_back(partner[vertex]);
        builds.push_back(std::move(build));
    }
    return builds;
}

/// How many times larger the top is, if it is a parallel copy of the base. Within the margin, that is exactly 1.
std::optional<double> Families::scaleOfTop(const Build& build) const
{
    const auto base = solid_.pointsOf(build.base);
    const auto top = solid_.pointsOf(build.top);
    const Point3 baseCentre = centreOf(base);
    const Point3 topCentre = centreOf(top);
    double together = 0;
    double alone = 0;
    for (std::size_t i = 0; i < base.size(); ++i) {
        together += (base[i] - baseCentre).dot(top[i] - topCentre);
        alone += (base[i] - baseCentre).dot(base[i] - baseCentre);
    }
    for (const double scale : {1.0, together / alone}) {
        const auto matches = [&](Point3 low, Point3 high) {
            return high.distanceTo(topCentre + (low - baseCentre) * scale) <= margin_;
        };
        if (std::ranges::equal(base, top, matches))
            return scale;
    }
    return std::nullopt;
}

std::optional<Build> Families::prism() const
{
    for (const Build& build : twoBased())
        if (scaleOfTop(build) == 1)
            return build;
    return std::nullopt;
}

std::optional<Build> Families::frustum() const
{
    for (const Build& build : twoBased())
        if (scaleOfTop(build).value_or(1) < 1)
            return build;
    return std::nullopt;
}

std::optional<Build> Families::pyramid() const
{
    const std::vector<int> faces = bases(vertexCount_ - 1);
    if (faces.empty())
        return std::nullopt;
    const Loop& base = solid_.loops()[faces.front()];
    const std::vector<bool> inBase = membersOf(base, vertexCount_);
    return Build{.base = base,
                 .apexes = {static_cast<int>(std::find(inBase.begin(), inBase.end(), false) - inBase.begin())}};
}

std::optional<Build> Families::antiprism() const
{
    if (faceCount_ != vertexCount_ + 2 || std::ranges::count(degrees_, 4) != std::ssize(degrees_))
        return std::nullopt;
    const std::vector<int> faces = bases(vertexCount_ / 2);
    for (const int low : faces)
        for (const int high : faces) {
            const Loop& base = solid_.loops()[low];
            const Loop& top = solid_.loops()[high];
            if (low == high || !isLevel(top, solid_.normal(low)) || !haveEqualSides(base, top))
                continue;
            Build build{.base = base, .top = {top.rbegin(), top.rend()}};
            const auto fromStart = [&](int vertex) {
                return solid_.vertices()[vertex].distanceTo(solid_.vertices()[base[0]]);
            };
            std::ranges::rotate(build.top, std::ranges::min_element(build.top, {}, fromStart));
            return build;
        }
    return std::nullopt;
}

std::optional<Build> Families::bipyramid() const
{
    const std::size_t corners = vertexCount_ - 2;
    if (faceCount_ != 2 * corners)
        return std::nullopt;
    std::vector<int> apexes;
    for (int vertex = 0; vertex < std::ssize(degrees_); ++vertex)
        if (degrees_[vertex] == corners)
            apexes.push_back(vertex);
    std::ranges::stable_sort(apexes, {},
                             [this](int apex) { return (solid_.vertices()[apex] - solid_.centre()).dot(likelyDown); });
    for (const int upper : apexes) {
        const Loop ring = ringRound(upper);
        const std::vector<bool> inRing = membersOf(ring, vertexCount_);
        const auto lower = std::ranges::find_if(apexes, [&](int apex) { return apex != upper && !inRing[apex]; });
        if (lower != apexes.end() && isLevel(ring, areaVectorOf(solid_.pointsOf(ring)).unit()))
            return Build{.base = ring, .apexes = {upper, *lower}};
    }
    return std::nullopt;
}

bool Families::isLevel(const Loop& loop, Vector3 normal) const
{
    const auto points = solid_.pointsOf(loop);
    const Point3 middle = centreOf(points);
    return std::ranges::all_of(points, [&](Point3 point) { return std::abs(normal.dot(point - middle)) <= margin_; });
}

bool Families::haveEqualSides(const Loop& base, const Loop& top) const
{
    const auto areEqual = [this](double a, double b) { return std::abs(a - b) <= margin_; };
    const auto sides = sortedSides(solid_.pointsOf(base));
    // Otherwise every square bipyramid would be an antiprism, as its opposite faces are parallel and alike.
    return (sides.size() > 3 || areEqual(sides.front(), sides.back())) &&
           std::ranges::equal(sides, sortedSides(solid_.pointsOf(top)), areEqual);
}

Loop Families::ringRound(int vertex) const
{
    std::map<int, int> next;
    for (const Loop& loop : solid_.loops())
        if (const std::size_t at = std::ranges::find(loop, vertex) - loop.begin(); at < loop.size())
            next[loop[(at + loop.size() - 1) % loop.size()]] = loop[(at + 1) % loop.size()];
    Loop ring{next.begin()->first};
    while (ring.size() < next.size())
        ring.push_back(next[ring.back()]);
    return ring;
}

} // namespace nearside
