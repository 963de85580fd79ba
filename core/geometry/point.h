#pragma once

#include <cmath>
#include <string>
#include <string_view>

namespace nearside {

/// A displacement. A unit is 1/96 inch and y points down, so positive angles turn clockwise on the screen.
struct Vector {
    double x = 0;
    double y = 0;

    /// The unit vector at that angle from the x axis. Exact at multiples of 90°.
    [[nodiscard]] static Vector atDegrees(double degrees);

    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
    /// From -180 to 180.
    [[nodiscard]] double degrees() const;
    /// Of length 1, or zero if this is zero.
    [[nodiscard]] Vector unit() const { return length() > 0 ? *this / length() : Vector{}; }
    /// Turned by 90°.
    [[nodiscard]] constexpr Vector perpendicular() const { return {-y, x}; }
    [[nodiscard]] constexpr double dot(Vector other) const { return x * other.x + y * other.y; }
    [[nodiscard]] constexpr double cross(Vector other) const { return x * other.y - y * other.x; }

    constexpr Vector operator-() const { return {-x, -y}; }
    constexpr Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
    constexpr Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
    constexpr Vector operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vector operator/(double divisor) const { return {x / divisor, y / divisor}; }
    bool operator==(const Vector&) const = default;
};

/// A position. Points subtract to a `Vector`, and do not add.
struct Point {
    double x = 0;
    double y = 0;

    /// Reads `{"x":1,"y":2}`. Throws `Error`.
    [[nodiscard]] static Point load(std::string_view json);
    [[nodiscard]] std::string save() const;

    [[nodiscard]] double distanceTo(Point other) const { return (other - *this).length(); }
    [[nodiscard]] bool near(Point other, double radius) const { return distanceTo(other) <= radius; }

    constexpr Vector operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator+(Vector offset) const { return {x + offset.x, y + offset.y}; }
    constexpr Point operator-(Vector offset) const { return {x - offset.x, y - offset.y}; }
    auto operator<=>(const Point&) const = default;
};

} // namespace nearside
