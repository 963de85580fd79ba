#include "core/scene/track.h"

namespace nearside {
namespace {

double distanceFromBox(const Rect& box, Point point)
{
    return point.distanceTo({std::clamp(point.x, box.left, box.right), std::clamp(point.y, box.top, box.bottom)});
}

} // namespace

std::array<Track::Stretch, 2> Track::Stretch::halves() const
{
    const std::size_t middle = (first + last) / 2;
    return {{{2 * node + 1, first, middle}, {2 * node + 2, middle, last}}};
}

Track::Track(Polyline points) : points_(std::move(points)), lengths_(points_.size())
{
    for (std::size_t i = 1; i < points_.size(); ++i)
        lengths_[i] = lengths_[i - 1] + points_[i - 1].distanceTo(points_[i]);
    addBounds(whole());
}

Rect Track::addBounds(const Stretch& stretch)
{
    Rect bounds;
    if (stretch.isShort()) {
        bounds = Rect::bounding(std::span(points_).subspan(stretch.first, stretch.last - stretch.first + 1));
    } else {
        for (const Stretch& half : stretch.halves())
            bounds = bounds.united(addBounds(half));
    }
    bounds_.resize(std::max(bounds_.size(), stretch.node + 1));
    return bounds_[stretch.node] = bounds;
}

Station Track::at(double fraction) const
{
    fraction = std::clamp(fraction, 0.0, 1.0);
    const double total = lengths_.back();
    if (total == 0)
        return {.point = points_.front(), .fraction = fraction};
    const auto end =
        std::ranges::partition_point(lengths_, [&](double length) { return length == 0 || length / total < fraction; });
    const std::size_t index = end - lengths_.begin() - 1;
    const double from = lengths_[index] / total;
    const double to = *end / total;
    const Line line = segment(index);
    return {line.pointAt(fraction < to ? (fraction - from) / (to - from) : 1), line.vector().unit(), index, fraction};
}

Station Track::on(std::size_t index, double t) const
{
    const Line line = segment(index);
    const double length = lengths_[index] + t * line.length();
    return {line.pointAt(t), line.vector().unit(), index, length > 0 ? std::min(length / lengths_.back(), 1.0) : 0};
}

Station Track::nearest(Point point) const
{
    if (points_.size() == 1)
        return {.point = points_.front()};
    std::pair<double, std::size_t> best{std::numeric_limits<double>::infinity(), 0};
    seekNearest(whole(), point, best);
    return on(best.second, segment(best.second).nearest(point).t);
}

void Track::seekNearest(const Stretch& stretch, Point point, std::pair<double, std::size_t>& best) const
{
    if (stretch.isShort()) {
        for (std::size_t i = stretch.first; i < stretch.last; ++i)
            best = std::min(best, std::pair(segment(i).nearest(point).distance, i));
        return;
    }
    const auto distanceOf = [&](const Stretch& half) { return distanceFromBox(bounds_[half.node], point); };
    std::array halves = stretch.halves();
    if (distanceOf(halves[1]) < distanceOf(halves[0]))
        std::swap(halves[0], halves[1]);
    for (const Stretch& half : halves)
        if (distanceOf(half) <= best.first)
            seekNearest(half, point, best);
}

std::vector<Line> Track::segmentsNear(const Line& line, double reach) const
{
    std::vector<Line> found;
    collectNear(whole(), line, reach, found);
    return found;
}

void Track::collectNear(const Stretch& stretch, const Line& line, double reach, std::vector<Line>& found) const
{
    if (!line.spanIn(bounds_[stretch.node].grown(reach)))
        return;
    if (!stretch.isShort()) {
        for (const Stretch& half : stretch.halves())
            collectNear(half, line, reach, found);
        return;
    }
    const Rect area = line.bounds().grown(reach);
    for (std::size_t i = stretch.first; i < stretch.last; ++i)
        if (segment(i).bounds().intersects(area))
            found.push_back(segment(i));
}

} // namespace nearside
