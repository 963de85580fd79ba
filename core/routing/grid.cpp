#include "core/routing/grid.h"

namespace nearside::routing {
namespace {

std::vector<double> linesThrough(std::span<const Point> points, Axis axis)
{
    std::vector<double> lines;
    lines.reserve(points.size());
    for (const Point point : points)
        lines.push_back(coordinate(point, axis));
    std::ranges::sort(lines);
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    return lines;
}

/// The first of the lines that lie strictly inside `extent`, and the one after the last.
std::array<std::size_t, 2> linesInside(const std::vector<double>& lines, Extent extent)
{
    return {static_cast<std::size_t>(std::ranges::upper_bound(lines, extent.low) - lines.begin()),
            static_cast<std::size_t>(std::ranges::lower_bound(lines, extent.high) - lines.begin())};
}

} // namespace

Grid::Grid(std::span<const Point> points)
    : xs_(linesThrough(points, Axis::X)), ys_(linesThrough(points, Axis::Y)), rightWeights_(size(), 1),
      downWeights_(size(), 1)
{}

void Grid::weigh(const Rect& area, float weight)
{
    const auto raise = [&](std::vector<float>& weights, std::size_t left, std::size_t right, std::size_t top,
                           std::size_t bottom) {
        for (std::size_t row = top; row < bottom; ++row)
            for (Node node = row * xs_.size() + left; node < row * xs_.size() + right; ++node)
                weights[node] = std::max(weights[node], weight);
    };
    const auto [left, right] = linesInside(xs_, extentOf(area, Axis::X));
    const auto [top, bottom] = linesInside(ys_, extentOf(area, Axis::Y));
    raise(rightWeights_, left > 0 ? left - 1 : 0, right, top, bottom);
    raise(downWeights_, left, right, top > 0 ? top - 1 : 0, bottom);
}

Grid::Node Grid::nodeAt(Point point) const
{
    return (std::ranges::lower_bound(ys_, point.y) - ys_.begin()) * xs_.size() +
           (std::ranges::lower_bound(xs_, point.x) - xs_.begin());
}

std::optional<Grid::Step> Grid::step(Node from, Vector heading) const
{
    const bool level = axisOf(heading) == Axis::X;
    const bool forward = heading.x + heading.y > 0;
    const std::vector<double>& lines = level ? xs_ : ys_;
    const std::size_t line = level ? from % xs_.size() : from / xs_.size();
    if (line == (forward ? lines.size() - 1 : 0))
        return std::nullopt;
    const std::size_t stride = level ? 1 : xs_.size();
    const Node to = forward ? from + stride : from - stride;
    const double weight = (level ? rightWeights_ : downWeights_)[std::min(from, to)];
    if (std::isinf(weight))
        return std::nullopt;
    return Step{to, weight * std::abs(lines[forward ? line + 1 : line - 1] - lines[line])};
}

} // namespace nearside::routing
