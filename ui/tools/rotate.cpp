#include "ui/tools/gestures.h"
#include "ui/tools/transforming.h"

namespace nearside {
namespace {

/// Turns the selection about its centre, by whole degrees. Right angles attract it, and Shift holds steps of 15°.
/// A typed angle is turned the way that the pointer went.
class Rotate : public Transforming {
public:
    Rotate(ToolContext& context, const Pointer& press)
        : Transforming(context, ToolContext::tr("Rotate"),
                       withAllContents(context.scene(), context.editor.selection())),
          frame_(context.editor.selectionFrame()), from_((press.at - frame_.centre()).degrees())
    {}

private:
    Transform transformTo(const Pointer& pointer) override
    {
        const double free = frame_.rotation + (pointer.at - frame_.centre()).degrees() - from_;
        const bool nearRightAngle = std::abs(std::remainder(free, 90)) < 3 && !pointer.ctrl();
        const double step = pointer.shift() ? 15 : nearRightAngle ? 90 : 1;
        const std::optional<double> typed = context().askNumber(ToolContext::tr("Angle"));
        const double way = std::remainder(free - frame_.rotation, 360) < 0 ? -1 : 1;
        const double angle = normalDegrees(typed ? frame_.rotation + *typed * way : std::round(free / step) * step);
        context().overlay.readout = ToolContext::shownDegrees(angle);
        return Transform::rotation(angle - frame_.rotation, frame_.centre());
    }

    Frame frame_;
    double from_;
};

} // namespace

GesturePtr beginRotate(ToolContext& context, const Pointer& press, const Handle& /*handle*/)
{
    return std::make_unique<Rotate>(context, press);
}

} // namespace nearside
