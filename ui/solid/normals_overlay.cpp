#include "ui/solid/normals_overlay.h"

#include "core/render/qt_values.h"

#include <QCoreApplication>
#include <QPainter>
#include <QWidget>

namespace nearside {
namespace {

/// On a finer mesh, only every so many faces get an arrow.
constexpr std::size_t mostNormalsDrawn = 400;

void paintNormalArrow(QPainter& painter, Point from, Point to, bool isDrawn, const QPalette& palette)
{
    const QColor color = isDrawn ? palette.text().color() : palette.placeholderText().color();
    const Vector back = (from - to).unit() * std::min(8.0, from.distanceTo(to));
    const std::array head{toQt(to), toQt(to + back + back.perpendicular() * 0.4),
                          toQt(to + back - back.perpendicular() * 0.4)};
    // A rim in the paper's colour sets the arrow off from any face.
    painter.setPen(QPen(palette.base(), 3.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(toQt(from), toQt(to + back));
    painter.setPen(QPen(color, 1.5, isDrawn ? Qt::SolidLine : Qt::DotLine));
    painter.drawLine(toQt(from), toQt(to + back));
    painter.setPen(QPen(color, 1));
    painter.setBrush(isDrawn ? QBrush(color) : palette.base());
    painter.drawPolygon(head.data(), head.size());
    painter.drawEllipse(toQt(from), 2, 2);
}

} // namespace

void paintNormals(QPainter& painter, const View& view, const QWidget& widget)
{
    const Polyhedron& solid = view.solid();
    const auto step = static_cast<int>(1 + solid.loops().size() / mostNormalsDrawn);
    for (const bool isDrawn : {false, true}) {
        for (int face = 0; face < std::ssize(solid.loops()); face += step)
            if (view.shows(face) == isDrawn) {
                const Point3 foot = centreOf(solid.pointsOf(solid.loops()[face]));
                const Point3 tip = foot + solid.normal(face) * (0.55 * solid.radius());
                paintNormalArrow(painter, view.project(foot), view.project(tip), isDrawn, widget.palette());
            }
        const QString word = isDrawn ? QCoreApplication::translate("SolidView", "drawn")
                                     : QCoreApplication::translate("SolidView", "culled");
        const double left = isDrawn ? 10 : widget.width() - 38 - widget.fontMetrics().horizontalAdvance(word);
        const double y = widget.height() - 12;
        paintNormalArrow(painter, {left, y}, {left + 24, y}, isDrawn, widget.palette());
        painter.drawText(QPointF(left + 29, y + widget.fontMetrics().xHeight() / 2.0), word);
    }
}

} // namespace nearside
