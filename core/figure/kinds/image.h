#pragma once

#include "core/figure/kinds/drawn.h"

namespace nearside::kinds {

inline Figure figureOf(const Drawn<ImageBody>& image, Detail /*detail*/)
{
    return {.picture = PlacedPicture{image.body.picture, image.body.frame}};
}

inline Rect reachOf(const Drawn<ImageBody>& image)
{
    return outlineReach(image.body.frame, image.body.frame.local(), image.style);
}

inline FigureFacts factsOf(const Drawn<ImageBody>& /*image*/)
{
    return {};
}

inline Path outlineOf(const Drawn<ImageBody>& image)
{
    return Path::rectangle(image.body.frame.local()).transformed(image.body.frame.toPage());
}

inline Rect boxOf(const Drawn<ImageBody>& image)
{
    return image.body.frame.bounds();
}

inline std::vector<Point> portsOf(const Drawn<ImageBody>& /*image*/)
{
    return middlesOfSides();
}

inline LabelPlace placeOf(const Label& label, const Drawn<ImageBody>& image)
{
    return placeInFrame(label, image.style, image.body.frame);
}

inline Traits traitsOf(const Drawn<ImageBody>& /*image*/)
{
    return {};
}

} // namespace nearside::kinds
