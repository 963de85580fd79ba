#pragma once

#include "core/base/color.h"
#include "core/figure/stroking.h"
#include "core/geometry/path.h"

#include <QColor>
#include <QPainterPath>
#include <QPen>
#include <QTransform>

namespace nearside {

[[nodiscard]] inline QColor toQt(Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}

[[nodiscard]] inline QPointF toQt(Point point)
{
    return {point.x, point.y};
}

[[nodiscard]] inline QRectF toQt(const Rect& rect)
{
    return {rect.left, rect.top, rect.width(), rect.height()};
}

[[nodiscard]] inline QTransform toQt(const Transform& map)
{
    return {map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y, map.offset.x, map.offset.y};
}

[[nodiscard]] QPainterPath toQt(const Path& path);

/// With those caps and joins, but with no dashes.
[[nodiscard]] QPen solidPen(const QColor& color, double width, const Stroking& stroking);

} // namespace nearside
