#include "core/solid/mesh.h"

#include "core/base/error.h"
#include "core/solid/mesh_seams.h"
#include "core/solid/mesh_space.h"
#include "core/solid/point_cloud.h"

namespace nearside {
namespace {

constexpr std::size_t mostPolygonsRetried = 1000;

/// A polygon that is bent by less than this fraction of its size has only been rounded, and stays one face.
constexpr double mostRoundedBend = 0.01;

/// Faces whose normals are this far apart, which is about 6°, make a dent however shallow it is.
constexpr double sharpFold = 0.1;

/// How far the corners stray from one plane.
double bendOf(std::span<const Point3> corners)
{
    if (corners.size() <= 3)
        return 0;
    const Vector3 normal = areaVectorOf(corners).unit();
    const Point3 middle = centreOf(corners);
    double bend = 0;
    for (const Point3 corner : corners)
        bend = std::max(bend, std::abs(normal.dot(corner - middle)));
    return bend;
}

/// Triangles that fan out from a hollow corner if there is one, and else from the first.
std::vector<Loop> fanOf(Loop loop, std::span<const Point3> corners)
{
    const Vector3 normal = areaVectorOf(corners);
    const std::size_t count = corners.size();
    for (std::size_t i = 0; i < count; ++i)
        if (normal.dot((corners[i] - corners[(i + count - 1) % count]).cross(corners[(i + 1) % count] - corners[i])) <
            0) {
            std::ranges::rotate(loop, loop.begin() + static_cast<std::ptrdiff_t>(i));
            break;
        }
    std::vector<Loop> triangles;
    for (std::size_t i = 2; i < count; ++i)
        triangles.push_back({loop[0], loop[i - 1], loop[i]});
    return triangles;
}

class MeshSurveyor {
public:
    MeshSurveyor(std::span<const Point3> points, double tolerance) : points_(points), tolerance_(tolerance) {}

    MeshSurvey survey(std::vector<Loop> polygons)
    {
        joinEqualCorners(polygons);
        splitBent(polygons);
        MeshSurface surface = closedIfPossible({points_, std::move(polygons)});
        if (surface.polygons.empty())
            throw Error{"no face of the mesh has an area"};
        const Shells shells = windShells(surface);
        const MeshFaces faces(surface, span_, tolerance_);
        survey_.vertices = faces.corners.size();
        survey_.edges = faces.edgeCount;
        survey_.faces = faces.normals.size();
        for (const Vector3 areaVector : surface.areaVectors)
            survey_.area += areaVector.length();
        judge(surface, shells, faces);
        return std::move(survey_);
    }

private:
    [[nodiscard]] double margin() const { return tolerance_ * span_; }

    [[nodiscard]] std::vector<Point3> pointsOf(const Loop& loop) const { return pointsAt(points_, loop); }

    void joinEqualCorners(std::vector<Loop>& polygons)
    {
        const std::vector<int> first = firstOfEqualPoints(points_);
        std::vector<bool> isUsed(points_.size());
        for (Loop& polygon : polygons)
            for (int& corner : polygon) {
                corner = first[corner];
                isUsed[corner] = true;
            }
        for (int point = 0; point < std::ssize(points_); ++point) {
            if (isUsed[point])
                used_.push_back(point);
            else if (first[point] != point)
                ++repeated_;
            else
                survey_.notes.add("Vertices that are on no face, left out");
        }
        span_ = used_.empty() ? 0 : spanOf(pointsOf(used_));
    }

    void splitBent(std::vector<Loop>& polygons)
    {
        std::vector<Loop> flat;
        for (Loop& polygon : polygons) {
            const std::vector<Point3> corners = pointsOf(polygon);
            if (const double bend = bendOf(corners); bend > margin() && bend > mostRoundedBend * spanOf(corners)) {
                survey_.notes.add("Faces that are not flat, split into triangles");
                std::ranges::move(fanOf(std::move(polygon), corners), std::back_inserter(flat));
            } else {
                mostBend_ = std::max(mostBend_, bend);
                flat.push_back(std::move(polygon));
            }
        }
        polygons = std::move(flat);
    }

    /// The narrowest stitches that close it. A mesh with a true hole gets only those that mend rounding.
    [[nodiscard]] MeshSurface closedIfPossible(MeshSurface surface) const
    {
        if (surface.isClosed())
            return surface;
        MeshSurface finely = stitched(surface, margin() / 100);
        if (finely.isClosed())
            return finely;
        MeshSurface widely = stitched(finely, margin());
        return widely.isClosed() && !widely.polygons.empty() ? std::move(widely) : std::move(finely);
    }

    void conclude(MeshKind kind, std::string reason, std::optional<Point3> place = {})
    {
        survey_.kind = kind;
        survey_.reason = std::move(reason);
        survey_.place = place;
    }

