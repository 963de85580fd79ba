#include "core/placing/nesting.h"

#include "core/figure/outline.h"
#include "core/scene/spatial_index.h"

namespace nearside {

std::vector<std::optional<std::size_t>> containersOf(const Page& page, std::span<const Slot> boxes)
{
    return containersOf(page, boxes, [&](std::size_t index) { return page.elements[boxes[index]].frame()->bounds(); });
}

std::vector<std::optional<std::size_t>> containersOf(const Page& page, std::span<const Slot> boxes,
                                                     const std::function<Rect(std::size_t)>& boundsAt)
{
    const SpatialIndex containers(static_cast<Slot>(boxes.size()), [&](Slot index) {
        return isContainer(page.elements[boxes[index]]) ? boundsAt(index) : Rect{};
    });
    const auto areaAt = [&](std::size_t index) { return boundsAt(index).width() * boundsAt(index).height(); };
    const auto isSmaller = [&](std::size_t a, std::size_t b) {
        return areaAt(a) != areaAt(b) ? areaAt(a) < areaAt(b) : page.isBehind(boxes[b], boxes[a]);
    };
    std::vector<std::optional<std::size_t>> holders(boxes.size());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Rect box = boundsAt(index);
        std::optional<std::size_t>& holder = holders[index];
        for (const std::size_t container : containers.meeting(Rect::around(box.centre(), 0)))
            if (boundsAt(container).grown(1).encloses(box) && isSmaller(index, container) &&
                (!holder || isSmaller(container, *holder)))
                holder = container;
    }
    return holders;
}

} // namespace nearside
