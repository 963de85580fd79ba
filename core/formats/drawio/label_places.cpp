#include "core/formats/drawio/label_places.h"

#include "core/base/number.h"
#include "core/figure/placed_shape.h"
#include "core/formats/drawio/drawings.h"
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

/// Lines are to break where they do in draw.io, which lets them be a little wider than their box.
void matchWrapping(Element& element, const Label& label, double theirWidth)
{
    Style& style = element.style.edit();
    const double width = theirWidth + 2;
    const double ours = placeOf(label, element).box.width();
    if (!style.wrap || layOutText(label, style)->box.width() <= std::min(ours, width))
        return;
    if (ours < width - 2 * style.padding && layOutText(label, style)->box.width() <= width)
        style.wrap = false;
    else if (style.textPlace == TextPlace::Inside)
        style.padding = roundToDecimals(std::max(style.padding + (ours - width) / 2, 0.0), 1);
}

} // namespace

Frame frameOfVertex(const Element& element)
{
    return element.frame() ? *element.frame() : Frame::of(Rect::bounding(element.as<PathBody>()->points));
}

LabelPlace labelPlaceIn(const CellStyle& cell, const Rect& box, double degrees)
{
    LabelPlace place{box, Transform::rotation(degrees, box.centre()),
                     valueNamed<Align>(cell.text("align")).value_or(Align::Center),
                     valueNamed<VerticalAlign>(cell.text("verticalAlign")).value_or(VerticalAlign::Middle),
                     cell.text("whiteSpace", cell.text("whitespace")) == "wrap"};
    if (!cell.flag("horizontal", true)) {
        place.box = Transform::rotation(90, box.centre())(box);
        place.toPage = Transform::rotation(degrees - 90, box.centre());
    }
    if (cell.text("overflow") == "fill" || cell.text("overflow") == "width")
        return place;

    // draw.io keeps a little more distance from the top or the bottom that it aligns to.
    const double spacing = cell.number("spacing", 2);
    place.box.left += spacing + cell.number("spacingLeft");
    place.box.right -= spacing + cell.number("spacingRight");
    place.box.top += spacing + cell.number("spacingTop") + (place.verticalAlign == VerticalAlign::Top ? 5 : 0);
    place.box.bottom -= spacing + cell.number("spacingBottom") + (place.verticalAlign == VerticalAlign::Bottom ? 1 : 0);
    return place;
}

LabelPlace vertexLabelPlace(const CellStyle& cell, const Element& element)
{
    const Frame frame = frameOfVertex(element);
    const Vector side = sideOfLabel(cell);
    const Rect room = side == Vector{} ? roomWithin(cell, element, frame)
                                       : frame.local().moved({side.x * frame.width, side.y * frame.height});
    LabelPlace place = labelPlaceIn(cell, room, cell.number("textRotation"));
    place.toPage = place.toPage.then(Frame{frame.x, frame.y, frame.width, frame.height, frame.rotation}.toPage());
    return place;
}

Vector shiftBetween(const LabelPlace& from, const LabelPlace& to, const Label& label, const Style& style)
{
    if (from.align == to.align && from.verticalAlign == to.verticalAlign)
        return to.toPage(alignmentPoint(to)) - from.toPage(alignmentPoint(from));
    const TextMark text = textMarkOf(label, style, from);
    const Vector toCentre{text.box.width() * (0.5 - fractionOf(to.align)),
                          text.box.height() * (0.5 - fractionOf(to.verticalAlign))};
    return to.toPage(alignmentPoint(to) + toCentre) - text.toPage(text.box.centre());
}

void setVertexLabel(Element& element, Label label, const CellStyle& cell, Vector offset)
{
    LabelPlace theirs = vertexLabelPlace(cell, element);
    Style& style = element.style.edit();
    style.wrap = theirs.wrap || label.empty();
    style.textPlace = textPlaceOf(cell);
    style.padding = std::max(cell.number("spacing", 2), 0.0);
    const bool divided = roleOf(element) == ShapeRole::Compartments;
    if (divided)
        style.padding = 4;
    else if (style.textPlace == TextPlace::Below)
        style.padding += 5;
    if (label.empty())
        return;

    const Transform turn = Transform::rotation(frameOfVertex(element).rotation);
    theirs.toPage = theirs.toPage.then(Transform::translation(turn(offset)));
    if (const auto* path = element.as<PathBody>(); path && !path->closed) {
        label = placedAlong(std::move(label), theirs, element, {path->points});
    } else if (!divided) {
        matchWrapping(element, label, theirs.box.width());
        label.offset = tidied(turn.inverse()(shiftBetween(placeOf(label, element), theirs, label, *element.style)));
    }
    element.setLabel(std::move(label));
}

Label placedAlong(Label label, const LabelPlace& place, const Element& element, const Course& course)
{
    label.along = roundToDecimals(nearestStation(course.points, place.toPage(alignmentPoint(place))).fraction, 4);
    label.offset = tidied(shiftBetween(placeOf(label, element, course), place, label, *element.style));
    return label;
}

} // namespace nearside::drawio
