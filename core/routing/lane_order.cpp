#include "core/routing/lane_order.h"

#include <optional>

namespace nearside::routing {
namespace {

/// Follows a route from one of its runs, forwards or backwards.
class Walker {
public:
    Walker(const Run& run, Vector heading)
        : points_(run.route->points), step_(headingOf(run.from(), run.to()) == heading ? 1 : -1),
          corner_(std::ssize(points_.first(run.index)) + (step_ > 0 ? 1 : 0))
    {}

    [[nodiscard]] Point corner() const { return points_[corner_]; }
    /// Zero where the route ends.
    [[nodiscard]] Vector nextHeading() const
    {
        const std::ptrdiff_t next = corner_ + step_;
        return next < 0 || next >= std::ssize(points_) ? Vector{} : headingOf(corner(), points_[next]);
    }
    void turn() { corner_ += step_; }

private:
    std::span<const Point> points_;
    std::ptrdiff_t step_;
    std::ptrdiff_t corner_;
};

/// Follows both routes along `heading` until they part. Positive if `a` then goes to the right of `b`, negative if to
/// the left, and zero if one ends first.
double partingSide(const Run& a, const Run& b, Vector heading)
{
    Walker first(a, heading);
    Walker second(b, heading);
    for (;; first.turn(), second.turn()) {
        const double lead = (second.corner() - first.corner()).dot(heading);
        const double firstTurn = lead >= 0 ? heading.cross(first.nextHeading()) : 0;
        const double secondTurn = lead <= 0 ? heading.cross(second.nextHeading()) : 0;
        if (firstTurn != secondTurn || firstTurn == 0)
            return firstTurn - secondTurn;
        heading = first.nextHeading();
    }
}

/// The run that follows `run` at its end that lies at `along`.
std::optional<Run> runAfter(const Run& run, double along)
{
    if (coordinate(run.to(), run.axis()) == along)
        return run.isLast() ? std::nullopt : std::optional(Run{run.route, run.index + 1});
    return run.isFirst() ? std::nullopt : std::optional(Run{run.route, run.index - 1});
}

} // namespace

bool belongsBelow(const Run& a, const Run& b)
{
    if (a.position() != b.position())
        return a.position() < b.position();
    if (b.route->id < a.route->id)
        return !belongsBelow(b, a);
    const Vector heading = headingOf(a.from(), a.to());
    double side = partingSide(a, b, heading);
    if (side == 0)
        side = -partingSide(a, b, -heading);
    const Vector right = heading.perpendicular();
    return (side > 0) == (right.x + right.y < 0);
}

bool runSideBySide(const Run& a, const Run& b)
{
    if (a.route == b.route || a.axis() != b.axis() || std::abs(a.position() - b.position()) > spreadReach)
        return false;
    const Extent shared = a.extent().sharedWith(b.extent());
    if (shared.length() > 0 || shared.length() < -spreadReach)
        return shared.length() > 0;
    // Runs that stop just short of each other come to overlap if the runs that they turn into are spread.
    const bool aIsLower = a.extent().low < b.extent().low;
    const auto afterA = runAfter(a, aIsLower ? a.extent().high : a.extent().low);
    const auto afterB = runAfter(b, aIsLower ? b.extent().low : b.extent().high);
    if (!afterA || !afterB || afterA->axis() != afterB->axis())
        return false;
    const bool turnTogether = afterA->extent().sharedWith(afterB->extent()).length() > 0;
    return !turnTogether || belongsBelow(*afterA, *afterB) != aIsLower;
}

bool needsLane(const Run& run, std::span<const Run> others)
{
    return !run.isFixed() && std::ranges::any_of(others, [&](const Run& other) {
        return std::abs(other.position() - run.position()) < distinctGapBetween(run, other) &&
               runSideBySide(run, other);
    });
}

} // namespace nearside::routing
