#pragma once

#include "core/document/page.h"
#include "ui/canvas/viewport.h"

class QColor;
class QPainter;
class QPalette;

namespace nearside {

[[nodiscard]] QColor paperColor(const Page& page, bool dark);

/// Fills the view: with the page's colour, or with its paper and margins, lying on a desk.
void paintPaper(QPainter& painter, const Viewport& viewport, const Page& page, const QPalette& palette);

/// It is thinned out where it would crowd. On paper it ends at the edges, or where it is printed at the margins.
void paintGrid(QPainter& painter, const Viewport& viewport, const PageHeader& header, const QPalette& palette);

/// How to begin, for an empty page.
void paintWelcome(QPainter& painter, const Viewport& viewport, const QPalette& palette);

} // namespace nearside
