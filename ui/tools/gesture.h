#pragma once

#include "core/scene/pick.h"
#include "ui/editor/editor.h"
#include "ui/tools/overlay.h"
#include "ui/tools/typing.h"

#include <QCoreApplication>

namespace nearside {

struct Pointer {
    Point at; ///< On the page.
    Qt::KeyboardModifiers keys;
    bool doubleClick = false; ///< For a press.

    [[nodiscard]] bool shift() const { return keys.testFlag(Qt::ShiftModifier); }
    [[nodiscard]] bool ctrl() const { return keys.testFlag(Qt::ControlModifier); }
    [[nodiscard]] bool alt() const { return keys.testFlag(Qt::AltModifier); }
};

/// The last click of the select tool, while the pointer has not moved off it.
struct LastClick {
    Point at;
    Id taken;
    Id takenBefore; ///< If the click went on to something buried, what it left.
};

/// All that a gesture works with.
struct ToolContext {
    Q_DECLARE_TR_FUNCTIONS(Tools)

public:
    static constexpr double reachPixels = 8;
    static constexpr double slipPixels = 3;

    Editor& editor;
    double pixel = 1; ///< The length on the page of one pixel of the screen.
    Rect view;
    double grid = 0;      ///< The spacing to snap to, or zero.
    bool dragged = false; ///< Since the last press, the pointer has done more than slip.
    Overlay overlay;
    std::optional<LastClick> lastClick;
    std::optional<Typing> typing; ///< A gesture that leads to typing leaves it here.

    [[nodiscard]] const Scene& scene() const { return editor.scene(); }
    [[nodiscard]] double reach() const { return reachPixels * pixel; }

    /// The elements at `point` that can be selected, from front to back.
    [[nodiscard]] std::vector<Hit> hitsAt(Point point) const;

    /// A length with no more decimals than the zoom can show.
    [[nodiscard]] double rounded(double length) const;
    [[nodiscard]] Point rounded(Point point) const { return {rounded(point.x), rounded(point.y)}; }
    [[nodiscard]] Vector rounded(Vector vector) const { return {rounded(vector.x), rounded(vector.y)}; }

    /// Snaps the pointer unless Ctrl is held, and shows the mark. The radius and the grid in `options` are filled in.
    Snap snap(const Pointer& pointer, SnapOptions options = {});
    /// The same for the far end of a segment, which Shift holds to steps of 15°. It shows the length and the angle.
    Snap snapFrom(Point origin, const Pointer& pointer, SnapOptions options = {});
    /// How far to shift `box` to line it up with its neighbours, or else with the grid. It shows the guides.
    Vector guide(const Rect& box, const Pointer& pointer, const std::function<bool(Slot)>& ignores);

    /// A length as the readout shows it.
    [[nodiscard]] QString shown(double length) const;
};

/// One thing that the user does with the pointer, from its first press to its end. It previews as it goes and commits
/// at the end, so to cancel it is enough to drop it and its preview.
class Gesture {
public:
    enum class Next { GoOn, Done };

    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual Next release(const Pointer& pointer) = 0;
    /// Enter was pressed.
    virtual Next confirm() { return Next::GoOn; }
};

using GesturePtr = std::unique_ptr<Gesture>;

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
