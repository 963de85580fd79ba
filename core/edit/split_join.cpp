#include "core/edit/split_join.h"

#include "core/edit/chains.h"
#include "core/edit/recut.h"

namespace nearside {

Change split(const Scene& scene, Slot slot, Point point)
{
    const auto contour = editableContourOf(scene, slot);
    if (!contour)
        return {scene.page().id};
    const std::size_t index = contour->nearestSegment(point);
    const Segment& side = contour->segments[index];
    // A point that is on it already may be another line's end, which the pieces are to share.
    const Point foot = side.near(point, touching) ? point : side.pointAt(side.nearest(point).t);
    const ContourPoint cut = placeOn(*contour, index, tidiedOn(side, foot));
    if (contour->closed)
        return recut(scene, slot, {*partBetween(*contour, cut, {cut.along + endOf(*contour).along, cut.point})});
    const auto first = partBetween(*contour, startOf(*contour), cut);
    const auto second = partBetween(*contour, cut, endOf(*contour));
    return first && second ? recut(scene, slot, {*first, *second}) : Change{scene.page().id};
}

Change breakApart(const Scene& scene, const Selection& selection)
{
    std::vector<Recut> recuts;
    for (const Slot slot : selection) {
        const auto contour = editableContourOf(scene, slot);
        if (!contour || contour->segments.size() < 2)
            continue;
        Recut& each = recuts.emplace_back(Recut{{slot}});
        for (const Segment& side : contour->segments)
            each.pieces.push_back({{side}});
    }
    return recut(scene, recuts);
}

Joined join(const Scene& scene, const Selection& selection)
{
    const bool single = selection.size() == 1 && editableContourOf(scene, selection.front());
    std::vector<Recut> recuts;
    std::vector<Id> results;
    for (const Chain& chain : single ? std::vector{chainThrough(scene, selection.front())}
                                     : chainsAmong(scene, withoutLocked(scene.page(), selection))) {
        const Contour joined = merged(chain.contour);
        const Contour leader = *plainContourOf(scene, chain.members.front());
        if (chain.members.size() > 1 || (!leader.closed && joined != leader))
            recuts.push_back({chain.members, {joined}});
        results.push_back(scene[chain.members.front()].id);
    }
    return {recut(scene, recuts), std::move(results)};
}

} // namespace nearside
