#include "core/formats/drawio/construction_writer.h"

#include "core/formats/drawio/figure_stencil.h"
#include "core/text/text_layout.h"

namespace nearside::drawio {
namespace {

/// A drawing has one width and one dash for all its parts.
bool fitsPenOf(const PaintedPath& first, const PaintedPath& other)
{
    return !other.stroke.visible() || (other.width == first.width && other.stroking == first.stroking);
}

Element drawingOfPaths(std::span<const PaintedPath> paths, const Frame& frame, double opacity)
{
    const PaintedPath& first = paths.front();
    const Style style{.stroke = first.width > 0 ? first.stroke : Color{},
                      .width = first.width,
                      .dash = first.stroking.dash,
                      .fill = first.fill,
                      .opacity = opacity,
                      .lineCap = first.stroking.cap,
                      .lineJoin = first.stroking.join,
                      .dashPattern = first.stroking.pattern};
    Figure figure{.paths = {paths.begin(), paths.end()}};
    for (PaintedPath& painted : figure.paths)
        painted.stroke = painted.width > 0 ? painted.stroke : Color{};
    return {{}, Shared(ShapeBody{.frame = frame, .outline = outlinePartsOf(figure, style, frame)}), style};
}

/// What it reads, with the formats in which it differs from `style`.
Label labelShownBy(const TextLayout& layout, const Style& style)
{
    const auto unless = [](auto value, auto usual) { return value == usual ? std::nullopt : std::optional(value); };
    Label label;
    for (const TextLine& line : layout.lines) {
        label.append(&line == &layout.lines.front() ? "" : "\n");
        for (const TextSpan& span : line.spans) {
            const Script raised = span.rise > 0 ? Script::Super : Script::Sub;
            label.append(span.formula ? span.source : span.text,
                         {.bold = unless(span.face.bold, style.bold),
                          .italic = unless(span.face.italic, style.italic),
                          .underline = span.underline,
                          .strikeOut = span.strikeOut,
                          .script = span.rise == 0 ? Script::Normal : raised,
                          .color = unless(span.color, style.textColor),
                          .highlight = span.highlight,
                          .fontSize = span.rise == 0 ? unless(span.size, style.fontSize) : std::nullopt,
                          .math = span.formula != nullptr});
        }
    }
    return label;
}

Element shapeOfText(const PlacedText& text, const Style& own)
{
    const Style style{.opacity = own.opacity,
                      .font = own.font,
                      .fontSize = own.fontSize,
                      .lineSpacing = own.lineSpacing,
                      .textColor = own.textColor,
                      .textBackground = own.textBackground,
                      .align = text.layout->lines.front().align,
                      .wrap = false,
                      .padding = 0};
    Frame frame = Frame::of(text.box.moved(text.toPage(text.box.centre()) - text.box.centre()));
    frame.rotation = normalDegrees(text.toPage.xAxis.degrees());
    Element shape{{}, Shared(ShapeBody{frame, "text"}), style};
    shape.setLabel(labelShownBy(*text.layout, style));
    return shape;
}

} // namespace

bool isLeftOut(const Scene& scene, Slot slot)
{
    return !scene.exists(slot) ||
           (scene[slot].kind() == Kind::Construction && shapesOfConstruction(scene, slot).empty());
}

std::vector<Element> shapesOfConstruction(const Scene& scene, Slot slot)
{
    Figure figure = scene.figure(slot);
    std::erase_if(figure.paths, [](const PaintedPath& painted) { return painted.path.empty(); });
    const Frame frame = Frame::of(Figure{.paths = figure.paths}.bounds().grown(1));
    std::vector<Element> shapes;
    for (auto first = figure.paths.begin(); first != figure.paths.end();) {
        const auto end = std::find_if_not(first + 1, figure.paths.end(),
                                          [&](const PaintedPath& other) { return fitsPenOf(*first, other); });
        shapes.push_back(drawingOfPaths({first, end}, frame, figure.opacity));
        first = end;
    }
    for (const PlacedText& text : figure.texts)
        if (!text.layout->lines.empty())
            shapes.push_back(shapeOfText(text, *scene[slot].style));
    return shapes;
}

CellDraft draftConstruction(const Scene& scene, Slot slot)
{
    const std::vector<Element> shapes = shapesOfConstruction(scene, slot);
    CellDraft cell = draftVertex(shapes.front());
    for (const Element& shape : std::span(shapes).subspan(1)) {
        Point& corner = cell.children.emplace_back(draftVertex(shape)).geometry.position;
        corner = Point{} + (corner - cell.geometry.position);
    }
    return cell;
}

} // namespace nearside::drawio
