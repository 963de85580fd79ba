#include "core/document/coordinates.h"
#include "core/edit/manipulation.h"
#include "core/edit/plain_lines.h"
#include "core/figure/outline.h"
#include "ui/tools/dropping.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// Where a corner of the shape `id` goes: onto a plain line or a path, or else in line with other shapes.
Point cornerAt(ToolContext& context, const Pointer& pointer, const Id& id = {})
{
    const auto isNoPlainLine = [&](Slot slot) { return !isPlainStroke(context.scene()[slot]); };
    const Snap snap = context.snap(pointer, {.ignores = isNoPlainLine, .seeksAids = false});
    if (snap.kind <= SnapKind::OnLine)
        return snap.point;
    context.overlay.snap.reset();
    const Point point = context.rounded(pointer.at);
    return point +
           context.guide(Rect::around(point, 0), pointer, [&](Slot slot) { return context.scene()[slot].id == id; });
}

/// Drags out a shape, which Shift makes square. A click places one of the usual size, or of the size that was typed.
/// A click on a connector puts the shape into it.
class DrawShape : public Gesture {
public:
    DrawShape(ToolContext& context, const Pointer& press, std::string_view name)
        : context_(context), shape_(newShape(name, {}, context.editor.pens().forShape(name)))
    {
        shape_.id = randomId();
        from_ = cornerAt(context, press);
    }

    void move(const Pointer& pointer) override
    {
        isSized_ = isSized_ || context_.dragged || !context_.typed.isEmpty();
        if (!isSized_) {
            if (canGoBetween(shape_))
                connectorUnder(context_, pointer);
            return;
        }
        const Rect box = boxTo(pointer);
        context_.overlay.readout = context_.shown(box.width()) + " × " + context_.shown(box.height());
        if (isFreeText(shape_))
            context_.overlay.band = box;
        else
            context_.editor.preview(adding(box));
    }

    Next release(const Pointer& pointer) override
    {
        const Rect usual = shape_.frame()->box().moved(context_.rounded(pointer.at) - Point{});
        if (isFreeText(shape_)) {
            context_.typing = Typing::freeText(context_.editor, isSized_ ? boxTo(pointer) : Rect::around(from_, 0));
        } else if (const auto connector =
                       isSized_ || !canGoBetween(shape_) ? std::nullopt : connectorUnder(context_, pointer)) {
            commitBetween(context_.editor, adding(usual), *connector);
        } else {
            context_.editor.commit(ToolContext::tr("Draw Shape"),
                                   adding(isSized_ ? boxTo(pointer) : guided(usual, pointer)), std::vector{shape_.id});
            context_.justPlaced = isSized_ ? Id{} : shape_.id;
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
        if (const std::optional<Vector> typed = context_.askSize()) {
            const Vector way = context_.dragged ? pointer.at - from_ : Vector{};
            return Rect::between(from_, from_ + Vector{std::copysign(typed->x, way.x), std::copysign(typed->y, way.y)});
        }
        Vector size = cornerAt(context_, pointer, shape_.id) - from_;
        const double least =
            pointer.shift() ? std::max(std::abs(size.x), std::abs(size.y)) : context_.rounded(context_.pixel * 2);
        for (double* length : {&size.x, &size.y})
            *length = std::copysign(std::max(std::abs(*length), least), *length);
        return Rect::between(from_, from_ + size);
    }

    [[nodiscard]] Change adding(const Rect& box) const
    {
        Element placed = shape_;
        const Point corner = context_.exact(box.topLeft());
        const Point size = context_.exact({box.width(), box.height()});
        placed.setFrame(tidied(Frame{corner.x, corner.y, size.x, size.y}));
        return addElements(context_.scene(), {std::move(placed)}, context_.editor.destination());
    }

    ToolContext& context_;
    Element shape_;
    Point from_;
    bool isSized_ = false;
};

} // namespace

void hoverShape(ToolContext& context, const Pointer& pointer)
{
    const Point corner = cornerAt(context, pointer);
    context.overlay.guides = {};
    if (const std::optional<Vector> size = context.askSize())
        context.overlay.sketch = Contour::through(Rect::between(corner, corner + *size).corners(), true).segments;
    else
        connectorUnder(context, pointer);
}

std::optional<Change> askSizeOfPlacedShape(ToolContext& context)
{
    const Element* shape = context.editor.selected();
    const std::optional<Vector> size = shape && shape->id == context.justPlaced ? context.askSize() : std::nullopt;
    if (!size)
        return std::nullopt;
    const Point corner = context.exact(shape->frame()->centre() - *size / 2);
    const Frame frame{corner.x, corner.y, size->x, size->y};
    context.overlay.sketch = Contour::through(frame.box().corners(), true).segments;
    return editElements(context.scene(), context.editor.selection(), [&](Element& sized) { sized.setFrame(frame); });
}

GesturePtr beginShape(ToolContext& context, const Pointer& press, std::string_view name)
{
    return std::make_unique<DrawShape>(context, press, name);
}

} // namespace nearside
