#include "core/geometry/contour_offset.h"

#include "core/base/number.h"
#include "core/geometry/contour_parts.h"
#include "core/geometry/raw_offset.h"
#include "core/geometry/segment_tree.h"

// The raw offset is cut wherever it may pass into or out of the band round the contour. Each slice is then wholly good
// or wholly bad, and the good ones are strung together.
namespace nearside {
namespace {

/// Slices whose ends are this near follow each other. A sliver between them may have been dropped.
constexpr double widestGap = 100 * touching;
/// Of one segment against another, which keeps the work to a fraction of a second.
constexpr std::size_t mostComparisons = 2'000'000;

struct Slice {
    Segment segment;
    bool isMitre = false;
};

/// The edges of the band round the contour, but for the one on its right.
std::vector<Segment> otherEdgesOfBand(const Contour& contour, double distance)
{
    std::vector<Segment> edges = RawOffset(contour.reversed(), distance, RawOffset::Corners::Round).segments;
    if (!contour.closed) {
        for (const Segment& last : {contour.segments.back(), contour.segments.front().reversed()}) {
            const Vector aside = last.directionAt(1).perpendicular() * distance;
            edges.push_back({{last.end() - aside, last.end() + aside}, 180});
        }
    }
    return edges;
}

/// For each tip, a segment whose bounds hold all that it covers.
std::vector<Segment> diagonalsOf(const std::vector<MitreTip>& tips)
{
    std::vector<Segment> diagonals;
    for (const MitreTip& tip : tips) {
        const Rect area = Rect::around(tip.before.end(), tip.tip.distanceTo(tip.before.end()));
        diagonals.push_back({{area.topLeft(), area.bottomRight()}});
    }
    return diagonals;
}

class OffsetSlicer {
public:
    OffsetSlicer(const Contour& contour, double distance)
        : distance_(distance), raw_(contour, distance, RawOffset::Corners::Mitred), sides_(contour.segments),
          own_(raw_.segments), otherEdges_(otherEdgesOfBand(contour, distance)), tips_(diagonalsOf(raw_.tips))
    {}

    std::optional<std::vector<Slice>> goodSlices()
    {
        std::vector<Slice> slices;
        for (std::size_t i = 0; i < own_.size(); ++i) {
            ContourPoint from{0, own_[i].start()};
            for (const ContourPoint& to : cutsOf(i)) {
                if (comparisons_ > mostComparisons)
                    return std::nullopt;
                const Segment slice{{from.point, to.point}, own_[i].sweep * (to.along - from.along)};
                if (slice.length() <= 10 * touching)
                    continue;
                if (isClear(slice.pointAt(0.5)) && !isDoubled(slice, i))
                    slices.push_back({slice, raw_.isMitre[i]});
                from = to;
            }
        }
        return slices;
    }

private:
    /// In order, with its end last.
    std::vector<ContourPoint> cutsOf(std::size_t index)
    {
        const Segment& segment = own_[index];
        std::vector<ContourPoint> cuts;
        const auto cutAt = [&](const std::vector<Point>& points) {
            ++comparisons_;
            for (const Point point : points)
                if (!point.near(segment.end(), 10 * touching))
                    cuts.push_back({segment.nearest(point).t, point});
        };
        const Rect area = segment.bounds().grown(touching);
        own_.forEach(area, [&](std::size_t other) {
            if (other != index) // Both get the very same point.
                cutAt(meetingsOf(own_[std::min(index, other)], own_[std::max(index, other)]));
        });
        otherEdges_.forEach(area, [&](std::size_t edge) { cutAt(meetingsOf(segment, otherEdges_[edge])); });
        std::ranges::sort(cuts, {}, &ContourPoint::along);
        cuts.push_back({1, segment.end()});
        return cuts;
    }

    bool isClear(Point point)
    {
        const auto isTooNear = [&](std::size_t side) {
            ++comparisons_;
            return sides_[side].near(point, distance_ - touching / 10);
        };
        const auto isCovered = [&](std::size_t tip) {
            ++comparisons_;
            return raw_.tips[tip].covers(point, distance_);
        };
        return !sides_.any(Rect::around(point, distance_), isTooNear) && !tips_.any(Rect::around(point, 0), isCovered);
    }

