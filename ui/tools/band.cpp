#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// A rubber band, which selects what lies wholly within it. Dragged leftwards, it selects all that it touches.
class Band : public Gesture {
public:
    Band(ToolContext& context, const Pointer& press)
        : context_(context), from_(press.at), kept_(press.shift() ? context.editor.selection() : Selection{})
    {}

    void move(const Pointer& pointer) override
    {
        context_.overlay.band = Rect::between(from_, pointer.at);
        context_.overlay.bandTouches = pointer.at.x < from_.x;
    }

    Next release(const Pointer& pointer) override
    {
        Editor& editor = context_.editor;
        const Rect area = Rect::between(from_, pointer.at);
        const bool touches = pointer.at.x < from_.x;
        const Selection found = (touches ? touchedBy : enclosedBy)(editor.scene(), area);
        const std::vector<Id> whole = wholeGroups(editor.scene(), found);
        std::vector<Slot> taken = kept_;
        for (const Slot slot : withoutLocked(editor.page(), found)) {
            const Id group = outermostGroup(editor.page(), editor.scene()[slot], editor.enteredGroup());
            if (touches || group.empty() || std::ranges::binary_search(whole, group))
                taken.push_back(slot);
        }
        editor.select(std::move(taken));
        return Next::Done;
    }

private:
    ToolContext& context_;
    Point from_;
    Selection kept_;
};

} // namespace

GesturePtr beginBand(ToolContext& context, const Pointer& press)
{
    return std::make_unique<Band>(context, press);
}

} // namespace nearside
