#pragma once

#include "core/base/names.h"
#include "core/solid/families.h"
#include "core/solid/hull.h"

#include <cstdint>

namespace nearside {

/// A solid is of the first kind that fits.
enum class SolidKind : std::uint8_t {
    Cube,
    Cuboid,
    Parallelepiped,
    RegularTetrahedron,
    Tetrahedron,
    RegularOctahedron,
    RegularDodecahedron,
    RegularIcosahedron,
    Prism,
    Pyramid,
    Frustum,
    Antiprism,
    Bipyramid,
    ConvexPolyhedron,
};
constexpr auto namesOf(SolidKind /*tag*/)
{
    return std::to_array<std::string_view>({"cube", "cuboid", "parallelepiped", "regular tetrahedron", "tetrahedron",
                                            "regular octahedron", "regular dodecahedron", "regular icosahedron",
                                            "prism", "pyramid", "frustum", "antiprism", "bipyramid",
                                            "convex polyhedron"});
}

struct Classification {
    SolidKind kind = SolidKind::ConvexPolyhedron;
    std::string reason; ///< A sentence.
    Build build;
};

/// The kind does not depend on the solid's position, turn or scale, or on the order of its vertices.
[[nodiscard]] Classification classify(const Polyhedron& solid, double tolerance = defaultTolerance);

/// A kind that a solid would be with a wider tolerance.
struct NearMiss {
    SolidKind kind = SolidKind::Cube;
    double tolerance = 0;

    [[nodiscard]] std::string sentence() const;
};

/// Tries tolerances up to 0.01, on solids that are small enough to have been typed.
[[nodiscard]] std::optional<NearMiss> nearMissOf(const Polyhedron& solid, double tolerance = defaultTolerance);

/// Six significant digits, as sentences give a measure.
[[nodiscard]] std::string formatMeasure(double value);

} // namespace nearside
