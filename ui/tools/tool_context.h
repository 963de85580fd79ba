#pragma once

#include "core/scene/pick.h"
#include "ui/editor/editor.h"
#include "ui/tools/overlay.h"
#include "ui/tools/typing.h"

#include <QCoreApplication>

namespace nearside {

struct GeometryTool;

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

/// What was typed as `300`, `300<90` or `<90`.
struct TypedStep {
    std::optional<double> length;    ///< On the page.
    std::optional<Vector> direction; ///< Of length 1.
};

/// All that a gesture works with.
struct ToolContext {
    Q_DECLARE_TR_FUNCTIONS(Tools)

public:
    static constexpr double reachPixels = 8;
    static constexpr double slipPixels = 3;

    Editor& editor;
    const GeometryTool* geometry = nullptr; ///< The tool in hand, if it is one of those.
    double pixel = 1;                       ///< The length on the page of one pixel of the screen.
    Rect view;
    std::optional<Point> pointer; ///< Where it last hovered. Some handles show only near it.
    bool grid = false;            ///< Points snap to the page's grid.
    bool dragged = false;         ///< Since the last press, the pointer has done more than slip.
    bool inFirstPress = false;    ///< The press that began the gesture has not been let go yet.
    QString typed;                ///< What is in the field at the pointer. A click or Enter uses it up.
    Overlay overlay;
    std::optional<LastClick> lastClick;
    Id justPlaced;                    ///< The shape that the last edit placed by a click.
    std::optional<double> cornerSize; ///< Of the last fillet or chamfer, for the next.
    std::optional<Typing> typing;     ///< A gesture that leads to typing leaves it here.

    [[nodiscard]] const Scene& scene() const { return editor.scene(); }
    /// The page's. But geometry counts in centimetres, and so do its tools on a page that has only pixels.
    [[nodiscard]] const Units& units() const;
    [[nodiscard]] double reach() const { return reachPixels * pixel; }
    /// True while a gesture of several clicks has had only the first, and not a drag in its place.
    [[nodiscard]] bool isFirstClick() const { return inFirstPress && !dragged; }
    /// The elements at `point` that can be selected, from front to back.
    [[nodiscard]] std::vector<Hit> hitsAt(Point point) const;

    /// A length that is as round an amount of the page's unit as the zoom can show.
    [[nodiscard]] double rounded(double length) const;
    [[nodiscard]] Point rounded(Point point) const { return {rounded(point.x), rounded(point.y)}; }
    [[nodiscard]] Vector rounded(Vector vector) const { return {rounded(vector.x), rounded(vector.y)}; }
    /// The same point without the error that sums leave on round amounts of the page's unit.
    [[nodiscard]] Point exact(Point point) const;
    /// A length and an angle as the readout shows them.
    [[nodiscard]] QString shown(double length) const;
    [[nodiscard]] static QString shownDegrees(double degrees);
    [[nodiscard]] static QString shownCoordinates(Point point);

    /// Snaps the pointer unless Ctrl is held, and shows the mark. It fills in what `options` needs of the view.
    Snap snap(const Pointer& pointer, SnapOptions options = {});
    /// The same for a first point. On a line, the user may type how far it is from the nearer end.
    Snap snapStart(const Pointer& pointer, const SnapOptions& options = {});
    /// The same for the far end of a segment, which the user may type, and which Shift holds to steps of 15°.
    /// It shows the length and the angle.
    Snap snapFrom(Point origin, const Pointer& pointer, SnapOptions options = {});
    /// How far to shift `box` to line it up with its neighbours, a ruler's guide or the grid. It shows the guides.
    Vector guide(const Rect& box, const Pointer& pointer, const std::function<bool(Slot)>& ignores);

    // To call one of these in a hover or a move lets the user type an amount. It gives nothing until that makes sense.
    std::optional<double> askLength(const QString& prompt);
    std::optional<double> askNumber(const QString& prompt);
    /// Two lengths, as in `80x50`. One serves for both.
    std::optional<Vector> askSize();
    TypedStep askStep();
    /// `pointed`, with the length and the direction that were typed. A typed length straightens it if it is nearly
    /// level or plumb.
    Vector askStep(Vector pointed);
};

} // namespace nearside
