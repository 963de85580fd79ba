#include "core/figure/kinds/construction.h"

namespace nearside::kinds {

Path outlineOf(const Drawn<ConstructionBody>& construction)
{
    const auto* constructed = std::get_if<Constructed>(&construction.resolved);
    Path path;
    if (!constructed)
        return path;
    for (const Polyline& piece : constructed->trace)
        path.append(Path::through(piece));
    if (!path.empty())
        return path;
    if (const auto* point = constructed->value.as<Point>())
        path = Path::ellipse(Rect::around(*point, 0.07));
    else if (const auto* line = constructed->value.as<Line>())
        path = Path::through(line->points());
    else if (const auto* arc = constructed->value.as<Arc>())
        path.arc(*arc);
    else if (const auto* polygon = constructed->value.as<Contour>())
        path = polygon->path();
    return path.transformed(plane::toPage);
}

Figure figureOf(const Drawn<ConstructionBody>& construction, Detail /*detail*/)
{
    return {.paths = {strokedAs(construction.style, outlineOf(construction))}};
}

Rect reachOf(const Drawn<ConstructionBody>& construction)
{
    return outlineOf(construction).hull().grown(strokeReachOf(construction.style));
}

FigureFacts factsOf(const Drawn<ConstructionBody>& /*construction*/)
{
    return {.hasOwnText = true};
}

Rect boxOf(const Drawn<ConstructionBody>& construction)
{
    return outlineOf(construction).bounds();
}

std::vector<Point> portsOf(const Drawn<ConstructionBody>& /*construction*/)
{
    return {};
}

LabelPlace placeOf(const Label& /*label*/, const Drawn<ConstructionBody>& construction)
{
    const Rect box = boxOf(construction);
    return placeAround(box.empty() ? Point{} : box.centre(), construction.style);
}

Traits traitsOf(const Drawn<ConstructionBody>& /*construction*/)
{
    return Trait::Stroke | Trait::Font;
}

} // namespace nearside::kinds
