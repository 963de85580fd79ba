#include "core/base/number.h"
#include "core/figure/outline.h"
#include "core/figure/placed_shape.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/cell_drafts.h"
#include "core/formats/drawio/counterparts.h"
#include "core/formats/drawio/figure_stencil.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/drawio/label_places.h"
#include "core/formats/drawio/vertex_reader.h"
#include "core/pictures/picture.h"
#include "core/text/text_layout.h"

namespace nearside::drawio {
namespace {

/// Null unless draw.io has the very shape.
const Counterpart* twinOf(const ShapeBody& shape)
{
    return shape.outline.empty() ? counterpartOfOurs(shape.shape) : nullptr;
}

bool isPlainBox(const ShapeBody& shape)
{
    const std::string_view name = kindOf(shape).name;
    return shape.outline.empty() && (name == "rectangle" || name == "rounded" || name == "text" || name == "class");
}

/// Degrees, on top of the frame's own. A container's title runs up a band at its side.
double textTurnOf(const Element& element)
{
    const Style& style = *element.style;
    const bool sideBand = roleOf(element) == ShapeRole::Container && element.as<ShapeBody>()->quarterTurns % 2 == 1;
    return sideBand && style.textRotation == 0 && style.textFlow == TextFlow::Across &&
                   style.textPlace == TextPlace::Inside
               ? -90
               : style.textRotation;
}

void writeBox(StyleText& text, const Element& element, const PlacedShape& placed)
{
    const Style& style = *element.style;
    const std::string_view name = placed.kind.name;
    writeCorners(text, name == "rounded" && style.cornerRadius == 0 ? placed.size.inset : style.cornerRadius);
    if (name == "text")
        text.add("text;");
    const bool unpainted = !style.stroke.visible() && !style.fill.visible();
    if (name == "class" || name == "text" || unpainted || (name == "rectangle" && style.cornerRadius > 0))
        text.set(ourShapeKey, name);
}

void writeShape(StyleText& text, const Element& element, const ShapeBody& shape)
{
    const PlacedShape placed(shape, *element.style);
    if (const int direction = directionWritten(element); direction != 0)
        text.set("direction", nameOfDirection(direction));
    if (isContainer(element))
        text.add("container=1;collapsible=0;");
    if (isPlainBox(shape))
        return writeBox(text, element, placed);

    writeCorners(text, element.style->cornerRadius);
    if (const Counterpart* twin = twinOf(shape)) {
        text.set("shape", twin->theirs);
        if (!twin->perimeter.empty())
            text.set("perimeter", twin->perimeter);
        if (const double unit = twin->size.pixelsPerUnit({placed.size.w, placed.size.h});
            twin->size.usual > 0 && unit > 0)
            text.set(twin->size.key, placed.size.inset / unit);
        return;
    }
    Element upright = element;
    upright.edit<ShapeBody>().quarterTurns = 0;
    upright.setFrame(Frame::of(placed.size.box()));
    text.set("shape", stencilOfFigure(upright, *upright.frame())).set(ourShapeKey, placed.kind.name);
    if (shape.inset)
        text.set(ourInsetKey, *shape.inset);
    if (!shape.outline.empty())
        text.set(ourOutlineKey, 1);
}

void writePath(StyleText& text, const Element& element, const PathBody& path)
{
    const Style& style = *element.style;
    const Frame frame = frameOfVertex(element);
    std::string list;
    for (const Point point : path.points) {
        const Point fraction = frame.fractionOf(point);
        list += (list.empty() ? "[" : ",[") + formatNumber(roundToDecimals(fraction.x, 9)) + ',' +
                formatNumber(roundToDecimals(fraction.y, 9)) + ']';
    }
    const bool headed = !path.closed && (style.startArrow != Arrowhead::None || style.endArrow != Arrowhead::None);
    const bool polygon = !path.smooth && path.sweeps.empty() && !headed && style.cornerRadius == 0;
    text.set("shape", polygon ? "mxgraph.basic.polygon" : stencilOfFigure(element, frame));
    text.set("polyCoords", '[' + list + ']')
        .set("polyline", path.closed ? 0 : 1)
        .setUnless(ourSmoothKey, path.smooth, 0);
    if (!path.sweeps.empty()) {
        std::string sweeps;
        for (const double sweep : path.sweeps)
            sweeps += (sweeps.empty() ? "" : ",") + formatNumber(sweep);
        text.set(ourSweepsKey, sweeps);
    }
    writeCorners(text, style.cornerRadius);
    if (headed)
        writeHeads(text, style);
}

void writeImage(StyleText& text, const ImageBody& image)
{
    std::string url = dataUrlOf(portable(*image.picture));
    url.erase(url.find(';'), std::string_view(";base64").size());
    text.add("shape=image;imageAspect=0;").set("image", url);
}

void writeLabelPlace(StyleText& text, const Element& element, const LabelPlace& place)
{
    const Style& style = *element.style;
    const bool captioned = roleOf(element) == ShapeRole::Captioned && style.textPlace == TextPlace::Inside;
    constexpr std::array sides{"", "verticalLabelPosition=top;", "verticalLabelPosition=bottom;", "labelPosition=left;",
                               "labelPosition=right;"};
    const TextPlace side = captioned ? TextPlace::Below : style.textPlace;
    const Align align = roleOf(element) == ShapeRole::Compartments ? Align::Left : place.align;
    text.add(sides[static_cast<int>(side)])
        .set("align", nameOf(align))
        .set("verticalAlign", nameOf(place.verticalAlign));
    if (const double turn = textTurnOf(element); turn == -90)
        text.add("horizontal=0;");
    else
        text.setUnless("textRotation", turn, 0);
    if (style.textBackground.visible())
        text.set("labelBackgroundColor", style.textBackground);
    if (style.clipText)
        text.add("overflow=hidden;");
    writeLabelWidth(text, style);
    if (!place.wrap || style.textWidth > 0)
        return;

    // Lines break where ours do if their room is as wide, less what draw.io adds.
    text.add("whiteSpace=wrap;");
    const double room = vertexLabelPlace(CellStyle({}, text.text(), {}), element, frameOfVertex(element)).box.width();
    const double spacing = std::round((room + wrappingSlack - place.box.width()) / 2);
    text.setUnless("spacingLeft", spacing, 0).setUnless("spacingRight", spacing, 0);
}

/// A class box shows its title bold and centred, whatever its style says.
Label withTitleFormatted(const Label& label)
{
    Label result;
    bool title = true;
    for (const Label& paragraph : paragraphsOf(label)) {
        title = title && paragraph.text() != ruleLine;
        for (TextRun run : paragraph.runs) {
            run.format.bold = title ? run.format.bold.value_or(true) : run.format.bold;
            run.format.align = title ? run.format.align.value_or(Align::Center) : run.format.align;
            result.append(run.text, run.format);
        }
        result.append("\n");
    }
    result.runs.back().text.pop_back();
    return result;
}

void writeLabel(CellDraft& cell, const Element& element)
{
    const Label label = element.extras->labels.empty() ? Label{} : element.extras->labels.front();
    const LabelPlace ours = placeOf(label, element);
    writeLabelPlace(cell.style, element, ours);
    if (label.empty())
        return;
    const bool divided = roleOf(element) == ShapeRole::Compartments;
    cell.html = htmlOf(divided ? withTitleFormatted(label) : label, *element.style, divided);
    if (divided)
        return;
    const LabelPlace theirs = vertexLabelPlace(CellStyle({}, cell.style.text(), {}), element, frameOfVertex(element));
    cell.geometry.offset =
        Transform::rotation(-frameOfVertex(element).rotation)(shiftBetween(theirs, ours, label, *element.style));
}

/// A vertex has one label, so further labels and a solid's names become its children. `box` is upright, about the
/// text's centre on the page.
CellDraft draftText(std::string html, const Rect& box, const Element& element)
{
    const Point corner = Point{} + (box.topLeft() - frameOfVertex(element).box().topLeft());
    CellDraft cell{.html = std::move(html), .geometry = {corner, {box.width(), box.height()}}};
    writeAppearance(cell.style, *element.style);
    cell.style.add("text;html=1;spacing=0;align=center;verticalAlign=middle;");
    return cell;
}

Rect boxAbout(Point centre, Vector size)
{
    return Rect::between(centre - size / 2, centre + size / 2);
}

CellDraft draftVertexName(const PlacedText& placed, const Element& element)
{
    Label name;
    for (const TextLine& line : placed.layout->lines)
        for (const TextSpan& span : line.spans)
            name.append(span.formula ? span.source : span.text, {.italic = span.face.italic,
                                                                 .script = span.rise < 0 ? Script::Sub : Script::Normal,
                                                                 .math = span.formula != nullptr});
    return draftText(htmlOf(name, {}),
                     boxAbout(placed.toPage(placed.box.centre()), {placed.box.width(), placed.box.height()}), element);
}

CellDraft draftFurtherLabel(const Label& label, const Element& element)
{
    const Style& style = *element.style;
    const LabelPlace place = placeOf(label, element);
    const PlacedText placed = placedTextOf(label, style, place);
    const Vector size = place.flow == TextFlow::Across ? Vector{placed.box.width(), placed.box.height()}
                                                       : Vector{placed.box.height(), placed.box.width()};
    CellDraft cell = draftText(htmlOf(label, style), boxAbout(placed.toPage(placed.box.centre()), size), element);
    const Vector along = place.toPage.xAxis;
    cell.style.set("align", nameOf(place.align))
        .setUnless("rotation", toDegrees(std::atan2(along.y, along.x)), 0)
        .add(place.wrap ? "whiteSpace=wrap;" : "");
    if (style.textBackground.visible())
        cell.style.set("labelBackgroundColor", style.textBackground);
    return cell;
}

} // namespace

int directionWritten(const Element& element)
{
    const auto* shape = element.as<ShapeBody>();
    if (!shape || isPlainBox(*shape))
        return 0;
    const Counterpart* twin = twinOf(*shape);
    // A swimlane whose text runs upwards has its band at the left already.
    const int band = twin && twin->theirs == "swimlane" && textTurnOf(element) == -90 ? 3 : 0;
    return (shape->quarterTurns - (twin ? twin->quarterTurns : 0) - band) & 3;
}

CellDraft draftVertex(const Element& element)
{
    const Frame frame = frameOfVertex(element);
    CellDraft cell{.geometry = {{frame.x, frame.y}, {frame.width, frame.height}}};
    StyleText& text = cell.style.add("html=1;");
    writeAppearance(text, *element.style);
    writeFill(text, isOpenStroke(element) ? Color{} : element.style->fill);
    text.setUnless("rotation", frame.rotation, 0).setUnless("flipH", frame.flipX, 0).setUnless("flipV", frame.flipY, 0);

    element.visit(
        [&](const ShapeBody& shape) { writeShape(text, element, shape); },
        [&](const PathBody& path) { writePath(text, element, path); },
        [&](const ImageBody& image) { writeImage(text, image); },
        [&](const OneOf<SolidBody, TableBody> auto&) { text.set("shape", stencilOfFigure(element, frame)); },
        [](const OneOf<LineBody, DimensionBody, SequenceBody, ConstructionBody> auto&) {}); // Other cells stand for it.
    writeLabel(cell, element);

    if (hasOwnText(element) || element.isCompound())
        for (const PlacedText& placed : figureOf(element).texts)
            if (!placed.label || element.isCompound())
                cell.children.push_back(draftVertexName(placed, element));
    for (std::size_t i = 1; i < element.extras->labels.size(); ++i)
        cell.children.push_back(draftFurtherLabel(element.extras->labels[i], element));
    return cell;
}

} // namespace nearside::drawio
