#include "ui/tools/grabbing.h"

#include "core/document/references.h"
#include "core/edit/making_room.h"
#include "core/edit/plain_lines.h"

namespace nearside {
namespace {

/// True if a line or two could reach all of it.
bool isSmallOnScreen(const ToolContext& context, Slot slot)
{
    const Frame* own = context.scene()[slot].frame();
    const Frame frame = own ? *own : Frame::of(context.scene().box(slot));
    return std::min(frame.width, frame.height) <= 5 * context.reach();
}

/// True unless it is locked, or another shape hides it.
bool canBeHeld(const ToolContext& context, Slot shape, std::span<const Hit> hits)
{
    const Page& page = context.editor.page();
    return !page.isLocked(page.elements[shape]) && std::ranges::none_of(hits, [&](const Hit& hit) {
        return hit.covers && !isOpenStroke(page.elements[hit.slot]) && page.isBehind(shape, hit.slot);
    });
}

/// A dot of a pixel or two cannot be pointed at exactly.
bool isOnOrBeside(const ToolContext& context, Slot shape, Point point)
{
    const Path outline = context.scene().outline(shape);
    return outline.encloses(point) || outline.distanceTo(point) <= context.reach() / 2;
}

bool claimsPress(const ToolContext& context, Slot shape, Point point, std::span<const Hit> hits)
{
    const Scene& scene = context.scene();
    const bool inside = scene.outline(shape).encloses(point);
    if (inside && (hits.empty() || hits.front().faint || scene.page().isBehind(hits.front().slot, shape)))
        return true;
    if (hits.empty() || !canBeHeld(context, shape, hits))
        return false;
    const Element& best = scene[hits.front().slot];
    if (!isSmallOnScreen(context, shape))
        return inside && !hits.front().label && refersTo(best, scene[shape].id);
    const bool inAnother = !isOpenStroke(best) && scene.outline(hits.front().slot).encloses(point);
    const bool inSmallerOne = inAnother && scene.box(shape).encloses(scene.box(hits.front().slot));
    return inside ? !inSmallerOne : !inAnother && isOnOrBeside(context, shape, point);
}

} // namespace

bool looksLikeBlankPage(const ToolContext& context, const Hit& hit, Point point)
{
    const Element& element = context.scene()[hit.slot];
    if (element.style->opacity == 0)
        return true;
    const auto* shape = element.as<ShapeBody>();
    if (!shape || !shape->container || element.style->verticalAlign != VerticalAlign::Top || hit.onStroke || hit.label)
        return false;
    const double titleHeight = -roomFor(Rect::around({}, 0), element).top;
    return shape->frame.fractionOf(point).y * shape->frame.height > titleHeight;
}

std::optional<Slot> selectedShapeAt(const ToolContext& context, Point point, std::span<const Hit> hits)
{
    const std::vector<Slot> candidates = context.scene().elementsIn(Rect::around(point, context.reach()));
    for (const Slot slot : candidates | std::views::reverse)
        if (includes(context.editor.selection(), slot) && !isOpenStroke(context.scene()[slot]) &&
            claimsPress(context, slot, point, hits))
            return slot;
    return std::nullopt;
}

std::optional<Slot> smallHolderAt(const ToolContext& context, Point point, std::span<const Hit> hits, Slot line)
{
    const Scene& scene = context.scene();
    for (const Hit& hit : hits)
        if (const Element& shape = scene[hit.slot];
            !isOpenStroke(shape) && refersTo(scene[line], shape.id) && isSmallOnScreen(context, hit.slot) &&
            canBeHeld(context, hit.slot, hits) && scene.outline(hit.slot).encloses(point))
            return hit.slot;
    return std::nullopt;
}

std::optional<Handle> jointHandleAt(const ToolContext& context, Slot line, Point point)
{
    const Scene& scene = context.scene();
    for (const End end : bothEnds) {
        const std::optional<Segment> side =
            scene[line].as<LineBody>() ? sideAtLooseEnd(scene, line, end) : std::nullopt;
        if (!side || !side->end().near(point, std::min(context.reach(), side->length() / 4)))
            continue;
        const auto endsThere = [&](Slot other) {
            return other != line && mayFollow(scene[other], scene[line]) && std::ranges::any_of(bothEnds, [&](End its) {
                       const std::optional<Segment> arm = sideAtLooseEnd(scene, other, its);
                       return arm && arm->end().near(side->end(), touching);
                   });
        };
        if (std::ranges::any_of(scene.unsortedIn(Rect::around(side->end(), touching)), endsThere))
            return Handle{Handle::Role::End, side->end(), line, static_cast<std::size_t>(end)};
    }
    return std::nullopt;
}

} // namespace nearside
