#include "core/render/qt_values.h"

namespace nearside {

QPainterPath toQt(const Path& path)
{
    QPainterPath result;
    result.setFillRule(Qt::WindingFill);
    for (const Path::Step& step : path.steps()) {
        QPointF to = toQt(step.to);
        // Qt drops a step of no length, which has caps and should be a dot.
        if (step.verb == Path::Verb::Line && to == result.currentPosition() &&
            result.elementAt(result.elementCount() - 1).isMoveTo())
            to.rx() += 0.001;
        switch (step.verb) {
        case Path::Verb::Move: result.moveTo(to); break;
        case Path::Verb::Line: result.lineTo(to); break;
        case Path::Verb::Cubic: result.cubicTo(toQt(step.control1), toQt(step.control2), to); break;
        case Path::Verb::Close: result.closeSubpath(); break;
        }
    }
    return result;
}

} // namespace nearside
