#pragma once

#include "core/base/notes.h"
#include "core/solid/hull.h"

#include <optional>

namespace nearside {

/// What a solid is made from: typed points, or a mesh.
struct PointSet {
    std::vector<Point3> points;
    std::vector<std::string> names; ///< Empty, or one for each point.
    std::vector<Loop> faces;        ///< Only a mesh has any.
    Notes notes;
};

/// Reads typed points, JSON, OBJ, OFF or STL. Content alone decides which. Throws `Error`.
[[nodiscard]] PointSet readPointSet(std::string_view bytes);

/// A warning if the set is a mesh that differs from its hull.
[[nodiscard]] std::optional<std::string> meshWarning(const PointSet& mesh, const Polyhedron& hull,
                                                     double tolerance = defaultTolerance);

} // namespace nearside
