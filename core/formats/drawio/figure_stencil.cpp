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

Vector stencilSizeOf(const Frame& frame)
{
    return {frame.width > 0 ? frame.width : 1, frame.height > 0 ? frame.height : 1};
}

} // namespace

std::vector<OutlinePart> outlinePartsOf(const Figure& figure, const Style& style, const Frame& frame)
{
    const Vector size = stencilSizeOf(frame);
    const Transform toFractions = frame.toPage().inverse().then(Transform::scaling(1 / size.x, 1 / size.y));
    const auto unlessSame = [](Color color, Color usual) {
        return color == usual ? std::nullopt : std::optional(color);
    };

    std::vector<OutlinePart> parts;
    for (const PaintedPath& painted : figure.paths) {
        const bool ownDashes = painted.stroking.isDashed() &&
                               (painted.stroking.dash != style.dash || painted.stroking.pattern != style.dashPattern);
        const Path path = ownDashes ? cutIntoDashes(painted.path, 3 * std::max(painted.width, 1.0)) : painted.path;
        parts.push_back({path.transformed(toFractions), unlessSame(painted.fill, style.fill),
                         unlessSame(painted.stroke, style.stroke)});
    }
    return parts;
}

std::string stencilOfFigure(const Element& element, const Frame& frame)
{
    return stencilOf(outlinePartsOf(figureOf(element, {}, Detail::WithoutText), *element.style, frame),
                     stencilSizeOf(frame));
}

Element drawingOfDimension(const Scene& scene, Slot slot)
{
    const Element& dimension = scene[slot];
    const Figure figure = scene.figure(slot);
    const Frame frame = Frame::of(Figure{.paths = figure.paths}.bounds().grown(1));
    Element drawing{dimension.id,
                    Shared(ShapeBody{.frame = frame, .outline = outlinePartsOf(figure, *dimension.style, frame)}),
                    dimension.style, dimension.extras};
    if (dimension.extras->labels.empty())
        drawing.setLabel(Label::plain(std::get<Measurement>(scene.resolved(slot)).text));
    Style& style = drawing.style.edit();
    style.wrap = style.clipText = false;
    style.textWidth = 0;
    style.textPlace = TextPlace::Inside;
    style.textFlow = TextFlow::Across;
    style.align = Align::Center;
    style.verticalAlign = VerticalAlign::Middle;
    for (const PlacedText& text : figure.texts) {
        style.textRotation = text.toPage.xAxis.degrees();
        drawing.extras.edit().labels[text.label.value_or(0)].offset = text.toPage(text.box.centre()) - frame.centre();
    }
    return drawing;
}

} // namespace nearside::drawio