    void judge(const MeshSurface& surface, const Shells& shells, const MeshFaces& faces)
    {
        const auto [fewest, most] = std::ranges::minmax(surface.edges, {}, &MeshSurface::Edge::uses);
        if (most.uses > 2) {
            conclude(MeshKind::NonManifold, "More than two faces share an edge, so it has no volume.",
                     surface.segmentOf(most).at(0.5));
        } else if (fewest.uses < 2) {
            conclude(MeshKind::Open, "An edge has a face on one side only, so it has no volume.",
                     surface.segmentOf(fewest).at(0.5));
        } else if (!shells.haveTwoSides) {
            conclude(MeshKind::SelfIntersecting, "Its surface has only one side, so it has no volume.");
        } else if (faces.normals.size() < 4) {
            conclude(MeshKind::Flat, "At this tolerance it has no thickness, so it has no volume.");
        } else {
            judgeClosed(surface, shells, faces);
        }
    }

    void judgeClosed(const MeshSurface& surface, const Shells& shells, const MeshFaces& faces)
    {
        const bool isOnePiece = shells.volumes.size() == 1;
        const auto dent = isOnePiece ? dentIn(surface, faces) : std::nullopt;
        if (isOnePiece && !dent && fillsItsHull(shells.volumes.front())) {
            survey_.volume = shells.volumes.front();
            survey_.convex = asConvexSolid(surface, faces);
            return;
        }
        const MeshSpace space(surface, span_);
        if (const auto crossing = space.crossing(faces)) {
            conclude(MeshKind::SelfIntersecting, "Its faces cross or touch each other, so it has no volume.", crossing);
            return;
        }
        const std::vector<bool> isCavity = space.cavities(shells);
        survey_.volume = 0;
        for (std::size_t shell = 0; shell < isCavity.size(); ++shell)
            *survey_.volume += isCavity[shell] ? -shells.volumes[shell] : shells.volumes[shell];
        if (isOnePiece)
            conclude(MeshKind::NonConvex, "Its surface folds inward.", dent);
        else if (const auto pieces = std::ranges::count(isCavity, false); pieces > 1)
            conclude(MeshKind::NonConvex, "It is in " + std::to_string(pieces) + " pieces.");
        else
            conclude(MeshKind::NonConvex, "It is hollow.");
    }

    /// The middle of an edge where the surface folds inward, sharply or by more than the tolerance.
    [[nodiscard]] std::optional<Point3> dentIn(const MeshSurface& surface, const MeshFaces& faces) const
    {
        for (const MeshSurface::Edge& edge : surface.edges) {
            const Segment3 segment = surface.segmentOf(edge);
            const auto normal = [&](int side) { return faces.normals[faces.ofPolygon[edge.polygons[side]]]; };
            const auto rise = [&](int side) {
                const Point3 middle = centreOf(surface.pointsOf(surface.polygons[edge.polygons[side]]));
                return std::abs(normal(1 - side).dot(middle - segment.from));
            };
            const double turn = normal(0).cross(normal(1)).dot(segment.to - segment.from);
            if (faces.isBorder(edge) && (edge.forwards[0] ? turn : -turn) < 0 &&
                ((normal(0) - normal(1)).length() > sharpFold || std::min(rise(0), rise(1)) > margin()))
                return segment.at(0.5);
        }
        return std::nullopt;
    }

    /// This shows a wide, gentle dent, none of whose folds is deep.
    [[nodiscard]] bool fillsItsHull(double volume) const
    {
        return std::abs(hullOf(pointsOf(used_), std::max(leastTolerance, tolerance_ / 1e4)).solid.volume() - volume) <=
               std::max(margin() / 10, mostBend_) * survey_.area;
    }

    [[nodiscard]] Hull asConvexSolid(const MeshSurface& surface, const MeshFaces& faces) const
    {
        try {
            return {{surface.pointsOf(faces.corners), faces.outlines(surface)},
                    faces.corners,
                    repeated_,
                    used_.size() - faces.corners.size()};
        } catch (const Error&) {
            // Details about as small as the tolerance can leave faces that don't close up. The hull irons them out.
            Hull hull = hullOf(pointsOf(used_), tolerance_);
            for (int& source : hull.sources)
                source = used_[source];
            return hull;
        }
    }

    std::span<const Point3> points_;
    double tolerance_;
    std::vector<int> used_; ///< The points that are on a face, each once.
    std::size_t repeated_ = 0;
    double span_ = 0;
    double mostBend_ = 0; ///< How far from flat a polygon is, among those that stay whole.
    MeshSurvey survey_;
};

} // namespace

MeshSurvey surveyMesh(std::span<const Point3> points, const std::vector<Loop>& polygons, double tolerance)
{
    if (points.size() > mostHullPoints)
        throw Error{"there are more than " + std::to_string(mostHullPoints) + " points"};
    MeshSurvey survey = MeshSurveyor(points, tolerance).survey(polygons);
    if (survey.convex || polygons.size() > mostPolygonsRetried)
        return survey;
    // Rounding may have creased its faces, or cracked its seams.
    for (const double wider : {2e-4, 5e-4, 1e-3, 2e-3}) {
        try {
            const auto hull = wider > tolerance ? MeshSurveyor(points, wider).survey(polygons).convex : std::nullopt;
            if (!hull)
                continue;
            if (const SolidKind kind = classify(hull->solid, wider).kind;
                !survey.nearMiss || kind < survey.nearMiss->kind)
                survey.nearMiss = NearMiss{kind, wider};
        } catch (const Error&) {
            break; // It is thinner than this tolerance.
        }
    }
    return survey;
}

} // namespace nearside
