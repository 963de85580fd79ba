#include "core/figure/outline.h"

#include "core/base/number.h"
#include "core/figure/placed_shape.h"
#include "core/figure/solid_figure.h"

namespace nearside {
namespace {

bool isOneClosedFigure(const std::vector<OutlinePart>& parts)
{
    return parts.size() == 1 && std::ranges::count(parts[0].path.steps(), Path::Verb::Move, &Path::Step::verb) == 1 &&
           parts[0].path.steps().back().verb == Path::Verb::Close;
}

/// In the frame's own coordinates. A custom outline of several pieces has the silhouette of the shape that it names.
Path silhouetteOf(const ShapeBody& shape, const Style& style)
{
    const PlacedShape placed(shape, style);
    if (isOneClosedFigure(shape.outline))
        return shape.outline.front().path.transformed(placed.fractionsToFrame());
    const ShapeParts parts = placed.parts();
    return (parts.silhouette.empty() ? parts.body : parts.silhouette).transformed(placed.toFrame);
}

/// How far along `ray` it first meets the outline.
std::optional<double> firstCrossing(const Line& ray, const std::vector<Polyline>& outline)
{
    std::optional<double> first;
    for (const Polyline& figure : outline)
        for (std::size_t i = 1; i < figure.size(); ++i)
            if (const auto t = ray.crossing({figure[i - 1], figure[i]}))
                first = std::min(*t, first.value_or(1));
    return first;
}

} // namespace

Path outlineOf(const Element& element)
{
    if (const auto* shape = element.as<ShapeBody>())
        return silhouetteOf(*shape, *element.style).transformed(shape->frame.toPage());
    if (const auto* path = element.as<PathBody>())
        return pathOf(*path, *element.style);
    if (const auto* image = element.as<ImageBody>())
        return Path::rectangle(image->frame.local()).transformed(image->frame.toPage());
    const auto* solid = element.as<SolidBody>();
    return solid ? solidSilhouette(*solid) : Path();
}

std::vector<Point> portsOf(const Element& element)
{
    std::vector<Point> ports{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}};
    const auto* shape = element.as<ShapeBody>();
    if (!shape)
        return element.kind() == Kind::Image ? ports : std::vector<Point>();

    // Each moves in from the middle of its side until it meets the outline.
    const std::vector<Polyline> outline = silhouetteOf(*shape, *element.style).flattened();
    const Rect box = shape->frame.local();
    for (Point& port : ports) {
        const Line across{port, {1 - port.x, 1 - port.y}};
        const Line ray{across.pointAt(-1), across.pointAt(2)};
        const Point touched = box.at(port);
        if (std::ranges::any_of(outline, [&](const Polyline& figure) { return distanceTo(figure, touched) < 0.1; }))
            continue;
        if (const auto t = firstCrossing({box.at(ray.startPoint), box.at(ray.endPoint)}, outline))
            port = {roundToDecimals(ray.pointAt(*t).x, 4), roundToDecimals(ray.pointAt(*t).y, 4)};
    }
    return ports;
}

bool isContainer(const Element& element)
{
    const auto* shape = element.as<ShapeBody>();
    return shape && (shape->container || kindOf(*shape).role == ShapeRole::Container);
}

bool isFreeText(const Element& element)
{
    return roleOf(element) == ShapeRole::FreeText;
}

} // namespace nearside
