#include "core/formats/tikz/recognising.h"

#include "core/base/number.h"

namespace nearside::tikz {
namespace {

using Verb = Path::Verb;

/// In units: far less than the numbers that are written can tell apart.
constexpr double samePlace = 0.005;

/// The ellipse that the curve follows, from the angle 0 at `from`.
std::optional<Arc> arcOfCurve(Point from, const Path::Step& step)
{
    // Each control point of an arc lies the same share of the way to where the tangents at its ends meet.
    const Vector out = step.control1 - from;
    const Vector in = step.control2 - step.to;
    const Vector chord = step.to - from;
    if (step.verb != Verb::Cubic || chord.cross(in) == 0)
        return std::nullopt;
    const double share = out.cross(in) / chord.cross(in);
    if (share < 0.5 || share > 2.0 / 3 - 1e-6 || !(from + out / share).near(step.to + in / share, samePlace))
        return std::nullopt;
    // That share tells the sweep, since it is ⅔ (1 − tan² (sweep / 4)).
    const double sweep = 4 * std::atan(std::sqrt(1 - 1.5 * share));
    const Point middle = from + chord / 2;
    const Point centre = middle + (middle - (from + out / share)) / std::pow(std::tan(sweep / 2), 2);
    const Vector xAxis = from - centre;
    return Arc{centre, xAxis, (step.to - centre - xAxis * std::cos(sweep)) / std::sin(sweep), 0, toDegrees(sweep)};
}

/// The same arc, with the axes that `FoundArc` describes.
Arc withOwnAxes(const Arc& arc)
{
    const auto radiusAt = [&](double degrees) { return arc.fromUnitCircle()(Vector::atDegrees(degrees)); };
    const Vector x = arc.xAxis;
    const Vector y = arc.yAxis;
    const double longest = toDegrees(std::atan2(2 * x.dot(y), x.dot(x) - y.dot(y))) / 2;
    Arc result{arc.centre, radiusAt(longest), radiusAt(longest + 90)};
    if (std::abs(result.xAxis.length() - result.yAxis.length()) < samePlace)
        result = Arc::circle(arc.centre, x.length());
    if (std::abs(result.xAxis.unit().x) < std::abs(result.yAxis.unit().x))
        std::swap(result.xAxis, result.yAxis);
    result.xAxis = result.xAxis.x < 0 ? -result.xAxis : result.xAxis;
    result.yAxis = result.yAxis.y > 0 ? -result.yAxis : result.yAxis;
    result.start = result.fromUnitCircle().inverse()(x).degrees();
    result.sweep = x.cross(y) < 0 ? arc.sweep : -arc.sweep;
    return result;
}

bool areAlike(const Path::Step& a, const Path::Step& b)
{
    return a.verb == b.verb && a.to.near(b.to, samePlace) && a.control1.near(b.control1, samePlace) &&
           a.control2.near(b.control2, samePlace);
}

} // namespace

std::vector<Path> figuresOf(const Path& path)
{
    std::vector<Path> figures;
    for (const Path::Step& step : path.steps()) {
        switch (step.verb) {
        case Verb::Move: figures.emplace_back().moveTo(step.to); break;
        case Verb::Line: figures.back().lineTo(step.to); break;
        case Verb::Cubic: figures.back().cubicTo(step.control1, step.control2, step.to); break;
        case Verb::Close: figures.back().close(); break;
        }
    }
    std::erase_if(figures, [](const Path& figure) { return figure.steps().size() < 2; });
    return figures;
}

bool FoundArc::isCircular() const
{
    return arc.xAxis.length() == arc.yAxis.length();
}

bool FoundArc::isLevel() const
{
    return std::abs(arc.xAxis.y) < samePlace && std::abs(arc.yAxis.x) < samePlace;
}

std::optional<FoundArc> arcAlong(Point from, std::span<const Path::Step> steps)
{
    std::optional<Arc> arc = steps.empty() ? std::nullopt : arcOfCurve(from, steps.front());
    if (!arc)
        return std::nullopt;
    std::size_t count = 1;
    for (; count < steps.size(); ++count) {
        const std::optional<Arc> next = arcOfCurve(steps[count - 1].to, steps[count]);
        if (!next)
            break;
        Arc longer = *arc;
        longer.sweep += next->sweep;
        if (longer.sweep > 360.001 || !next->centre.near(arc->centre, samePlace) ||
            !longer.pointAt(1).near(steps[count].to, samePlace))
            break;
        arc = longer;
    }
    if (arc->sweep > 359.999)
        arc->sweep = 360;
    return FoundArc{withOwnAxes(*arc), count};
}

std::optional<Corners> cornersOf(const Path& figure)
{
    const std::vector<Path::Step>& steps = figure.steps();
    Corners corners{.closed = steps.back().verb == Verb::Close};
    if (std::ranges::count(steps, Verb::Cubic, &Path::Step::verb) == 0) {
        corners.points = figure.flattened().front();
        while (corners.closed && corners.points.size() > 2 && corners.points.back() == corners.points.front())
            corners.points.pop_back();
        return corners;
    }
    if (!corners.closed)
        corners.points.push_back(steps.front().to);
    for (std::size_t i = 1; i < steps.size(); ++i) {
        if (steps[i].verb == Verb::Cubic) {
            const Vector toCorner = (steps[i].control1 - steps[i - 1].to) / quarterCircle;
            corners.points.push_back(steps[i - 1].to + toCorner);
            corners.radius = corners.radius > 0 ? std::min(corners.radius, toCorner.length()) : toCorner.length();
        }
    }
    if (!corners.closed)
        corners.points.push_back(steps.back().to);
    // TikZ rounds no corner by less where a side is short, so the least radius must fit them all.
    if (!std::ranges::equal(Path::rounded(corners.points, corners.radius, corners.closed).steps(), steps, areAlike))
        return std::nullopt;
    return corners;
}

} // namespace nearside::tikz
