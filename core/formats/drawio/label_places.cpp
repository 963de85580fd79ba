#include "core/formats/drawio/label_places.h"

#include "core/base/number.h"
#include "core/figure/placed_shape.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/drawings.h"
#include "core/formats/drawio/html_format.h"
#include "core/text/text_layout.h"

namespace nearside::drawio {
namespace {

/// A label this near to its place is left where it is, and needs no offset.
constexpr double negligibleShift = 1.5;

Vector tidied(Vector offset)
{
    const auto tidy = [](double length) {
        return std::abs(length) <= negligibleShift ? 0 : roundToDecimals(length, 1);
    };
    return {tidy(offset.x), tidy(offset.y)};
}

/// -1, 0 or 1 on each axis: the label is in a box as large as its shape, on that side of it.
Vector sideOfLabel(const CellStyle& cell)
{
    const auto side = [&]<class Alignment>(std::string_view key, Alignment middle) {
        return 2 * fractionOf(valueNamed<Alignment>(cell.text(key)).value_or(middle)) - 1;
    };
    return {side("labelPosition", Align::Center), side("verticalLabelPosition", VerticalAlign::Middle)};
}

TextPlace textPlaceOf(const CellStyle& cell)
{
    const Vector side = sideOfLabel(cell);
    if (side.y != 0)
        return side.y < 0 ? TextPlace::Above : TextPlace::Below;
    return side.x == 0 ? TextPlace::Inside : side.x < 0 ? TextPlace::Left : TextPlace::Right;
}

/// In the frame's own coordinates. Most of draw.io's shapes give their label the whole of it.
Rect roomWithin(const CellStyle& cell, const Element& element, const Frame& frame)
{
    const auto* shape = element.as<ShapeBody>();
    const std::string_view name = cell.text("shape");
    const bool titled =
        name == "swimlane" || name == "umlLifeline" || (name.starts_with("table") && cell.number("startSize") > 0);
    const Transform mirror = Frame{0, 0, frame.width, frame.height, 0, frame.flipX, frame.flipY}.toPage();
    if (name.starts_with("mxgraph.c4.person"))
        return {0, 0.8 * headSizeOfPerson({frame.width, frame.height}), frame.width, frame.height};
    if (name == "umlFrame")
        return mirror(Rect::between({}, {cell.number("width", 60), cell.number("height", 30)}));
    if (shape && (titled || name == "callout" || name == "process" || name == "datastore" || cell.flag("boundedLbl")))
        return mirror(PlacedShape(*shape, *element.style).textBox());
    return frame.local();
}

/// The point of the place's box that its text is aligned to.
Point alignmentPoint(const LabelPlace& place)
{
    return place.box.at({fractionOf(place.align), fractionOf(place.verticalAlign)});
}

/// Lines are to break where they do in draw.io.
void matchWrapping(Element& element, const Label& label, double theirWidth)
{
    Style& style = element.style.edit();
    if (!style.wrap || style.textWidth > 0 || style.textFlow != TextFlow::Across)
        return;
    const double width = theirWidth + wrappingSlack;
    const double ours = placeOf(label, element).box.width();
    const double unbroken = layOutText(label, style)->box.width();
    const double padding = roundToDecimals(style.padding + (ours - width) / 2, 1);
    if (unbroken <= std::min(ours, width) || std::abs(ours - width) < 0.1)
        return;
    if (ours < width - 2 * style.padding && unbroken <= width)
        style.wrap = false;
    else if (style.textPlace == TextPlace::Inside && padding >= 0)
        style.padding = padding;
    else
        style.textWidth = roundToDecimals(std::max(width, 1.0), 1);
}

/// Of a label too large for a box that clips it, draw.io shows the top left, however the label is aligned.
void matchClipping(Style& style, LabelPlace& theirs, const Label& label, const Cell& cell)
{
    if (!style.clipText || style.textFlow != TextFlow::Across)
        return;
    const Rect text = layOutText(label, style, {theirs.box.width() + wrappingSlack, theirs.wrap, theirs.align})->box;
    const bool fills = cell.style.text("overflow") == "fill" && cell.value().find("<table") == std::string_view::npos;
    if (fills || text.height() > theirs.box.height() + style.fontSize / 2)
        style.verticalAlign = theirs.verticalAlign = VerticalAlign::Top;
    if ((theirs.wrap || cell.style.flag("html")) && text.width() > theirs.box.width() + wrappingSlack)
        theirs.box.right = theirs.box.left + text.width();
}

/// A label that has a width of its own keeps the point that it is aligned to.
void applyLabelWidth(LabelPlace& place, const CellStyle& cell)
{
    if (const double width = cell.number("labelWidth"); width > 0) {
        place.box.left = alignmentPoint(place).x - width * fractionOf(place.align);
        place.box.right = place.box.left + width;
    }
}

void readLabelRoom(Style& style, const CellStyle& cell, const LabelPlace& theirs, const Frame& frame)
{
    const std::string_view overflow = cell.text("overflow");
    style.clipText =
        (overflow == "hidden" || overflow == "fill" || overflow == "width") && frame.width != 0 && frame.height != 0;
    if (theirs.wrap && cell.number("labelWidth") > 0)
        style.textWidth = cell.number("labelWidth") + wrappingSlack;
    style.textPlace = textPlaceOf(cell);
    style.padding = std::max(cell.number("spacing", 2), 0.0) + (style.textPlace == TextPlace::Below ? 5 : 0);
}

} // namespace

Frame frameOfVertex(const Element& element)
{
    return element.visit(
        [](const OneOf<ShapeBody, ImageBody, SolidBody, TableBody, SequenceBody> auto& body) { return body.frame; },
        [](const PathBody& path) {
            return Frame::of(path.sweeps.empty() ? Rect::bounding(path.points) : path.contour().bounds());
        },
        [](const ConstructionBody&) { return Frame{}; },
        [](const DimensionBody& dimension) { return Frame::of(Rect::bounding(dimension.points)); },
        [](const LineBody& line) { return Frame::of(line.ends.bounds()); });
}

LabelPlace labelPlaceIn(const CellStyle& cell, const Rect& box, double degrees)
{
    LabelPlace place{box, Transform::rotation(degrees, box.centre()),
                     valueNamed<Align>(cell.text("align")).value_or(Align::Center),
                     valueNamed<VerticalAlign>(cell.text("verticalAlign")).value_or(VerticalAlign::Middle),
                     cell.text("whiteSpace", cell.text("whitespace")) == "wrap"};
    place.flow = textFlowOf(cell);
    if (!cell.flag("horizontal", true)) {
        place.box = Transform::rotation(90, box.centre())(box);
        place.toPage = Transform::rotation(degrees - 90, box.centre());
    }
    if (cell.text("overflow") == "fill" || cell.text("overflow") == "width") {
        applyLabelWidth(place, cell);
        return place;
    }

    // draw.io keeps a little more distance from the top or the bottom that it aligns to.
    const double spacing = cell.number("spacing", 2);
    place.box.left += spacing + cell.number("spacingLeft");
    place.box.right -= spacing + cell.number("spacingRight");
    place.box.top += spacing + cell.number("spacingTop") + (place.verticalAlign == VerticalAlign::Top ? 5 : 0);
    place.box.bottom -= spacing + cell.number("spacingBottom") + (place.verticalAlign == VerticalAlign::Bottom ? 1 : 0);
    applyLabelWidth(place, cell);
    return place;
}

LabelPlace vertexLabelPlace(const CellStyle& cell, const Element& element, const Frame& frame)
{
    const Vector side = sideOfLabel(cell);
    Rect room = side == Vector{} ? roomWithin(cell, element, frame)
                                 : frame.local().moved({side.x * frame.width, side.y * frame.height});
    if (const double width = cell.number("labelWidth"); width > 0 && side.x < 0)
        room.left = room.right - width;
    else if (width > 0 && side.x > 0)
        room.right = room.left + width;
    LabelPlace place = labelPlaceIn(cell, room, cell.number("textRotation"));
    place.toPage = place.toPage.then(Frame{frame.x, frame.y, frame.width, frame.height, frame.rotation}.toPage());
    return place;
}

Vector shiftBetween(const LabelPlace& from, const LabelPlace& to, const Label& label, const Style& style)
{
    if (from.align == to.align && from.verticalAlign == to.verticalAlign)
        return to.toPage(alignmentPoint(to)) - from.toPage(alignmentPoint(from));
    const PlacedText text = placedTextOf(label, style, from);
    const Vector size = from.flow == TextFlow::Across ? Vector{text.box.width(), text.box.height()}
                                                      : Vector{text.box.height(), text.box.width()};
    const Vector toCentre{size.x * (0.5 - fractionOf(to.align)), size.y * (0.5 - fractionOf(to.verticalAlign))};
    return to.toPage(alignmentPoint(to) + toCentre) - text.toPage(text.box.centre());
}

void setVertexLabel(Element& element, Label label, const Cell& cell, const Frame& frame)
{
    LabelPlace theirs = vertexLabelPlace(cell.style, element, frame);
    Style& style = element.style.edit();
    style.wrap = theirs.wrap || label.empty();
    readLabelRoom(style, cell.style, theirs, frame);
    const bool divided = roleOf(element) == ShapeRole::Compartments;
    if (divided)
        style.padding = 4;
    const double ownRotation = frameOfVertex(element).rotation;
    if (ownRotation != frame.rotation) { // A picture's direction does not turn its label.
        style.textRotation = std::remainder(style.textRotation + frame.rotation - ownRotation, 360);
        style.clipText = style.clipText && style.textPlace == TextPlace::Inside;
        style.textPlace = TextPlace::Inside;
    }
    if (label.empty())
        return;

    Vector offset = cell.geometry.relative ? Vector{} : cell.geometry.offset;
    if (cell.style.flag("html") && style.verticalAlign == VerticalAlign::Top)
        offset.y += leadingMarginOf(cell.value(), style.fontSize);
    const double theirWidth = theirs.box.width();
    matchClipping(style, theirs, label, cell);
    theirs.toPage = theirs.toPage.then(Transform::translation(Transform::rotation(frame.rotation)(offset)));
    if (const auto* path = element.as<PathBody>(); path && !path->closed) {
        label = placedAlong(std::move(label), theirs, element, {path->points});
    } else if (!divided) {
        matchWrapping(element, label, theirWidth);
        label.offset = tidied(
            Transform::rotation(-ownRotation)(shiftBetween(placeOf(label, element), theirs, label, *element.style)));
    }
    element.setLabel(std::move(label));
}

void writeLabelWidth(StyleText& text, const Style& style)
{
    if (style.textWidth > 0)
        text.add("whiteSpace=wrap;").set("labelWidth", std::max(style.textWidth - wrappingSlack, 0.1));
}

Label placedAlong(Label label, const LabelPlace& place, const Element& element, const Course& course)
{
    label.along = roundToDecimals(nearestStation(course.points, place.toPage(alignmentPoint(place))).fraction, 4);
    label.offset = tidied(shiftBetween(placeOf(label, element, course), place, label, *element.style));
    return label;
}

} // namespace nearside::drawio
