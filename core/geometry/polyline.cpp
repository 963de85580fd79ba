#include "core/geometry/polyline.h"

namespace nearside {

double lengthOf(std::span<const Point> polyline)
{
    double length = 0;
    for (std::size_t i = 1; i < polyline.size(); ++i)
        length += polyline[i - 1].distanceTo(polyline[i]);
    return length;
}

Station stationAt(std::span<const Point> polyline, double fraction)
{
    fraction = std::clamp(fraction, 0.0, 1.0);
    Station station{.point = polyline.front(), .fraction = fraction};
    const double total = lengthOf(polyline);
    double passed = 0;
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        const Line segment{polyline[i - 1], polyline[i]};
        const double length = segment.length();
        if (length == 0)
            continue;
        const double from = passed / total;
        passed += length;
        const double to = passed / total;
        station = {segment.pointAt(fraction < to ? (fraction - from) / (to - from) : 1), segment.vector().unit(), i - 1,
                   fraction};
        if (fraction <= to)
            break;
    }
    return station;
}

Station nearestStation(std::span<const Point> polyline, Point point)
{
    Station best{.point = polyline.front()};
    double bestDistance = std::numeric_limits<double>::infinity();
    double passed = 0;
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        const Line segment{polyline[i - 1], polyline[i]};
        if (const auto [t, distance] = segment.nearest(point); distance < bestDistance) {
            bestDistance = distance;
            best = {segment.pointAt(t), segment.vector().unit(), i - 1, passed + t * segment.length()};
        }
        passed += segment.length();
    }
    best.fraction = passed > 0 ? best.fraction / passed : 0;
    return best;
}

double distanceTo(std::span<const Point> polyline, Point point)
{
    double distance = polyline.front().distanceTo(point);
    for (std::size_t i = 1; i < polyline.size(); ++i)
        distance = std::min(distance, Line{polyline[i - 1], polyline[i]}.nearest(point).distance);
    return distance;
}

int windingNumber(std::span<const Point> polyline, Point point)
{
    int winding = 0;
    Point from = polyline.back();
    for (const Point to : polyline) {
        const double side = (to - from).cross(point - from);
        if (from.y <= point.y && to.y > point.y && side > 0)
            ++winding;
        else if (from.y > point.y && to.y <= point.y && side < 0)
            --winding;
        from = to;
    }
    return winding;
}

Polyline simplified(std::span<const Point> polyline, double tolerance)
{
    // Ramer, Douglas and Peucker's method, with the ends of the stretches still to check on a stack.
    Polyline result{polyline.front()};
    std::vector<std::size_t> ends{polyline.size() - 1};
    for (std::size_t start = 0; start + 1 < polyline.size();) {
        const Line chord{polyline[start], polyline[ends.back()]};
        std::size_t farthest = start;
        double deviation = tolerance;
        for (std::size_t i = start + 1; i < ends.back(); ++i) {
            if (const double distance = chord.nearest(polyline[i]).distance; distance > deviation) {
                deviation = distance;
                farthest = i;
            }
        }
        if (farthest == start) {
            result.push_back(chord.endPoint);
            start = ends.back();
            ends.pop_back();
        } else {
            ends.push_back(farthest);
        }
    }
    return result;
}

} // namespace nearside
