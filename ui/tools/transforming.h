#pragma once

#include "core/edit/manipulation.h"
#include "ui/tools/gesture.h"

namespace nearside {

/// A drag that applies one transform to many elements: a move, a resize or a rotation. Ctrl tears their joints.
class Transforming : public Gesture {
public:
    void move(const Pointer& pointer) final;
    Next release(const Pointer& pointer) final;

protected:
    Transforming(ToolContext& context, QString name, const Selection& elements);

    [[nodiscard]] virtual Transform transformTo(const Pointer& pointer) = 0;
    [[nodiscard]] virtual Change changeBy(const Transform& transform) const
    {
        return manipulation_.by(transform, joining_);
    }

    /// Ends the drag. It selects what it adds.
    virtual void commit(const Transform& transform);

    void rename(QString name) { name_ = std::move(name); }
    [[nodiscard]] ToolContext& context() const { return context_; }
    [[nodiscard]] const Selection& moving() const { return manipulation_.moving(); }
    [[nodiscard]] const Joints& joints() const { return manipulation_.joints(); }
    /// True for what goes along, or is pulled, and so is nothing to snap to.
    [[nodiscard]] bool isPulled(Slot slot) const { return movers_.include(slot) || manipulation_.joints().moves(slot); }
    /// The same without what is glued to the selection but has not stirred.
    [[nodiscard]] bool hasStirred(Slot slot) const { return movers_(slot) || manipulation_.joints().moves(slot); }

private:
    ToolContext& context_;
    QString name_;
    Manipulation manipulation_;
    Movers movers_;
    Joining joining_ = Joining::Hold;
};

} // namespace nearside
