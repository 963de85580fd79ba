#include "core/figure/solid_turning.h"

#include "core/base/number.h"
#include "core/solid/stance.h"

namespace nearside {
namespace {

/// Turns a solid so that the orthographic camera sees the side of it that the oblique one did, with upright edges
/// still upright.
Rotation obliqueRaysToFront()
{
    const Camera oblique{Projection::Oblique};
    const Point centre = oblique.project({});
    const Vector depth = (oblique.project({0, 0, 1}) - centre) / (oblique.project({1, 0, 0}) - centre).x;
    return Rotation::about(Axis::Y, toDegrees(std::atan(depth.x)))
        .then(Rotation::about(Axis::X, toDegrees(std::atan2(depth.y, std::hypot(1, depth.x)))));
}

} // namespace

void turnByHand(SolidBody& solid, Vector drag, bool staysUpright)
{
    if (drag == Vector{} || solid.frame.width <= 0)
        return;
    if (solid.projection == Projection::Oblique) {
        solid.projection = Projection::Orthographic;
        solid.turn = Rotation::of(solid.turn).then(obliqueRaysToFront()).turn();
    }
    if (staysUpright)
        solid.turn = spunOnBase(*solid.polyhedron, solid.turn, drag.x / solid.frame.width);
    else
        solid.turnByDrag(drag);
}

} // namespace nearside
