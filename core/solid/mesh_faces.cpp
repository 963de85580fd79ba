#include "core/solid/mesh_faces.h"

#include <map>

namespace nearside {
namespace {

/// The angle, in radians, below which two directions count as one.
double angleWithin(double tolerance)
{
    return 10 * tolerance;
}

/// The plane of a face that is being put together.
struct GrowingFace {
    Point3 anchor;
    Vector3 areaVector;

    [[nodiscard]] bool takes(const MeshSurface& surface, int polygon, double span, double tolerance) const
    {
        const Vector3 normal = areaVector.unit();
        const Vector3 other = surface.areaVectors[polygon];
        double height = 0;
        for (const int corner : surface.polygons[polygon])
            height = std::max(height, std::abs(normal.dot(surface.points[corner] - anchor)));
        // Rounding can tilt a sliver any way, so this near to the plane its normal does not matter.
        if (const double rounding = tolerance * span / 100; height <= rounding)
            return normal.dot(other) > 0 || other.length() <= rounding * span;
        // The angle keeps the small polygons of a curved surface apart.
        return height <= tolerance * span && (other.unit() - normal).length() <= angleWithin(tolerance);
    }
};

void joinIntoFaces(MeshFaces& faces, const MeshSurface& surface, double span, double tolerance)
{
    // Large polygons go first, because rounding tilts their planes least.
    std::vector<std::pair<double, int>> seeds;
    seeds.reserve(surface.polygons.size());
    for (int polygon = 0; polygon < std::ssize(surface.polygons); ++polygon)
        seeds.emplace_back(-surface.areaVectors[polygon].length(), polygon);
    std::ranges::sort(seeds);

    for (const auto& [size, seed] : seeds) {
        if (faces.ofPolygon[seed] >= 0)
            continue;
        GrowingFace face{surface.points[surface.polygons[seed].front()], surface.areaVectors[seed]};
        faces.ofPolygon[seed] = static_cast<int>(faces.normals.size());
        std::vector members{seed};
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
        for (std::size_t i = 0; i < members.size(); ++i)
            for (const int join : surface.joins[members[i]]) {
                const int other = surface.edges[join].across(members[i]);
                if (faces.ofPolygon[other] < 0 && face.takes(surface, other, span, tolerance)) {
                    faces.ofPolygon[other] = faces.ofPolygon[seed];
                    face.areaVector = face.areaVector + surface.areaVectors[other];
                    members.push_back(other);
                }
            }
        faces.normals.push_back(face.areaVector.unit());
    }
}

void findCorners(MeshFaces& faces, const MeshSurface& surface, double tolerance)
{
    struct Meeting {
        int borders = 0;
        /// The sum of the directions of those that are not between two faces. Zero where they run straight through.
        Vector3 bend;
    };
    std::vector<Meeting> meetings(surface.points.size());
    for (const MeshSurface::Edge& edge : surface.edges) {
        if (!faces.isBorder(edge))
            continue;
        ++faces.edgeCount;
        for (const auto& [end, other] : {std::pair{edge.from, edge.to}, {edge.to, edge.from}}) {
            ++meetings[end].borders;
            if (edge.uses != 2)
                meetings[end].bend = meetings[end].bend + (surface.points[other] - surface.points[end]).unit();
        }
    }
    for (int point = 0; point < std::ssize(meetings); ++point) {
        if (meetings[point].borders == 2 && meetings[point].bend.length() <= angleWithin(tolerance))
            --faces.edgeCount;
        else if (meetings[point].borders > 0)
            faces.corners.push_back(point);
    }
}

} // namespace

MeshFaces::MeshFaces(const MeshSurface& surface, double span, double tolerance) : ofPolygon(surface.polygons.size(), -1)
{
    joinIntoFaces(*this, surface, span, tolerance);
    findCorners(*this, surface, tolerance);
}

std::vector<Loop> MeshFaces::outlines(const MeshSurface& surface) const
{
    std::vector<std::map<int, int>> nextOnRim(normals.size());
    for (const MeshSurface::Edge& edge : surface.edges)
        if (isBorder(edge))
            for (const int side : {0, 1})
                nextOnRim[ofPolygon[edge.polygons[side]]].insert(edge.forwards[side] ? std::pair{edge.from, edge.to}
                                                                                     : std::pair{edge.to, edge.from});
    std::vector<Loop> loops;
    for (std::map<int, int>& rim : nextOnRim) {
        Loop& loop = loops.emplace_back();
        for (auto step = rim.begin(); step != rim.end(); step = rim.find(rim.extract(step).mapped()))
            if (const auto corner = std::ranges::lower_bound(corners, step->first);
                corner != corners.end() && *corner == step->first)
                loop.push_back(static_cast<int>(corner - corners.begin()));
    }
    return loops;
}

} // namespace nearside
