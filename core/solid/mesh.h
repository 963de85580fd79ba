#pragma once

#include "core/base/notes.h"
#include "core/solid/classify.h"

namespace nearside {

/// Only the first two have a volume.
enum class MeshKind : std::uint8_t { Convex, NonConvex, Open, NonManifold, SelfIntersecting, Flat };
constexpr auto namesOf(MeshKind /*tag*/)
{
    return std::to_array<std::string_view>({"convex polyhedron", "non-convex polyhedron", "open mesh",
                                            "non-manifold mesh", "self-intersecting mesh", "flat mesh"});
}

/// What a mesh is, by its own faces.
struct MeshSurvey {
    MeshKind kind = MeshKind::Convex;
    std::string reason;          ///< A sentence that says why it is not convex.
    std::optional<Point3> place; ///< Where that can be seen.
    std::optional<NearMiss> nearMiss;

    std::size_t vertices = 0;
    std::size_t edges = 0;
    std::size_t faces = 0;
    std::optional<double> volume;
    double area = 0;

    std::optional<Hull> convex; ///< The mesh as a solid that can be drawn, if it is convex.
    Notes notes;
};

/// `polygons` hold indices of `points`, and may be wound either way. Those that join in one plane count as one face.
/// Throws `Error` if none has an area.
[[nodiscard]] MeshSurvey surveyMesh(std::span<const Point3> points, const std::vector<Loop>& polygons,
                                    double tolerance = defaultTolerance);

} // namespace nearside
