#include "core/document/kinds/image.h"

#include "core/document/coordinates.h"

namespace nearside {

bool ImageBody::has(const Glue& glue)
{
    return glue.floats() || glue.at<Glue::Port>();
}

bool ImageBody::isWithinLimits() const
{
    return fitsInFile(frame);
}

void ImageBody::normalise()
{
    nearside::normalise(frame);
}

void ImageBody::transform(const Transform& by)
{
    frame = tidied(frame.transformed(by));
}

} // namespace nearside
