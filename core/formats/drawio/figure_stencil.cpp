#include "core/formats/drawio/figure_stencil.h"

#include "core/figure/figure.h"
#include "core/formats/drawio/stencil.h"

namespace nearside::drawio {
namespace {

/// An outline has one dash for all its parts, so a part that differs is cut into its dashes.
Path cutIntoDashes(const Path& path, double dashLength)
{
    constexpr double mostDashes = 200;
    Path dashes;
    for (const Polyline& figure : path.flattened()) {
        const int pieces = 2 * static_cast<int>(std::min(lengthOf(figure) / dashLength / 2, mostDashes)) + 1;
        for (int piece = 0; piece < pieces; piece += 2)
            dashes.moveTo(stationAt(figure, 1.0 * piece / pieces).point)
                .lineTo(stationAt(figure, (piece + 1.0) / pieces).point);
    }
    return dashes;
}

} // namespace

std::string stencilOfFigure(const Element& element, const Frame& frame)
{
    const Style& style = *element.style;
    const Vector size{frame.width > 0 ? frame.width : 1, frame.height > 0 ? frame.height : 1};
    const Transform toFractions = frame.toPage().inverse().then(Transform::scaling(1 / size.x, 1 / size.y));
    const auto unlessSame = [](Color color, Color usual) {
        return color == usual ? std::nullopt : std::optional(color);
    };

    std::vector<OutlinePart> parts;
    for (const PaintedPath& painted : figureOf(element, {}, Detail::WithoutText).paths) {
        const bool ownDashes = painted.dash != Dash::Solid && painted.dash != style.dash;
        const Path path = ownDashes ? cutIntoDashes(painted.path, 3 * std::max(painted.width, 1.0)) : painted.path;
        parts.push_back({path.transformed(toFractions), unlessSame(painted.fill, style.fill),
                         unlessSame(painted.stroke, style.stroke)});
    }
    return stencilOf(parts, size);
}

} // namespace nearside::drawio
