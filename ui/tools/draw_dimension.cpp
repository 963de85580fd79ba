#include "ui/tools/draw_dimension.h"

#include "core/edit/dimensions.h"
#include "core/figure/measuring.h"

namespace nearside {
namespace {

using ThingToMeasure = std::variant<MeasuredPoint, MeasuredSide>;

/// A point of the drawing if there is one at the pointer, or else a side, or else a free point. It marks what it found.
ThingToMeasure thingToMeasureAt(ToolContext& context, const Pointer& pointer)
{
    if (pointer.ctrl())
        return MeasuredPoint{context.rounded(pointer.at)};
    if (auto point = pointToMeasure(context.scene(), pointer.at, context.reach())) {
        context.overlay.snap = Snap{point->point, SnapKind::Endpoint};
        return std::move(*point);
    }
    if (const auto side = sideToMeasure(context.scene(), pointer.at, context.reach())) {
        context.overlay.hovered = side->slot;
        return *side;
    }
    return MeasuredPoint{context.snap(pointer).point};
}

/// With a round offset, or unless Ctrl is held one that lines up with its neighbours.
DimensionBody settledDimension(const ToolContext& context, DimensionDraft draft, const Pointer& pointer, const Id& id)
{
    const auto inLine =
        pointer.ctrl() ? std::nullopt : offsetInLine(context.scene(), draft, context.reach() * 0.75, id);
    draft.body.offset = inLine.value_or(context.rounded(draft.body.offset));
    return std::move(draft.body);
}

class DrawDimension : public Gesture {
public:
    DrawDimension(ToolContext& context, const Pointer& press)
        : context_(context), first_(thingToMeasureAt(context, press)), pressedAt_(press.at),
          change_(addElements(context.scene(), {{.body = DimensionBody{}, .style = context.editor.pens().dimension}},
                              context.editor.destination()))
    {}

    void move(const Pointer& pointer) override
    {
        offered_ = second_ ? std::nullopt : secondAt(pointer);
        if (const auto* point = std::get_if<MeasuredPoint>(&first_))
            context_.overlay.pins = {point->point};
        draft_ = draftAt(pointer.at);
        if (!draft_)
            return context_.editor.dropPreview();
        Element& element = *change_.elements.front().after;
        element.body = settledDimension(context_, *draft_, pointer, element.id);
        context_.editor.preview(change_);
    }

    Next release(const Pointer& pointer) override
    {
        // The second click of a double-click places nothing.
        if (context_.isFirstClick() ||
            (!second_ && pointer.at.near(pressedAt_, ToolContext::slipPixels * context_.pixel)))
            return Next::GoOn;
        if (!offered_)
            return confirm();
        second_ = std::exchange(offered_, {});
        return Next::GoOn;
    }

    Next confirm() override
    {
        if (!draft_)
            return Next::GoOn;
        context_.editor.commit(ToolContext::tr("Add Dimension"), change_, addedBy(change_));
        return Next::Done;
    }

private:
    /// What a click would take to measure to, if anything.
    std::optional<ThingToMeasure> secondAt(const Pointer& pointer)
    {
        if (const auto* side = std::get_if<MeasuredSide>(&first_))
            return secondSideAt(*side, pointer);
        const Point from = std::get<MeasuredPoint>(first_).point;
        ThingToMeasure thing = thingToMeasureAt(context_, pointer);
        const auto* side = std::get_if<MeasuredSide>(&thing);
        if (side && side->segment.isStraight() && !isInLineWith(*side, from))
            return thing;
        if (side)
            thing = MeasuredPoint{side->segment.pointAt(side->segment.nearest(context_.rounded(pointer.at)).t)};
        if (std::get<MeasuredPoint>(thing).point.near(from, ToolContext::slipPixels * context_.pixel))
            return std::nullopt;
        return thing;
    }

    /// A drag from a side only ever places that side's own dimension.
    std::optional<ThingToMeasure> secondSideAt(const MeasuredSide& first, const Pointer& pointer)
    {
        if (context_.inFirstPress || pointer.ctrl() || !first.segment.isStraight())
            return std::nullopt;
        const auto side = sideToMeasure(context_.scene(), pointer.at, context_.reach() * 0.75);
        if (!side || !side->segment.isStraight() ||
            (isInLineWith(first, side->segment.start()) && isInLineWith(first, side->segment.end())))
            return std::nullopt;
        context_.overlay.hovered = side->slot;
        return *side;
    }

    static bool isInLineWith(const MeasuredSide& side, Point point)
    {
        return std::abs(side.segment.directionAt(0).cross(point - side.segment.start())) <= touching;
    }

    [[nodiscard]] std::optional<DimensionDraft> draftAt(Point place) const
    {
        const Scene& scene = context_.scene();
        const std::optional<ThingToMeasure>& second = second_ ? second_ : offered_;
        const auto* otherSide = second ? std::get_if<MeasuredSide>(&*second) : nullptr;
        if (const auto* side = std::get_if<MeasuredSide>(&first_)) {
            if (!otherSide)
                return dimensionOf(scene, *side, place);
            // While the pointer is still on the second side, the sector is the one between the two clicks.
            const Vector towardsFirst = (pressedAt_ - place).unit() * context_.reach();
            return dimensionBetween(scene, *side, *otherSide, second_ ? place : place + towardsFirst);
        }
        const auto& point = std::get<MeasuredPoint>(first_);
        if (!second)
            return std::nullopt;
        if (otherSide)
            return dimensionBetween(scene, *otherSide, point, place);
        const auto& other = std::get<MeasuredPoint>(*second);
        return dimensionBetween(point, other, second_ ? place : other.point);
    }

    ToolContext& context_;
    ThingToMeasure first_;
    std::optional<ThingToMeasure> offered_; ///< What the pointer is on, while the second may still be chosen.
    std::optional<ThingToMeasure> second_;
    Point pressedAt_;
    std::optional<DimensionDraft> draft_;
    Change change_;
};

class DragDimension : public Gesture {
public:
    DragDimension(ToolContext& context, const Pointer& press, Slot slot)
        : context_(context), before_(context.scene()[slot]), start_(draftOfDimension(context.scene(), slot)),
          from_(press.at)
    {}

    void move(const Pointer& pointer) override { context_.editor.preview(changeTo(pointer)); }

    Next release(const Pointer& pointer) override
    {
        context_.editor.commit(ToolContext::tr("Move"), changeTo(pointer));
        return Next::Done;
    }

private:
    [[nodiscard]] Change changeTo(const Pointer& pointer) const
    {
        DimensionDraft draft = start_;
        const auto offsetAt = [&](Point place) { return offsetThrough(draft.body.measure, draft.points, place); };
        draft.body.offset += offsetAt(pointer.at) - offsetAt(from_);
        Element after = before_;
        after.body = settledDimension(context_, std::move(draft), pointer, before_.id);
        Change change{context_.editor.page().id};
        change.replace(before_, std::move(after));
        return change;
    }

    ToolContext& context_;
    Element before_;
    DimensionDraft start_;
    Point from_;
};

} // namespace

GesturePtr beginDimension(ToolContext& context, const Pointer& press)
{
    return std::make_unique<DrawDimension>(context, press);
}

void hoverDimension(ToolContext& context, const Pointer& pointer)
{
    thingToMeasureAt(context, pointer);
}

GesturePtr beginDimensionDrag(ToolContext& context, const Pointer& press, Slot dimension)
{
    return std::make_unique<DragDimension>(context, press, dimension);
}

} // namespace nearside
