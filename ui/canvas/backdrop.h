#pragma once

#include "core/document/page.h"
#include "ui/canvas/viewport.h"

class QColor;
class QPainter;
class QPalette;

namespace nearside {

[[nodiscard]] QColor paperColor(const Page& page, bool dark);

/// Lines at multiples of `spacing`, thinned out where they would crowd.
void paintGrid(QPainter& painter, const Viewport& viewport, double spacing, const QPalette& palette);

/// How to begin, for an empty page.
void paintWelcome(QPainter& painter, const Viewport& viewport, const QPalette& palette);

} // namespace nearside
