#include "core/base/number.h"
#include "core/document/coordinates.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

QString measuresOf(const ToolContext& context, const Segment& arc)
{
    return "R " + context.shown(arc.radius()) + "   " + ToolContext::shownDegrees(std::abs(arc.sweep));
}

/// Takes three points: two by clicks or by one drag, and the last by a click.
class DrawArc : public Gesture {
public:
    DrawArc(ToolContext& context, const Pointer& press)
        : context_(context), first_(context.snapStart(press).point),
          change_(addElements(context.scene(), {Element{.style = context.editor.pens().line}},
                              context.editor.destination()))
    {
        context.typed.clear();
    }

    void move(const Pointer& pointer) final
    {
        context_.overlay.pins = {first_};
        if (!second_) {
            pointed_ = context_.snapFrom(first_, pointer).point;
            context_.overlay.sketch = sketchTo(pointed_);
            return;
        }
        context_.overlay.pins.push_back(*second_);
        const auto isNew = [this](Slot slot) { return context_.scene()[slot].id == change_.elements.front().id(); };
        drawn_ = finish(*change_.elements.front().after, pointer, {.ignores = isNew});
        context_.editor.preview(drawn_ ? change_ : Change{change_.page});
    }

    Next release(const Pointer& pointer) final
    {
        move(pointer);
        if (!second_ && !context_.isFirstClick() && !pointed_.near(first_, touching))
            second_ = pointed_;
        if (!drawn_)
            return Next::GoOn;
        context_.editor.commit(ToolContext::tr("Draw Arc"), change_, addedBy(change_));
        return Next::Done;
    }

    bool stepBack() final
    {
        drawn_ = false;
        return std::exchange(second_, {}).has_value();
    }

protected:
    /// What to show while the second point is still to come.
    [[nodiscard]] virtual std::vector<Segment> sketchTo(Point second) const = 0;
    /// Gives `element` its body for the last point. False if that makes no arc.
    virtual bool finish(Element& element, const Pointer& pointer, SnapOptions options) = 0;

    ToolContext& context_;
    Point first_;
    std::optional<Point> second_;

private:
    Change change_;
    Point pointed_;
    bool drawn_ = false;
};

/// Its two ends, and then a point between them or its radius.
class ArcByPoints : public DrawArc {
public:
    using DrawArc::DrawArc;

private:
    [[nodiscard]] std::vector<Segment> sketchTo(Point second) const override { return {{{first_, second}}}; }

    bool finish(Element& element, const Pointer& pointer, SnapOptions options) override
    {
        const Segment arc = bentTowards(context_, {first_, *second_}, pointer, std::move(options));
        if (arc.isStraight()) {
            context_.overlay.sketch = {arc};
            return false;
        }
        element.body = PathBody::of({{arc}});
        return true;
    }
};

/// Its centre, its start, and then where it ends or how far it turns. It goes the way that the pointer went, and a
/// whole turn makes a circle.
class ArcByCentre : public DrawArc {
public:
    using DrawArc::DrawArc;

private:
    [[nodiscard]] std::vector<Segment> sketchTo(Point second) const override
    {
        context_.overlay.aids = Contour::circle(first_, first_.distanceTo(second)).segments;
        return {{{first_, second}}};
    }

    bool finish(Element& element, const Pointer& pointer, SnapOptions options) override
    {
        const double radius = first_.distanceTo(*second_);
        const auto turnTo = [&](Point point) {
            const double bare = (point - first_).degrees() - (*second_ - first_).degrees();
            return tidied(turned_ + std::remainder(bare - turned_, 360));
        };
        turned_ = std::clamp(turnTo(pointer.at), -360.0, 360.0);

        Segment arc;
        if (const std::optional<double> degrees = context_.askNumber(ToolContext::tr("Angle"))) {
            arc = Segment::around(first_, *second_, turned_ > 0 ? *degrees : -*degrees);
        } else if (pointer.shift()) {
            arc = Segment::around(first_, *second_, std::round(turned_ / 15) * 15);
        } else {
            options.origin = first_;
            options.held = Locus::circle(first_, radius);
            const Snap snap = context_.snap(pointer, std::move(options));
            const bool isFree = snap.kind == SnapKind::OnAid && snap.aids.size() == 1;
            arc = isFree ? Segment::around(first_, *second_, std::round(turned_))
                         : Segment{{*second_, snap.point}, turnTo(snap.point)};
            if (isFree)
                context_.overlay.snap.reset();
        }
        arc.chord.endPoint = context_.exact(arc.end());
        context_.overlay.aids = {{{first_, *second_}}, {{first_, arc.end()}}};

        element.style = context_.editor.pens().line;
        if (std::abs(arc.sweep) >= 360 - 1e-6) {
            element.body = ShapeBody{tidied(Frame::of(Rect::around(first_, radius))), "ellipse"};
            element.style.edit().fill = {};
            context_.overlay.readout = "R " + context_.shown(radius);
            return true;
        }
        if (arc.isStraight())
            return false;
        element.body = PathBody::of({{arc}});
        context_.overlay.readout = measuresOf(context_, arc);
        return true;
    }

    double turned_ = 0; ///< How far the pointer has gone round, clockwise.
};

} // namespace

Segment bentTowards(ToolContext& context, const Line& chord, const Pointer& pointer, SnapOptions options)
{
    const std::optional<double> radius = context.askLength(ToolContext::tr("Radius"));
    const Snap snap = context.snap(pointer, std::move(options));
    Segment arc = Segment::through(chord.startPoint, snap.point, chord.endPoint);
    if (radius && *radius + touching >= chord.length() / 2) {
        const double small = 2 * toDegrees(std::asin(std::min(1.0, chord.length() / 2 / *radius)));
        arc.sweep = std::copysign(std::abs(arc.sweep) > 180 ? 360 - small : small, arc.sweep);
    } else if (radius) {
        context.overlay.question->isAnswered = false;
    } else if (snap.kind == SnapKind::None && !pointer.ctrl()) {
        // Quarters and halves of a circle attract it.
        const double step = std::abs(std::remainder(arc.sweep, 90)) < 4 ? 90 : 1;
        if (const double round = std::round(arc.sweep / step) * step; std::abs(round) < 360)
            arc.sweep = round;
    }
    arc.sweep = tidied(arc.sweep) + 0.0;
    if (!arc.isStraight())
        context.overlay.readout = measuresOf(context, arc);
    return arc;
}

GesturePtr beginArcByPoints(ToolContext& context, const Pointer& press)
{
    return std::make_unique<ArcByPoints>(context, press);
}

GesturePtr beginArcByCentre(ToolContext& context, const Pointer& press)
{
    return std::make_unique<ArcByCentre>(context, press);
}

} // namespace nearside
