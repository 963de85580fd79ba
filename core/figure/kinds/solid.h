#pragma once

#include "core/figure/kinds/drawn.h"
#include "core/figure/solid_figure.h"
#include "core/figure/solid_names.h"

namespace nearside::kinds {

inline Figure figureOf(const Drawn<SolidBody>& solid, Detail detail)
{
    return {.paths = paintedPathsOf(solid.body, solid.style),
            .texts = detail == Detail::WithText ? placedVertexNames(solid.element) : std::vector<PlacedText>{}};
}

inline Rect reachOf(const Drawn<SolidBody>& solid)
{
    return solid.body.frame.bounds().grown(solid.style.width + vertexNameReach(solid.element));
}

inline FigureFacts factsOf(const Drawn<SolidBody>& /*solid*/)
{
    return {.hasOwnText = true, .hasMargin = true};
}

inline Path outlineOf(const Drawn<SolidBody>& solid)
{
    return solidSilhouette(solid.body);
}

inline Rect boxOf(const Drawn<SolidBody>& solid)
{
    return solid.body.frame.bounds();
}

inline std::vector<Point> portsOf(const Drawn<SolidBody>& /*solid*/)
{
    return {};
}

inline LabelPlace placeOf(const Label& label, const Drawn<SolidBody>& solid)
{
    return placeInFrame(label, solid.style, solid.body.frame);
}

inline Traits traitsOf(const Drawn<SolidBody>& /*solid*/)
{
    return Trait::Stroke | Trait::Fill | Trait::Font;
}

} // namespace nearside::kinds
