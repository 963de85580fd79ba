#pragma once

#include "core/scene/backlinks.h"
#include "core/scene/covering.h"
#include "core/scene/resolved_values.h"
#include "core/scene/spatial_index.h"

namespace nearside {

/// What a connector is tidied among, once every route is known. Nothing here depends on any `Tidying`.
struct Surroundings {
    const Page& page;
    const ResolvedValues& values;
    const SpatialIndex& drawn;  ///< Each element's reach.
    const SpatialIndex& titles; ///< As in `Obstacles`.
    const Backlinks& dependents;

    /// A line of more points than this is not tidied, nor looked at by others.
    static constexpr std::size_t mostPoints = 1000;

    /// Null for a free segment, and for what is no line.
    [[nodiscard]] const Course* courseAt(Slot slot) const { return std::get_if<Course>(&values[slot]); }

    /// True if something in front of `owner` seems to be there to hide its text in `box`. What has a line
    /// glued to it is part of the diagram, and no cover.
    [[nodiscard]] bool hides(Slot owner, const Rect& box) const
    {
        constexpr std::size_t mostCovers = 64;
        return std::ranges::any_of(drawn.meetingAtMost(box, mostCovers).value_or(std::vector<Slot>{}), [&](Slot other) {
            return page.isBehind(owner, other) && dependents.to(page.elements[other].id).empty() &&
                   seemsToHide(page.elements[other], box);
        });
    }

    /// Calls `use` with the points that the element runs through, if it is a line that is seen.
    void withLineAt(Slot slot, const auto& use) const
    {
        const Element& element = page.elements[slot];
        const auto* line = element.as<LineBody>();
        if (!line || !element.style->stroke.visible() || element.style->opacity == 0)
            return;
        const std::array ends = line->ends.points();
        const Course* course = courseAt(slot);
        if (const auto points = course ? std::span<const Point>(course->points) : ends; points.size() <= mostPoints)
            use(points);
    }
};

/// True if the line through `points` passes through `area`.
[[nodiscard]] inline bool passesThrough(std::span<const Point> points, const Rect& area)
{
    const auto meets = [&](Point from, Point to) {
        return Rect::between(from, to).intersects(area) && Line{from, to}.spanIn(area);
    };
    return std::ranges::adjacent_find(points, meets) != points.end();
}

} // namespace nearside
