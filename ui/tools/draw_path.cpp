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
    DrawPath(Workbench& bench, const Pointer& press, bool smooth)
        : bench_(bench), path_{{bench.snap(press).point}, false, smooth}, change_(addingPath(bench.editor))
    {}

    void move(const Pointer& pointer) override { bench_.editor.preview(changeTo(extendedTo(pointer))); }

    Next release(const Pointer& pointer) override
    {
        if (pointer.at.near(path_.points.back(), bench_.reach()))
            return confirm();
        path_ = extendedTo(pointer);
        return path_.closed ? confirm() : Next::GoOn;
    }

    Next confirm() override
    {
        if (path_.points.size() < 2)
            return Next::GoOn;
        bench_.editor.commit(path_.smooth ? Workbench::tr("Draw Curve") : Workbench::tr("Draw Polygon"),
                             changeTo(path_), addedBy(change_));
        return Next::Done;
    }

private:
    PathBody extendedTo(const Pointer& pointer)
    {
        PathBody path = path_;
        bench_.overlay.pins = path.points;
        path.closed = path.points.size() > 2 && pointer.at.near(path.points.front(), bench_.reach());
        const auto isNew = [&](Slot slot) { return bench_.scene()[slot].id == change_.elements.front().id(); };
        if (!path.closed)
            path.points.push_back(bench_.snapFrom(path.points.back(), pointer, {.ignores = isNew}).point);
        return path;
    }

    const Change& changeTo(PathBody path)
    {
        change_.elements.front().after->body = std::move(path);
        return change_;
    }

    Workbench& bench_;
    PathBody path_;
    Change change_;
};

/// Follows the pointer, and then keeps only the points that shape the stroke.
class Freehand : public Gesture {
public:
    Freehand(Workbench& bench, const Pointer& press)
        : bench_(bench), trail_(2, press.at), change_(addingPath(bench.editor))
    {}

    void move(const Pointer& pointer) override
    {
        trail_.push_back(pointer.at);
        change_.elements.front().after->body = PathBody{trail_};
        bench_.editor.preview(change_);
    }

    Next release(const Pointer& /*pointer*/) override
    {
        Polyline points = simplified(trail_, 0.9 * bench_.pixel);
        for (Point& point : points)
            point = bench_.rounded(point);
        change_.elements.front().after->body = PathBody{std::move(points), false, true};
        bench_.editor.commit(Workbench::tr("Draw Freehand"), change_, std::vector<Id>{});
        return Next::Done;
    }

private:
    Workbench& bench_;
    Polyline trail_;
    Change change_;
};

} // namespace

GesturePtr beginPath(Workbench& bench, const Pointer& press, bool smooth)
{
    return std::make_unique<DrawPath>(bench, press, smooth);
}

GesturePtr beginFreehand(Workbench& bench, const Pointer& press)
{
    return std::make_unique<Freehand>(bench, press);
}

} // namespace nearside
