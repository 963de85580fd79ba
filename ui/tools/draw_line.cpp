#include "core/document/references.h"
#include "core/edit/connectors.h"
#include "core/edit/solids.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// A line on a solid is drawn like its edges, unless the user has chosen a colour or a width.
void matchSolid(Element& line, const Page& page)
{
    const Style usual;
    if (line.style->stroke != usual.stroke || line.style->width != usual.width)
        return;
    forEachReference(line, [&](const Glue& glue, std::size_t) {
        const Element* holder = page.elements.find(glue.element);
        if (holder && holder->kind() == Kind::Solid && holder->style->stroke.visible() && holder->style->width > 0) {
            line.style.edit().stroke = holder->style->stroke;
            line.style.edit().width = holder->style->width;
        }
    });
}

/// Draws a line or a connector, by a drag or by two clicks.
class DrawLine : public Gesture {
public:
    DrawLine(ToolContext& context, Element line, const Pointer& press, Snap start, bool connects)
        : context_(context), pen_(line.style), pressed_(press.at), start_(std::move(start)), connects_(connects)
    {
        change_ = addElements(context.scene(), {std::move(line)}, context.editor.destination());
    }

    void move(const Pointer& pointer) override
    {
        const auto isNew = [&](Slot slot) { return context_.scene()[slot].id == line().id; };
        SnapOptions options{.intoShapes = connects_, .ignores = isNew};
        Snap start = start_;
        Snap end = context_.snapFrom(start.point, pointer, options);
        const bool isAlongside = runsAlongside(end, pointer.at);
        if (isAlongside)
            start = Snap{context_.rounded(pressed_)};
        // A short line would else snap back onto its own start.
        if (isAlongside || end.point == start.point)
            end = context_.snapFrom(start.point, {pointer.at, pointer.keys | Qt::ControlModifier});
        if (connects_)
            context_.overlay.readout.clear();
        hasLength_ = !end.point.near(start.point, ToolContext::slipPixels * context_.pixel);
        attach(line(), End::Start, start, context_.editor.page());
        attach(line(), End::Finish, end, context_.editor.page());
        line().style = pen_;
        if (!connects_)
            matchSolid(line(), context_.editor.page());
        if (!connects_ && pen_->dash == Dash::Solid && isHiddenInSolid(context_.editor.page(), *line().as<LineBody>()))
            line().style.edit().dash = Dash::Dashed;
        context_.editor.preview(hasLength_ ? change_ : Change{change_.page});
    }

    Next release(const Pointer& pointer) override
    {
        const bool wasFirstClick = !std::exchange(clicked_, true) && !context_.dragged;
        move(pointer);
        if (wasFirstClick || !hasLength_)
            return Next::GoOn;
        context_.editor.commit(connects_ ? ToolContext::tr("Draw Connector") : ToolContext::tr("Draw Line"), change_,
                               addedBy(change_));
        return Next::Done;
    }

private:
    Element& line() { return *change_.elements.front().after; }

    /// True if the line is being drawn just beside a straight one, where snapping would lay it on top.
    [[nodiscard]] bool runsAlongside(const Snap& end, Point pointed) const
    {
        if (!start_.glue || !end.glue || start_.glue->element != end.glue->element)
            return false;
        const Slot other = *context_.editor.page().elements.slotOf(end.glue->element);
        if (context_.scene()[other].kind() != Kind::Line)
            return false;
        const Polyline course = context_.scene().course(other).points;
        const auto isBeside = [&](Point point) {
            return !Line{course.front(), course.back()}.near(point, ToolContext::slipPixels * context_.pixel);
        };
        return course.size() == 2 && isBeside(pressed_) && isBeside(pointed);
    }

    ToolContext& context_;
    Shared<Style> pen_;
    Point pressed_;
    Snap start_;
    bool connects_;
    bool clicked_ = false;
    bool hasLength_ = false;
    Change change_;
};

} // namespace

GesturePtr beginLine(ToolContext& context, const Pointer& press)
{
    return std::make_unique<DrawLine>(context, Element{.style = context.editor.pens().line}, press, context.snap(press),
                                      false);
}

GesturePtr beginConnector(ToolContext& context, const Pointer& press)
{
    return std::make_unique<DrawLine>(context, context.editor.pens().newConnector(), press,
                                      context.snap(press, {.intoShapes = true}), true);
}

GesturePtr beginConnectorFrom(ToolContext& context, const Pointer& press, const Handle& handle)
{
    const Snap start{context.scene().box(handle.slot).centre(), SnapKind::Shape, Glue{context.scene()[handle.slot].id}};
    return std::make_unique<DrawLine>(context, context.editor.pens().newConnector(), press, start, true);
}

} // namespace nearside
