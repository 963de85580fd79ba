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

/// Draws a line or a connector by a drag, a connector by two clicks, or a chain of lines by click after click.
/// Each line of a chain is committed as it is clicked.
class DrawLine : public Gesture {
public:
    DrawLine(ToolContext& context, Element line, const Pointer& press, Snap start, bool connects)
        : context_(context), pen_(std::move(line)), pressed_(press.at), start_(std::move(start)),
          chainStart_(start_.point), connects_(connects)
    {
        context.typed.clear();
        beginNextLine();
    }

    void move(const Pointer& pointer) override
    {
        const auto isNew = [&](Slot slot) { return context_.scene()[slot].id == line().id; };
        SnapOptions options{.intoShapes = connects_, .ignores = isNew};
        Snap start = start_;
        end_ = context_.snapFrom(start.point, pointer, options);
        const bool isTyped = !context_.typed.isEmpty();
        const bool isAlongside = !isTyped && runsAlongside(end_, pointer.at);
        if (isAlongside)
            start = Snap{context_.rounded(pressed_)};
        // A short line would else snap back onto its own start.
        if (isAlongside || (end_.point == start.point && !isTyped))
            end_ = context_.snapFrom(start.point, {pointer.at, pointer.keys | Qt::ControlModifier});
        if (connects_)
            context_.overlay.readout.clear();
        // The second click of a double-click, and a press that slips, draw nothing.
        const double least = isTyped ? touching : ToolContext::slipPixels * context_.pixel;
        hasLength_ = !end_.point.near(start.point, least) && (isTyped || !pointer.at.near(pressed_, least));
        line().style = pen_.style;
        place(End::Start, start);
        place(End::Finish, end_);
        if (connects_)
            context_.editor.pens().dress(line(), context_.editor.page());
        else
            matchSolid(line(), context_.editor.page());
        if (!connects_ && pen_.style->dash == Dash::Solid &&
            isHiddenInSolid(context_.editor.page(), *line().as<LineBody>()))
            line().style.edit().dash = Dash::Dashed;
        context_.editor.preview(hasLength_ ? change_ : Change{change_.page});
    }

    Next release(const Pointer& pointer) override
    {
        move(pointer);
        if (!hasLength_ || context_.isFirstClick())
            return confirm();
        drawn_.push_back(line().id);
        context_.editor.commit(connects_ ? ToolContext::tr("Draw Connector") : ToolContext::tr("Draw Line"), change_,
                               drawn_);
        const bool wasRefused = !context_.editor.page().elements.find(drawn_.back());
        if (context_.inFirstPress || connects_ || wasRefused || end_.point.near(chainStart_, touching))
            return Next::Done;
        earlierStarts_.push_back(std::exchange(start_, end_));
        pressed_ = context_.typed.isEmpty() ? pointer.at : end_.point;
        beginNextLine();
        return Next::GoOn;
    }

    Next confirm() override { return drawn_.empty() ? Next::GoOn : Next::Done; }

    bool stepBack() override
    {
        if (drawn_.empty())
            return false;
        context_.editor.undo();
        drawn_.pop_back();
        start_ = std::move(earlierStarts_.back());
        earlierStarts_.pop_back();
        pressed_ = start_.point;
        beginNextLine();
        return true;
    }

private:
    Element& line() { return *change_.elements.front().after; }

    void beginNextLine() { change_ = addElements(context_.scene(), {pen_}, context_.editor.destination()); }

    void place(End end, const Snap& snap)
    {
        if (connects_)
            attach(line(), end, snap, context_.editor.page());
        else
            attachPlainly(line(), end, snap, context_.scene());
    }

    /// True if the line is being drawn just beside a straight one, where snapping would lay it on top.
    [[nodiscard]] bool runsAlongside(const Snap& end, Point pointed) const
    {
        if (!drawn_.empty() || !start_.glue || !end.glue || start_.glue->element != end.glue->element)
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
    Element pen_;
    Point pressed_;
    Snap start_;
    Snap end_;
    Point chainStart_;
    std::vector<Id> drawn_;
    std::vector<Snap> earlierStarts_; ///< Of those.
    bool connects_;
    bool hasLength_ = false;
    Change change_;
};

} // namespace

GesturePtr beginLine(ToolContext& context, const Pointer& press)
{
    return std::make_unique<DrawLine>(context, Element{.style = context.editor.pens().line}, press,
                                      context.snapStart(press), false);
}

GesturePtr beginConnectorAt(ToolContext& context, const Pointer& press, Snap start)
{
    return std::make_unique<DrawLine>(context, context.editor.pens().newConnector(), press, std::move(start), true);
}

GesturePtr beginConnector(ToolContext& context, const Pointer& press)
{
    return beginConnectorAt(context, press, context.snap(press, {.intoShapes = true}));
}

GesturePtr beginConnectorFrom(ToolContext& context, const Pointer& press, const Handle& handle)
{
    return beginConnectorAt(
        context, press,
        {context.scene().box(handle.slot).centre(), SnapKind::Shape, Glue{context.scene()[handle.slot].id}});
}

} // namespace nearside
