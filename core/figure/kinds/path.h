#pragma once

#include "core/figure/arrowheads.h"
#include "core/figure/kinds/drawn.h"

namespace nearside::kinds {

inline Path outlineOf(const Drawn<PathBody>& path)
{
    const auto& [points, closed, smooth, sweeps] = path.body;
    if (!sweeps.empty())
        return path.body.contour().path();
    return smooth ? Path::smooth(points, closed) : Path::rounded(points, path.style.cornerRadius, closed);
}

inline Figure figureOf(const Drawn<PathBody>& path, Detail /*detail*/)
{
    const Style& style = path.style;
    if (!path.body.closed)
        return {.paths = strokeWithHeads(outlineOf(path), style)};
    Figure figure;
    figure.paths.push_back(strokedAs(style, outlineOf(path), style.fill));
    return figure;
}

inline Rect reachOf(const Drawn<PathBody>& path)
{
    const Polyline& points = path.body.points;
    const bool bulges = path.body.smooth || !path.body.sweeps.empty();
    return strokeReach(bulges ? outlineOf(path).hull() : Rect::bounding(points), points, path.style);
}

inline FigureFacts factsOf(const Drawn<PathBody>& path)
{
    return {.isOpenStroke = !path.body.closed};
}

inline Rect boxOf(const Drawn<PathBody>& path)
{
    if (!path.body.sweeps.empty())
        return path.body.contour().bounds();
    return path.body.smooth ? outlineOf(path).bounds() : Rect::bounding(path.body.points);
}

inline std::vector<Point> portsOf(const Drawn<PathBody>& /*path*/)
{
    return {};
}

inline LabelPlace placeOf(const Label& label, const Drawn<PathBody>& path)
{
    if (path.body.closed)
        return placeInFrame(label, path.style,
                            Frame::of(path.body.smooth ? Rect::bounding(path.body.points) : boxOf(path)));
    return placeAlong(label, path.style, outlineOf(path).flattened().front());
}

inline Traits traitsOf(const Drawn<PathBody>& path)
{
    const auto& [points, closed, smooth, sweeps] = path.body;
    return (Trait::Stroke | (closed ? Trait::Fill : Trait::Arrowheads))
        .setFlag(Trait::Corners, !smooth && sweeps.empty() && points.size() > 2);
}

} // namespace nearside::kinds
