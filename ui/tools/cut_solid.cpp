#include "core/figure/solid_figure.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

/// Takes three clicks on a solid's vertices or edges, and cuts it by the plane through them.
class CutSolid : public Gesture {
public:
    explicit CutSolid(Workbench& bench) : bench_(bench) {}

    void move(const Pointer& pointer) override
    {
        const auto point = pointAt(pointer);
        if (solid_)
            bench_.editor.preview(point && points_.size() == 2 ? cutThrough(*point) : Change{bench_.editor.page().id});
    }

    Next release(const Pointer& pointer) override
    {
        Editor& editor = bench_.editor;
        const auto point = pointAt(pointer);
        if (!point) {
            emit editor.refused(solid_ ? Workbench::tr("Click a vertex or an edge of the same solid.")
                                       : Workbench::tr("Click a vertex or an edge of a solid."));
        } else if (points_.size() < 2) {
            solid_ = *editor.page().elements.find(bench_.overlay.snap->glue->element);
            if (std::ranges::count(points_, *point) == 0)
                points_.push_back(*point);
        } else if (Change change = cutThrough(*point); change.empty()) {
            emit editor.refused(Workbench::tr("Those three points lie on one line. Click another."));
        } else {
            editor.commit(Workbench::tr("Cut Section"), std::move(change), std::vector{solid_->id});
            return Next::Done;
        }
        return Next::GoOn;
    }

private:
    std::optional<SolidPoint> pointAt(const Pointer& pointer)
    {
        for (const SolidPoint& point : points_)
            bench_.overlay.pins.push_back(pagePointOf(*solid_->as<SolidBody>(), point));
        const auto isOther = [&](Slot slot) {
            const Element& element = bench_.scene()[slot];
            return element.kind() != Kind::Solid || bench_.editor.page().isLocked(element) ||
                   (solid_ && element.id != solid_->id);
        };
        const Snap snap = bench_.snap({pointer.at}, {.ignores = isOther});
        const auto* point = snap.glue ? std::get_if<SolidPoint>(&snap.glue->place) : nullptr;
        return point ? std::optional(*point) : std::nullopt;
    }

    [[nodiscard]] Change cutThrough(const SolidPoint& third) const
    {
        Element cut = *solid_;
        cut.edit<SolidBody>().addSection({points_[0], points_[1], third});
        Change change{bench_.editor.page().id};
        change.replace(*solid_, std::move(cut));
        return change;
    }

    Workbench& bench_;
    std::optional<Element> solid_;
    std::vector<SolidPoint> points_;
};

} // namespace

GesturePtr beginSection(Workbench& bench, const Pointer& /*press*/)
{
    return std::make_unique<CutSolid>(bench);
}

} // namespace nearside
