#include "core/document/coordinates.h"
#include "core/edit/manipulation.h"
#include "core/figure/outline.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// Drags out a shape, which Shift makes square. A click places one of the usual size.
class DrawShape : public Gesture {
public:
    DrawShape(ToolContext& context, const Pointer& press, std::string_view name)
        : context_(context), shape_(newShape(name, {}, context.editor.pens().forShape(name)))
    {
        shape_.id = randomId();
        from_ = guided(Rect::around(context.rounded(press.at), 0), press).topLeft();
    }

    void move(const Pointer& pointer) override
    {
        if (!context_.dragged)
            return;
        const Rect box = boxTo(pointer);
        context_.overlay.readout = context_.shown(box.width()) + " × " + context_.shown(box.height());
        if (isFreeText(shape_))
            context_.overlay.band = box;
        else
            context_.editor.preview(adding(box));
    }

    Next release(const Pointer& pointer) override
    {
        if (isFreeText(shape_)) {
            context_.typing =
                Typing::freeText(context_.editor, context_.dragged ? boxTo(pointer) : Rect::around(from_, 0));
        } else {
            const Rect usual = shape_.frame()->box().moved(context_.rounded(pointer.at) - Point{});
            context_.editor.commit(ToolContext::tr("Draw Shape"),
                                   adding(context_.dragged ? boxTo(pointer) : guided(usual, pointer)),
                                   std::vector{shape_.id});
        }
        return Next::Done;
    }

private:
    Rect guided(const Rect& box, const Pointer& pointer)
    {
        return box.moved(
            context_.guide(box, pointer, [&](Slot slot) { return context_.scene()[slot].id == shape_.id; }));
    }

    Rect boxTo(const Pointer& pointer)
    {
        Vector size = guided(Rect::around(context_.rounded(pointer.at), 0), pointer).topLeft() - from_;
        const double least =
            pointer.shift() ? std::max(std::abs(size.x), std::abs(size.y)) : context_.rounded(context_.pixel * 2);
        for (double* length : {&size.x, &size.y})
            *length = std::copysign(std::max(std::abs(*length), least), *length);
        return Rect::between(from_, from_ + size);
    }

    [[nodiscard]] Change adding(const Rect& box) const
    {
        Element placed = shape_;
        placed.setFrame(tidied(Frame::of(box)));
        return addElements(context_.scene(), {std::move(placed)}, context_.editor.destination());
    }

    ToolContext& context_;
    Element shape_;
    Point from_;
};

} // namespace

GesturePtr beginShape(ToolContext& context, const Pointer& press, std::string_view name)
{
    return std::make_unique<DrawShape>(context, press, name);
}

} // namespace nearside
