#include "core/document/kinds/dimension.h"

#include "core/document/coordinates.h"

namespace nearside {

bool DimensionBody::isWithinLimits() const
{
    return fitsInFile(points) && fitsInFile(offset);
}

void DimensionBody::normalise()
{
    for (std::size_t unused = pointCountOf(measure); unused < points.size(); ++unused) {
        releaseReference(unused, {});
        unknown[unused].clear();
    }
}

void DimensionBody::transform(const Transform& by)
{
    for (std::size_t i = 0; i < pointCountOf(measure); ++i)
        if (!glue[i])
            points[i] = tidied(by(points[i]));
    // It stays on the same side, and as far off.
    if (measure == Measure::Length && by.determinant() < 0) {
        offset = 0 - offset;
    } else if (measure == Measure::Horizontal || measure == Measure::Vertical) {
        const Vector aside = measure == Measure::Horizontal ? by.yAxis : by.xAxis;
        measure = std::abs(aside.y) >= std::abs(aside.x) ? Measure::Horizontal : Measure::Vertical;
        if ((measure == Measure::Horizontal ? aside.y : aside.x) < 0)
            offset = 0 - offset;
    }
}

} // namespace nearside