    /// Of two slices that coincide, one does for both. If they run opposite ways there is no room between them.
    [[nodiscard]] bool isDoubled(const Segment& slice, std::size_t index) const
    {
        const Point middle = slice.pointAt(0.5);
        return own_.any(Rect::around(middle, touching), [&](std::size_t other) {
            const Nearest nearest = own_[other].nearest(middle);
            return other != index && nearest.distance <= touching / 10 &&
                   (other < index || own_[other].directionAt(nearest.t).dot(slice.directionAt(0.5)) < 0);
        });
    }

    double distance_;
    RawOffset raw_;
    SegmentTree sides_;
    SegmentTree own_;
    SegmentTree otherEdges_;
    SegmentTree tips_;
    std::size_t comparisons_ = 0;
};

/// For each slice, the one that starts where it ends. No two have the same.
std::vector<std::optional<std::size_t>> successorsOf(const std::vector<Slice>& slices)
{
    std::vector<Segment> starts;
    starts.reserve(slices.size());
    for (const Slice& slice : slices)
        starts.push_back({{slice.segment.start(), slice.segment.start()}});
    const SegmentTree tree(std::move(starts));
    std::vector<std::optional<std::size_t>> successors(slices.size());
    std::vector<bool> taken(slices.size());
    for (std::size_t i = 0; i < slices.size(); ++i) {
        std::optional<std::size_t>& best = successors[i];
        const auto stepsTo = [&](std::size_t other) { return (other + slices.size() - i) % slices.size(); };
        tree.forEach(Rect::around(slices[i].segment.end(), widestGap), [&](std::size_t other) {
            if (other != i && !taken[other] && (!best || stepsTo(other) < stepsTo(*best)))
                best = other;
        });
        if (best)
            taken[*best] = true;
    }
    return successors;
}

std::vector<Contour> strungTogether(const std::vector<Slice>& slices)
{
    const auto successors = successorsOf(slices);
    std::vector<bool> follows(slices.size());
    for (const auto& successor : successors)
        if (successor)
            follows[*successor] = true;

    std::vector<Contour> contours;
    std::vector<bool> used(slices.size());
    for (const bool closed : {false, true}) {
        for (std::size_t first = 0; first < slices.size(); ++first) {
            if (used[first] || follows[first] != closed)
                continue;
            Contour run{.closed = closed};
            bool onlyMitres = true;
            for (std::optional<std::size_t> i = first; i && !used[*i]; i = successors[*i]) {
                used[*i] = true;
                onlyMitres = onlyMitres && slices[*i].isMitre;
                run.segments.push_back(slices[*i].segment);
                if (successors[*i])
                    run.segments.back().chord.endPoint = slices[*successors[*i]].segment.start();
            }
            // A long tip may come out beyond some other side, cut off from its corner.
            if ((closed || !onlyMitres) && run.length() > 10 * widestGap)
                contours.push_back(merged(run));
        }
    }
    return contours;
}

} // namespace

std::optional<std::vector<Contour>> offsetOf(const Contour& contour, double distance)
{
    if (contour.length() <= touching || std::abs(distance) <= touching)
        return std::vector<Contour>{};
    const auto slices =
        OffsetSlicer(merged(distance > 0 ? contour : contour.reversed()), std::abs(distance)).goodSlices();
    if (!slices)
        return std::nullopt;
    std::vector<Contour> contours = strungTogether(*slices);
    if (distance < 0)
        for (Contour& each : contours)
            each = each.reversed();
    return contours;
}

double signedDistance(const Contour& contour, Point point)
{
    const Contour plain = merged(contour);
    const std::size_t count = plain.segments.size();
    const std::size_t index = plain.nearestSegment(point);
    const Segment& side = plain.segments[index];
    const auto [t, distance] = side.nearest(point);
    // Off a sharp corner, one side alone may give the wrong answer.
    Vector heading = side.directionAt(t);
    if (t == 0 && (plain.closed || index > 0))
        heading = heading + plain.segments[(index + count - 1) % count].directionAt(1);
    if (t == 1 && (plain.closed || index + 1 < count))
        heading = heading + plain.segments[(index + 1) % count].directionAt(0);
    return heading.cross(point - side.pointAt(t)) < 0 ? -distance : distance;
}

bool runsClockwise(const Contour& contour)
{
    double twiceTheArea = 0;
    for (const Segment& side : contour.segments) {
        twiceTheArea += (side.start() - contour.start()).cross(side.end() - contour.start());
        if (!side.isStraight())
            twiceTheArea += side.radius() * side.radius() * (toRadians(side.sweep) - std::sin(toRadians(side.sweep)));
    }
    return twiceTheArea > 0;
}

} // namespace nearside
