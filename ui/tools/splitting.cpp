#include "core/edit/split_join.h"
#include "ui/tools/editing_gestures.h"
#include "ui/tools/pointed_contours.h"

namespace nearside {
namespace {

/// Shows what a click would split, and returns that change. Where one line ends on another, it is the other.
Change splitAtPointer(ToolContext& context, const Pointer& pointer)
{
    const std::vector<PointedContour> pointed = contoursAt(context, pointer.at);
    if (pointed.empty())
        return {};
    const Point point = context.snapStart(pointer, {.seeksAids = false}).point;
    for (const auto& [slot, contour] : pointed) {
        const Point foot = nearestPointOn(contour, point);
        Change change = foot.near(point, context.reach()) ? split(context.scene(), slot, point) : Change{};
        if (!change.empty()) {
            context.overlay.hovered = slot;
            context.overlay.pins = {foot};
            return change;
        }
    }
    return {};
}

class Splitting : public Gesture {
public:
    explicit Splitting(ToolContext& context) : context_(context) {}

    void move(const Pointer& pointer) override { splitAtPointer(context_, pointer); }

    Next release(const Pointer& pointer) override
    {
        if (Change change = splitAtPointer(context_, pointer); !change.empty())
            context_.editor.commit(ToolContext::tr("Split"), std::move(change), std::vector<Id>{});
        else if (contoursAt(context_, pointer.at).empty())
            explainNoContourAt(context_, pointer.at);
        else
            emit context_.editor.refused(ToolContext::tr("Choose a point between the ends."));
        return Next::Done;
    }

private:
    ToolContext& context_;
};

} // namespace

GesturePtr beginSplit(ToolContext& context, const Pointer& /*press*/)
{
    return std::make_unique<Splitting>(context);
}

void hoverSplit(ToolContext& context, const Pointer& pointer)
{
    splitAtPointer(context, pointer);
}

} // namespace nearside
