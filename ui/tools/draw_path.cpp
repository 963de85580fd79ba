#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// The change that adds a path with the line pen, to be filled in as the path grows.
Change addingPath(const Editor& editor)
{
    return addElements(editor.scene(), {Element{.body = PathBody{}, .style = editor.pens().line}},
                       editor.destination());
}

/// Draws a polyline or a curve, a click for each point. A click on the first point closes it, and Enter or another
/// click on the last point ends it.
class DrawPath : public Gesture {
public:
    DrawPath(ToolContext& context, const Pointer& press, bool smooth)
        : context_(context), path_{{context.snapStart(press).point}, false, smooth}, change_(addingPath(context.editor))
    {
        context.typed.clear();
    }

    void move(const Pointer& pointer) override { context_.editor.preview(changeTo(extendedTo(pointer))); }

    Next release(const Pointer& pointer) override
    {
        if (context_.isFirstClick() ||
            (context_.typed.isEmpty() && pointer.at.near(path_.points.back(), context_.reach())))
            return confirm();
        path_ = extendedTo(pointer);
        return path_.closed ? confirm() : Next::GoOn;
    }

    Next confirm() override
    {
        if (path_.points.size() < 2)
            return Next::GoOn;
        context_.editor.commit(path_.smooth ? ToolContext::tr("Draw Curve") : ToolContext::tr("Draw Polygon"),
                               changeTo(path_), addedBy(change_));
        return Next::Done;
    }

    bool stepBack() override
    {
        path_.points.pop_back();
        return !path_.points.empty();
    }

private:
    PathBody extendedTo(const Pointer& pointer)
    {
        PathBody path = path_;
        context_.overlay.pins = path.points;
        const auto isNew = [&](Slot slot) { return context_.scene()[slot].id == change_.elements.front().id(); };
        const Point next = context_
                               .snapFrom(path.points.back(), pointer,
                                         {.ignores = isNew, .anchors = Contour::through(path.points).segments})
                               .point;
        const bool isAtStart = context_.typed.isEmpty() ? pointer.at.near(path.points.front(), context_.reach())
                                                        : next.near(path.points.front(), touching);
        path.closed = path.points.size() > 2 && isAtStart;
        if (path.closed)
            context_.overlay.snap = Snap{path.points.front(), SnapKind::Endpoint};
        else
            path.points.push_back(next);
        return path;
    }

    const Change& changeTo(PathBody path)
    {
        change_.elements.front().after->body = std::move(path);
        return change_;
    }

    ToolContext& context_;
    PathBody path_;
    Change change_;
};

/// Follows the pointer, and then keeps only the points that shape the stroke.
class Freehand : public Gesture {
public:
    Freehand(ToolContext& context, const Pointer& press)
        : context_(context), trail_(2, press.at), change_(addingPath(context.editor))
    {}

    void move(const Pointer& pointer) override
    {
        trail_.push_back(pointer.at);
        change_.elements.front().after->body = PathBody{trail_};
        context_.editor.preview(change_);
    }

    Next release(const Pointer& /*pointer*/) override
    {
        Polyline points = simplified(trail_, 0.9 * context_.pixel);
        for (Point& point : points)
            point = context_.rounded(point);
        change_.elements.front().after->body = PathBody{std::move(points), false, true};
        context_.editor.commit(ToolContext::tr("Draw Freehand"), change_, std::vector<Id>{});
        return Next::Done;
    }

private:
    ToolContext& context_;
    Polyline trail_;
    Change change_;
};

} // namespace

GesturePtr beginPath(ToolContext& context, const Pointer& press, bool smooth)
{
    return std::make_unique<DrawPath>(context, press, smooth);
}

GesturePtr beginFreehand(ToolContext& context, const Pointer& press)
{
    return std::make_unique<Freehand>(context, press);
}

} // namespace nearside
