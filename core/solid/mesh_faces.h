#pragma once

#include "core/solid/mesh_surface.h"

namespace nearside {

/// A mesh as a person counts it. Polygons that join in one plane make one face, which may have holes. An edge runs
/// from corner to corner, through any points that merely lie along it.
struct MeshFaces {
    /// The polygons are wound alike. `span` is the mesh's size, of which the tolerance is a fraction.
    MeshFaces(const MeshSurface& surface, double span, double tolerance);

    /// False for an edge of the surface that lies within a face.
    [[nodiscard]] bool isBorder(const MeshSurface::Edge& edge) const
    {
        return edge.uses != 2 || ofPolygon[edge.polygons[0]] != ofPolygon[edge.polygons[1]];
    }
    /// The corners round each face of a closed surface, as places in `corners`. Right only for a face without holes.
    [[nodiscard]] std::vector<Loop> outlines(const MeshSurface& surface) const;

    std::vector<int> ofPolygon;
    std::vector<Vector3> normals; ///< One for each face.
    std::vector<int> corners;     ///< Indices of points, in ascending order.
    std::size_t edgeCount = 0;
};

} // namespace nearside
