#include "core/formats/solids/point_set.h"
#include "core/solid/section.h"

#include <algorithm>

namespace nearside {
namespace {

/// What a mesh's faces show, however they are wound.
struct MeshSurvey {
    std::vector<Plane> planes; ///< Facing away from the hull's centre.
    /// Each face's use of an edge, sorted. They go by position, as files may repeat a vertex.
    std::vector<std::pair<std::pair<Point3, Point3>, std::size_t>> sides;
    double volume = 0; ///< Of the cones from the hull's centre to the faces.
};

MeshSurvey surveyOf(const PointSet& mesh, Point3 centre)
{
    MeshSurvey survey;
    std::vector<Point3> corners;
    for (const Loop& face : mesh.faces) {
        corners.clear();
        for (const int index : face)
            corners.push_back(mesh.points[index]);
        if (!enclosesArea(corners))
            continue;
        for (Point3 from = corners.back(); const Point3 to : corners) {
            survey.sides.emplace_back(std::minmax(from, to), survey.planes.size());
            from = to;
        }
        const Vector3 area = areaVectorOf(corners);
        const double cone = area.dot(centreOf(corners) - centre) / 3;
        survey.planes.push_back({centreOf(corners), cone < 0 ? -area.unit() : area.unit()});
        survey.volume += std::abs(cone);
    }
    std::ranges::sort(survey.sides);
    return survey;
}

} // namespace

std::optional<std::string> meshWarning(const PointSet& mesh, const Polyhedron& hull, double tolerance)
{
    if (mesh.faces.empty())
        return std::nullopt;
    const double margin = tolerance * 2 * hull.radius();
    const MeshSurvey survey = surveyOf(mesh, hull.centre());

    // A fold shows a small, sharp dent, and the volume shows a wide, gentle one.
    bool folds = false;
    std::size_t pairedSides = 0;
    for (std::size_t i = 1; i < survey.sides.size(); ++i)
        if (survey.sides[i - 1].first == survey.sides[i].first) {
            const Plane& one = survey.planes[survey.sides[i - 1].second];
            const Plane& other = survey.planes[survey.sides[i].second];
            folds = folds || std::min(one.heightOf(other.point), other.heightOf(one.point)) > margin;
            pairedSides += 2;
        }
    if (!folds && std::abs(survey.volume - hull.volume()) <= margin * hull.area())
        return std::nullopt;
    const bool isOpen = !folds && pairedSides < survey.sides.size();
    return std::string(isOpen ? "the mesh is not closed, or not convex" : "the mesh is not convex") +
           ", so its convex hull is shown";
}

} // namespace nearside
