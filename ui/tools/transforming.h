#pragma once

#include "core/edit/manipulation.h"
#include "ui/tools/gesture.h"

namespace nearside {

/// A drag that applies one transform to many elements: a move, a resize or a rotation.
class Transforming : public Gesture {
public:
    void move(const Pointer& pointer) final;
    Next release(const Pointer& pointer) final;

protected:
    Transforming(ToolContext& context, QString name, const Selection& elements);

    [[nodiscard]] virtual Transform transformTo(const Pointer& pointer) = 0;
    [[nodiscard]] virtual Change changeBy(const Transform& transform) const { return manipulation_.by(transform); }

    void rename(QString name) { name_ = std::move(name); }
    [[nodiscard]] ToolContext& context() const { return context_; }
    [[nodiscard]] const Selection& moving() const { return manipulation_.moving(); }
    [[nodiscard]] const Movers& movers() const { return movers_; }

private:
    ToolContext& context_;
    QString name_;
    Manipulation manipulation_;
    Movers movers_;
};

} // namespace nearside
