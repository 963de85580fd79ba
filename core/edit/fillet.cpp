#include "core/edit/fillet.h"

#include "core/edit/recut.h"

namespace nearside {
namespace {

/// Those of all editable sides that have an end within `reach`.
std::vector<CornerArm> armsNear(const Scene& scene, Point point, double reach)
{
    std::vector<CornerArm> arms;
    for (const Slot slot : scene.elementsIn(Rect::around(point, reach)) | std::views::reverse) {
        const auto contour = editableContourOf(scene, slot);
        for (std::size_t i = 0; contour && i < contour->segments.size(); ++i) {
            const Segment& side = contour->segments[i];
            if (side.end().near(point, reach))
                arms.push_back({slot, i, End::Finish, side.reversed()});
            if (side.start().near(point, reach))
                arms.push_back({slot, i, End::Start, side});
        }
    }
    return arms;
}

/// True if the contour runs in along `before`, and straight out along `after`.
bool runsThrough(const Contour& contour, const CornerArm& before, const CornerArm& after)
{
    return before.slot == after.slot && before.end == End::Finish && after.end == End::Start &&
           !isFreeEnd(contour, before) && (before.side + 1) % contour.segments.size() == after.side;
}

bool belongTogether(const Scene& scene, const CornerArm& first, const CornerArm& second)
{
    if (!first.shape.start().near(second.shape.start(), touching) || !makeCorner(first.shape, second.shape))
        return false;
    const Contour contour = *plainContourOf(scene, first.slot);
    return runsThrough(contour, first, second) || runsThrough(contour, second, first) ||
           (isFreeEnd(contour, first) && isFreeEnd(*plainContourOf(scene, second.slot), second));
}

CornerArm armFrom(Point corner, const PointedSide& pointed, const Contour& contour)
{
    const std::size_t index = contour.nearestSegment(pointed.point);
    const Segment& side = contour.segments[index];
    const Point kept = side.pointAt(side.nearest(pointed.point).t);
    if (circleOf(contour)) { // It has no end to stop at.
        const double sweep = turnBetween(corner - side.centre(), kept - side.centre()) < 0 ? -180 : 180;
        return {pointed.slot, index, End::Start, Segment::around(side.centre(), corner, sweep)};
    }
    const double t = side.fractionAt(corner);
    const bool forwards =
        side.start().near(corner, touching) || (!side.end().near(corner, touching) && t <= side.fractionAt(kept));
    const Segment away = forwards ? side : side.reversed();
    return {pointed.slot, index, forwards ? End::Start : End::Finish, withEnds(away, corner, away.end())};
}

void moveEndOfSide(Contour& contour, const CornerArm& arm, Point to)
{
    Segment& side = contour.segments[arm.side];
    side = arm.end == End::Start ? withEnds(side, to, side.end()) : withEnds(side, side.start(), to);
}

/// A cut may use up a whole side.
Recut withoutEmptySides(Slot slot, Contour contour)
{
    std::erase_if(contour.segments, [](const Segment& side) { return side.start() == side.end(); });
    return {{slot}, contour.segments.empty() ? std::vector<Contour>{} : std::vector{std::move(contour)}};
}

Point exactlyOnArm(const CornerArm& arm, Point point)
{
    return point.near(arm.shape.end(), touching) ? arm.shape.end() : tidiedOn(arm.shape, point);
}

} // namespace

bool isFreeEnd(const Contour& contour, const CornerArm& arm)
{
    return !contour.closed && arm.side == (arm.end == End::Start ? 0 : contour.segments.size() - 1);
}

std::optional<CornerArms> cornerNear(const Scene& scene, Point point, double reach)
{
    constexpr std::size_t mostArms = 32; // Of more than these, nobody could tell which is meant.
    std::vector<CornerArm> arms = armsNear(scene, point, reach);
    std::ranges::stable_sort(arms, {}, [&](const CornerArm& arm) {
        const Vector towards = point - arm.shape.start();
        return std::pair(towards.length(), -towards.dot(arm.shape.directionAt(0)));
    });
    arms.resize(std::min(arms.size(), mostArms));
    for (std::size_t i = 0; i < arms.size(); ++i)
        for (std::size_t j = i + 1; j < arms.size(); ++j)
            if (belongTogether(scene, arms[i], arms[j]))
                return CornerArms{arms[i], arms[j]};
    return std::nullopt;
}

std::optional<CornerArms> cornerBetween(const Scene& scene, const PointedSide& first, const PointedSide& second)
{
    const Contour one = *plainContourOf(scene, first.slot);
    const Contour other = *plainContourOf(scene, second.slot);
    const Segment& side = one.segments[one.nearestSegment(first.point)];
    const Segment& otherSide = other.segments[other.nearestSegment(second.point)];
    const auto crossing =
        crossingNearest(side.locus(), otherSide.locus(), Line{first.point, second.point}.pointAt(0.5));
    if (!crossing)
        return std::nullopt;
    const Point corner = tidiedOn(side, tidiedOn(otherSide, *crossing));
    const CornerArms arms{armFrom(corner, first, one), armFrom(corner, second, other)};
    return makeCorner(arms[0].shape, arms[1].shape) ? std::optional(arms) : std::nullopt;
}

Change cutCorner(const Scene& scene, const CornerArms& arms, Segment across)
{
    const auto& [first, second] = arms;
    const bool isSharp = across.start() == across.end();
    if (!isSharp)
        across.chord = {exactlyOnArm(first, across.start()), exactlyOnArm(second, across.end())};
    Contour one = *plainContourOf(scene, first.slot);
    if (runsThrough(one, second, first))
        return cutCorner(scene, {second, first}, across.reversed());
    if (runsThrough(one, first, second)) {
        if (isSharp)
            return {scene.page().id};
        moveEndOfSide(one, first, across.start());
        moveEndOfSide(one, second, across.end());
        one.segments.insert(one.segments.begin() + static_cast<std::ptrdiff_t>(first.side) + 1, across);
        return recut(scene, std::array{withoutEmptySides(first.slot, std::move(one))});
    }

    std::vector<Recut> recuts;
    Contour other = *plainContourOf(scene, second.slot);
    const bool movesFirst = isFreeEnd(one, first);
    const bool movesSecond = isFreeEnd(other, second);
    if (movesFirst)
        moveEndOfSide(one, first, across.start());
    if (movesSecond)
        moveEndOfSide(first.slot == second.slot ? one : other, second, across.end());
    if (movesFirst || (movesSecond && first.slot == second.slot))
        recuts.push_back(withoutEmptySides(first.slot, std::move(one)));
    if (movesSecond && first.slot != second.slot)
        recuts.push_back(withoutEmptySides(second.slot, std::move(other)));
    Change change = recut(scene, recuts);
    if (!isSharp)
        change.add(elementAlong({{across}}, scene[first.slot]));
    return change;
}

} // namespace nearside
