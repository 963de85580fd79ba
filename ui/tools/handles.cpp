#include "ui/tools/handles.h"

#include "core/edit/connectors.h"
#include "core/figure/outline.h"

namespace nearside {
namespace {

using Role = Handle::Role;

/// With more than this, as from the pen, a path shows its points only once zoom has spread them out.
constexpr std::size_t fewPoints = 24;

/// The middles of the stretches between `points`, where each is long enough to hold a handle that no label covers.
void addMiddleHandles(std::vector<Handle>& handles, const ToolContext& context, Role role, const Polyline& points,
                      const Polyline& track)
{
    const Slot slot = context.editor.selection().front();
    const Figure figure = context.scene().figure(slot);
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Line stretch{points[i], points[i + 1]};
        const Point at = nearestStation(track, stretch.pointAt(0.5)).point;
        const auto coversIt = [&](const PlacedText& text) { return text.box.contains(text.toPage.inverse()(at)); };
        if (stretch.length() >= 36 * context.pixel && std::ranges::none_of(figure.texts, coversIt))
            handles.push_back({role, at, slot, i, stretch.vector().unit().perpendicular()});
    }
}

void addPointHandles(std::vector<Handle>& handles, Slot slot, const Polyline& points)
{
    for (std::size_t i = 0; i < points.size(); ++i)
        handles.push_back({Role::Point, points[i], slot, i});
}

void addLineHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot)
{
    const LineBody& line = *context.scene()[slot].as<LineBody>();
    const Polyline track = context.scene().course(slot).points;
    for (const End end : bothEnds)
        handles.push_back({Role::End,
                           end == End::Start ? track.front() : track.back(),
                           slot,
                           static_cast<std::size_t>(end),
                           {},
                           {},
                           line.glue(end).has_value()});
    if (line.routing->route == Route::Elbow) {
        addMiddleHandles(handles, context, Role::Segment, track, track);
    } else if (isConnector(context.scene()[slot])) {
        Polyline points = line.routing->waypoints;
        addPointHandles(handles, slot, points);
        points.insert(points.begin(), track.front());
        points.push_back(track.back());
        addMiddleHandles(handles, context, Role::NewPoint, points, track);
    }
}

/// True if handles on the points would leave nowhere to drag the path by. Zooming in spreads them out.
bool isTooCrowded(const PathBody& path, double pixel)
{
    const Polyline& points = path.points;
    if (points.size() > fewPoints)
        return lengthOf(points) < 24 * pixel * static_cast<double>(points.size());
    const auto leaveRoom = [&](Point a, Point b) { return !a.near(b, 20 * pixel); };
    const Rect box = Rect::bounding(points);
    const bool hasRoomInside = path.closed && std::min(box.width(), box.height()) > 20 * pixel;
    return !hasRoomInside && std::ranges::adjacent_find(points, leaveRoom) == points.end();
}

void addPathHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot)
{
    const PathBody& path = *context.scene()[slot].as<PathBody>();
    if (isTooCrowded(path, context.pixel))
        return;
    Polyline points = path.points;
    addPointHandles(handles, slot, points);
    if (path.closed)
        points.push_back(points.front());
    if (points.size() <= fewPoints)
        addMiddleHandles(handles, context, Role::NewPoint, points, outlineOf(context.scene()[slot]).flattened().front());
}

void addFrameHandles(std::vector<Handle>& handles, const ToolContext& context, const Frame& frame)
{
    const Transform toPage = frame.toPage();
    const auto outwards = [&](Point fraction) { return toPage((fraction - Point{0.5, 0.5}).unit()); };
    const double roomForSides = 44 * context.pixel;
    for (const double y : {0.0, 0.5, 1.0})
        for (const double x : {0.0, 0.5, 1.0})
            if ((x != 0.5 || y != 0.5) && (x != 0.5 || frame.width > roomForSides) &&
                (y != 0.5 || frame.height > roomForSides))
                handles.push_back(
                    {.role = Role::Resize, .at = frame.at({x, y}), .direction = outwards({x, y}), .fraction = {x, y}});
    const auto offCorner = [&](Point corner) { return frame.at(corner) + outwards(corner) * 22 * context.pixel; };
    handles.push_back({Role::Rotate, offCorner({1, 0})});
    if (const Element* only = context.editor.selected(); only && only->kind() == Kind::Solid)
        handles.push_back({Role::Turn, offCorner({1, 1}), context.editor.selection().front()});
}

/// An arrow gives way to anything but a backdrop, so that a click always takes the line that it is on, and to the
/// rotate handle of a turned shape.
void addBuildArrows(std::vector<Handle>& handles, const ToolContext& context, Slot slot)
{
    const Rect box = context.scene().box(slot);
    const Rect ring = box.united(Rect::around(box.centre(), 12 * context.pixel)).grown(buildArrowPixels * context.pixel);
    const auto isInTheWay = [&](const Hit& hit) {
        return hit.slot != slot && (hit.onStroke || !context.scene().box(hit.slot).encloses(box));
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
    if (context.editor.selection().empty() || (only && only->kind() == Kind::Line))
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
        if (only && only->kind() == Kind::Line)
            addLineHandles(handles, context, selection.front());
        else if (only && only->kind() == Kind::Path)
            addPathHandles(handles, context, selection.front());
        if (const auto frame = handleFrame(context))
            addFrameHandles(handles, context, *frame);
    }
    if (context.overlay.builder)
        addBuildArrows(handles, context, *context.overlay.builder);
    else if (only && canBuildFrom(*only))
        addBuildArrows(handles, context, selection.front());
    return handles;
}

std::optional<Handle> handleAt(const ToolContext& context, Point point)
{
    std::optional<Handle> best;
    for (const Handle& handle : handlesOf(context)) {
        const bool isButton = handle.role == Role::Build || handle.role == Role::Rotate || handle.role == Role::Turn;
        if (handle.at.near(point, (isButton ? 11 : 8) * context.pixel) &&
            (!best || handle.at.distanceTo(point) < best->at.distanceTo(point)))
            best = handle;
    }
    // However short a line is, its ends leave its middle to drag it by.
    if (best && best->role == Role::End &&
        stationAt(context.scene().course(best->slot).points, 0.5).point.distanceTo(point) < best->at.distanceTo(point))
        return std::nullopt;
    return best;
}

bool canBuildFrom(const Element& element)
{
    return (element.kind() == Kind::Shape && !isFreeText(element)) || element.kind() == Kind::Image;
}

} // namespace nearside
