#pragma once

#include "core/document/page.h"

#include <QWidget>

namespace nearside {

class Canvas;
class Editor;

/// A strip along the top or the left of the canvas that measures the page in its units, and marks the pointer.
/// The top one also covers the corner, where it names the unit.
class Ruler : public QWidget {
    Q_OBJECT

public:
    static constexpr int thickness = 20;

    Ruler(Qt::Orientation orientation, Canvas& canvas, const Editor& editor);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTicks(QPainter& painter) const;
    /// How far along the canvas a place of the page is shown.
    [[nodiscard]] double shownAt(double place) const;
    /// A hairline, from the edge that meets the canvas.
    [[nodiscard]] QRectF markAt(double place, double length) const;

    bool isLevel_;
    const Canvas& canvas_;
    const Editor& editor_;
    std::optional<double> pointer_;
};

/// Whether a page has rulers unless the user says otherwise. One in plain pixels, such as a flowchart, has none.
[[nodiscard]] bool wantsRulers(const PageHeader& header);

} // namespace nearside
