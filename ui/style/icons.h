#pragma once

#include <QIcon>

#include <functional>

namespace nearside {

/// The line icon `resources/icons/<name>.svg`, or a null icon if there is none. It takes its colour from the
/// application's palette whenever it is painted, and is best shown 20 pixels wide.
[[nodiscard]] QIcon icon(const QString& name);

[[nodiscard]] QIcon applicationIcon();

/// An icon that `draw` paints afresh at each size and screen density, in a box of `size` and in the palette's ink.
using IconDrawing = std::function<void(QPainter& painter, const QColor& ink)>;
[[nodiscard]] QIcon drawnIcon(QSize size, IconDrawing draw);

} // namespace nearside
