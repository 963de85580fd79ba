#pragma once

#include "ui/solid/solid_draft.h"

#include <QWidget>

namespace nearside {

/// Shows the draft's solid, and turns it by dragging or with the arrow keys. The wheel zooms.
class SolidView : public QWidget {
    Q_OBJECT

public:
    explicit SolidView(SolidDraft& draft, QWidget* parent = nullptr);

    /// Each face's normal, and whether the face is culled.
    void setShowsNormals(bool shown);
    void resetZoom();

    /// The solid as it is drawn here, in the widget's coordinates.
    [[nodiscard]] SolidBody shownSolid() const;

    [[nodiscard]] QSize sizeHint() const override { return {270, 210}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 150}; }

signals:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Drag {
        QPointF last;
        Viewpoint start;
        bool moved = false;
        bool isSecondClick = false;
    };

    /// `halfTurns` points the way that the near side goes.
    void turnBy(Vector halfTurns, bool staysUpright, bool finished);
    /// The height of the hint along the bottom, which only a large view has room for.
    [[nodiscard]] int hintHeight() const;
    void paintHint(QPainter& painter) const;
    void endDrag(bool keepTurn);
    [[nodiscard]] bool takesKey(const QKeyEvent& event) const;

    SolidDraft& draft_;
    std::optional<Drag> drag_;
    double zoom_ = 1;
    bool showsNormals_ = false;
};

} // namespace nearside
