#pragma once

#include "core/geometry/point.h"

#include <QWheelEvent>

namespace nearside {

/// How many pixels a wheel or a touchpad scrolls the view. `platform` is the name of Qt's plug-in for the desktop.
[[nodiscard]] inline Vector scrollOf(const QWheelEvent& event, const QString& platform)
{
    constexpr double pixelsPerStep = 0.6; // A notch is 120 steps.
    // On X11 the "pixels" are in whatever unit the device's driver likes.
    const bool hasPixels = !event.pixelDelta().isNull() && platform != "xcb";
    QPointF delta = hasPixels ? QPointF(event.pixelDelta()) : QPointF(event.angleDelta()) * pixelsPerStep;
    if (event.modifiers().testFlag(Qt::ShiftModifier) && delta.x() == 0)
        delta = delta.transposed();
    return {-delta.x(), -delta.y()};
}

} // namespace nearside
