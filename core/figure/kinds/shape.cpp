#include "core/figure/kinds/shape.h"

#include "core/base/number.h"
#include "core/figure/placed_shape.h"

#include <set>

namespace nearside::kinds {
namespace {

bool isOneClosedFigure(const std::vector<OutlinePart>& parts)
{
    return parts.size() == 1 && std::ranges::count(parts[0].path.steps(), Path::Verb::Move, &Path::Step::verb) == 1 &&
           parts[0].path.steps().back().verb == Path::Verb::Close;
}

/// In the frame's own coordinates. A custom outline of several pieces has the silhouette of the shape that it names.
Path silhouetteOf(const Drawn<ShapeBody>& shape)
{
    const PlacedShape placed(shape.body, shape.style);
    if (isOneClosedFigure(shape.body.outline))
        return shape.body.outline.front().path.transformed(placed.fractionsToFrame());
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

/// Where the flips of `frame` take a box in its own coordinates.
Rect mirrored(const Rect& box, const Frame& frame)
{
    return Transform::scaling(frame.flipX ? -1 : 1, frame.flipY ? -1 : 1, frame.local().centre())(box);
}

bool hasCornersToRound(const ShapeBody& shape)
{
    static const std::set<std::string_view> roundShapes = [] {
        std::set<std::string_view> names;
        for (const ShapeKind& kind : shapeCatalogue()) {
            const auto body = [&](double radius) {
                return kind.draw({kind.size.x, kind.size.y, kind.inset.usual, radius}).body;
            };
            if (kind.role == ShapeRole::FreeText || body(0) == body(kind.size.y))
                names.insert(kind.name);
        }
        return names;
    }();
    return shape.outline.empty() && !roundShapes.contains(shape.shape);
}

} // namespace

Figure figureOf(const Drawn<ShapeBody>& shape, Detail /*detail*/)
{
    const Style& style = shape.style;
    const PlacedShape placed(shape.body, style);
    Figure figure;
    if (!shape.body.outline.empty()) {
        const Transform toPage = placed.fractionsToFrame().then(shape.body.frame.toPage());
        for (const OutlinePart& part : shape.body.outline)
            figure.paths.push_back({part.path.transformed(toPage), part.fill.value_or(style.fill),
                                    part.stroke.value_or(style.stroke), style.width, Stroking::of(style)});
        return figure;
    }
    const Transform toPage = placed.toFrame.then(shape.body.frame.toPage());
    const ShapeParts parts = placed.parts();
    const auto add = [&](const Path& path, Color fill, const Stroking& stroking) {
        if (!path.empty())
            figure.paths.push_back({path.transformed(toPage), fill, style.stroke, style.width, stroking});
    };
    add(parts.body, style.fill, Stroking::of(style));
    add(parts.lines, {}, Stroking::of(style));
    add(parts.dashes, {}, {.dash = Dash::Dashed, .cap = style.lineCap});
    return figure;
}

Rect reachOf(const Drawn<ShapeBody>& shape)
{
    Rect local = shape.body.frame.local();
    for (const OutlinePart& part : shape.body.outline)
        local = local.united(PlacedShape(shape.body, shape.style).fractionsToFrame()(part.path.hull()));
    return outlineReach(shape.body.frame, local, shape.style);
}

FigureFacts factsOf(const Drawn<ShapeBody>& /*shape*/)
{
    return {};
}

Path outlineOf(const Drawn<ShapeBody>& shape)
{
    return silhouetteOf(shape).transformed(shape.body.frame.toPage());
}

Rect boxOf(const Drawn<ShapeBody>& shape)
{
    return shape.body.frame.bounds();
}

/// Each port moves in from the middle of its side until it meets the outline.
std::vector<Point> portsOf(const Drawn<ShapeBody>& shape)
{
    std::vector<Point> ports = middlesOfSides();
    const std::vector<Polyline> outline = silhouetteOf(shape).flattened();
    const Rect box = shape.body.frame.local();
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

LabelPlace placeOf(const Label& label, const Drawn<ShapeBody>& shape)
{
    const PlacedShape placed(shape.body, shape.style);
    const ShapeRole role = placed.kind.role;
    TextSetting setting(shape.style, mirrored(placed.textBox(), shape.body.frame));
    if (role == ShapeRole::Captioned && setting.side == TextPlace::Inside)
        setting.side = TextPlace::Below;
    if (role == ShapeRole::Compartments) {
        setting.verticalAlign = VerticalAlign::Top;
        setting.flow = TextFlow::Across;
        setting.width = 0; // The dividers span the box.
    }
    const bool hasSideBand = role == ShapeRole::Container && shape.body.quarterTurns % 2 == 1;
    if (hasSideBand && setting.side == TextPlace::Inside && setting.rotation == 0 && setting.flow == TextFlow::Across)
        setting.rotation = -90;
    return placeInFrame(label, shape.style, shape.body.frame, setting);
}

Traits traitsOf(const Drawn<ShapeBody>& shape)
{
    Traits traits = Trait::Font | Trait::Paragraphs | Trait::TextBox | Trait::Outline;
    if (kindOf(shape.body).role != ShapeRole::FreeText)
        traits |= Trait::Stroke | Trait::Fill;
    return traits.setFlag(Trait::Corners, hasCornersToRound(shape.body));
}

} // namespace nearside::kinds
