#include "core/figure/stroking.h"

#include "core/base/number.h"

#include <numeric>

namespace nearside {
namespace {

/// In dash units, and without caps. Some viewers draw no dash of no length.
constexpr double shortestDash = 1.0 / 8;

/// With round caps, which these lengths leave out.
std::vector<double> lengthsOfNamed(Dash dash)
{
    switch (dash) {
    case Dash::Solid: break;
    case Dash::Dashed: return {3, 3};
    case Dash::Dotted: return {shortestDash, 2.5 - shortestDash};
    case Dash::DashDot: return {3.5, 2.5, shortestDash, 2.5 - shortestDash};
    }
    return {};
}

std::vector<double> inPairs(std::vector<double> lengths)
{
    if (const std::size_t count = lengths.size(); count % 2 == 1)
        for (std::size_t i = 0; i < count; ++i)
            lengths.push_back(lengths[i]);
    return lengths;
}

/// Makes each dash longer at the cost of the gap after it, but no shorter than `least`.
void lengthenDashes(std::vector<double>& lengths, double by, double least)
{
    for (std::size_t i = 0; i + 1 < lengths.size(); i += 2) {
        const double both = std::max(lengths[i] + lengths[i + 1], least);
        lengths[i] = std::clamp(lengths[i] + by, least, both);
        lengths[i + 1] = both - lengths[i];
    }
}

/// The ways that a step leaves its start, which is `from`, and its end.
std::array<Vector, 2> directionsOfStep(Point from, const Path::Step& step)
{
    const bool curved = step.verb == Path::Verb::Cubic;
    const Point next = curved && step.control1 != from ? step.control1 : step.to;
    const Point previous = curved && step.control2 != step.to ? step.control2 : from;
    return {(next - from).unit(), (previous - step.to).unit()};
}

Rect boundsOfMiters(const Path& path, double width)
{
    Rect bounds;
    Point at;
    Vector first; // The way that the figure leaves its start.
    Vector back;  // The way back from `at`.
    const auto turnTo = [&](Vector onward) {
        if (const auto point = miterPoint({back, width}, {onward, width}))
            bounds = bounds.united(at + *point);
    };
    for (const Path::Step& step : path.steps()) {
        if (step.verb == Path::Verb::Move) {
            first = back = {};
        } else if (const auto [out, in] = directionsOfStep(at, step); out != Vector{}) {
            turnTo(out);
            first = first == Vector{} ? out : first;
            back = in;
        }
        at = step.to;
        if (step.verb == Path::Verb::Close)
            turnTo(first);
    }
    return bounds;
}

} // namespace

std::vector<double> Stroking::dashLengths(double width) const
{
    const double unit = dashUnit(width);
    std::vector<double> lengths = pattern.empty() ? lengthsOfNamed(dash) : inPairs(pattern);
    for (double& length : lengths)
        length *= unit;
    // Dashes look as long whatever their caps are.
    if (!pattern.empty())
        lengthenDashes(lengths, cap == LineCap::Flat ? 0 : -width, shortestDash * unit);
    else if (cap == LineCap::Flat)
        lengthenDashes(lengths, width, 0);
    return lengths;
}

double Stroking::blurredStrength() const
{
    if (pattern.empty())
        return dash == Dash::Dotted ? 0.4 : 0.65;
    const std::vector<double> lengths = inPairs(pattern);
    double inked = 0;
    for (std::size_t i = 0; i < lengths.size(); i += 2)
        inked += std::max(lengths[i], cap == LineCap::Flat ? shortestDash : 1);
    return inked / std::max(std::reduce(lengths.begin(), lengths.end()), inked);
}

Rect Stroking::bounds(const Path& path, double width) const
{
    const Rect sides = path.bounds().grown(width / 2 * (cap == LineCap::Square ? std::numbers::sqrt2 : 1));
    return join == LineJoin::Miter ? sides.united(boundsOfMiters(path, width)) : sides;
}

DashPattern dashPatternFor(std::vector<double> lengths, double width, LineCap cap)
{
    if (cap != LineCap::Flat) {
        lengths = inPairs(std::move(lengths));
        lengthenDashes(lengths, width, 0);
    }
    for (double& length : lengths)
        length = roundToDecimals(length / dashUnit(width), 6);
    return lengths;
}

std::array<Vector, 2> directionsFromEnds(const Path& path)
{
    const std::vector<Path::Step>& steps = path.steps();
    const auto directionOf = [&](std::size_t step, int end) {
        return steps[step].verb == Path::Verb::Move ? Vector{} : directionsOfStep(steps[step - 1].to, steps[step])[end];
    };
    std::array<Vector, 2> directions;
    for (std::size_t i = 1; i < steps.size() && directions[0] == Vector{}; ++i)
        directions[0] = directionOf(i, 0);
    for (std::size_t i = 1; i < steps.size() && directions[1] == Vector{}; ++i)
        directions[1] = directionOf(steps.size() - i, 1);
    return directions;
}

Vector outerEdge(const Arm& arm, const Arm& other)
{
    return arm.direction.perpendicular() * (arm.direction.cross(other.direction) > 0 ? -0.5 : 0.5) * arm.width;
}

std::optional<Vector> miterPoint(const Arm& first, const Arm& second)
{
    const double sine = std::abs(first.direction.cross(second.direction));
    if (sine < 1e-9)
        return std::nullopt;
    const Vector point = (first.direction * second.width + second.direction * first.width) / (-2 * sine);
    // Where a thin arm leaves a wide one nearly straight on, their edges cross before the corner.
    const bool isBeyond = point.dot(first.direction) <= 0 && point.dot(second.direction) <= 0;
    if (!isBeyond || point.length() > miterLimit * std::max(first.width, second.width) / 2)
        return std::nullopt;
    return point;
}

} // namespace nearside
