#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// A rubber band, which selects what lies wholly within it.
class Band : public Gesture {
public:
    Band(ToolContext& context, const Pointer& press)
        : context_(context), from_(press.at), kept_(press.shift() ? context.editor.selection() : Selection{})
    {}

    void move(const Pointer& pointer) override { context_.overlay.band = Rect::between(from_, pointer.at); }

    Next release(const Pointer& pointer) override
    {
        Editor& editor = context_.editor;
        const Selection enclosed = enclosedBy(editor.scene(), Rect::between(from_, pointer.at));
        const std::vector<Id> whole = wholeGroups(editor.scene(), enclosed);
        std::vector<Slot> taken = kept_;
        for (const Slot slot : withoutLocked(editor.page(), enclosed)) {
            const Id group = outermostGroup(editor.page(), editor.scene()[slot], editor.enteredGroup());
            if (group.empty() || std::ranges::binary_search(whole, group))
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
