#include "core/formats/dia/appearance.h"
#include "core/formats/dia/notation.h"
#include "core/formats/foreign/draft.h"
#include "core/formats/foreign/lookup.h"
#include "core/text/text_estimate.h"

namespace nearside::dia {
namespace {

/// Grows the frame up and to the right, to take in what Dia draws outside it.
void growBy(Element& shape, double up, double right)
{
    ShapeBody& body = shape.edit<ShapeBody>();
    body.frame.y -= up;
    body.frame.height += up;
    body.frame.width += right;
    body.inset = up;
}

/// Puts the object's stereotype above the text that the shape has already.
void addStereotype(Element& shape, const Properties& object, Notes& /*notes*/)
{
    shape.setLabel(Label::plain(stereotypeLine(object) + shape.text()));
}

void describeLargePackage(Element& shape, const Properties& object, Notes& /*notes*/)
{
    const Point corner = shape.frame()->box().topLeft();
    Style& style = shape.style.edit();
    style.font = "monospace";
    style.align = Align::Left;
    style.verticalAlign = VerticalAlign::Bottom;
    const TextBlock name = blockAt(stereotypeLine(object) + object["name"].string(), style, corner);
    growBy(shape, name.height + fromCentimetres(0.1), 0);
    shape.edit<ShapeBody>().container = true;
    addLabelAt(shape, Label::plain(name.text), corner + Vector{fromCentimetres(0.15), 0});
}

void describeSmallPackage(Element& shape, const Properties& object, Notes& notes)
{
    growBy(shape, fromCentimetres(0.9), 0);
    addStereotype(shape, object, notes);
}

void describeNode(Element& shape, const Properties& /*object*/, Notes& /*notes*/)
{
    growBy(shape, fromCentimetres(0.5), fromCentimetres(0.5));
    shape.edit<ShapeBody>().container = true;
    shape.style.edit().verticalAlign = VerticalAlign::Top;
    shape.setLabel(Label().append(shape.text(), {.underline = true}));
}

void describeInstance(Element& shape, const Properties& object, Notes& /*notes*/)
{
    Label label = Label::plain(stereotypeLine(object));
    label.append(shape.text(), {.underline = true}).append(prefixed("\n", object["exstate"].string()));
    if (object["show_attribs"].flag())
        label.append(prefixed("\n", object.within("attrib")["string"].string()));
    shape.setLabel(std::move(label));
}

void describeState(Element& shape, const Properties& object, Notes& /*notes*/)
{
    std::string text = shape.text();
    for (const std::string event : {"entry", "do", "exit"})
        text += prefixed('\n' + event + "/ ", object[event + "_action"].string());
    shape.edit<ShapeBody>().inset = fromCentimetres(0.5);
    shape.setLabel(Label::plain(text));
}

/// Draws the shape's outline a second time, `gap` further in.
void doubleOutline(Element& shape, double gap, std::optional<Color> innerFill = {})
{
    ShapeBody& body = shape.edit<ShapeBody>();
    const Rect unit{0, 0, 1, 1};
    const Path outer = body.shape == "ellipse"   ? Path::ellipse(unit)
                       : body.shape == "diamond" ? Path::fromSvg("M.5 0L1 .5L.5 1L0 .5Z")
                                                 : Path::rectangle(unit);
    const auto scale = [&](double side) { return side > 2 * gap ? 1 - 2 * gap / side : 0.5; };
    const double upright = scale(body.frame.height);
    const Transform inward =
        Transform::scaling(body.shape == "diamond" ? upright : scale(body.frame.width), upright, unit.centre());
    body.outline = {{outer}, {outer.transformed(inward), innerFill}};
}

void describeSolid(Element& shape, const Properties& object, Notes& /*notes*/)
{
    if (object["is_final"].flag())
        doubleOutline(shape, fromCentimetres(0.25), shape.style->stroke);
    else
        shape.style.edit().fill = shape.style->stroke;
}

void describeEntityOrAttribute(Element& shape, const Properties& object, Notes& /*notes*/)
{
    if (object["weak"].flag() || object["multivalued"].flag())
        doubleOutline(shape, fromCentimetres(0.25));
    if (object["derived"].flag())
        shape.style.edit().dash = Dash::Dashed;
    shape.setLabel(
        Label().append(object["name"].string(), {.underline = object["key"].flag() || object["weak_key"].flag()}));
}

void describeRelationship(Element& shape, const Properties& object, Notes& /*notes*/)
{
    if (object["identifying"].flag())
        doubleOutline(shape, fromCentimetres(0.3));
    shape.setLabel(Label::plain(object["name"].string()));
    const Frame frame = *shape.frame();
    const bool upright = object["rotated"].flag();
    for (const double side : {-1.0, 1.0}) {
        const std::string cardinality = object[side < 0 ? "left_card" : "right_card"].string();
        const Vector half = Vector{likelyWidth(cardinality, *shape.style), shape.style->fontSize} / 2 + Vector{8, 8};
        const Vector offset = upright ? Vector{half.x, side * (frame.height / 2 + half.y)}
                                      : Vector{side * (frame.width / 2 + half.x), -half.y};
        addLabelAt(shape, Label::plain(cardinality), frame.centre() + offset);
    }
}

using Describe = void (*)(Element& shape, const Properties& object, Notes& notes);

constexpr auto shapeNotations = std::to_array<Meaning<Describe>>({
    {"Database - Table", describeTable},
    {"ER - Attribute", describeEntityOrAttribute},
    {"ER - Entity", describeEntityOrAttribute},
    {"ER - Relationship", describeRelationship},
    {"UML - Class", describeClass},
    {"UML - Component", addStereotype},
    {"UML - Fork", describeSolid},
    {"UML - LargePackage", describeLargePackage},
    {"UML - Node", describeNode},
    {"UML - Object", describeInstance},
    {"UML - Objet", describeInstance},
    {"UML - SmallPackage", describeSmallPackage},
    {"UML - State", describeState},
    {"UML - State Term", describeSolid},
});

} // namespace

void addShapeNotation(Element& shape, const Object& object, Notes& notes)
{
    if (const auto describe = meaningOf(object.type, shapeNotations))
        (*describe)(shape, object.properties, notes);
}

std::string prefixed(std::string_view prefix, const std::string& text)
{
    return text.empty() ? text : std::string(prefix) + text;
}

std::string stereotypeLine(const Properties& owner)
{
    const std::string name = owner["stereotype"].string();
    return name.empty() ? name : "«" + name + "»\n";
}

std::string visibilitySign(const Property& visibility)
{
    constexpr std::string_view signs = "+-#";
    const int index = visibility.choice(-1);
    return index >= 0 && index < std::ssize(signs) ? std::string(1, signs[index]) : std::string();
}

} // namespace nearside::dia
