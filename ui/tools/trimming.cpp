#include "core/edit/trim.h"
#include "ui/tools/editing_gestures.h"
#include "ui/tools/pointed_contours.h"

namespace nearside {
namespace {

/// Gathers what a click is on and what a drag crosses, and then trims it all, or with Shift extends it.
class Trimming : public Gesture {
public:
    Trimming(ToolContext& context, const Pointer& press) : context_(context), extends_(press.shift()), trail_{press.at}
    {
        if (const auto pointed = contoursAt(context, press.at); !pointed.empty())
            take(pointed.front().slot, pointed.front().contour, press.at);
    }

    void move(const Pointer& pointer) override
    {
        if (context_.dragged && pointer.at != trail_.back()) {
            takeAllThatCross({{trail_.back(), pointer.at}});
            trail_.push_back(pointer.at);
        }
        show();
    }

    Next release(const Pointer& pointer) override
    {
        if (!parts_.empty())
            context_.editor.commit(ToolContext::tr("Trim"), trim(context_.scene(), parts_), std::vector<Id>{});
        else if (!extensions_.empty())
            context_.editor.commit(ToolContext::tr("Extend"), extend(context_.scene(), extensions_), std::vector<Id>{});
        else if (foundAny_)
            emit context_.editor.refused(ToolContext::tr("Nothing lies ahead for that to reach."));
        else if (!context_.dragged)
            explainNoContourAt(context_, pointer.at);
        return Next::Done;
    }

    void show() const
    {
        Overlay& overlay = context_.overlay;
        overlay.aids = Contour::through(trail_).segments;
        for (const TrimmedPart& part : parts_)
            std::ranges::copy(part.shape.segments, std::back_inserter(overlay.doomed));
        for (const Extension& extension : extensions_)
            overlay.sketch.push_back(extension.shape);
    }

private:
    void takeAllThatCross(const Segment& stroke)
    {
        for (const Slot slot : context_.scene().unsortedIn(stroke.bounds()))
            if (const auto contour = editableContourOf(context_.scene(), slot))
                for (const Segment& side : contour->segments)
                    for (const Point point : stroke.crossings(side))
                        take(slot, *contour, point);
    }

    void take(Slot slot, const Contour& contour, Point point)
    {
        foundAny_ = true;
        const auto holdsIt = [&](const TrimmedPart& part) {
            return part.slot == slot && part.shape.distanceTo(point) <= touching;
        };
        if (!extends_ && std::ranges::none_of(parts_, holdsIt))
            parts_.push_back(partToTrim(context_.scene(), slot, contour, point));
        if (const auto extension = extends_ ? extensionAt(context_.scene(), slot, contour, point) : std::nullopt)
            extensions_.push_back(*extension);
    }

    ToolContext& context_;
    bool extends_;
    Polyline trail_;
    bool foundAny_ = false;
    std::vector<TrimmedPart> parts_;
    std::vector<Extension> extensions_;
};

} // namespace

GesturePtr beginTrim(ToolContext& context, const Pointer& press)
{
    return std::make_unique<Trimming>(context, press);
}

void hoverTrim(ToolContext& context, const Pointer& pointer)
{
    Trimming(context, pointer).show();
}

} // namespace nearside
