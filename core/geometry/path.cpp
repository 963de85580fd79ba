#include "core/geometry/path.h"

namespace nearside {
namespace {

void flattenCubic(Polyline& polyline, const Path::Step& step, double tolerance, double mostSegments)
{
    const Point from = polyline.back();
    const Vector first = step.control1 - from;
    const Vector second = step.control2 - step.control1;
    const Vector third = step.to - step.control2;
    // Wang's bound on the number of segments.
    const double bend = std::max((second - first).length(), (third - second).length());
    const int count = static_cast<int>(std::clamp(std::ceil(std::sqrt(0.75 * bend / tolerance)), 1.0, mostSegments));
    const std::size_t start = polyline.size() - 1;
    polyline.resize(polyline.size() + count, step.to);
    for (int i = 1; i < count; ++i) {
        const double t = static_cast<double>(i) / count;
        polyline[start + i] = from + (first * 3 + ((second - first) * 3 + (third - second * 2 + first) * t) * t) * t;
    }
}

} // namespace

Path& Path::add(const Step& step)
{
    if (step.verb != Verb::Move && (empty() || steps_.back().verb == Verb::Close))
        moveTo(currentPoint());
    if (constexpr std::size_t usualSteps = 6; empty())
        steps_.reserve(usualSteps);
    steps_.push_back(step);
    return *this;
}

Path& Path::moveTo(Point to)
{
    figureStart_ = to;
    return add({Verb::Move, to});
}

Path& Path::lineTo(Point to)
{
    return empty() ? moveTo(to) : add({Verb::Line, to});
}

Path& Path::quadTo(Point control, Point to)
{
    return cubicTo(Line{currentPoint(), control}.pointAt(2.0 / 3), Line{to, control}.pointAt(2.0 / 3), to);
}

Path& Path::cubicTo(Point control1, Point control2, Point to)
{
    return add({Verb::Cubic, to, control1, control2});
}

Path& Path::close()
{
    return empty() || steps_.back().verb == Verb::Close ? *this : add({Verb::Close, figureStart_});
}

Path& Path::append(const Path& other)
{
    steps_.insert(steps_.end(), other.steps_.begin(), other.steps_.end());
    if (!other.empty())
        figureStart_ = other.figureStart_;
    return *this;
}

Path Path::transformed(const Transform& transform) const
{
    Path result = *this;
    for (Step& step : result.steps_) {
        step.to = transform(step.to);
        if (step.verb == Verb::Cubic) {
            step.control1 = transform(step.control1);
            step.control2 = transform(step.control2);
        }
    }
    if (!empty())
        result.figureStart_ = transform(figureStart_);
    return result;
}

std::vector<Polyline> Path::flattened(double tolerance) const
{
    constexpr double finest = 1e-6;
    tolerance = std::max(finest, tolerance);
    // The limit rises as the tolerance falls, so that it spares curves of the same size whatever is asked for.
    const double mostSegments = tolerance < usualTolerance ? 256 * std::sqrt(usualTolerance / tolerance) : 256;
    std::vector<Polyline> figures;
    for (const Step& step : steps_) {
        if (step.verb == Verb::Move)
            figures.emplace_back().reserve(std::min<std::size_t>(steps_.size(), 8) * 2);
        if (step.verb == Verb::Cubic)
            flattenCubic(figures.back(), step, tolerance, mostSegments);
        else
            figures.back().push_back(step.to);
    }
    return figures;
}

Rect Path::bounds() const
{
    Rect result;
    for (const Polyline& figure : flattened())
        result = result.united(Rect::bounding(figure));
    return result;
}

Rect Path::hull() const
{
    Rect result;
    for (const Step& step : steps_) {
        result = result.united(step.to);
        if (step.verb == Verb::Cubic)
            result = result.united(step.control1).united(step.control2);
    }
    return result;
}

bool Path::encloses(Point point) const
{
    int winding = 0;
    for (const Polyline& figure : flattened())
        winding += windingNumber(figure, point);
    return winding != 0;
}

double Path::distanceTo(Point point) const
{
    double distance = std::numeric_limits<double>::infinity();
    for (const Polyline& figure : flattened())
        distance = std::min(distance, nearside::distanceTo(figure, point));
    return distance;
}

} // namespace nearside
