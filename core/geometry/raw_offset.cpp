#include "core/geometry/raw_offset.h"

#include "core/geometry/contour_parts.h"

namespace nearside {
namespace {

/// In distances from its corner. A sharper corner, of less than 11.5°, is rounded.
constexpr double farthestTip = 10;

Point pointBeside(const Segment& side, double t, double distance)
{
    return side.pointAt(t) + side.directionAt(t).perpendicular() * distance;
}

std::optional<Segment> segmentBeside(const Segment& side, double distance)
{
    if (!locusBeside(side, distance))
        return std::nullopt;
    return Segment{{pointBeside(side, 0, distance), pointBeside(side, 1, distance)}, side.sweep};
}

/// Positive at an inner corner. Where a contour doubles back, the way that its sides curve decides.
double turnAt(const Segment& before, const Segment& after)
{
    const double turn = turnBetween(before.directionAt(1), after.directionAt(0));
    if (std::abs(turn) < 180 - 1e-4)
        return turn;
    return before.sweep / before.length() + after.sweep / after.length() < -1e-9 ? 180 : -180;
}

/// At a slight inner corner the two overlap by so little that no test of distance would find it.
void meetAtSlightCorner(Segment& before, Segment& after)
{
    const double gap = before.end().distanceTo(after.start());
    const auto crossing = crossingNearest(before.locus(), after.locus(), before.end());
    if (crossing && crossing->near(before.end(), gap) && before.near(*crossing, touching) &&
        after.near(*crossing, touching)) {
        before = withEnds(before, before.start(), *crossing);
        after = withEnds(after, *crossing, after.end());
    }
}

/// The two stretches that carry them on until they meet.
std::optional<std::array<Segment, 2>> mitreBetween(const Segment& before, const Segment& after, Point corner,
                                                   double distance)
{
    const auto tip = crossingNearest(before.locus(), after.locus(), Line{before.end(), after.start()}.pointAt(0.5));
    if (!tip || !tip->near(corner, farthestTip * distance) || (*tip - before.end()).dot(before.directionAt(1)) < 0 ||
        (*tip - after.start()).dot(after.directionAt(0)) > 0)
        return std::nullopt;
    const std::array mitre{withEnds(before, before.end(), *tip), withEnds(after, *tip, after.start())};
    const auto curlsBack = [](const Segment& stretch) { return std::abs(stretch.sweep) > 90; };
    return std::ranges::any_of(mitre, curlsBack) ? std::nullopt : std::optional(mitre);
}

} // namespace

bool MitreTip::covers(Point point, double distance) const
{
    const Vector out = point - before.end();
    const double within = distance - touching / 10;
    return out.dot(before.directionAt(1)) >= 0 && out.dot(after.directionAt(0)) <= 0 &&
           out.length() <= tip.distanceTo(before.end()) + touching && before.locus().distanceTo(point) < within &&
           after.locus().distanceTo(point) < within;
}

RawOffset::RawOffset(const Contour& contour, double distance, Corners corners)
{
    const std::vector<Segment>& sides = contour.segments;
    const std::size_t cornerCount = sides.size() - (contour.closed ? 0 : 1);
    const auto following = [&](std::size_t i) { return (i + 1) % sides.size(); };
    const auto turnAfter = [&](std::size_t i) { return turnAt(sides[i], sides[following(i)]); };
    const auto add = [&](const Segment& segment, bool mitre) {
        if (segment.length() > touching) {
            segments.push_back(segment);
            isMitre.push_back(mitre);
        }
    };

    std::vector<std::optional<Segment>> moved;
    moved.reserve(sides.size());
    for (const Segment& side : sides)
        moved.push_back(segmentBeside(side, distance));
    for (std::size_t i = 0; i < cornerCount; ++i)
        if (const double turn = turnAfter(i); turn > 0 && turn < 1 && moved[i] && moved[following(i)])
            meetAtSlightCorner(*moved[i], *moved[following(i)]);

    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (moved[i])
            add(*moved[i], false);
        if (i == cornerCount || turnAfter(i) >= 0)
            continue;
        const std::size_t next = following(i);
        const Segment round{{pointBeside(sides[i], 1, distance), pointBeside(sides[next], 0, distance)}, turnAfter(i)};
        const auto mitre = corners == Corners::Mitred && moved[i] && moved[next] && round.length() > touching
                               ? mitreBetween(*moved[i], *moved[next], sides[i].end(), distance)
                               : std::nullopt;
        if (mitre) {
            add(mitre->front(), true);
            add(mitre->back(), true);
            tips.push_back({sides[i], sides[next], mitre->front().end()});
        } else {
            add(round, false);
        }
    }
}

} // namespace nearside
