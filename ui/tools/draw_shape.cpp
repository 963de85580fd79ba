#include "core/edit/manipulation.h"
#include "core/figure/outline.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// Drags out a shape, which Shift makes square. A click places one of the usual size.
class DrawShape : public Gesture {
public:
    DrawShape(Workbench& bench, const Pointer& press, std::string_view name)
        : bench_(bench), shape_(newShape(name, {}, bench.editor.pens().forShape(name)))
    {
        shape_.id = randomId();
        from_ = guided(Rect::around(bench.rounded(press.at), 0), press).topLeft();
    }

    void move(const Pointer& pointer) override
    {
        if (!bench_.dragged)
            return;
        const Rect box = boxTo(pointer);
        bench_.overlay.readout = bench_.shown(box.width()) + " × " + bench_.shown(box.height());
        if (isFreeText(shape_))
            bench_.overlay.band = box;
        else
            bench_.editor.preview(adding(box));
    }

    Next release(const Pointer& pointer) override
    {
        if (isFreeText(shape_)) {
            bench_.typing = Typing::freeText(bench_.editor, bench_.dragged ? boxTo(pointer) : Rect::around(from_, 0));
        } else {
            const Rect usual = shape_.frame()->box().moved(bench_.rounded(pointer.at) - Point{});
            bench_.editor.commit(Workbench::tr("Draw Shape"),
                                 adding(bench_.dragged ? boxTo(pointer) : guided(usual, pointer)),
                                 std::vector{shape_.id});
        }
        return Next::Done;
    }

private:
    Rect guided(const Rect& box, const Pointer& pointer)
    {
        return box.moved(bench_.guide(box, pointer, [&](Slot slot) { return bench_.scene()[slot].id == shape_.id; }));
    }

    Rect boxTo(const Pointer& pointer)
    {
        Vector size = guided(Rect::around(bench_.rounded(pointer.at), 0), pointer).topLeft() - from_;
        const double least =
            pointer.shift() ? std::max(std::abs(size.x), std::abs(size.y)) : bench_.rounded(bench_.pixel * 2);
        for (double* length : {&size.x, &size.y})
            *length = std::copysign(std::max(std::abs(*length), least), *length);
        return Rect::between(from_, from_ + size);
    }

    [[nodiscard]] Change adding(const Rect& box) const
    {
        Element placed = shape_;
        placed.setFrame(tidied(Frame::of(box)));
        return addElements(bench_.scene(), {std::move(placed)}, bench_.editor.destination());
    }

    Workbench& bench_;
    Element shape_;
    Point from_;
};

} // namespace

GesturePtr beginShape(Workbench& bench, const Pointer& press, std::string_view name)
{
    return std::make_unique<DrawShape>(bench, press, name);
}

} // namespace nearside
