#include "core/edit/repeat.h"
#include "ui/tools/copies.h"
#include "ui/tools/editing_gestures.h"

namespace nearside {
namespace {

/// Adds a mirror image of the selection, in a line that is clicked or in the one through two points.
class Mirroring : public Gesture {
public:
    Mirroring(ToolContext& context, const Pointer& press) : context_(context), copies_(context)
    {
        const Snap snap = context.snap(press);
        first_ = snap.point;
        // A line's middle more likely starts an axis across it.
        if (snap.edge && snap.edge->isStraight() && snap.kind != SnapKind::Midpoint && snap.edge->length() > touching)
            axis_ = snap.edge->chord;
    }

    void move(const Pointer& pointer) override
    {
        if (!context_.isFirstClick()) {
            const Point second = context_.snapFrom(first_, pointer).point;
            axis_ = second.near(first_, touching) ? std::nullopt : std::optional(Line{first_, second});
            context_.overlay.pins = {first_};
        }
        show();
    }

    Next release(const Pointer& /*pointer*/) override
    {
        return axis_ && copies_.add(ToolContext::tr("Mirror"), std::array{reflectionIn(*axis_)}) ? Next::Done
                                                                                                 : Next::GoOn;
    }

    void show() const
    {
        if (!axis_)
            return;
        const Vector across = axis_->vector().unit() * (context_.view.width() + context_.view.height());
        const Point middle = Locus::line(axis_->startPoint, across).nearestTo(context_.view.centre());
        context_.overlay.aids.push_back({{middle - across, middle + across}});
        copies_.show(std::array{reflectionIn(*axis_)});
    }

private:
    ToolContext& context_;
    Copies copies_;
    Point first_;
    std::optional<Line> axis_;
};

} // namespace

GesturePtr beginMirror(ToolContext& context, const Pointer& press)
{
    return std::make_unique<Mirroring>(context, press);
}

void hoverMirror(ToolContext& context, const Pointer& pointer)
{
    Mirroring(context, pointer).show();
}

} // namespace nearside
