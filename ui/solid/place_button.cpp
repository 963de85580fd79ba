#include "ui/solid/place_button.h"

#include "core/files/native.h"
#include "core/render/painter_surface.h"

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

namespace nearside {
namespace {

constexpr int dragPictureSize = 150;

QPixmap dragPictureOf(const Element& element, double pixelRatio)
{
    const double side = dragPictureSize * pixelRatio;
    QPixmap picture(QSizeF(side, side).toSize());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = side / element.frame()->width;
    PainterSurface surface(painter, Transform::scaling(scale, scale), {0, 0, side, side});
    drawFigure(surface, figureOf(element));
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

PlaceButton::PlaceButton(const SolidDraft& draft, QWidget* parent) : QPushButton(tr("Place"), parent), draft_(draft)
{
    setObjectName("placeSolid");
    setAccessibleName(tr("Place the solid on the canvas"));
    setToolTip(tr("Click to place the solid on the canvas, or drag it there"));
}

std::unique_ptr<QMimeData> PlaceButton::dragData() const
{
    DocumentBuilder builder;
    builder.add(draft_.element());
    builder.endPage({.name = defaultPageName(0)});
    auto data = std::make_unique<QMimeData>();
    data->setData("application/x-nearside", QByteArray::fromStdString(writeNative(builder.finish().document)));
    return data;
}

void PlaceButton::mousePressEvent(QMouseEvent* event)
{
    pressed_ = event->pos();
    QPushButton::mousePressEvent(event);
}

void PlaceButton::mouseMoveEvent(QMouseEvent* event)
{
    if (!isDown() || (event->pos() - pressed_).manhattanLength() < QApplication::startDragDistance()) {
        QPushButton::mouseMoveEvent(event);
        return;
    }
    setDown(false);
    auto* drag = new QDrag(this);
    drag->setMimeData(dragData().release());
    drag->setPixmap(dragPictureOf(draft_.element(), devicePixelRatio()));
    drag->setHotSpot({dragPictureSize / 2, dragPictureSize / 2});
    drag->exec(Qt::CopyAction);
}

} // namespace nearside
