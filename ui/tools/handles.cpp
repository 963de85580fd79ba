#include "ui/tools/handles.h"

#include "ui/tools/kinds/construction.h"
#include "ui/tools/kinds/dimension.h"
#include "ui/tools/kinds/image.h"
#include "ui/tools/kinds/line.h"
#include "ui/tools/kinds/path.h"
#include "ui/tools/kinds/sequence.h"
#include "ui/tools/kinds/shape.h"
#include "ui/tools/kinds/solid.h"
#include "ui/tools/kinds/table.h"

namespace nearside {
namespace {

using Role = Handle::Role;

void addFrameHandles(std::vector<Handle>& handles, const ToolContext& context, const Frame& frame,
                     const Handling& handling)
{
    const Transform toPage = frame.toPage();
    const auto outwards = [&](Point fraction) { return toPage((fraction - Point{0.5, 0.5}).unit()); };
    const double roomForSides = handling.resizesAtSides ? 44 * context.pixel : std::numeric_limits<double>::infinity();
    for (const double y : {0.0, 0.5, 1.0})
        for (const double x : {0.0, 0.5, 1.0})
            if ((x != 0.5 || y != 0.5) && (x != 0.5 || frame.width > roomForSides) &&
                (y != 0.5 || frame.height > roomForSides))
                handles.push_back(
                    {.role = Role::Resize, .at = frame.at({x, y}), .direction = outwards({x, y}), .fraction = {x, y}});
    if (handling.rotates)
        handles.push_back({Role::Rotate, kinds::offCorner(context, frame, {1, 0})});
}

/// An arrow gives way to anything but a backdrop, so that a click always takes the line that it is on, and to the
/// rotate handle of a turned shape.
void addBuildArrows(std::vector<Handle>& handles, const ToolContext& context, Slot slot)
{
    const Rect box = context.scene().box(slot);
    const Rect ring =
        box.united(Rect::around(box.centre(), 12 * context.pixel)).grown(buildArrowPixels * context.pixel);
    const auto isInTheWay = [&](const Hit& hit) {
        return hit.slot != slot && context.scene()[hit.slot].style->opacity > 0 &&
               (hit.onStroke || !context.scene().box(hit.slot).encloses(box));
    };
    for (const Vector direction : {Vector{0, -1}, Vector{1, 0}, Vector{0, 1}, Vector{-1, 0}}) {
        const Point at = ring.at(Point{0.5, 0.5} + direction / 2);
        const auto overlaps = [&](const Handle& other) {
            return other.role == Role::Rotate && other.at.near(at, 20 * context.pixel);
        };
        if (std::ranges::none_of(handles, overlaps) &&
            std::ranges::none_of(pick(context.scene(), at, context.reach() * 1.5), isInTheWay))
            handles.push_back({Role::Build, at, slot, 0, direction});
    }
}

} // namespace

std::optional<Frame> handleFrame(const ToolContext& context)
{
    const Element* only = context.editor.selected();
    if (context.editor.selection().empty() || (only && !handlingOf(*only).showsFrame))
        return std::nullopt;
    Frame frame = context.editor.selectionFrame();
    const double margin = (only && only->frame() ? 0 : 10) * context.pixel;
    const double least = 26 * context.pixel;
    const Point centre = frame.centre();
    frame.width = std::max(frame.width + 2 * margin, least);
    frame.height = std::max(frame.height + 2 * margin, least);
    frame.x = centre.x - frame.width / 2;
    frame.y = centre.y - frame.height / 2;
    return frame;
}

std::vector<Handle> handlesOf(const ToolContext& context)
{
    const Selection& selection = context.editor.selection();
    const Element* only = context.editor.selected();
    const auto isLocked = [&](Slot slot) { return context.editor.page().isLocked(context.scene()[slot]); };
    std::vector<Handle> handles;
    if (!std::ranges::all_of(selection, isLocked)) {
        if (only)
            only->visit([&](const auto& body) { kinds::addOwnHandles(handles, context, selection.front(), body); });
        if (const auto frame = handleFrame(context))
            addFrameHandles(handles, context, *frame, only ? handlingOf(*only) : Handling{});
    }
    if (context.overlay.builder || (only && handlingOf(*only).offersToBuild)) {
        const Slot builder = context.overlay.builder ? *context.overlay.builder : selection.front();
        addBuildArrows(handles, context, builder);
        addRowPorts(handles, context, builder);
    }
    return handles;
}

std::optional<Handle> handleAt(const ToolContext& context, Point point)
{
    std::optional<Handle> best;
    for (const Handle& handle : handlesOf(context)) {
        const bool isButton = handle.role == Role::Build || handle.role == Role::Rotate || handle.role == Role::Turn ||
                              handle.role == Role::NewPart;
        // The handle of a cell's edge follows the pointer, and would always be the nearest, so it comes last.
        const auto rank = [&](const Handle& of) {
            return std::pair(of.role == Role::PartEdge, of.at.distanceTo(point));
        };
        if (handle.at.near(point, (isButton ? 11 : 8) * context.pixel) && (!best || rank(handle) < rank(*best)))
            best = handle;
    }
    // However short a line is, its ends leave its middle to drag it by.
    if (best && best->role == Role::End &&
        stationAt(context.scene().course(best->slot).points, 0.5).point.distanceTo(point) < best->at.distanceTo(point))
        return std::nullopt;
    return best;
}

Handling handlingOf(const Element& element)
{
    return element.visit([](const auto& body) { return kinds::handlingOf(body); });
}

} // namespace nearside
