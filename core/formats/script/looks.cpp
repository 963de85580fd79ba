#include "core/formats/script/looks.h"

namespace nearside::script {

void paint(Element& construction, Color color)
{
    Style& style = construction.style.edit();
    style.stroke = style.textColor = color;
    if (style.fill.visible())
        style.fill = {color.red, color.green, color.blue, style.fill.alpha};
}

void setFilling(Element& construction, double opacity)
{
    Style& style = construction.style.edit();
    Color fill = style.fill.visible() ? style.fill : style.stroke;
    fill.alpha = static_cast<std::uint8_t>(std::lround(255 * std::clamp(opacity, 0.0, 1.0)));
    style.fill = fill.visible() ? fill : Color{};
}

bool decorate(Workbench& bench, Element& construction, int decoration)
{
    using plane::Sort;
    constexpr int most = ConstructionBody::mostMarks;
    auto& body = construction.edit<ConstructionBody>();
    if (body.sort == Sort::Angle && decoration >= 0 && decoration < most) {
        body.marks = decoration + 1;
    } else if ((body.sort == Sort::Ticks || body.sort == Sort::Arrows) && decoration >= 1 && decoration <= most) {
        body.marks = decoration;
    } else if (plane::areas.has(body.sort) || body.sort == Sort::Interval) {
        body.hatched = decoration != 0;
    } else if (body.sort == Sort::Segment && decoration >= 1 && decoration <= 2 * most) {
        Element& mark = bench.add(Recipe::call(decoration <= most ? "Ticks" : "Arrows", {construction.id}));
        mark.edit<ConstructionBody>().marks = (decoration - 1) % most + 1;
        mark.edit<ConstructionBody>().hidden = body.hidden;
        paint(mark, construction.style->stroke);
    } else {
        return decoration == 0;
    }
    return true;
}

} // namespace nearside::script
