#include "core/edit/fillet.h"
#include "ui/tools/editing_gestures.h"
#include "ui/tools/pointed_contours.h"

namespace nearside {
namespace {

/// Rounds or bevels the corner that is clicked, or the one between two sides that are clicked in turn. The size is
/// typed, or dragged out from the corner, or else the same as last time.
class CornerCutting : public Gesture {
public:
    CornerCutting(ToolContext& context, const Pointer& press, CornerCut cut)
        : context_(context), cut_(cut), arms_(cornerNear(context.scene(), press.at, 2 * context.reach())),
          first_(arms_ ? std::nullopt : sideAt(press.at))
    {}

    void move(const Pointer& pointer) override
    {
        if (first_ && !context_.isFirstClick()) {
            const auto second = sideAt(pointer.at);
            arms_ = second ? cornerBetween(context_.scene(), *first_, *second) : std::nullopt;
        }
        const std::optional<double> typed = askSize();
        show(arms_ && !first_ && context_.dragged && !typed ? sizeDraggedTo(pointer.at) : typed);
    }

    Next release(const Pointer& pointer) override
    {
        const bool wasTyped = askSize().has_value();
        if (wasTyped || across_)
            context_.cornerSize = size_;
        if (across_) {
            context_.editor.commit(isFillet() ? ToolContext::tr("Fillet") : ToolContext::tr("Chamfer"),
                                   cutCorner(context_.scene(), *arms_, *across_), std::vector<Id>{});
        } else if (arms_) {
            emit context_.editor.refused(
                ToolContext::tr("%1 is too much for this corner. Type less.").arg(context_.shown(size_)));
        } else if (first_ && (context_.isFirstClick() || wasTyped)) {
            return Next::GoOn;
        } else if (first_ && sideAt(pointer.at)) {
            emit context_.editor.refused(ToolContext::tr("Those two would never meet in a corner."));
        } else if (!wasTyped) {
            explainNoContourAt(context_, pointer.at);
        }
        return Next::Done;
    }

    std::optional<double> askSize()
    {
        const auto size =
            context_.askLength(isFillet() ? ToolContext::tr("Radius") : ToolContext::tr("From the corner"));
        context_.overlay.question->isAnswered = size >= 0;
        return size >= 0 ? size : std::nullopt;
    }

    void show(std::optional<double> size)
    {
        constexpr double usualPixels = 20;
        size_ = size.value_or(context_.cornerSize.value_or(context_.rounded(usualPixels * context_.pixel)));
        across_ = arms_ ? cutAcross((*arms_)[0].shape, (*arms_)[1].shape, cut_, size_) : std::nullopt;
        Overlay& overlay = context_.overlay;
        if (first_ && !arms_) {
            const Contour contour = *plainContourOf(context_.scene(), first_->slot);
            overlay.sketch = circleOf(contour) ? contour.segments
                                               : std::vector{contour.segments[contour.nearestSegment(first_->point)]};
        }
        if (!arms_)
            return;
        overlay.readout = (isFillet() ? "R " : "") + context_.shown(size_);
        if (!across_) {
            overlay.readout = ToolContext::tr("%1 does not fit").arg(overlay.readout);
            overlay.pins = {arms_->front().shape.start()};
            return;
        }
        overlay.sketch = {*across_};
        showChangeTo((*arms_)[0], across_->start());
        showChangeTo((*arms_)[1], across_->end());
    }

private:
    [[nodiscard]] bool isFillet() const { return cut_ == CornerCut::Fillet; }

    [[nodiscard]] std::optional<PointedSide> sideAt(Point point) const
    {
        const std::vector<PointedContour> pointed = contoursAt(context_, point);
        return pointed.empty() ? std::nullopt : std::optional(PointedSide{pointed.front().slot, point});
    }

    /// The cut starts level with the pointer, on whichever arm that is further along.
    [[nodiscard]] double sizeDraggedTo(Point point) const
    {
        const Segment& one = (*arms_)[0].shape;
        const Segment& other = (*arms_)[1].shape;
        const double along = std::max(one.nearest(point).t * one.length(), other.nearest(point).t * other.length());
        const double most = sizeReaching(one, other, cut_, std::min(one.length(), other.length()));
        return std::min(context_.rounded(sizeReaching(one, other, cut_, along)), most);
    }

    /// What the side loses or gains as its end comes to `point`.
    void showChangeTo(const CornerArm& arm, Point point)
    {
        const Contour contour = *plainContourOf(context_.scene(), arm.slot);
        const Segment& own = contour.segments[arm.side];
        const Segment side = arm.end == End::Start ? own : own.reversed();
        if (first_ && !isFreeEnd(contour, arm) && (*arms_)[0].slot != (*arms_)[1].slot)
            return;
        if (side.near(point, touching))
            context_.overlay.doomed.push_back(withEnds(side, side.start(), point));
        else
            context_.overlay.sketch.push_back(withEnds(side, point, side.start()));
    }

    ToolContext& context_;
    CornerCut cut_;
    std::optional<CornerArms> arms_;
    std::optional<PointedSide> first_; ///< If the press was on a side, and at no corner.
    double size_ = 0;
    std::optional<Segment> across_;
};

} // namespace

GesturePtr beginCornerCut(ToolContext& context, const Pointer& press, CornerCut cut)
{
    return std::make_unique<CornerCutting>(context, press, cut);
}

void hoverCornerCut(ToolContext& context, const Pointer& pointer, CornerCut cut)
{
    CornerCutting cutting(context, pointer, cut);
    cutting.show(cutting.askSize());
}

} // namespace nearside
