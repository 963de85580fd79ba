#include "core/scene/snap.h"

#include "core/scene/kinds/image.h"
#include "core/scene/kinds/line.h"
#include "core/scene/kinds/path.h"
#include "core/scene/kinds/shape.h"
#include "core/scene/kinds/solid.h"

namespace nearside {
namespace {

/// A click passes through an unfilled shape, but a connector is dropped into it.
void offerHollowShape(SnapSearch& search)
{
    const std::vector<Slot> candidates = search.scene().elementsIn(Rect::around(search.point(), 0));
    for (const Slot slot : candidates | std::views::reverse) {
        const Element& element = search.scene()[slot];
        if (element.kind() == Kind::Shape && !search.options().ignores(slot) &&
            search.scene().outline(slot).encloses(search.point())) {
            search.offerFramed(element, false);
            return;
        }
    }
}

} // namespace

Snap snapPoint(const Scene& scene, Point point, const SnapOptions& options)
{
    constexpr std::size_t mostElements = 16;
    SnapSearch search(scene, point, options);
    const std::vector<Hit> hits = ranked(hitsAt(scene, point, options.radius, options.ignores, ClearPixels::Hit));
    for (const Hit& hit : hits | std::views::take(mostElements))
        scene[hit.slot].visit([&](const auto& body) { kinds::offerSnaps(search, body, hit); });
    if (options.intoShapes && hits.empty())
        offerHollowShape(search);
    search.offerCrossings();
    if (search.best().kind == SnapKind::None && options.grid > 0)
        return {snapToGrid(point, options.grid), SnapKind::Grid};
    return search.best();
}

Point snapToGrid(Point point, double spacing)
{
    return {std::round(point.x / spacing) * spacing, std::round(point.y / spacing) * spacing};
}

} // namespace nearside
