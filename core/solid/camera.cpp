#include "core/solid/camera.h"

#include "core/base/number.h"

namespace nearside {
namespace {

constexpr double viewScale = 15;

/// Where the cabinet projection draws a unit of depth: at half length, up and to the right. At 45° a cube's diagonal
/// would run along two of its edges, so it rises at 37°.
constexpr Vector receding{0.4, -0.3};

} // namespace

Point Camera::project(Point3 point) const
{
    const Point3 seen = attitude()(point);
    const Vector shift = projection == Projection::Oblique ? receding * seen.z : Vector{};
    return viewCentre + (Vector{seen.x, seen.y} + shift) * (viewScale * magnification(point));
}

double Camera::magnification(Point3 point) const
{
    return projection == Projection::Perspective ? -eye.z / (point.z - eye.z) : 1;
}

bool Camera::sees(Vector3 normal, Point3 point) const
{
    // A face that is seen edge on stays culled whichever way its normal was rounded.
    constexpr double rounding = 1e-12;
    if (projection == Projection::Perspective)
        return normal.dot(eye - point) > rounding;
    if (projection == Projection::Oblique)
        return normal.dot({receding.x, receding.y, -1}) > rounding;
    return -attitude()(normal).z > rounding;
}

double Camera::reach() const
{
    const double parallel = viewScale * stageRadius;
    if (projection == Projection::Perspective)
        return parallel / std::cos(std::asin(stageRadius / -eye.z));
    return projection == Projection::Oblique ? parallel * std::hypot(1, receding.x) : parallel;
}

Rotation Camera::attitude() const
{
    static const Rotation downTheDiagonal =
        Rotation::about(Axis::Y, 45).then(Rotation::about(Axis::X, -toDegrees(std::atan(std::sqrt(0.5)))));
    return projection == Projection::Isometric ? downTheDiagonal : Rotation{};
}

Rotation Camera::following(Vector drag) const
{
    const Rotation dragToX = attitude().then(Rotation::about(Axis::Z, drag.degrees()));
    return dragToX.then(Rotation::about(Axis::Y, -180 * drag.length())).then(dragToX.inverse());
}

} // namespace nearside
