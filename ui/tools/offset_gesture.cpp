#include "core/edit/offset.h"
#include "core/scene/contours.h"
#include "ui/tools/editing_gestures.h"
#include "ui/tools/pointed_contours.h"

namespace nearside {
namespace {

/// More than these would not keep up with the pointer.
constexpr std::size_t mostOffsetAtOnce = 2000;

/// Offsets the selection, or else what is clicked first, through the pointer or by a typed distance on its side.
class OffsetGesture : public Gesture {
public:
    OffsetGesture(ToolContext& context, const Pointer& press) : context_(context)
    {
        hasTooMany_ = context.editor.selection().size() > mostOffsetAtOnce;
        if (hasTooMany_)
            return;
        std::vector<Chain> chains = chainsAmong(context.scene(), context.editor.selection());
        isChosen_ = !chains.empty();
        if (chains.empty())
            chains = chainAt(press);
        for (const Chain& chain : chains)
            std::ranges::copy(chain.members, std::back_inserter(sources_));
        sortUniquely(sources_);
        hasTooMany_ = sources_.size() > mostOffsetAtOnce;
        if (!chains.empty() && !hasTooMany_)
            offsetting_.emplace(std::move(chains));
    }

    void move(const Pointer& pointer) override
    {
        isChosen_ = isChosen_ || context_.dragged;
        show(pointer);
    }

    Next release(const Pointer& /*pointer*/) override
    {
        Editor& editor = context_.editor;
        isChosen_ = true;
        if (std::abs(distance_) <= touching)
            return Next::GoOn;
        if (!made_ || made_->empty()) {
            emit editor.refused(whyNothingIsMade());
            return Next::GoOn;
        }
        Change change = addOffsets(context_.scene(), *made_, editor.destination());
        const std::vector<Id> added = addedBy(change);
        editor.commit(ToolContext::tr("Offset"), std::move(change), added);
        return Next::Done;
    }

    void show(const Pointer& pointer)
    {
        if (!offsetting_)
            return;
        Overlay& overlay = context_.overlay;
        const std::optional<double> typed = context_.askLength(ToolContext::tr("Distance"));
        if (!typed && !isChosen_) {
            overlay.sketch = offsetting_->chains().front().contour.segments;
            return;
        }
        distance_ = typed ? *typed : distanceTo(pointer);
        made_ = offsetting_->elements(context_.scene(), pointer.at, distance_);
        for (const Element& element : made_.value_or(std::vector<Element>{}))
            std::ranges::copy(contourOf(element).value_or(Contour{}).segments, std::back_inserter(overlay.sketch));
        const Point foot = offsetting_->nearestTo(pointer.at);
        overlay.aids = {{{foot, foot + (pointer.at - foot).unit() * distance_}}};
        overlay.readout =
            overlay.sketch.empty() && distance_ > touching ? whyNothingIsMade() : context_.shown(distance_);
    }

    [[nodiscard]] bool hasSources() const { return offsetting_.has_value(); }
    [[nodiscard]] bool hasTooMany() const { return hasTooMany_; }

private:
    /// With Shift, only the side at the pointer.
    [[nodiscard]] std::vector<Chain> chainAt(const Pointer& pointer) const
    {
        const std::vector<PointedContour> pointed = contoursAt(context_, pointer.at, plainContourOf);
        if (pointed.empty())
            return {};
        const auto& [slot, contour] = pointed.front();
        if (pointer.shift() && !circleOf(contour))
            return {{{slot}, {{contour.segments[contour.nearestSegment(pointer.at)]}}}};
        return {chainThrough(context_.scene(), slot, mostOffsetAtOnce)};
    }

    double distanceTo(const Pointer& pointer)
    {
        const Snap snap = context_.snap(
            pointer, {.ignores = [&](Slot slot) { return includes(sources_, slot); }, .seeksAids = false});
        const Point through = snap.kind == SnapKind::None ? pointer.at : snap.point;
        const double distance = offsetting_->nearestTo(through).distanceTo(through);
        return snap.kind == SnapKind::None ? context_.rounded(distance) : distance;
    }

    [[nodiscard]] QString whyNothingIsMade() const
    {
        return made_ ? ToolContext::tr("There is no room for an offset of %1.").arg(context_.shown(distance_))
                     : ToolContext::tr("That has too many sides for an offset of %1.").arg(context_.shown(distance_));
    }

    ToolContext& context_;
    Selection sources_;
    std::optional<Offsetting> offsetting_;
    bool isChosen_ = false; ///< The pointer has done choosing what to offset, and now says how far.
    bool hasTooMany_ = false;
    double distance_ = 0;
    std::optional<std::vector<Element>> made_;
};

} // namespace

GesturePtr beginOffset(ToolContext& context, const Pointer& press)
{
    auto gesture = std::make_unique<OffsetGesture>(context, press);
    if (gesture->hasSources())
        return gesture;
    // A click that misses leaves the tool in hand.
    if (gesture->hasTooMany())
        emit context.editor.refused(ToolContext::tr("At most %L1 things can be offset at once.").arg(mostOffsetAtOnce));
    else
        explainNoContourAt(context, press.at);
    return nullptr;
}

void hoverOffset(ToolContext& context, const Pointer& pointer)
{
    OffsetGesture(context, pointer).show(pointer);
}

} // namespace nearside
