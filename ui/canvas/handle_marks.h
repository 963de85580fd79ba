#pragma once

#include "ui/tools/overlay.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace nearside {

// These draw at a point of the screen.

void paintHandle(QPainter& painter, const Handle& handle, QPointF at, bool hot, const QColor& accent,
                 const QColor& paper);
void paintSnapMark(QPainter& painter, SnapKind kind, QPointF at, const QColor& color);

[[nodiscard]] Qt::CursorShape cursorFor(const Handle& handle);

/// Stands where a locked selection would have its rotate handle.
void paintPadlock(QPainter& painter, QPointF at, const QColor& accent, const QColor& paper);

} // namespace nearside
