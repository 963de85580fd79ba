#include "core/scene/passing.h"

#include "core/figure/arrowheads.h"
#include "core/figure/line_jumps.h"
#include "core/figure/line_labels.h"

namespace nearside {
namespace {

/// Where more elements than this lie along a line, or it has more crossings, jumps would be a blur.
constexpr std::size_t mostCrossed = 200;
/// With more titles than this along it, a connector is not cut away under any.
constexpr std::size_t mostTitles = 32;
/// The sine of the angle below which two lines run together rather than cross.
constexpr double shallowestCrossing = 0.2;

/// What `index` has along the line, each once, or nothing if that is more than `most`. The bounds of a long elbow may
/// hold most of the page, so it is asked about a stretch at a time.
std::vector<Slot> slotsAlong(std::span<const Point> points, const SpatialIndex& index, std::size_t most,
                             std::size_t& effort)
{
    std::vector<Slot> found;
    const std::size_t step = points.size() / 16 + 1;
    for (std::size_t first = 0; first + 1 < points.size(); first += step) {
        const Rect stretch = Rect::bounding(points.subspan(first, std::min(step + 1, points.size() - first)));
        const auto near = index.meetingAtMost(stretch, most);
        effort += 1 + (near ? near->size() : most) / 4;
        if (!near)
            return {};
        found.insert(found.end(), near->begin(), near->end());
        sortUniquely(found);
        if (found.size() > most)
            return {};
    }
    return found;
}

/// True at an end of the line, or so near one that a jump would touch the head there.
bool isNearAnEnd(Point point, std::span<const Point> points, const Style& style, double radius)
{
    return point.near(points.front(), radius + headLength(style.startArrow, style)) ||
           point.near(points.back(), radius + headLength(style.endArrow, style));
}

/// True at a sharp bend. Where two lines part after a shared stretch, they touch there and do not cross.
bool isAtBend(Point point, std::span<const Point> points, std::size_t segment)
{
    const auto bendsAt = [&](std::size_t i) {
        return i > 0 && i + 1 < points.size() && point.near(points[i], 1) &&
               (points[i] - points[i - 1]).unit().dot((points[i + 1] - points[i]).unit()) < 0.9;
    };
    return bendsAt(segment) || bendsAt(segment + 1);
}

void addCrossings(Polyline& crossings, const Track& own, std::span<const Point> other)
{
    for (std::size_t i = 0; i + 1 < other.size() && crossings.size() <= mostCrossed; ++i) {
        const Line across{other[i], other[i + 1]};
        for (const Line& segment : own.segmentsNear(across, 0)) {
            const std::optional<double> t = segment.crossing(across);
            if (!t || std::abs(segment.vector().unit().cross(across.vector().unit())) < shallowestCrossing)
                continue;
            const Point point = segment.pointAt(*t);
            if (!isAtBend(point, other, i) && !isAtBend(point, own.points(), own.nearest(point).segment) &&
                !point.near(other.front(), 1) && !point.near(other.back(), 1))
                crossings.push_back(point);
        }
    }
}

} // namespace

Polyline jumpsOf(const Surroundings& around, Slot line, std::size_t& effort)
{
    const Page& page = around.page;
    const Style& style = *page.elements[line].style;
    if (style.lineJump == LineJump::None)
        return {};
    const Track own(around.courseAt(line)->points);
    Polyline jumps;
    for (const Slot other : slotsAlong(own.points(), around.drawn, mostCrossed, effort)) {
        if (other == line || (page.elements[other].style->lineJump != LineJump::None && page.isBehind(line, other)))
            continue;
        around.withLineAt(other, [&](std::span<const Point> points) {
            effort += points.size();
            addCrossings(jumps, own, points);
        });
        if (jumps.size() > mostCrossed)
            return {};
    }
    std::erase_if(jumps, [&](Point jump) { return isNearAnEnd(jump, own.points(), style, jumpRadius(style)); });
    std::ranges::sort(jumps);
    jumps.erase(std::ranges::unique(jumps).begin(), jumps.end());
    return jumps;
}

std::vector<Rect> gapsOf(const Surroundings& around, Slot line, std::size_t& effort)
{
    if (!keepsTidy(around.page.elements[line]))
        return {};
    const Polyline& points = around.courseAt(line)->points;
    std::vector<Rect> gaps;
    for (const Slot titled : slotsAlong(points, around.titles, mostTitles, effort))
        if (const Rect title = around.titles.areaOf(titled);
            passesThrough(points, title.grown(-1)) && !around.hides(titled, title.grown(-3)))
            gaps.push_back(title);
    std::ranges::sort(gaps, {}, [](const Rect& gap) { return std::pair(gap.topLeft(), gap.bottomRight()); });
    return gaps;
}

} // namespace nearside
