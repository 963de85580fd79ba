#include "core/figure/solid_figure.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// Takes three clicks on a solid's vertices or edges, and cuts it by the plane through them.
class CutSolid : public Gesture {
public:
    explicit CutSolid(ToolContext& context) : context_(context) {}

    void move(const Pointer& pointer) override
    {
        const auto point = pointAt(pointer);
        if (solid_)
            context_.editor.preview(point && points_.size() == 2 ? cutThrough(*point)
                                                                 : Change{context_.editor.page().id});
    }

    Next release(const Pointer& pointer) override
    {
        Editor& editor = context_.editor;
        const auto point = pointAt(pointer);
        if (!point) {
            emit editor.refused(solid_ ? ToolContext::tr("Click a vertex or an edge of the same solid.")
                                       : ToolContext::tr("Click a vertex or an edge of a solid."));
        } else if (points_.size() < 2) {
            solid_ = *editor.page().elements.find(context_.overlay.snap->glue->element);
            if (std::ranges::count(points_, *point) == 0)
                points_.push_back(*point);
        } else if (Change change = cutThrough(*point); change.empty()) {
            emit editor.refused(ToolContext::tr("Those three points lie on one line. Click another."));
        } else {
            editor.commit(ToolContext::tr("Cut Section"), std::move(change), std::vector{solid_->id});
            return Next::Done;
        }
        return Next::GoOn;
    }

private:
    std::optional<SolidPoint> pointAt(const Pointer& pointer)
    {
        for (const SolidPoint& point : points_)
            context_.overlay.pins.push_back(pagePointOf(*solid_->as<SolidBody>(), point));
        const auto isOther = [&](Slot slot) {
            const Element& element = context_.scene()[slot];
            return element.kind() != Kind::Solid || context_.editor.page().isLocked(element) ||
                   (solid_ && element.id != solid_->id);
        };
        const Snap snap = context_.snap({pointer.at}, {.ignores = isOther});
        const auto* point = snap.glue ? snap.glue->at<SolidPoint>() : nullptr;
        return point ? std::optional(*point) : std::nullopt;
    }

    [[nodiscard]] Change cutThrough(const SolidPoint& third) const
    {
        Element cut = *solid_;
        cut.edit<SolidBody>().addSection({points_[0], points_[1], third});
        Change change{context_.editor.page().id};
        change.replace(*solid_, std::move(cut));
        return change;
    }

    ToolContext& context_;
    std::optional<Element> solid_;
    std::vector<SolidPoint> points_;
};

} // namespace

GesturePtr beginSection(ToolContext& context, const Pointer& /*press*/)
{
    return std::make_unique<CutSolid>(context);
}

} // namespace nearside
