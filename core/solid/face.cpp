#include "core/solid/face.h"

#include "core/base/error.h"

#include <algorithm>

namespace nearside {

Vector3 areaVectorOf(std::span<const Point3> polygon)
{
    Vector3 sum;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        sum = sum + (polygon[i - 1] - polygon[0]).cross(polygon[i] - polygon[0]);
    return sum / 2;
}

bool enclosesArea(std::span<const Point3> polygon)
{
    double extent = 0;
    double magnitude = 0;
    for (const Point3 point : polygon) {
        extent = std::max(extent, point.distanceTo(polygon[0]));
        magnitude = std::max({magnitude, std::abs(point.x), std::abs(point.y), std::abs(point.z)});
    }
    const double rounding = 1e-15 * (magnitude + extent);
    return areaVectorOf(polygon).length() > extent * rounding;
}

Face::Face(std::vector<Point3> points) : points_(std::move(points))
{
    if (points_.size() < 3)
        throw Error{"a face needs three points or more"};
    if (!enclosesArea(points_))
        throw Error{"the points of a face all lie on one line"};
}

Face Face::rotated(Axis axis, double degrees, Pivot pivot) const
{
    const Rotation rotation = Rotation::about(axis, degrees);
    const Point3 fixed = pivot == Pivot::Centre ? centre() : Point3{};
    Face result = *this;
    for (Point3& point : result.points_)
        point = rotation(point, fixed);
    return result;
}

} // namespace nearside
