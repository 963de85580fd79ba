#include "ui/canvas/handle_marks.h"

#include "core/geometry/frame.h"

#include <QPainter>
#include <QPainterPath>

namespace nearside {
namespace {

QPainterPath through(std::initializer_list<QPointF> points)
{
    QPainterPath path;
    path.addPolygon(QPolygonF(QList<QPointF>(points)));
    return path;
}

/// The picture on a round button, about its centre.
QPainterPath glyphFor(Handle::Role role)
{
    QPainterPath path;
    if (role == Handle::Role::Build) {
        path = through({{-4, 0}, {4, 0}});
        path.addPath(through({{0.5, -3.5}, {4, 0}, {0.5, 3.5}}));
    } else if (role == Handle::Role::NewPart) {
        path = through({{-4, 0}, {4, 0}});
        path.addPath(through({{0, -4}, {0, 4}}));
    } else if (role == Handle::Role::Rotate) {
        const QRectF circle(-4.5, -4.5, 9, 9);
        path.arcMoveTo(circle, -20);
        path.arcTo(circle, -20, -305);
        path.addPath(through({{4.4, -5.4}, {4.2, -2}, {0.9, -2.2}}));
    } else {
        path = through({{0, -5.6}, {5, -2.8}, {5, 2.8}, {0, 5.6}, {-5, 2.8}, {-5, -2.8}, {0, -5.6}});
        path.addPath(through({{-5, -2.8}, {0, 0}, {5, -2.8}}));
        path.addPath(through({{0, 0}, {0, 5.6}}));
    }
    return path;
}

void paintButton(QPainter& painter, const Handle& handle, bool hot, const QColor& accent, const QColor& paper)
{
    if (handle.role == Handle::Role::Build && !hot)
        painter.setOpacity(0.55);
    painter.setPen(QPen(accent, 1));
    const double radius = handle.role == Handle::Role::Turn ? 10.5 : 9;
    painter.drawEllipse(QPointF(), radius, radius);
    painter.rotate(handle.direction.degrees());
    painter.strokePath(glyphFor(handle.role),
                       QPen(hot ? paper : accent, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

void paintHandle(QPainter& painter, const Handle& handle, QPointF at, bool hot, const QColor& accent,
                 const QColor& paper)
{
    painter.save();
    painter.translate(at);
    painter.setPen(QPen(handle.glued ? paper : accent, 1.5));
    painter.setBrush(hot || handle.glued ? accent : paper);
    switch (handle.role) {
    case Handle::Role::End:
    case Handle::Role::PartEnd:
    case Handle::Role::Point: painter.drawEllipse(QPointF(), handle.glued ? 5.5 : 4.5, handle.glued ? 5.5 : 4.5); break;
    case Handle::Role::RowPort:
    case Handle::Role::NewPoint:
        painter.setPen(QPen(paper, 1));
        painter.setBrush(accent);
        painter.drawEllipse(QPointF(), hot ? 5 : 3.5, hot ? 5 : 3.5);
        break;
    case Handle::Role::Bend:
    case Handle::Role::Segment:
    case Handle::Role::PartGrip:
        painter.rotate(handle.direction.degrees());
        painter.drawRoundedRect(QRectF(-3, -7, 6, 14), 3, 3);
        break;
    case Handle::Role::PartEdge: break; // The cursor shows it.
    case Handle::Role::Resize: painter.drawRoundedRect(QRectF(-4, -4, 8, 8), 2, 2); break;
    default: paintButton(painter, handle, hot, accent, paper); break;
    }
    painter.restore();
}

void paintPadlock(QPainter& painter, QPointF at, const QColor& accent, const QColor& paper)
{
    painter.setPen(QPen(accent, 1));
    painter.setBrush(paper);
    painter.drawEllipse(at, 9, 9);
    painter.setPen(QPen(accent, 1.4));
    painter.drawRoundedRect(QRectF(-2.5, -5, 5, 8).translated(at), 2.5, 2.5);
    painter.setBrush(accent);
    painter.drawRoundedRect(QRectF(-3.5, -0.5, 7, 4.5).translated(at), 0.5, 0.5);
}

void paintSnapMark(QPainter& painter, SnapKind kind, QPointF at, const QColor& color)
{
    QPainterPath path;
    switch (kind) {
    case SnapKind::Endpoint: path.addRect(-5, -5, 10, 10); break;
    case SnapKind::Midpoint: path = through({{0, -7}, {6, 4}, {-6, 4}, {0, -7}}); break;
    case SnapKind::OnLine: path = through({{0, -6}, {6, 0}, {0, 6}, {-6, 0}, {0, -6}}); break;
    case SnapKind::Intersection:
        path = through({{-6, -6}, {6, 6}});
        path.addPath(through({{6, -6}, {-6, 6}}));
        break;
    case SnapKind::OnAid:
    case SnapKind::Grid:
        path = through({{-5, 0}, {5, 0}});
        path.addPath(through({{0, -5}, {0, 5}}));
        break;
    default: path.addEllipse(QPointF(), 6, 6); break;
    }
    painter.strokePath(path.translated(at), QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

Qt::CursorShape cursorFor(const Handle& handle)
{
    constexpr std::array pulling{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    switch (handle.role) {
    case Handle::Role::Resize:
    case Handle::Role::Bend:
    case Handle::Role::PartEdge:
    case Handle::Role::Segment: return pulling[std::lround(normalDegrees(handle.direction.degrees()) / 45) % 4];
    case Handle::Role::Rotate:
    case Handle::Role::PartGrip:
    case Handle::Role::Turn: return Qt::OpenHandCursor;
    case Handle::Role::NewPart:
    case Handle::Role::Build: return Qt::PointingHandCursor;
    default: return Qt::CrossCursor;
    }
}

} // namespace nearside
