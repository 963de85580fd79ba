#include "core/edit/arrange.h"
#include "core/figure/outline.h"
#include "ui/tools/gestures.h"
#include "ui/tools/handles.h"
#include "ui/tools/transforming.h"

namespace nearside {
namespace {

/// Drags a side or a corner of the selection's frame, while the opposite one stays. Shift keeps the proportions,
/// except that a picture's or a solid's corner keeps them unless Shift is held.
class Resize : public Transforming {
public:
    Resize(ToolContext& context, const Pointer& press, const Handle& handle)
        : Transforming(context, ToolContext::tr("Resize"), context.editor.selection()),
          frame_(context.editor.selectionFrame()), grip_(handle.fraction), fixed_{1 - grip_.x, 1 - grip_.y},
          from_(press.at)
    {
        const Element* only = context.editor.selected();
        keepsProportions_ = only && handlingOf(*only).keepsProportions && grip_.x != 0.5 && grip_.y != 0.5;
        if (only && isFreeText(*only) && grip_.x != 0.5)
            freeText_ = only->id;
    }

private:
    Transform transformTo(const Pointer& pointer) override
    {
        Point to = frame_.at(grip_) + context().rounded(pointer.at - from_);
        to = to + context().guide(Rect::around(to, 0), pointer, [this](Slot slot) { return hasStirred(slot); });
        const Vector reach = Transform::rotation(-frame_.rotation)(to - frame_.at(fixed_));
        const auto factor = [&](double length, double side, double old) {
            return side == 0 || old == 0 ? 1 : std::max(length * side, std::min(old, 2 * context().pixel)) / old;
        };
        const Vector sides = grip_ - fixed_;
        Vector factors{factor(reach.x, sides.x, frame_.width), factor(reach.y, sides.y, frame_.height)};
        if (const std::optional<Vector> size = context().askSize()) {
            factors = {sides.x == 0 || frame_.width == 0 ? 1 : size->x / frame_.width,
                       sides.y == 0 || frame_.height == 0 ? 1 : size->y / frame_.height};
            context().overlay.guides = {};
        } else if (pointer.shift() != keepsProportions_) {
            const double both = sides.x == 0 ? factors.y : sides.y == 0 ? factors.x : std::max(factors.x, factors.y);
            factors = {both, both};
            context().overlay.guides = {};
        }
        context().overlay.readout =
            context().shown(frame_.width * factors.x) + " × " + context().shown(frame_.height * factors.y);
        return scalingOf(frame_, factors, fixed_);
    }

    [[nodiscard]] Change changeBy(const Transform& transform) const override
    {
        Change change = Transforming::changeBy(transform);
        if (!freeText_.empty())
            reflow(change, freeText_);
        return change;
    }

    Frame frame_;
    Point grip_;
    Point fixed_;
    Point from_;
    bool keepsProportions_ = false;
    Id freeText_; ///< If that is all that is selected, and its width is changing.
};

} // namespace

GesturePtr beginResize(ToolContext& context, const Pointer& press, const Handle& handle)
{
    return std::make_unique<Resize>(context, press, handle);
}

} // namespace nearside
