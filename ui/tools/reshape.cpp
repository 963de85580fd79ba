// Drags that change one element: its end, a point, a segment, a label, or the way that a solid faces.
#include "core/base/number.h"
#include "core/edit/connectors.h"
#include "core/figure/solid_turning.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// `reshape` changes a copy of the element as it was at the press, to suit the pointer.
class Reshape : public Gesture {
public:
    using Rule = std::function<void(Element&, const Pointer&)>;

    Reshape(Editor& editor, QString name, Slot slot, Rule reshape)
        : editor_(editor), name_(std::move(name)), original_(editor.scene()[slot]), reshape_(std::move(reshape))
    {}

    void move(const Pointer& pointer) override { editor_.preview(changeFor(pointer)); }

    Next release(const Pointer& pointer) override
    {
        editor_.commit(name_, changeFor(pointer));
        return Next::Done;
    }

private:
    [[nodiscard]] Change changeFor(const Pointer& pointer) const
    {
        Element element = original_;
        reshape_(element, pointer);
        Change change{editor_.page().id};
        change.replace(original_, std::move(element));
        return change;
    }

    Editor& editor_;
    QString name_;
    Element original_;
    Rule reshape_;
};

GesturePtr reshaping(ToolContext& context, const QString& name, Slot slot, Reshape::Rule rule)
{
    return std::make_unique<Reshape>(context.editor, name, slot, std::move(rule));
}

} // namespace

GesturePtr beginEndDrag(ToolContext& context, const Pointer& /*press*/, const Handle& handle)
{
    const auto end = static_cast<End>(handle.index);
    const Element& line = context.scene()[handle.slot];
    const Polyline points = context.scene().course(handle.slot).points;
    const Point origin = end == End::Start ? points.back() : points.front();
    const bool connects =
        isConnector(line) || line.style->endArrow != Arrowhead::None || line.style->startArrow != Arrowhead::None;
    const SnapOptions options{.intoShapes = connects, .ignores = Movers(context.scene(), {handle.slot})};
    return reshaping(context, ToolContext::tr("Move End"), handle.slot,
                     [=, &context](Element& element, const Pointer& pointer) {
                         attach(element, end, context.snapFrom(origin, pointer, options), context.editor.page());
                         if (isConnector(element))
                             context.overlay.readout.clear();
                     });
}

GesturePtr beginPointDrag(ToolContext& context, const Pointer& /*press*/, const Handle& handle)
{
    const SnapOptions options{.ignores = Movers(context.scene(), {handle.slot})};
    const bool adds = handle.role == Handle::Role::NewPoint;
    const QString name = adds ? ToolContext::tr("Add Point") : ToolContext::tr("Move Point");
    return reshaping(context, name, handle.slot, [=, &context](Element& element, const Pointer& pointer) {
        const Point point = context.snap(pointer, options).point;
        if (context.overlay.snap)
            context.overlay.snap->glue.reset();
        Polyline& points = pointsOf(element);
        // A line's stretches start at its end, which is no waypoint, and a path's at its first point.
        const std::size_t place = handle.index + (element.kind() == Kind::Path ? 1 : 0);
        if (adds)
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(place), point);
        else
            points[handle.index] = point;
    });
}

GesturePtr beginSegmentDrag(ToolContext& context, const Pointer& /*press*/, const Handle& handle)
{
    const Polyline route = context.scene().course(handle.slot).points;
    return reshaping(context, ToolContext::tr("Move Segment"), handle.slot,
                     [=, &context](Element& element, const Pointer& pointer) {
                         Point to = context.grid > 0 && !pointer.ctrl() ? snapToGrid(pointer.at, context.grid)
                                                                        : context.rounded(pointer.at);
                         // In line with another of the route's corners, a bend falls away.
                         for (const Point corner : pointer.ctrl() ? Polyline{} : route) {
                             to.x = std::abs(corner.x - pointer.at.x) < context.reach() / 2 ? corner.x : to.x;
                             to.y = std::abs(corner.y - pointer.at.y) < context.reach() / 2 ? corner.y : to.y;
                         }
                         pointsOf(element) = withSegmentMoved(route, handle.index, to);
                     });
}

GesturePtr beginTurn(ToolContext& context, const Pointer& press, const Handle& handle)
{
    return reshaping(context, ToolContext::tr("Turn Solid"), handle.slot,
                     [from = press.at](Element& element, const Pointer& pointer) {
                         turnByHand(element.edit<SolidBody>(), pointer.at - from, pointer.shift());
                     });
}

GesturePtr beginLabelDrag(ToolContext& context, const Pointer& press, Slot line, std::size_t label)
{
    const Polyline track = context.scene().course(line).points;
    return reshaping(context, ToolContext::tr("Move Label"), line,
                     [=, &context](Element& element, const Pointer& pointer) {
                         Label& moved = element.extras.edit().labels[label];
                         const Point to = stationAt(track, moved.along).point + moved.offset + (pointer.at - press.at);
                         moved.along = roundToDecimals(nearestStation(track, to).fraction, 3);
                         const Vector aside = to - stationAt(track, moved.along).point;
                         moved.offset = aside.length() < context.reach() ? Vector{} : context.rounded(aside);
                     });
}

} // namespace nearside
