#pragma once

#include "ui/canvas/viewport.h"

#include <QObject>

#include <map>
#include <optional>

class QMouseEvent;
class QPainter;

namespace nearside {

class Canvas;
class Editor;
class Toolbox;

/// Shows a page's guides, and lets them be dragged: out of a ruler, about the canvas, and off it again.
/// It sees the canvas's events first, but takes a press only where the select tool would find nothing.
class GuideDragger : public QObject {
    Q_OBJECT

public:
    enum class Way { Upright, Level };

    GuideDragger(Canvas& canvas, Editor& editor, Toolbox& toolbox);

    /// From now on a drag that starts on `ruler` makes a guide that runs that way.
    void drawFrom(QWidget& ruler, Way way);
    void paint(QPainter& painter) const;
    /// Nothing unless a guide is held, or a press would take one.
    [[nodiscard]] std::optional<Qt::CursorShape> cursor() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Guide {
        Way way = Way::Upright;
        double place = 0;
    };
    struct Drag {
        Way way = Way::Upright;
        std::optional<double> from; ///< Nothing for a new guide.
        std::optional<double> to;   ///< Nothing while the pointer is off the canvas.
        Point pressedAt;            ///< On the screen, as is `pointer`.
        Point pointer;
        bool hasMoved = false;
    };

    [[nodiscard]] bool filterMouse(const QObject* watched, const QMouseEvent& event);
    [[nodiscard]] std::optional<Guide> guideToTakeAt(Point onScreen, Qt::KeyboardModifiers keys) const;
    void dragTo(Point onScreen, Qt::KeyboardModifiers keys);
    void drop();
    void cancel();
    void paintReadout(QPainter& painter) const;

    Canvas& canvas_;
    Editor& editor_;
    Toolbox& toolbox_;
    std::map<const QObject*, Way> rulers_;
    std::optional<Guide> hovered_;
    std::optional<Drag> drag_;
};

} // namespace nearside
