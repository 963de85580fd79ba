#pragma once

#include <cmath>
#include <span>

namespace nearside {

/// A displacement in space. Seen from the camera, x points right, y down and z away.
struct Vector3 {
    double x = 0;
    double y = 0;
    double z = 0;

    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
    /// Of length 1, or zero if this is zero.
    [[nodiscard]] Vector3 unit() const { return length() > 0 ? *this / length() : Vector3{}; }
    [[nodiscard]] constexpr double dot(Vector3 other) const { return x * other.x + y * other.y + z * other.z; }
    [[nodiscard]] constexpr Vector3 cross(Vector3 other) const
    {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }

    constexpr Vector3 operator-() const { return {-x, -y, -z}; }
    constexpr Vector3 operator+(Vector3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vector3 operator-(Vector3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vector3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr Vector3 operator/(double divisor) const { return {x / divisor, y / divisor, z / divisor}; }
    bool operator==(const Vector3&) const = default;
};

/// A position in space. Points subtract to a `Vector3`, and do not add.
struct Point3 {
    double x = 0;
    double y = 0;
    double z = 0;

    [[nodiscard]] double distanceTo(Point3 other) const { return (other - *this).length(); }

    constexpr Vector3 operator-(Point3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Point3 operator+(Vector3 offset) const { return {x + offset.x, y + offset.y, z + offset.z}; }
    constexpr Point3 operator-(Vector3 offset) const { return *this + -offset; }
    auto operator<=>(const Point3&) const = default;
};

/// The mean of one point or more.
[[nodiscard]] constexpr Point3 centreOf(std::span<const Point3> points)
{
    // Offsets from the first point keep their digits far from the origin.
    Vector3 sum;
    for (const Point3 point : points)
        sum = sum + (point - points.front());
    return points.front() + sum / static_cast<double>(points.size());
}

} // namespace nearside
