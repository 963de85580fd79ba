// Each place where an arc might meet a line or another arc is proposed, and then kept if it is near the other one.
// So touching, meeting at an end and having no size all follow one rule.
#include "core/geometry/arc_extremes.h"

namespace nearside {
namespace {

/// A `t` at which the two may meet.
struct Meeting {
    /// When several describe one contact, the kind that comes first here gives its place most exactly.
    enum class Kind { Touch, OwnEnd, OthersEnd, Crossing };

    double t = 0;
    Kind kind = Kind::OwnEnd;
};

/// How far rounding alone can part two curves with radii up to `radius` and coordinates as large as those of `points`.
double roundingGap(double radius, std::initializer_list<Point> points)
{
    double magnitude = 0;
    for (const Point point : points)
        magnitude = std::max({magnitude, std::abs(point.x), std::abs(point.y)});
    return 1e-13 * radius + 8 * std::numeric_limits<double>::epsilon() * magnitude;
}

/// The same arc, with coordinates that count from `origin`.
Arc seenFrom(Point origin, Arc arc)
{
    arc.centre = Point{} + (arc.centre - origin);
    return arc;
}

/// `side(t)` changes sign where `arc` crosses the whole line or ellipse that `other` is part of, and `turns` are where
/// it is least and greatest. Curves within `gap` of each other meet.
template <class Curve, class Side>
std::vector<double> meetingsOf(const Arc& arc, const Curve& other, Side side, const std::vector<double>& turns,
                               double gap)
{
    using enum Meeting::Kind;
    std::vector<Meeting> meetings{{0, OwnEnd},
                                  {1, OwnEnd},
                                  {arc.nearest(other.pointAt(0)).t, OthersEnd},
                                  {arc.nearest(other.pointAt(1)).t, OthersEnd}};
    for (const double t : turns)
        meetings.push_back({t, Touch});
    for (const double t : signChanges(side, turns))
        meetings.push_back({t, Crossing});
    const auto meetsAt = [&](double t) { return other.near(arc.pointAt(t), gap); };
    std::erase_if(meetings, [&](const Meeting& meeting) { return !meetsAt(meeting.t); });
    std::ranges::sort(meetings, {}, &Meeting::t);

    // Neighbours are one contact unless the curves part between them.
    std::vector<Meeting> contacts;
    for (std::size_t i = 0; i < meetings.size(); ++i) {
        if (i == 0 || !meetsAt((meetings[i - 1].t + meetings[i].t) / 2))
            contacts.push_back(meetings[i]);
        else if (meetings[i].kind < contacts.back().kind)
            contacts.back() = meetings[i];
    }
    // A whole ellipse ends where it starts, so a contact there has been found twice.
    if (arc.isWhole() && contacts.size() > 1 && meetings.front().t == 0 && meetings.back().t == 1)
        contacts.erase(contacts.back().kind < contacts.front().kind ? contacts.begin() : contacts.end() - 1);

    std::vector<double> places(contacts.size());
    std::ranges::transform(contacts, places.begin(), &Meeting::t);
    return places;
}

} // namespace

std::vector<double> Arc::crossings(const Line& other) const
{
    // Working from the centre keeps the digits that coordinates far from the origin would lose.
    const Arc arc = seenFrom(centre, *this);
    const Line line{Point{} + (other.startPoint - centre), Point{} + (other.endPoint - centre)};
    const Vector normal = line.vector().perpendicular();
    const auto side = [&](double t) { return normal.dot(arc.pointAt(t) - line.startPoint); };
    const double radius = principalAxesOf(arc).longest.length();
    return meetingsOf(arc, line, side, extremesAlong(arc, normal),
                      roundingGap(radius, {centre, other.startPoint, other.endPoint}));
}

std::vector<double> Arc::crossings(const Arc& other) const
{
    // This map makes the other ellipse a circle round the origin. It divides by nothing, so a flat one does no harm.
    const PrincipalAxes axes = principalAxesOf(other);
    const auto map = [&](Vector vector) { return Vector{vector.cross(axes.shortest), axes.longest.cross(vector)}; };
    const double mappedRadius = std::abs(axes.longest.cross(axes.shortest));
    const Arc mapped{Point{} + map(centre - other.centre), map(xAxis), map(yAxis), start, sweep};
    const auto side = [&](double t) { return mapped.pointAt(t).distanceTo({}) - mappedRadius; };
    const double radius = std::max(principalAxesOf(*this).longest.length(), axes.longest.length());
    return meetingsOf(seenFrom(centre, *this), seenFrom(centre, other), side, extremesOfDistance(mapped, {}),
                      roundingGap(radius, {centre, other.centre}));
}

} // namespace nearside
