#include "ui/canvas/lone_formula.h"

#include "core/render/painter_surface.h"

#include <QPainter>

namespace nearside {

std::shared_ptr<const TextLayout> layOutFormula(const TextRun& formula, const Style& style, bool isAlone)
{
    // A space at the end of a line takes no room, but it is text.
    return layOutText(Label{{formula}}.append(isAlone ? "" : " "), style);
}

void paintLayout(QPainter& painter, const std::shared_ptr<const TextLayout>& layout, Point corner, bool dark)
{
    const QTransform world = painter.worldTransform();
    const Transform toDevice{{world.m11(), world.m12()}, {world.m21(), world.m22()}, {world.dx(), world.dy()}};
    painter.save();
    painter.resetTransform();
    PainterSurface surface(painter, {}, {0, 0, 1.0 * painter.device()->width(), 1.0 * painter.device()->height()});
    drawFigure(surface, {.texts = {{layout, Transform::translation(corner - Point{}).then(toDevice), layout->box}}},
               dark);
    painter.restore();
}

} // namespace nearside
