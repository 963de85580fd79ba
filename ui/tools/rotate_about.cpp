#include "core/geometry/contour_parts.h"
#include "ui/tools/editing_gestures.h"
#include "ui/tools/transforming.h"

namespace nearside {
namespace {

/// Turns the selection about `centre`: by typed degrees, or so that the point that is taken comes to face the pointer.
class TurningAbout : public Transforming {
public:
    TurningAbout(ToolContext& context, Point centre)
        : Transforming(context, ToolContext::tr("Rotate"),
                       withAllContents(context.scene(), context.editor.selection())),
          centre_(centre)
    {}

    /// False if there was no point to take, as one was taken already or the angle is typed.
    bool takePoint()
    {
        if (taken_ || !context().typed.isEmpty())
            return false;
        if (!pointed_.near(centre_, touching))
            taken_ = pointed_;
        return true;
    }

private:
    Transform transformTo(const Pointer& pointer) override
    {
        Overlay& overlay = context().overlay;
        overlay.pins = {centre_};
        if (const std::optional<double> degrees = context().askNumber(ToolContext::tr("Angle")))
            return Transform::rotation(-*degrees, centre_);

        const Snap snap = context().snap(
            pointer, {.ignores = [&](Slot slot) { return taken_ && isPulled(slot); }, .origin = centre_});
        pointed_ = snap.point;
        overlay.aids = {{{centre_, pointed_}}};
        if (!taken_)
            return {};
        double turn = turnBetween(*taken_ - centre_, pointed_ - centre_);
        if (const double step = pointer.shift() ? 15 : 1; pointer.shift() || snap.kind == SnapKind::None) {
            turn = std::round(turn / step) * step;
            overlay.snap.reset();
        }
        overlay.aids = {{{centre_, *taken_}}, {{centre_, Transform::rotation(turn, centre_)(*taken_)}}};
        overlay.readout = ToolContext::shownDegrees(0 - turn);
        return Transform::rotation(turn, centre_);
    }

    Point centre_;
    Point pointed_;
    std::optional<Point> taken_;
};

/// A click gives the centre, the next takes a point, and the last says where that goes.
class RotateAbout : public Gesture {
public:
    RotateAbout(ToolContext& context, const Pointer& press)
        : context_(context), turning_(context, context.snap(press).point)
    {}

    void move(const Pointer& pointer) override { turning_.move(pointer); }

    Next release(const Pointer& pointer) override
    {
        return context_.isFirstClick() || turning_.takePoint() ? Next::GoOn : turning_.release(pointer);
    }

private:
    ToolContext& context_;
    TurningAbout turning_;
};

} // namespace

GesturePtr beginRotateAbout(ToolContext& context, const Pointer& press)
{
    return std::make_unique<RotateAbout>(context, press);
}

} // namespace nearside
