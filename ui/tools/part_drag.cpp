#include "ui/tools/part_drag.h"

namespace nearside {
namespace {

class DragParts : public Gesture {
public:
    DragParts(ToolContext& context, const Pointer& press, Slot slot, PartDrag drag)
        : context_(context), slot_(slot), start_(context.scene()[slot]), from_(press.at), drag_(std::move(drag))
    {}

    void move(const Pointer& pointer) override
    {
        context_.editor.preview(changeAt(pointer));
        context_.editor.selectParts(drag_.typesAfterwards ? std::nullopt : parts_);
    }

    Next release(const Pointer& pointer) override
    {
        context_.editor.commit(drag_.name, changeAt(pointer));
        if (!drag_.typesAfterwards)
            context_.editor.selectParts(parts_);
        else if (parts_ && context_.scene()[slot_] != start_)
            context_.typing = Typing::of(context_.editor, slot_, parts_->anchor);
        return Next::Done;
    }

private:
    Change changeAt(const Pointer& pointer)
    {
        const Transform toFrame = start_.frame()->toPage().inverse();
        Element edited = start_;
        parts_ = drag_.edit(edited, {toFrame(from_), toFrame(pointer.at)});
        Change change{context_.editor.page().id};
        change.replace(start_, std::move(edited));
        return change;
    }

    ToolContext& context_;
    Slot slot_;
    Element start_;
    Point from_;
    PartDrag drag_;
    std::optional<PartSelection> parts_;
};

} // namespace

GesturePtr gestureOf(ToolContext& context, const Pointer& press, Slot slot, PartDrag drag)
{
    return std::make_unique<DragParts>(context, press, slot, std::move(drag));
}

} // namespace nearside
