#include "ui/tools/grabbing.h"

#include "core/figure/outline.h"

namespace nearside {
namespace {

/// True if a line or two could reach all of it.
bool isSmallOnScreen(const Workbench& bench, Slot slot)
{
    const Frame* own = bench.scene()[slot].frame();
    const Frame frame = own ? *own : Frame::of(bench.scene().box(slot));
    return std::min(frame.width, frame.height) <= 5 * bench.reach();
}

bool holdsAnEndOf(const Element& shape, const Element& other)
{
    const auto* line = other.as<LineBody>();
    return line && std::ranges::any_of(
                       bothEnds, [&](End end) { return line->glue(end) && line->glue(end)->element == shape.id; });
}

/// True unless it is locked, or another shape hides it.
bool canBeHeld(const Workbench& bench, Slot shape, std::span<const Hit> hits)
{
    const Page& page = bench.editor.page();
    return !page.isLocked(page.elements[shape]) && std::ranges::none_of(hits, [&](const Hit& hit) {
        return hit.covers && isClosed(page.elements[hit.slot]) && page.isBehind(shape, hit.slot);
    });
}

/// A dot of a pixel or two cannot be pointed at exactly.
bool isOnOrBeside(const Workbench& bench, const Element& shape, Point point)
{
    const Path outline = outlineOf(shape);
    return outline.encloses(point) || outline.distanceTo(point) <= bench.reach() / 2;
}

bool claimsPress(const Workbench& bench, Slot shape, Point point, std::span<const Hit> hits)
{
    const Scene& scene = bench.scene();
    const bool inside = outlineOf(scene[shape]).encloses(point);
    if (inside && (hits.empty() || hits.front().faint || scene.page().isBehind(hits.front().slot, shape)))
        return true;
    if (hits.empty() || !canBeHeld(bench, shape, hits))
        return false;
    const Element& best = scene[hits.front().slot];
    if (!isSmallOnScreen(bench, shape))
        return inside && !hits.front().label && holdsAnEndOf(scene[shape], best);
    const bool inAnother = isClosed(best) && outlineOf(best).encloses(point);
    const bool inSmallerOne = inAnother && scene.box(shape).encloses(scene.box(hits.front().slot));
    return inside ? !inSmallerOne : !inAnother && isOnOrBeside(bench, scene[shape], point);
}

} // namespace

bool isClosed(const Element& element)
{
    return element.frame() || (element.kind() == Kind::Path && element.as<PathBody>()->closed);
}

std::optional<Slot> selectedShapeAt(const Workbench& bench, Point point, std::span<const Hit> hits)
{
    const std::vector<Slot> candidates = bench.scene().elementsIn(Rect::around(point, bench.reach()));
    for (const Slot slot : candidates | std::views::reverse)
        if (includes(bench.editor.selection(), slot) && isClosed(bench.scene()[slot]) &&
            claimsPress(bench, slot, point, hits))
            return slot;
    return std::nullopt;
}

std::optional<Slot> smallHolderAt(const Workbench& bench, Point point, std::span<const Hit> hits, Slot line)
{
    const Scene& scene = bench.scene();
    for (const Hit& hit : hits)
        if (const Element& shape = scene[hit.slot];
            isClosed(shape) && holdsAnEndOf(shape, scene[line]) && isSmallOnScreen(bench, hit.slot) &&
            canBeHeld(bench, hit.slot, hits) && outlineOf(shape).encloses(point))
            return hit.slot;
    return std::nullopt;
}

} // namespace nearside
