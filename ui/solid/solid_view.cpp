#include "ui/solid/solid_view.h"

#include "core/figure/solid_turning.h"
#include "core/render/painter_surface.h"
#include "core/render/qt_values.h"
#include "ui/solid/normals_overlay.h"
#include "ui/style/keys.h"

#include <QMouseEvent>
#include <QPainter>

namespace nearside {
namespace {

constexpr double leastSolidZoom = 0.4;
constexpr double mostSolidZoom = 5;
constexpr int roomForNames = 16;
constexpr int leastHeightWithHint = 280;

/// Lines and names grow with a view that is larger than this, up to twice their size.
constexpr double plainViewSide = 360;

Color colorOf(const QColor& color)
{
    return Color::rgb(color.rgb());
}

} // namespace

SolidView::SolidView(SolidDraft& draft, QWidget* parent) : QWidget(parent), draft_(draft)
{
    setObjectName("solidView");
    setAccessibleName(tr("Solid"));
    setAccessibleDescription(
        tr("Drag to turn the solid; Shift keeps it upright. Arrow keys turn it too, and the wheel zooms. "
           "Double-click to fill the window, or to come back."));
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
    const int tall = height() - hintHeight();
    const double room = std::min(width(), tall) - 2 * (solid.showNames || showsNormals_ ? roomForNames : 2);
    const double side = room * zoom_ * 1.1; // A frame has a margin of its own.
    solid.frame.x = (width() - side) / 2;
    solid.frame.y = (tall - side) / 2;
    solid.frame.width = solid.frame.height = side;
    return solid;
}

int SolidView::hintHeight() const
{
    return height() < leastHeightWithHint ? 0 : 2 * fontMetrics().height();
}

void SolidView::paintHint(QPainter& painter) const
{
    const QRect strip(0, height() - hintHeight(), width(), hintHeight());
    const QString hint = tr("Drag to turn. Shift keeps it upright.");
    painter.setPen(palette().placeholderText().color());
    painter.drawText(strip, Qt::AlignCenter, fontMetrics().elidedText(hint, Qt::ElideRight, strip.width() - 8));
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
    if (hintHeight() > 0)
        paintHint(painter);

    painter.save();
    painter.setClipRect(rect().adjusted(2, 2, -2, -2));
    const SolidBody solid = shownSolid();
    Element element = solidElement(solid);
    Style& style = element.style.edit();
    style.stroke = solid.look == SolidLook::Lines || solid.hiddenEdges ? ink : style.stroke;
    const double scale = std::clamp(std::min(width(), height()) / plainViewSide, 1.0, 2.0);
    style.width = (solid.look == SolidLook::Lines ? 1.4 : 1) * scale;
    style.fill = {};
    style.textColor = ink;
    style.fontSize = 15 * scale;
    style.textBackground = solid.look == SolidLook::Colored ? paper.faded(0.75) : Color{};
    PainterSurface surface(painter, {}, {0, 0, static_cast<double>(width()), static_cast<double>(height())});
    drawFigure(surface, figureOf(element));
    painter.restore();

    if (showsNormals_)
        paintNormals(painter, solid.view(), *this);
    painter.strokePath(card, showsFocus ? palette().highlight().color() : toQt(paper.mixed(ink, 0.14)));
}

void SolidView::turnBy(Vector halfTurns, bool staysUpright, bool finished)
{
    SolidBody solid = shownSolid();
    turnByHand(solid, halfTurns * solid.frame.width, staysUpright);
    draft_.setViewpoint({solid.turn, solid.projection}, finished);
}

void SolidView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    drag_ = {event->position(), {draft_.solid().turn, draft_.solid().projection}};
    setCursor(Qt::ClosedHandCursor);
}

void SolidView::mouseDoubleClickEvent(QMouseEvent* event)
{
    // It may still become a drag.
    mousePressEvent(event);
    if (drag_)
        drag_->isSecondClick = true;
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
    turnBy(Vector{step.x(), step.y()} / width(), event->modifiers().testFlag(Qt::ShiftModifier), false);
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
        draft_.setViewpoint(keepTurn ? Viewpoint{draft_.solid().turn, draft_.solid().projection} : drag.start, true);
    else if (drag.isSecondClick && keepTurn)
        emit doubleClicked();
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
        turnBy(directionOfArrow(event->key()).value_or(Vector{}) * (degrees / 180), false, !drag_);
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
