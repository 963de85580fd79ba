#pragma once

#include "core/solid/view.h"

class QPainter;
class QWidget;

namespace nearside {

/// Draws each face's normal from its centre: solid if the face is drawn, dashed if it is culled. Adds a key.
void paintNormals(QPainter& painter, const View& view, const QWidget& widget);

} // namespace nearside
