#include "core/geometry/point.h"

#include "core/base/number.h"

namespace nearside {

Vector Vector::atDegrees(double degrees)
{
    int quarters = 0;
    const double rest = toRadians(std::remquo(degrees, 90.0, &quarters));
    Vector result{std::cos(rest), std::sin(rest)};
    for (int i = 0; i < (quarters & 3); ++i)
        result = result.perpendicular();
    return result;
}

double Vector::degrees() const
{
    return toDegrees(std::atan2(y, x));
}

} // namespace nearside
