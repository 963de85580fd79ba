#include "core/edit/trim.h"

#include "core/edit/cutting_edges.h"
#include "core/scene/contour_places.h"

#include <map>

namespace nearside {
namespace {

/// The first crossing after `t` of that side, or before it. On a closed contour `along` counts on past its ends.
std::optional<ContourPoint> nextCrossing(CuttingEdges& edges, const Contour& contour, std::size_t side, double t,
                                         bool forwards)
{
    const auto count = std::ssize(contour.segments);
    for (std::ptrdiff_t step = 0; step <= count; ++step) {
        const std::ptrdiff_t unwrapped = static_cast<std::ptrdiff_t>(side) + (forwards ? step : -step);
        const std::ptrdiff_t index = (unwrapped + count) % count;
        if (index != unwrapped && !contour.closed)
            break;
        const Segment& segment = contour.segments[index];
        const double from = step > 0 ? 0 : forwards ? t : 1 - t;
        if (const auto point = edges.firstOn(forwards ? segment : segment.reversed(), from, index)) {
            ContourPoint place = placeOn(contour, index, tidiedOn(segment, *point));
            place.along += static_cast<double>(unwrapped - index);
            return place;
        }
    }
    return std::nullopt;
}

std::vector<Contour> whatRemains(const Contour& contour, std::vector<const TrimmedPart*> parts)
{
    std::ranges::sort(parts, {}, [](const TrimmedPart* part) { return part->from.along; });
    std::vector<Contour> pieces;
    const auto keep = [&](ContourPoint from, ContourPoint to) {
        if (auto piece = partBetween(contour, from, to))
            pieces.push_back(std::move(*piece));
    };
    const ContourPoint first = parts.front()->from;
    if (!contour.closed)
        keep(startOf(contour), first);
    for (std::size_t i = 1; i < parts.size(); ++i)
        keep(parts[i - 1]->to, parts[i]->from);
    keep(parts.back()->to,
         contour.closed ? ContourPoint{first.along + endOf(contour).along, first.point} : endOf(contour));
    return pieces;
}

/// The rest of an arc's circle, or a line on past all that there is.
Segment wayOnFrom(const Segment& last, const Rect& everything)
{
    if (!last.isStraight())
        return {last.chord.reversed(), std::copysign(360, last.sweep) - last.sweep};
    return {{last.end(), last.end() + last.directionAt(1) * (everything.width() + everything.height())}};
}

} // namespace

TrimmedPart partToTrim(const Scene& scene, Slot slot, const Contour& contour, Point point)
{
    const std::size_t side = contour.nearestSegment(point);
    // The search forwards starts a little further on, so that a crossing right at the point is found only once.
    const double little = std::min(0.1, 4 * touching / contour.segments[side].length());
    const double t = std::clamp(contour.segments[side].nearest(point).t, 2 * little, 1 - 2 * little);
    CuttingEdges edges(scene, slot, contour);
    const auto ahead = nextCrossing(edges, contour, side, t + little, true);
    const auto behind = nextCrossing(edges, contour, side, t + little / 2, false);

    TrimmedPart part{slot, behind.value_or(startOf(contour)), ahead.value_or(endOf(contour))};
    if (part.from.along < 0) {
        part.from.along += endOf(contour).along;
        part.to.along += endOf(contour).along;
    }
    part.shape =
        partBetween(contour, part.from, part.to).value_or(Contour{{Segment{{part.from.point, part.to.point}}}});
    return part;
}

Change trim(const Scene& scene, std::span<const TrimmedPart> parts)
{
    std::map<Slot, std::vector<const TrimmedPart*>> byElement;
    for (const TrimmedPart& part : parts)
        byElement[part.slot].push_back(&part);
    std::vector<Recut> recuts;
    recuts.reserve(byElement.size());
    for (const auto& [slot, own] : byElement)
        recuts.push_back({{slot}, whatRemains(*plainContourOf(scene, slot), own)});
    return recut(scene, recuts);
}

std::optional<Extension> extensionAt(const Scene& scene, Slot slot, const Contour& contour, Point point)
{
    if (contour.closed)
        return std::nullopt;
    const End end = fractionAtPlace(contour, nearestPlace(contour, point)) < 0.5 ? End::Start : End::Finish;
    const std::size_t side = end == End::Start ? 0 : contour.segments.size() - 1;
    const Segment last = end == End::Start ? contour.segments[side].reversed() : contour.segments[side];
    const Segment way = wayOnFrom(last, scene.reach());
    const auto stop = CuttingEdges(scene, slot, contour).firstOn(way, 100 * touching / way.length(), side);
    if (!stop || stop->near(last.start(), touching))
        return std::nullopt;
    return Extension{slot, end, withEnds(last, last.end(), tidiedOn(last, *stop))};
}

Change extend(const Scene& scene, std::span<const Extension> extensions)
{
    std::map<Slot, Contour> contours;
    for (const auto& [slot, end, shape] : extensions) {
        if (!contours.contains(slot))
            contours[slot] = *plainContourOf(scene, slot);
        Segment& side = end == End::Start ? contours[slot].segments.front() : contours[slot].segments.back();
        const Segment longer =
            end == End::Start ? withEnds(side, shape.end(), side.end()) : withEnds(side, side.start(), shape.end());
        if (longer.length() > side.length()) // The two ends of an arc must not pass each other.
            side = longer;
    }
    std::vector<Recut> recuts;
    recuts.reserve(contours.size());
    for (auto& [slot, contour] : contours)
        recuts.push_back({{slot}, {std::move(contour)}});
    return recut(scene, recuts);
}

} // namespace nearside
