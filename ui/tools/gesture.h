#pragma once

#include "core/edit/joints.h"
#include "ui/tools/tool_context.h"

namespace nearside {

/// One thing that the user does with the pointer, from its first press to its end. It previews as it goes and commits
/// at the end, so to cancel it is enough to drop it and its preview. One that commits along the way is ended by Esc.
class Gesture {
public:
    enum class Next { GoOn, Done };

    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual Next release(const Pointer& pointer) = 0;
    /// Enter was pressed, with no amount typed. With one, it counts as a click.
    virtual Next confirm() { return Next::GoOn; }
    /// Takes back its last click. False if that leaves nothing to go on from.
    virtual bool stepBack() { return false; }
    /// What to do next, if there is more to say than the tool's hint.
    [[nodiscard]] virtual QString hint() const { return {}; }
};

using GesturePtr = std::unique_ptr<Gesture>;

[[nodiscard]] inline Joining joiningFor(const Pointer& pointer)
{
    return pointer.ctrl() ? Joining::Tear : Joining::Hold;
}

/// Tells which elements move in a drag, and so are nothing to snap to: those dragged, and the lines that they pull.
class Movers {
public:
    Movers(const Scene& scene, Selection dragged);
    /// For a drag of one point: a line that is glued to another part, and has not stirred, is no mover.
    bool operator()(Slot slot) const;
    /// For a drag of the whole, which pulls every line that is glued to it.
    [[nodiscard]] bool include(Slot slot) const { return includes(dragged_, slot) || restingValues_.contains(slot); }

private:
    const Scene* scene_;
    Selection dragged_;
    std::map<Slot, Resolved> restingValues_;
};

} // namespace nearside
