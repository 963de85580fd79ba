#include "core/edit/clipboard.h"
#include "core/edit/plain_lines.h"
#include "ui/tools/dropping.h"
#include "ui/tools/gestures.h"
#include "ui/tools/transforming.h"

#include <unordered_set>

namespace nearside {
namespace {

/// Drags the selection, or with Alt a copy of it. Shift holds it level or upright.
/// A shape that has no connector goes into one that it is dropped on.
/// Alt may also be pressed in mid-drag, since some window managers take any drag that begins with it.
class Move : public Transforming {
public:
    Move(ToolContext& context, const Pointer& press, Slot grabbed)
        : Transforming(context, ToolContext::tr("Move"), withAllContents(context.scene(), context.editor.selection())),
          from_(press.at), beganWithAlt_(press.alt())
    {
        const Scene& scene = context.scene();
        const auto* path = scene[grabbed].as<PathBody>();
        if (scene[grabbed].kind() == Kind::Line || (path && !path->closed && !path->smooth)) {
            const Polyline points = path ? path->points : scene.course(grabbed).points;
            ends_ = {points.front(), points.back()};
            std::ranges::sort(ends_, {}, [&](Point end) { return end.distanceTo(from_); });
            // Along these ways, no neighbour is turned.
            constexpr int mostNeighbours = 4;
            for (const Segment& side : joints().sides())
                if (side.isStraight() && directions_.size() < mostNeighbours)
                    directions_.push_back(side.chord.vector());
        } else {
            Selection bodies = withoutHidden(scene, moving());
            std::erase_if(bodies, [&](Slot slot) { return scene[slot].kind() == Kind::Line; });
            box_ = boxOf(scene, bodies);
            const auto* shape = scene[grabbed].as<ShapeBody>();
            isByCentre_ = shape && shape->shape == "ellipse" && bodies.size() == 1;
            if (moving().size() == 1 && canGoBetween(scene[moving().front()])) {
                landing_.emplace(context, box_);
                isConnected_ = !scene.dependentsOf(scene[moving().front()].id).empty();
            }
        }
    }

private:
    void setCopying(bool copying)
    {
        if (copying == copies_.has_value())
            return;
        context().editor.dropPreview();
        rename(copying ? ToolContext::tr("Duplicate") : ToolContext::tr("Move"));
        copies_.reset();
        if (copying) {
            const Scene& scene = context().scene();
            copies_ = paste(scene, copyOf(scene, moving()), {}, context().editor.destination());
            for (const Id& id : addedBy(*copies_))
                copyIds_.insert(id);
        }
    }

    Transform transformTo(const Pointer& pointer) override
    {
        setCopying(beganWithAlt_ || pointer.alt());
        Vector offset = context().rounded(pointer.at - from_);
        const Vector typed = context().askStep(pointer.at - from_);
        if (!context().typed.isEmpty())
            offset = typed;
        else if (pointer.shift())
            (std::abs(offset.x) > std::abs(offset.y) ? offset.y : offset.x) = 0;
        else
            offset = offset + (ends_.empty() ? snapBox(offset, pointer) : snapEnds(offset, pointer));
        if (!ends_.empty())
            context().overlay.readout = context().shown(offset.length());
        target_ = nullptr;
        if (landing_ && (copies_ || !isConnected_) && !pointer.shift())
            target_ = landing_->seek(box_.centre() + offset, pointer);
        return Transform::translation(offset);
    }

    [[nodiscard]] Change changeBy(const Transform& transform) const override
    {
        Change change = placing(transform);
        if (target_ && change.elements.size() == 1)
            cutConnector(change, *target_);
        return change;
    }

    void commit(const Transform& transform) override
    {
        if (Change change = target_ ? placing(transform) : Change{}; change.elements.size() == 1)
            commitBetween(context().editor, std::move(change), *target_);
        else
            Transforming::commit(transform);
    }

    [[nodiscard]] Change placing(const Transform& transform) const
    {
        if (!copies_)
            return Transforming::changeBy(transform);
        Change change = *copies_;
        for (Edit<Element>& edit : change.elements)
            edit.after = transformed(*edit.after, transform);
        return change;
    }

    [[nodiscard]] std::function<bool(Slot)> ignored() const
    {
        return [this](Slot slot) { return copies_ ? copyIds_.contains(context().scene()[slot].id) : isPulled(slot); };
    }

    /// The shift that puts a circle's centre on a point of a plain line, or else lines the box up with others.
    Vector snapBox(Vector offset, const Pointer& pointer)
    {
        const Point centre = box_.centre() + offset;
        if (isByCentre_) {
            const auto isNoTarget = [this](Slot slot) {
                return ignored()(slot) || !isPlainStroke(context().scene()[slot]);
            };
            if (const Snap snap = context().snap({centre, pointer.keys}, {.ignores = isNoTarget});
                snap.kind < SnapKind::OnLine)
                return snap.point - centre;
            context().overlay.snap.reset();
        }
        return context().guide(box_.moved(offset), pointer, ignored());
    }

    /// The shift that puts one end of the grabbed line on the best thing near it.
    Vector snapEnds(Vector offset, const Pointer& pointer)
    {
        std::optional<Snap> best;
        Vector shift;
        for (const Point end : ends_) {
            const Snap snap =
                context().snap({end + offset, pointer.keys},
                               {.ignores = ignored(), .origin = end, .seeksAids = false, .directions = directions_});
            if (snap.kind < (best ? best->kind : SnapKind::None)) {
                best = Snap{.point = snap.point, .kind = snap.kind, .aids = snap.aids};
                shift = snap.point - (end + offset);
            }
        }
        context().overlay.snap = best;
        return shift;
    }

    Point from_;
    bool beganWithAlt_;
    Polyline ends_;
    std::vector<Vector> directions_;
    Rect box_;
    bool isByCentre_ = false;
    std::optional<Landing> landing_;
    bool isConnected_ = false;
    const OpenConnector* target_ = nullptr;
    std::optional<Change> copies_;
    std::unordered_set<Id> copyIds_;
};

} // namespace

GesturePtr beginMove(ToolContext& context, const Pointer& press, Slot grabbed)
{
    return std::make_unique<Move>(context, press, grabbed);
}

} // namespace nearside
