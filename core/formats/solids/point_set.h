#pragma once

#include "core/base/notes.h"
#include "core/solid/hull.h"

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

} // namespace nearside
