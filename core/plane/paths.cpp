#include "core/plane/paths.h"

#include "core/plane/searching.h"
#include "core/plane/tracing.h"

namespace nearside::plane {
namespace {

/// The values that a path's parameter takes, and GeoGebra's way of fitting them between 0 and 1 if they have no end.
struct Span {
    double from = 0;
    double to = 1;

    [[nodiscard]] double at(double fraction) const
    {
        const auto stretched = [](double z) { return z / std::max(1 - std::abs(z), 1e-15); };
        if (std::isfinite(from))
            return std::isfinite(to) ? std::lerp(from, to, fraction) : from + stretched(fraction);
        return std::isfinite(to) ? to + stretched(fraction - 1) : stretched(2 * fraction - 1);
    }

    [[nodiscard]] double fractionOf(double parameter) const
    {
        const auto squeezed = [](double t) { return t / (1 + std::abs(t)); };
        if (std::isfinite(from))
            return std::isfinite(to) ? (parameter - from) / (to - from) : squeezed(parameter - from);
        return std::isfinite(to) ? 1 + squeezed(parameter - to) : (squeezed(parameter) + 1) / 2;
    }
};

Span spanOf(const Value& path)
{
    constexpr double endless = std::numeric_limits<double>::infinity();
    if (const auto* curve = path.as<Curve>())
        return {curve->from, curve->to};
    if (const auto* polygon = path.as<Contour>())
        return {0, static_cast<double>(polygon->segments.size())};
    if (path.sort == Sort::Circle || path.sort == Sort::Ellipse)
        return {-0.5, 0.5};
    return {path.sort == Sort::Line ? -endless : 0, path.sort == Sort::Line || path.sort == Sort::Ray ? endless : 1};
}

Point pointAtParameter(const Value& path, double t)
{
    if (const auto* line = path.as<Line>())
        return line->pointAt(t);
    if (const auto* arc = path.as<Arc>())
        return arc->pointAt(t);
    if (const auto* curve = path.as<Curve>())
        return curve->at(t);
    const std::vector<Segment>& sides = path.as<Contour>()->segments;
    const std::size_t side = std::min(static_cast<std::size_t>(t), sides.size() - 1);
    return sides[side].pointAt(t - static_cast<double>(side));
}

double nearestParameterOn(const Value& path, Point point)
{
    const Span span = spanOf(path);
    if (const auto* line = path.as<Line>()) {
        const Vector way = line->vector();
        return way == Vector{} ? 0 : std::clamp(way.dot(point - line->startPoint) / way.dot(way), span.from, span.to);
    }
    if (const auto* arc = path.as<Arc>()) {
        const double t = arc->nearest(point).t;
        return t > span.to ? t - 1 : t;
    }
    if (const auto* curve = path.as<Curve>())
        return parameterNearest(*curve, point);
    const Contour& polygon = *path.as<Contour>();
    const std::size_t side = polygon.nearestSegment(point);
    return static_cast<double>(side) + polygon.segments[side].nearest(point).t;
}

} // namespace

Point pointAt(const Value& path, double fraction)
{
    return pointAtParameter(path, spanOf(path).at(std::clamp(fraction, 0.0, 1.0)));
}

double fractionNearest(const Value& path, Point point)
{
    return spanOf(path).fractionOf(nearestParameterOn(path, point));
}

Point nearestOn(const Value& path, Point point)
{
    return pointAtParameter(path, nearestParameterOn(path, point));
}

double parameterNearest(const Curve& curve, Point point)
{
    const auto distanceAt = [&](double t) {
        const double distance = curve.at(t).distanceTo(point);
        return std::isnan(distance) ? INFINITY : distance;
    };
    // A graph is nearest no further to either side than it is straight above or below.
    Curve searched = curve;
    const double across = std::clamp(curve.placed.inverse()(point).x, curve.from, curve.to);
    const double reach = 2 * distanceAt(across) / curve.placed.xAxis.length();
    if (curve.x == Formula{} && reach < 100) {
        searched.from = std::max(curve.from, across - reach);
        searched.to = std::min(curve.to, across + reach);
    }
    const std::vector<double> samples = samplesOf(searched);
    std::vector<double> distances(samples.size());
    std::ranges::transform(samples, distances.begin(), distanceAt);
    const std::size_t best = std::ranges::min_element(distances) - distances.begin();
    const double refined = lowestOf(distanceAt, samples[std::max<std::size_t>(best, 1) - 1],
                                    samples[std::min(best + 1, samples.size() - 1)]);
    return distanceAt(refined) < distances[best] ? refined : samples[best];
}

Vector velocityAt(const Curve& curve, double t)
{
    // Two central differences, weighted so that their errors cancel. Near a gap or a pole they disagree, until the step
    // is small enough.
    Vector velocity{NAN, NAN};
    for (const double step : {1e-3, 1e-5, 1e-7}) {
        const auto over = [&](double reach) { return (curve.at(t + reach) - curve.at(t - reach)) / (2 * reach); };
        const Vector fine = over(step / 2);
        const Vector coarse = over(step);
        velocity = fine + (fine - coarse) / 3;
        if ((fine - coarse).length() <= 1e-5 * fine.length())
            break;
    }
    return velocity;
}

} // namespace nearside::plane
