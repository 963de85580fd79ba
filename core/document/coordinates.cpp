#include "core/document/coordinates.h"

namespace nearside {

bool fitsInFile(std::span<const Point> points)
{
    return std::ranges::all_of(points, [](Point point) { return fitsInFile(point); });
}

bool fitsInFile(const Frame& frame)
{
    return fitsInFile(frame.x) && fitsInFile(frame.y) && fitsInFile(frame.width / 2) && fitsInFile(frame.height / 2) &&
           fitsInFile(frame.rotation);
}

double tidied(double value)
{
    const double rounded = std::round(value * 1e4) / 1e4;
    return std::abs(rounded - value) < 1e-10 ? rounded : value;
}

Point tidied(Point point)
{
    return {tidied(point.x), tidied(point.y)};
}

Frame tidied(Frame frame)
{
    for (double* number : {&frame.x, &frame.y, &frame.width, &frame.height, &frame.rotation})
        *number = tidied(*number);
    frame.rotation = normalDegrees(frame.rotation);
    return frame;
}

void transformTidily(Polyline& points, const Transform& transform)
{
    for (Point& point : points)
        point = tidied(transform(point));
}

void normalise(Frame& frame)
{
    Frame normal = frame;
    normal.x += std::min(frame.width, 0.0);
    normal.y += std::min(frame.height, 0.0);
    normal.width = std::abs(frame.width);
    normal.height = std::abs(frame.height);
    normal.rotation = normalDegrees(frame.rotation);
    if (normal != frame) // An equal frame may still differ in the sign of a zero.
        frame = normal;
}

} // namespace nearside
