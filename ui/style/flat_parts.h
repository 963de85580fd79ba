#pragma once

class QColor;
class QPainter;
class QRect;
class QRectF;
class QStyleOption;

/// The pieces that `FlatStyle` is drawn from.
namespace nearside::flat {

/// A rounded plate, with a hairline just inside it. Either colour may be transparent.
void drawPlate(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge, double radius = 5);
/// A small arrow that points down for a `direction` of 1, and up for -1.
void drawChevron(QPainter& painter, const QRectF& box, int direction, const QColor& color);

void drawField(QPainter& painter, const QStyleOption& option);
void drawPushButton(QPainter& painter, const QStyleOption& option);
void drawToolButton(QPainter& painter, const QStyleOption& option);
void drawCheckBox(QPainter& painter, const QStyleOption& option);
void drawFocusRing(QPainter& painter, const QStyleOption& option);
void drawFrame(QPainter& painter, const QStyleOption& option);
void drawMenuPanel(QPainter& painter, const QStyleOption& option);
void drawItemPanel(QPainter& painter, const QStyleOption& option);
void drawDivider(QPainter& painter, const QStyleOption& option);
void drawToolBarSeparator(QPainter& painter, const QStyleOption& option);
void drawToolBar(QPainter& painter, const QStyleOption& option);
void drawMenuBarItem(QPainter& painter, const QStyleOption& option);
void drawDockTitle(QPainter& painter, const QStyleOption& option);
void drawTab(QPainter& painter, const QStyleOption& option);
void drawScrollBar(QPainter& painter, const QStyleOption& option, const QRect& slider);

} // namespace nearside::flat
