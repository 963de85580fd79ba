#include "ui/solid/solid_view.h"

#include "core/render/painter_surface.h"
#include "core/render/qt_values.h"
#include "core/solid/stance.h"
#include "ui/solid/normals_overlay.h"
#include "ui/style/keys.h"

#include <QMouseEvent>
#include <QPainter>

namespace nearside {
namespace {

constexpr double leastSolidZoom = 0.4;
constexpr double mostSolidZoom = 5;
constexpr int roomForNames = 16;

Color colorOf(const QColor& color)
{
    return Color::rgb(color.rgb());
}

} // namespace

SolidView::SolidView(SolidDraft& draft, QWidget* parent) : QWidget(parent), draft_(draft)
{
    setObjectName("solidView");
    setAccessibleName(tr("Solid"));
    setAccessibleDescription(tr("Drag, or press the arrow keys, to turn the solid. The wheel zooms."));
    setStatusTip(accessibleDescription());
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&draft, &SolidDraft::changed, this, qOverload<>(&QWidget::update));
}

void SolidView::setShowsNormals(bool shown)
{
    showsNormals_ = shown;
    update();
}

void SolidView::resetZoom()
{
    zoom_ = 1;
    update();
}

SolidBody SolidView::shownSolid() const
{
    SolidBody solid = draft_.solid();
    const double room = std::min(width(), height()) - 2 * (solid.showNames || showsNormals_ ? roomForNames : 2);
    const double side = room * zoom_ * 1.1; // A frame has a margin of its own.
    solid.frame.x = (width() - side) / 2;
    solid.frame.y = (height() - side) / 2;
    solid.frame.width = solid.frame.height = side;
    return solid;
}

void SolidView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const Color paper = colorOf(palette().base().color());
    const Color ink = colorOf(palette().text().color());
    QPainterPath card;
    card.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.fillPath(card, palette().base());

    painter.save();
    painter.setClipRect(rect().adjusted(2, 2, -2, -2));
    const SolidBody solid = shownSolid();
    Element element = solidElement(solid);
    Style& style = element.style.edit();
    style.stroke = solid.look == Look::Lines || solid.hiddenEdges ? ink : style.stroke;
    style.width = solid.look == Look::Lines ? 1.4 : 1;
    style.fill = {};
    style.textColor = ink;
    style.fontSize = 15;
    style.textBackground = solid.look == Look::Colored ? paper.faded(0.75) : Color{};
    PainterSurface surface(painter, {}, {0, 0, static_cast<double>(width()), static_cast<double>(height())});
    drawFigure(surface, figureOf(element));
    painter.restore();

    if (showsNormals_)
        paintNormals(painter, solid.view(), *this);
    painter.strokePath(card, showsFocus ? palette().highlight().color() : toQt(paper.mixed(ink, 0.14)));
}

void SolidView::turnBy(Vector halfTurns, bool finished)
{
    SolidBody solid = shownSolid();
    solid.turnByDrag(halfTurns * solid.frame.width);
    draft_.setTurn(solid.turn, finished);
}

void SolidView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    drag_ = {event->position(), draft_.solid().turn};
    setCursor(Qt::ClosedHandCursor);
}

void SolidView::mouseMoveEvent(QMouseEvent* event)
{
    if (!drag_)
        return;
    // A click that slips by a pixel or two turns nothing.
    const QPointF step = event->position() - drag_->last;
    if (!drag_->moved && step.manhattanLength() <= 3)
        return;
    drag_->last = event->position();
    drag_->moved = true;
    if (const SolidBody& solid = draft_.solid(); event->modifiers().testFlag(Qt::ShiftModifier))
        draft_.setTurn(spunOnBase(*solid.polyhedron, solid.turn, step.x() / width()), false);
    else
        turnBy(Vector{step.x(), step.y()} / width(), false);
}

void SolidView::mouseReleaseEvent(QMouseEvent* event)
{
    if (drag_ && event->button() == Qt::LeftButton)
        endDrag(true);
}

void SolidView::endDrag(bool keepTurn)
{
    const Drag drag = *std::exchange(drag_, std::nullopt);
    setCursor(Qt::OpenHandCursor);
    if (drag.moved)
        draft_.setTurn(keepTurn ? draft_.solid().turn : drag.start);
}

void SolidView::wheelEvent(QWheelEvent* event)
{
    zoom_ = std::clamp(zoom_ * std::pow(1.15, event->angleDelta().y() / 120.0), leastSolidZoom, mostSolidZoom);
    update();
}

bool SolidView::takesKey(const QKeyEvent& event) const
{
    return event.key() == Qt::Key_Escape ? drag_.has_value() : directionOfArrow(event.key()).has_value();
}

void SolidView::keyPressEvent(QKeyEvent* event)
{
    const double degrees = event->modifiers().testFlag(Qt::ShiftModifier) ? 15 : 5;
    if (!takesKey(*event))
        QWidget::keyPressEvent(event);
    else if (event->key() == Qt::Key_Escape)
        endDrag(false);
    else
        turnBy(directionOfArrow(event->key()).value_or(Vector{}) * (degrees / 180), !drag_);
}

bool SolidView::event(QEvent* event)
{
    // While this has the focus, its keys are not the window's shortcuts.
    if (event->type() == QEvent::ShortcutOverride && takesKey(static_cast<QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

} // namespace nearside
