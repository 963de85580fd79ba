#include "core/solid/mesh_surface.h"

#include <set>

namespace nearside {
namespace {

std::vector<MeshSurface::Edge> edgesAmong(const std::vector<Loop>& polygons)
{
    struct Use {
        std::pair<int, int> ends; ///< The lesser first.
        int polygon = 0;
        bool forwards = false;
    };
    std::vector<Use> uses;
    for (int polygon = 0; polygon < std::ssize(polygons); ++polygon)
        for (int from = polygons[polygon].back(); const int to : polygons[polygon]) {
            uses.push_back({std::minmax(from, to), polygon, from < to});
            from = to;
        }
    std::ranges::sort(uses, {}, &Use::ends);

    std::vector<MeshSurface::Edge> edges;
    for (const Use& use : uses) {
        if (edges.empty() || std::pair{edges.back().from, edges.back().to} != use.ends)
            edges.push_back({use.ends.first, use.ends.second});
        MeshSurface::Edge& edge = edges.back();
        if (const int place = edge.uses++; place < 2) {
            edge.polygons[place] = use.polygon;
            edge.forwards[place] = use.forwards;
        }
    }
    return edges;
}

} // namespace

std::vector<Point3> pointsAt(std::span<const Point3> points, std::span<const int> indices)
{
    std::vector<Point3> chosen(indices.size());
    std::ranges::transform(indices, chosen.begin(), [&](int index) { return points[index]; });
    return chosen;
}

MeshSurface::MeshSurface(std::span<const Point3> allPoints, std::vector<Loop> loops) : points(allPoints)
{
    std::set<Loop> seen;
    for (Loop& loop : loops) {
        loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
        if (loop.size() > 1 && loop.front() == loop.back())
            loop.pop_back();
        const std::vector<Point3> corners = pointsOf(loop);
        Loop sorted = loop;
        std::ranges::sort(sorted);
        if (enclosesArea(corners) && seen.insert(std::move(sorted)).second) {
            areaVectors.push_back(areaVectorOf(corners));
            polygons.push_back(std::move(loop));
        }
    }
    seen.clear();
    edges = edgesAmong(polygons);
    joins.resize(polygons.size());
    for (int edge = 0; edge < std::ssize(edges); ++edge)
        if (edges[edge].uses == 2)
            for (const int polygon : edges[edge].polygons)
                joins[polygon].push_back(edge);
}

bool MeshSurface::isClosed() const
{
    return std::ranges::find(edges, 1, &Edge::uses) == edges.end();
}

void MeshSurface::flip(const std::vector<bool>& chosen)
{
    for (std::size_t polygon = 0; polygon < polygons.size(); ++polygon)
        if (chosen[polygon]) {
            std::ranges::reverse(polygons[polygon]);
            areaVectors[polygon] = -areaVectors[polygon];
        }
    for (Edge& edge : edges)
        for (const int side : {0, 1})
            edge.forwards[side] = edge.forwards[side] != chosen[edge.polygons[side]];
}

Shells windShells(MeshSurface& surface)
{
    Shells shells{.ofPolygon = std::vector(surface.polygons.size(), -1)};
    std::vector<bool> flips(surface.polygons.size());
    for (int seed = 0; seed < std::ssize(flips); ++seed) {
        if (shells.ofPolygon[seed] >= 0)
            continue;
        const Point3 apex = surface.points[surface.polygons[seed].front()];
        double volume = 0;
        shells.ofPolygon[seed] = static_cast<int>(shells.volumes.size());
        std::vector members{seed};
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
        for (std::size_t i = 0; i < members.size(); ++i) {
            const int polygon = members[i];
            const Point3 middle = centreOf(surface.pointsOf(surface.polygons[polygon]));
            volume += surface.areaVectors[polygon].dot(middle - apex) / (flips[polygon] ? -3 : 3);
            for (const int join : surface.joins[polygon]) {
                // Neighbours that are wound alike run along their edge in opposite directions.
                const MeshSurface::Edge& edge = surface.edges[join];
                const int other = edge.across(polygon);
                const bool mustFlip = flips[polygon] != (edge.forwards[0] == edge.forwards[1]);
                if (shells.ofPolygon[other] < 0) {
                    shells.ofPolygon[other] = shells.ofPolygon[seed];
                    flips[other] = mustFlip;
                    members.push_back(other);
                }
                shells.haveTwoSides = shells.haveTwoSides && flips[other] == mustFlip;
            }
        }
        for (const int polygon : members)
            flips[polygon] = flips[polygon] != (volume < 0);
        shells.volumes.push_back(std::abs(volume));
    }
    surface.flip(flips);
    return shells;
}

} // namespace nearside
