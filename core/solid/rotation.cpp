#include "core/solid/rotation.h"

#include "core/base/number.h"
#include "core/geometry/point.h"

namespace nearside {

Rotation Rotation::about(Axis axis, double degrees)
{
    const auto [c, s] = Vector::atDegrees(degrees);
    if (axis == Axis::X)
        return {{1, 0, 0}, {0, c, -s}, {0, s, c}};
    if (axis == Axis::Y)
        return {{c, 0, -s}, {0, 1, 0}, {s, 0, c}};
    return {{c, -s, 0}, {s, c, 0}, {0, 0, 1}};
}

Rotation Rotation::of(const Turn& turn)
{
    return about(Axis::X, turn.x).then(about(Axis::Y, turn.y)).then(about(Axis::Z, turn.z));
}

Turn Rotation::turn() const
{
    const auto angle = [](double sine, double cosine) {
        return roundToDecimals(toDegrees(std::atan2(sine + 0.0, cosine)), 3);
    };
    // Gimbal lock: if the x axis ends up along z, turns about X and about Z are the same, so Z is taken as zero.
    const double z = std::hypot(xAxis.x, xAxis.y) < 1e-9 ? 0 : angle(-xAxis.y, xAxis.x);
    const Rotation rest = then(about(Axis::Z, -z));
    return {angle(rest.zAxis.y, rest.yAxis.y), angle(-rest.xAxis.z, rest.xAxis.x), z};
}

} // namespace nearside
