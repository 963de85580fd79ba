#include "ui/widgets/previews.h"

#include "core/edit/elements.h"
#include "core/figure/arrowheads.h"
#include "core/figure/line_jumps.h"
#include "core/render/qt_values.h"
#include "ui/style/icons.h"

#include <QPainter>

namespace nearside {
namespace {

/// Draws paths that were made in the default style's colours.
void drawInInk(QPainter& painter, const std::vector<PaintedPath>& paths, const Transform& toIcon, const QColor& ink,
               double width)
{
    QColor wash = ink;
    wash.setAlphaF(0.06F);
    for (const PaintedPath& painted : paths) {
        QPen pen = solidPen(ink, width, painted.stroking);
        const std::vector<double> dashes = painted.stroking.dashLengths(1);
        if (!dashes.empty())
            pen.setDashPattern({dashes.begin(), dashes.end()});
        painter.setPen(painted.stroke.visible() ? pen : Qt::NoPen);
        painter.setBrush(painted.fill.visible() ? QBrush(painted.fill == Style{}.stroke ? ink : wash) : Qt::NoBrush);
        painter.drawPath(toQt(painted.path.transformed(toIcon)));
    }
}

QIcon strokePreview(const Style& style, QSize size = strokePreviewSize)
{
    return drawnIcon(size, [style, size](QPainter& painter, const QColor& ink) {
        const double middle = size.height() / 2.0 + 0.5;
        const Line line{{2, middle}, {size.width() - 2.0, middle}};
        drawInInk(painter, strokeWithHeads(Path::through(line.points()), style), {}, ink, style.width);
    });
}

/// With its path drawn on it, to show how far past that it paints.
QIcon broadStrokePreview(const Path& path, double width, const Stroking& stroking)
{
    return drawnIcon(strokePreviewSize, [=](QPainter& painter, const QColor& ink) {
        QColor wash = ink;
        wash.setAlphaF(0.4F);
        painter.strokePath(toQt(path), solidPen(wash, width, stroking));
        painter.strokePath(toQt(path), solidPen(ink, 1, stroking));
    });
}

} // namespace

QIcon shapePreview(const ShapeKind& kind)
{
    return drawnIcon(shapePreviewSize, [&kind](QPainter& painter, const QColor& ink) {
        if (kind.role == ShapeRole::FreeText)
            return icon("text").paint(&painter, painter.window().adjusted(4, 2, -4, -2));
        // Sides on the middles of pixels stay sharp.
        const Vector room{shapePreviewSize.width() - 3.0, shapePreviewSize.height() - 3.0};
        const double scale = std::min(room.x / kind.size.x, room.y / kind.size.y);
        const auto odd = [](double length) { return std::floor(length / 2 + 1e-6) * 2 + 1; };
        const Transform toIcon{{odd(kind.size.x * scale) / kind.size.x, 0},
                               {0, odd(kind.size.y * scale) / kind.size.y},
                               {shapePreviewSize.width() / 2.0, shapePreviewSize.height() / 2.0}};
        Element shape = newShape(kind.name, {});
        if (kind.role == ShapeRole::Compartments)
            shape.setLabel(Label::plain("A\n--\nb\n--\nc"));
        drawInInk(painter, figureOf(shape).paths, toIcon, ink, 1.1);
    });
}

QIcon dashPreview(Dash dash)
{
    return strokePreview({.width = 1.5, .dash = dash});
}

QIcon dashPreview(const DashPattern& pattern)
{
    return strokePreview({.width = 1.5, .dashPattern = pattern});
}

QIcon capPreview(LineCap cap)
{
    return broadStrokePreview(Path().moveTo({8, 9}).lineTo({29, 9}), 10, {.cap = cap});
}

QIcon joinPreview(LineJoin join)
{
    return broadStrokePreview(Path().moveTo({8, 6}).lineTo({26, 6}).lineTo({26, 17}), 10,
                              {.cap = LineCap::Flat, .join = join});
}

QIcon arrowheadPreview(Arrowhead head, End end)
{
    Style style{.width = 1.2};
    (end == End::Start ? style.startArrow : style.endArrow) = head;
    return strokePreview(style);
}

QIcon relationPreview(Relation relation)
{
    Style style{.width = 1.2};
    setRelation(style, relation);
    return strokePreview(style, relationPreviewSize);
}

QIcon jumpPreview(LineJump jump)
{
    return drawnIcon(strokePreviewSize, [jump](QPainter& painter, const QColor& ink) {
        const Style style{.width = 1.2, .lineJump = jump};
        const Point crossing{20.5, 10.5};
        Path path = Path().moveTo({6, crossing.y}).lineTo({35, crossing.y});
        if (jump != LineJump::None)
            path = withJumps(path, {&crossing, 1}, style);
        drawInInk(painter, {strokedAs(style, path.moveTo({crossing.x, 2}).lineTo({crossing.x, 16}))}, {}, ink,
                  style.width);
    });
}

QIcon swatch(Color fill, Color stroke)
{
    return drawnIcon(swatchSize, [fill, stroke](QPainter& painter, QColor ink) {
        ink.setAlphaF(0.3F);
        const double width = stroke.visible() ? 2 : 1;
        const double inset = 1 + width / 2;
        const QRectF box = QRectF(painter.window()).adjusted(inset, inset, -inset, -inset);
        painter.setPen(QPen(stroke.visible() ? toQt(stroke) : ink, width));
        painter.setBrush(toQt(fill));
        painter.drawRoundedRect(box, 4, 4);
        if (!fill.visible()) {
            painter.setPen(QPen(QColor(0xdc2626), 1.5, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(box.bottomLeft() + QPointF(3, -3), box.topRight() + QPointF(-3, 3));
        }
    });
}

QIcon mixedSwatch()
{
    return drawnIcon(swatchSize, [](QPainter& painter, QColor ink) {
        ink.setAlphaF(0.5F);
        painter.setPen(ink);
        painter.setBrush(QBrush(ink, Qt::BDiagPattern));
        painter.drawRoundedRect(QRectF(painter.window()).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
    });
}

} // namespace nearside
