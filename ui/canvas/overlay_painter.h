#pragma once

#include "ui/canvas/viewport.h"
#include "ui/tools/toolbox.h"

#include <QColor>
#include <QPainterPath>

class QPalette;

namespace nearside {

/// Draws the selection, the handles and whatever the tools show, at one size on the screen whatever the zoom.
class OverlayPainter {
    Q_DECLARE_TR_FUNCTIONS(OverlayPainter)

public:
    OverlayPainter(QPainter& painter, const Toolbox& toolbox, const Viewport& viewport, const QPalette& palette);

    /// `pointer` is on the screen.
    void paint(QPointF pointer);

private:
    void paintSelection();
    void paintHovered(Slot slot);
    // These four are in overlay_snaps.cpp.
    void paintSnap(const Snap& snap);
    void paintAid(const Aid& aid, Point snapped);
    void paintGuides(const Guides& guides);
    [[nodiscard]] static QPen aidPen();

    [[nodiscard]] QRectF placedInView(QRectF box) const;
    void paintAmountField(QPointF topLeft);
    void paintTag(const QString& text, QPointF topLeft, const QColor& color);

    void highlight(Slot slot, float strength, double spread, const Transform& moved = {});
    void highlightMany(std::span<const Slot> elements, float strength, double spread, const Transform& moved);
    void strokeBox(const Frame& frame, Qt::PenStyle style, const Transform& moved = {});
    /// `box` is in the frame's own coordinates.
    void markPart(const Frame& frame, const Rect& box);
    void strokeSegments(std::span<const Segment> segments, const QPen& pen);
    /// Adds the part of a line on the page that is in view.
    void addClipped(QPainterPath& path, std::span<const Point> polyline, const Transform& moved = {}) const;
    [[nodiscard]] QPointF onScreen(Point point) const;

    QPainter& painter_;
    const Toolbox& toolbox_;
    const ToolContext& context_;
    const Viewport& viewport_;
    QColor accent_;
    QColor paper_;
    QColor ink_;
};

} // namespace nearside
