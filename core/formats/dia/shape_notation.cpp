#include "core/formats/dia/appearance.h"
#include "core/formats/dia/notation.h"
#include "core/formats/foreign/draft.h"
#include "core/formats/foreign/lookup.h"
#include "core/text/text_estimate.h"

namespace nearside::dia {
namespace {

std::string prefixed(std::string_view prefix, const std::string& text)
{
    return text.empty() ? text : std::string(prefix) + text;
}

/// "name: type = value". Dia sizes its boxes for parameters that have no space after the colon.
std::string declarationOf(const Properties& item, std::string_view colon = ": ")
{
    return item["name"].string() + prefixed(colon, item["type"].string()) + prefixed(" = ", item["value"].string());
}

std::string signatureOf(const Properties& operation)
{
    std::string parameters;
    for (const Properties& parameter : operation.list("parameters"))
        parameters += (parameters.empty() ? "" : ",") + declarationOf(parameter, ":");
    return operation["name"].string() + '(' + parameters + ')' + prefixed(": ", operation["type"].string()) +
           (operation["query"].flag() ? " const" : "");
}

/// The label wraps only if Dia must have wrapped it too.
void setCompartments(Element& shape, Label label)
{
    Style& style = shape.style.edit();
    style.padding = fromCentimetres(0.1);
    const std::string text = label.text();
    const double room = shape.frame()->width - 2 * style.padding;
    style.wrap = likelyWidth(text, style) > 1.2 * room;
    shape.setLabel(std::move(label));
}

void addComment(Label& label, const Properties& owner, bool shown, Notes& notes)
{
    const std::string comment = owner["comment"].string();
    if (shown)
        label.append(prefixed("\n", comment), {.bold = false, .italic = true, .font = ""});
    else if (!comment.empty())
        notes.add("Hidden comments and members left out", comment);
}

void describeClass(Element& shape, const Properties& object, Notes& notes)
{
    const bool comments = object["visible_comments"].flag();
    Style title;
    setFont(title, object["classname_font"], object["classname_font_height"].length(1));
    std::string parameters;
    for (const Properties& parameter : object["template"].flag() ? object.list("templates") : std::vector<Properties>{})
        parameters += (parameters.empty() ? "<" : ", ") + declarationOf(parameter);
    Label label;
    label.append(stereotypeLine(object), {.bold = false})
        .append(object["name"].string() + parameters + (parameters.empty() ? "" : ">"),
                {.italic = object["abstract"].flag(), .fontSize = title.fontSize, .font = title.font});
    addComment(label, object, comments, notes);
    for (const std::string compartment : {"attributes", "operations"}) {
        const bool visible = object["visible_" + compartment].flag(true);
        const bool listed = visible && !object["suppress_" + compartment].flag();
        label.append(visible ? "\n--" : "");
        for (const Properties& member : object.list(compartment)) {
            if (!listed) {
                notes.add("Hidden comments and members left out", member["name"].string());
                continue;
            }
            const bool abstract = member["abstract"].flag();
            label.append("\n").append(
                visibilitySign(member["visibility"]) +
                    (compartment == "operations" ? signatureOf(member) : declarationOf(member)),
                {.italic = abstract ? std::optional(true) : std::nullopt, .underline = member["class_scope"].flag()});
            addComment(label, member, comments, notes);
        }
    }
    shape.style.edit().font = object["normal_font"] ? shape.style->font : "monospace";
    setCompartments(shape, std::move(label));
}

void describeTable(Element& shape, const Properties& object, Notes& notes)
{
    const bool comments = object["visible_comment"].flag();
    Label label = Label::plain(object["name"].string());
    addComment(label, object, comments, notes);
    label.append("\n--");
    for (const Properties& column : object.list("attributes")) {
        label.append("\n").append(declarationOf(column), {.underline = column["primary_key"].flag()});
        addComment(label, column, comments, notes);
    }
    setCompartments(shape, std::move(label));
}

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
