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

QPen solidPen(const QColor& color, double width, const Stroking& stroking)
{
    constexpr std::array caps{Qt::RoundCap, Qt::FlatCap, Qt::SquareCap};
    constexpr std::array joins{Qt::RoundJoin, Qt::SvgMiterJoin, Qt::BevelJoin};
    QPen pen(color, width, Qt::SolidLine, caps[static_cast<std::size_t>(stroking.cap)],
             joins[static_cast<std::size_t>(stroking.join)]);
    pen.setMiterLimit(miterLimit);
    return pen;
}

} // namespace nearside
