#pragma once

#include "core/solid/box_tree.h"
#include "core/solid/mesh_faces.h"

#include <optional>

namespace nearside {

/// How the polygons of a closed surface lie among each other in space. It refers to the surface.
class MeshSpace {
public:
    MeshSpace(const MeshSurface& surface, double span);

    /// A place where an edge passes through a face, or touches it, without sharing a corner with it.
    [[nodiscard]] std::optional<Point3> crossing(const MeshFaces& faces) const;
    /// For each shell, whether it bounds a cavity: an odd number of others enclose it. There must be no crossing.
    [[nodiscard]] std::vector<bool> cavities(const Shells& shells) const;

private:
    /// Nothing if the segment stays on one side of the polygon's plane, or lies in it.
    [[nodiscard]] std::optional<Point3> inPlaneOf(int polygon, const Segment3& segment, double margin) const;
    /// For a point in the polygon's plane.
    [[nodiscard]] bool covers(int polygon, Point3 point, double margin) const;

    const MeshSurface& surface_;
    double span_;
    BoxTree tree_;
};

} // namespace nearside
