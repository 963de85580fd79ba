#include "ui/style/flat_parts.h"

#include "ui/style/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace nearside::flat {
namespace {

bool has(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool isHovered(const QStyleOption& option)
{
    return has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

QColor edgeOf(const QStyleOption& option)
{
    if (has(option, QStyle::State_HasFocus))
        return option.palette.color(QPalette::Link);
    return option.palette.color(isHovered(option) ? QPalette::Dark : QPalette::Mid);
}

void drawStroke(QPainter& painter, QPointF origin, const QPolygonF& points, const QColor& color, double width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(origin));
    painter.restore();
}

/// Along the middle of the box, the long way.
void drawHairline(QPainter& painter, const QRect& box, const QPalette& palette)
{
    const QRect line = box.width() > box.height() ? QRect(box.left(), box.center().y(), box.width(), 1)
                                                  : QRect(box.center().x(), box.top(), 1, box.height());
    painter.fillRect(line, palette.mid());
}

} // namespace

void drawPlate(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge, double radius)
{
    // Whole device pixels keep the hairline sharp at 125%.
    const double density = painter.device()->devicePixelRatio();
    const double width = edge.alpha() > 0 ? std::max(1.0, std::floor(density)) : 0;
    const QRectF pixels =
        QRectF(painter.deviceTransform().mapRect(box).toRect()).adjusted(width / 2, width / 2, -width / 2, -width / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(width > 0 ? QPen(edge, width / density) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(painter.deviceTransform().inverted().mapRect(pixels), radius, radius);
    painter.restore();
}

void drawChevron(QPainter& painter, const QRectF& box, int direction, const QColor& color)
{
    const double rise = 1.5 * direction;
    drawStroke(painter, box.center(), {{{-3, -rise}, {0, rise}, {3, -rise}}}, color, 1.2);
}

void drawField(QPainter& painter, const QStyleOption& option)
{
    const auto role = has(option, QStyle::State_Enabled) ? QPalette::Base : QPalette::Window;
    drawPlate(painter, option.rect, option.palette.color(role), edgeOf(option));
}

void drawPushButton(QPainter& painter, const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    drawPlate(painter, option.rect, option.palette.color(QPalette::Button),
              isDefault ? option.palette.color(QPalette::Link) : edgeOf(option));
    if (isDefault || option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        drawPlate(painter, option.rect, selectionWash(option.palette), Qt::transparent);
}

void drawToolButton(QPainter& painter, const QStyleOption& option)
{
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        drawPlate(painter, option.rect, selectionWash(option.palette), Qt::transparent);
    else if (isHovered(option))
        drawPlate(painter, option.rect, hoverWash(option.palette), Qt::transparent);
}

void drawCheckBox(QPainter& painter, const QStyleOption& option)
{
    if (!option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange)) {
        drawPlate(painter, option.rect, option.palette.color(QPalette::Base), option.palette.color(QPalette::Dark), 3);
        return;
    }
    const auto role = has(option, QStyle::State_Enabled) ? QPalette::Highlight : QPalette::Dark;
    drawPlate(painter, option.rect, option.palette.color(role), Qt::transparent, 3);
    const QPolygonF tick{QPointF(-3.5, 0), QPointF(-1, 2.5), QPointF(3.5, -2.5)};
    const QPolygonF dash{QPointF(-3, 0), QPointF(3, 0)};
    drawStroke(painter, QRectF(option.rect).center(), has(option, QStyle::State_On) ? tick : dash,
               option.palette.color(QPalette::HighlightedText), 1.6);
}

void drawFocusRing(QPainter& painter, const QStyleOption& option)
{
    if (has(option, QStyle::State_KeyboardFocusChange))
        drawPlate(painter, option.rect, Qt::transparent, option.palette.color(QPalette::Link), 4);
}

void drawFrame(QPainter& painter, const QStyleOption& option)
{
    drawPlate(painter, option.rect, Qt::transparent, option.palette.color(QPalette::Mid), 0);
}

void drawMenuPanel(QPainter& painter, const QStyleOption& option)
{
    painter.fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Button));
    drawFrame(painter, option);
}

void drawItemPanel(QPainter& painter, const QStyleOption& option)
{
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(&option);
    const bool isInTable = item && item->widget && item->widget->inherits("QTableView");
    const bool standsAlone = item && !isInTable &&
                             (item->viewItemPosition == QStyleOptionViewItem::OnlyOne ||
                              item->viewItemPosition == QStyleOptionViewItem::Invalid);
    if (has(option, QStyle::State_Selected) || isHovered(option))
        drawPlate(painter, option.rect,
                  has(option, QStyle::State_Selected) ? selectionWash(option.palette) : hoverWash(option.palette),
                  Qt::transparent, standsAlone ? 5 : 0);
}

void drawDivider(QPainter& painter, const QStyleOption& option)
{
    drawHairline(painter, option.rect, option.palette);
}

void drawToolBarSeparator(QPainter& painter, const QStyleOption& option)
{
    const QMargins ends = has(option, QStyle::State_Horizontal) ? QMargins(0, 5, 0, 5) : QMargins(5, 0, 5, 0);
    drawHairline(painter, option.rect - ends, option.palette);
}

void drawToolBar(QPainter& painter, const QStyleOption& option)
{
    const auto* bar = qstyleoption_cast<const QStyleOptionToolBar*>(&option);
    QRect edge = option.rect;
    switch (bar ? bar->toolBarArea : Qt::NoToolBarArea) {
    case Qt::LeftToolBarArea: edge.setLeft(edge.right()); break;
    case Qt::RightToolBarArea: edge.setWidth(1); break;
    case Qt::TopToolBarArea: edge.setTop(edge.bottom()); break;
    case Qt::BottomToolBarArea: edge.setHeight(1); break;
    default: return;
    }
    painter.fillRect(edge, option.palette.mid());
}

void drawMenuBarItem(QPainter& painter, const QStyleOption& option)
{
    painter.fillRect(option.rect, option.palette.window());
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), option.palette.mid());
    if (has(option, QStyle::State_Selected))
        drawPlate(painter, option.rect.adjusted(0, 2, 0, -3), hoverWash(option.palette), Qt::transparent);
}

void drawDockTitle(QPainter& painter, const QStyleOption& option)
{
    const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(&option);
    if (!dock)
        return;
    constexpr int roomForButtons = 44;
    const QRect box = option.rect.adjusted(12, 0, -roomForButtons, 0);
    painter.save();
    painter.setPen(option.palette.color(QPalette::PlaceholderText));
    painter.drawText(box, Qt::AlignVCenter | Qt::TextHideMnemonic,
                     painter.fontMetrics().elidedText(dock->title, Qt::ElideRight, box.width()));
    painter.restore();
}

void drawTab(QPainter& painter, const QStyleOption& option)
{
    const QRect box = option.rect.adjusted(2, 3, -2, -3);
    if (has(option, QStyle::State_Selected))
        drawPlate(painter, box, option.palette.color(QPalette::Button), option.palette.color(QPalette::Mid));
    else if (isHovered(option))
        drawPlate(painter, box, hoverWash(option.palette), Qt::transparent);
}

void drawScrollBar(QPainter& painter, const QStyleOption& option, const QRect& slider)
{
    painter.fillRect(option.rect, option.palette.window());
    QColor color = option.palette.color(QPalette::Dark);
    color.setAlphaF(isHovered(option) || has(option, QStyle::State_Sunken) ? 1 : 0.6F);
    drawPlate(painter, slider.adjusted(2, 2, -2, -2), color, Qt::transparent, 3);
}

} // namespace nearside::flat
