// Drags that change one element: its end, a point, a segment, a label, or the way that a solid faces.
#include "core/edit/connector_labels.h"
#include "core/edit/connectors.h"
#include "core/edit/plain_lines.h"
#include "core/edit/plans.h"
#include "core/figure/solid_turning.h"
#include "core/scene/contours.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// `reshape` changes a copy of the element as it was at the press, to suit the pointer. Its `joints` follow, unless
/// Ctrl tears them.
class Reshape : public Gesture {
public:
    using Rule = std::function<void(Element&, const Pointer&)>;

    Reshape(Editor& editor, QString name, Slot slot, Rule reshape, Joints joints)
        : editor_(editor), name_(std::move(name)), original_(editor.scene()[slot]),
          start_(withJointsForGlue(editor.scene(), slot)), reshape_(std::move(reshape)), joints_(std::move(joints))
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
        Element element = start_;
        reshape_(element, pointer);
        Change change{editor_.page().id};
        change.replace(original_, std::move(element));
        joints_.follow(change, joiningFor(pointer));
        return change;
    }

    Editor& editor_;
    QString name_;
    Element original_;
    Element start_;
    Rule reshape_;
    Joints joints_;
};

GesturePtr reshaping(ToolContext& context, const QString& name, Slot slot, Reshape::Rule rule, Joints joints = {})
{
    return std::make_unique<Reshape>(context.editor, name, slot, std::move(rule), std::move(joints));
}

/// For a drag of one point. What it pulls is nothing to snap to, but gives aids from where it was.
SnapOptions optionsForDrag(const ToolContext& context, const Handle& handle, const Joints& joints)
{
    constexpr std::size_t mostAnchors = 24;
    const auto isPulled = [movers = Movers(context.scene(), {handle.slot}), joints](Slot slot) {
        return movers(slot) || joints.moves(slot);
    };
    SnapOptions options{.ignores = isPulled, .seeksAids = isPlainStroke(context.scene()[handle.slot])};
    if (!options.seeksAids)
        return options;
    const Contour contour = *contourOf(context.scene(), handle.slot);
    for (const Segment& side : contour.segments)
        if (side.start() == handle.at || side.end() == handle.at)
            options.anchors.push_back(side.end() == handle.at ? side : side.reversed());
    std::ranges::copy(joints.sides(), std::back_inserter(options.anchors));
    options.anchors.resize(std::min(options.anchors.size(), mostAnchors));
    return options;
}

} // namespace

GesturePtr beginReshape(ToolContext& context, const QString& name, Slot slot, Reshape::Rule rule)
{
    return reshaping(context, name, slot, std::move(rule));
}

GesturePtr beginEndDrag(ToolContext& context, const Pointer& /*press*/, const Handle& handle)
{
    const auto end = static_cast<End>(handle.index);
    const Element& line = context.scene()[handle.slot];
    const Polyline points = context.scene().course(handle.slot).points;
    const Point origin = end == End::Start ? points.back() : points.front();
    const Joints joints(context.scene(), {handle.slot}, handle.at);
    SnapOptions options = optionsForDrag(context, handle, joints);
    options.intoShapes = actsAsConnector(line);
    const auto reshape = [=, &context](Element& element, const Pointer& pointer) {
        attachPlainly(element, end, context.snapFrom(origin, pointer, options), context.scene());
        if (isConnector(element))
            context.overlay.readout.clear();
    };
    return reshaping(context, ToolContext::tr("Move End"), handle.slot, reshape, joints);
}

GesturePtr beginPointDrag(ToolContext& context, const Pointer& /*press*/, const Handle& handle)
{
    const bool adds = handle.role == Handle::Role::NewPoint;
    const Joints joints(context.scene(), {handle.slot}, handle.at);
    SnapOptions options = optionsForDrag(context, handle, joints);
    if (options.seeksAids)
        options.origin = handle.at;
    const std::optional<Polyline> planned = isLaidOut(context.scene()[handle.slot])
                                                ? std::optional(waypointsAsDrawn(context.scene(), handle.slot))
                                                : std::nullopt;
    const auto reshape = [=, &context](Element& element, const Pointer& pointer) {
        if (planned)
            pointsOf(element) = *planned;
        const Vector typed = context.askStep(pointer.at - handle.at);
        const Point point =
            context.typed.isEmpty() ? context.snap(pointer, options).point : context.exact(handle.at + typed);
        if (context.overlay.snap)
            context.overlay.snap->glue.reset();
        // A line's stretches start at its end, which is no waypoint, and a path's at its first point.
        if (adds)
            insertPoint(element, handle.index + (element.kind() == Kind::Path ? 1 : 0), point);
        else
            pointsOf(element)[handle.index] = point;
    };
    return reshaping(context, adds ? ToolContext::tr("Add Point") : ToolContext::tr("Move Point"), handle.slot, reshape,
                     joints);
}

GesturePtr beginBend(ToolContext& context, const Pointer& /*press*/, const Handle& handle)
{
    const Line chord = contourOf(context.scene(), handle.slot)->segments[handle.index].chord;
    const Joints joints(context.scene(), {handle.slot}, handle.at);
    const SnapOptions options{.ignores = optionsForDrag(context, handle, joints).ignores};
    const auto reshape = [=, &context](Element& element, const Pointer& pointer) {
        auto& path = element.edit<PathBody>();
        path.sweeps[handle.index] = bentTowards(context, chord, pointer, options).sweep;
        path.normalise();
    };
    return reshaping(context, ToolContext::tr("Bend Arc"), handle.slot, reshape, joints);
}

GesturePtr beginSegmentDrag(ToolContext& context, const Pointer& /*press*/, const Handle& handle)
{
    const Polyline route = context.scene().course(handle.slot).points;
    return reshaping(
        context, ToolContext::tr("Move Segment"), handle.slot, [=, &context](Element& element, const Pointer& pointer) {
            Point to = context.grid && !pointer.ctrl() ? context.editor.page().header.grid.snapped(pointer.at)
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
    const Course course = context.scene().course(line);
    return reshaping(
        context, ToolContext::tr("Move Label"), line, [=, &context](Element& element, const Pointer& pointer) {
            element.setLabel(draggedLabel(element.label(label), element, course, pointer.at - press.at, context.reach(),
                                          [&](Vector aside) { return context.rounded(aside); }),
                             label);
        });
}

} // namespace nearside
