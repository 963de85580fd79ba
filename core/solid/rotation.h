#pragma once

#include "core/solid/point3.h"

namespace nearside {

enum class Axis { X, Y, Z };

/// What a face or a polyhedron rotates round.
enum class Pivot { Origin, Centre };

/// Degrees about X, then about Y, then about Z.
struct Turn {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Turn&) const = default;
};

/// A rotation in space, given by where it takes the three axes.
struct Rotation {
    Vector3 xAxis{1, 0, 0};
    Vector3 yAxis{0, 1, 0};
    Vector3 zAxis{0, 0, 1};

    /// Exact at multiples of 90°. A positive angle about X takes z to y, about Y z to x, and about Z y to x.
    [[nodiscard]] static Rotation about(Axis axis, double degrees);
    [[nodiscard]] static Rotation of(const Turn& turn);

    /// The inverse of `of`, to a thousandth of a degree, so that files stay short.
    [[nodiscard]] Turn turn() const;

    constexpr Vector3 operator()(Vector3 vector) const
    {
        return xAxis * vector.x + yAxis * vector.y + zAxis * vector.z;
    }
    constexpr Point3 operator()(Point3 point, Point3 fixed = {}) const { return fixed + (*this)(point - fixed); }

    /// This rotation, and then `next`.
    [[nodiscard]] constexpr Rotation then(const Rotation& next) const
    {
        return {next(xAxis), next(yAxis), next(zAxis)};
    }
    [[nodiscard]] constexpr Rotation inverse() const
    {
        return {{xAxis.x, yAxis.x, zAxis.x}, {xAxis.y, yAxis.y, zAxis.y}, {xAxis.z, yAxis.z, zAxis.z}};
    }
};

} // namespace nearside
