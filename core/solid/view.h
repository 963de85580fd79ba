#pragma once

#include "core/base/color.h"
#include "core/geometry/transform.h"
#include "core/solid/camera.h"
#include "core/solid/polyhedron.h"

namespace nearside {

/// A solid as a camera sees it: centred, scaled to the standard cube's circumradius, and turned.
/// It refers to the solid, and computes only what it is asked for.
class View {
public:
    /// `placement` takes the camera's 700 × 700 view to wherever the solid is drawn.
    View(const Polyhedron& solid, const Turn& turn, Camera camera = {}, const Transform& placement = {})
        : solid_(&solid), rotation_(Rotation::of(turn)), camera_(camera), placement_(placement)
    {}

    [[nodiscard]] const Polyhedron& solid() const { return *solid_; }

    /// Where a point in the solid's own coordinates is drawn.
    [[nodiscard]] Point project(Point3 point) const { return placement_(camera_.project(staged(point))); }
    [[nodiscard]] std::vector<Point> project(std::span<const Point3> points) const;
    [[nodiscard]] Point vertex(int index) const { return project(solid_->vertices()[index]); }
    /// The point that is drawn at `t` of the way between two vertices. In perspective it has another `t`.
    [[nodiscard]] SolidPoint pointDrawnAt(int from, int to, double t) const;

    /// False if the face is culled.
    [[nodiscard]] bool shows(int face) const;
    [[nodiscard]] std::vector<int> visibleFaces() const;
    /// An edge is hidden when both its faces are.
    [[nodiscard]] bool hides(const Polyhedron::Edge& edge) const
    {
        return !shows(edge.faces[0]) && !shows(edge.faces[1]);
    }
    /// The corners of the outline, in order round it.
    [[nodiscard]] std::vector<Point> silhouette() const;

    /// How squarely a face meets a light above the viewer's left shoulder, from 0 to 1.
    [[nodiscard]] double lightOn(int face) const;

private:
    [[nodiscard]] Point3 staged(Point3 point) const;

    const Polyhedron* solid_;
    Rotation rotation_;
    Camera camera_;
    Transform placement_;
};

/// A box whose faces are square to the axes has the standard cube's colours. Other solids get well-spread hues.
[[nodiscard]] Color faceColor(const Polyhedron& solid, int face);

} // namespace nearside
