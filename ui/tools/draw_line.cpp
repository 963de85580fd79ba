#include "core/edit/connectors.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// Draws a line or a connector, by a drag or by two clicks.
class DrawLine : public Gesture {
public:
    DrawLine(Workbench& bench, Element line, const Snap& start, bool connects)
        : bench_(bench), origin_(start.point), connects_(connects)
    {
        attach(line.edit<LineBody>(), End::Start, start, bench.editor.page());
        change_ = addElements(bench.scene(), {std::move(line)}, bench.editor.destination());
    }

    void move(const Pointer& pointer) override
    {
        const auto isNew = [&](Slot slot) { return bench_.scene()[slot].id == line().id; };
        SnapOptions options{.intoShapes = connects_, .ignores = isNew};
        Snap end = bench_.snapFrom(origin_, pointer, options);
        // A short line would else snap back onto its own start.
        if (end.point == origin_)
            end = bench_.snapFrom(origin_, {pointer.at, pointer.keys | Qt::ControlModifier});
        if (connects_)
            bench_.overlay.readout.clear();
        hasLength_ = !end.point.near(origin_, Workbench::slipPixels * bench_.pixel);
        attach(line().edit<LineBody>(), End::Finish, end, bench_.editor.page());
        bench_.editor.preview(hasLength_ ? change_ : Change{change_.page});
    }

    Next release(const Pointer& pointer) override
    {
        const bool wasFirstClick = !std::exchange(clicked_, true) && !bench_.dragged;
        move(pointer);
        if (wasFirstClick || !hasLength_)
            return Next::GoOn;
        bench_.editor.commit(connects_ ? Workbench::tr("Draw Connector") : Workbench::tr("Draw Line"), change_,
                             addedBy(change_));
        return Next::Done;
    }

private:
    Element& line() { return *change_.elements.front().after; }

    Workbench& bench_;
    Point origin_;
    bool connects_;
    bool clicked_ = false;
    bool hasLength_ = false;
    Change change_;
};

} // namespace

GesturePtr beginLine(Workbench& bench, const Pointer& press)
{
    return std::make_unique<DrawLine>(bench, Element{.style = bench.editor.pens().line}, bench.snap(press), false);
}

GesturePtr beginConnector(Workbench& bench, const Pointer& press)
{
    return std::make_unique<DrawLine>(bench, bench.editor.pens().newConnector(),
                                      bench.snap(press, {.intoShapes = true}), true);
}

GesturePtr beginConnectorFrom(Workbench& bench, const Pointer& /*press*/, const Handle& handle)
{
    const Snap start{bench.scene().box(handle.slot).centre(), SnapKind::Shape, Glue{bench.scene()[handle.slot].id}};
    return std::make_unique<DrawLine>(bench, bench.editor.pens().newConnector(), start, true);
}

} // namespace nearside
