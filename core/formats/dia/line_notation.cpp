#include "core/formats/dia/appearance.h"
#include "core/formats/dia/notation.h"
#include "core/formats/foreign/draft.h"
#include "core/formats/foreign/lookup.h"
#include "core/text/text_estimate.h"

namespace nearside::dia {
namespace {

constexpr double clearance = 6; ///< Between a line and the text beside it.

Vector halfSizeOf(const std::string& text, const Style& style)
{
    return Vector{likelyWidth(text, style), blockAt(text, style, {}).height} / 2;
}

/// Above a level segment, or to the right of an upright one.
Vector besideSegment(Vector direction, Vector halfSize)
{
    return std::abs(direction.x) >= std::abs(direction.y) ? Vector{0, -halfSize.y - clearance / 2}
                                                          : Vector{halfSize.x + clearance, 0};
}

void addMiddleLabel(Element& line, std::string_view text)
{
    const Polyline points = pointsOf(*line.as<LineBody>());
    const Line middle{points[points.size() / 2 - 1], points[points.size() / 2]};
    const std::string name(trimmed(text));
    addLabelAt(line, Label::plain(name),
               middle.pointAt(0.5) + besideSegment(middle.vector(), halfSizeOf(name, *line.style)));
}

/// Beside the line, just past the arrowhead. `side` is 1 for the usual side, and -1 for the other.
void addEndLabel(Element& line, End end, const std::string& text, double side)
{
    const Station station = stationAt(pointsOf(*line.as<LineBody>()), end == End::Start ? 0 : 1);
    const Vector away = end == End::Start ? station.direction : -station.direction;
    const Vector half = halfSizeOf(text, *line.style);
    const bool hasHead = (end == End::Start ? line.style->startArrow : line.style->endArrow) != Arrowhead::None;
    const double along =
        std::abs(away.x) * half.x + std::abs(away.y) * half.y + (hasHead ? fromCentimetres(0.8) : clearance);
    addLabelAt(line, Label::plain(text), station.point + away * along + besideSegment(away, half) * side);
}

/// For an end that has no other label.
void addMultiplicity(Element& line, End end, const std::string& text)
{
    Label label = Label::plain(text);
    label.spot = end == End::Start ? LabelSpot::Start : LabelSpot::End;
    line.setLabel(std::move(label), line.labelCount());
}

/// For text whose place Dia saves: the left end or the middle of its baseline.
void addPlacedLabel(Element& line, const std::string& text, const Property& place, Align align)
{
    const auto baseline = place.point();
    if (!baseline)
        return addMiddleLabel(line, text);
    const Vector half = halfSizeOf(text, *line.style);
    addLabelAt(line, Label::plain(text),
               blockAt(text, *line.style, *baseline).top + Vector{align == Align::Left ? half.x : 0, half.y});
}

void describeNamed(Element& line, const Properties& object)
{
    addMiddleLabel(line, stereotypeLine(object) + object["name"].string());
}

void describeDependency(Element& line, const Properties& object)
{
    if (!object["draw_arrow"].flag(true))
        line.style.edit().endArrow = Arrowhead::None;
    describeNamed(line, object);
}

void describeAssociation(Element& line, const Properties& object)
{
    constexpr std::array diamonds{Arrowhead::None, Arrowhead::HollowDiamond, Arrowhead::Diamond};
    // Old files list the ends. New ones give each property a suffix, and say in "direction" which end is the whole.
    const std::vector<Properties> ends = object.list("ends");
    describeNamed(line, object);
    for (const End end : bothEnds) {
        const int index = static_cast<int>(end);
        const Properties old = ends.size() == 2 ? ends[index] : Properties();
        const auto property = [&](std::string_view oldName, const std::string& name) {
            return old[oldName] ? old[oldName] : object[name + (end == End::Start ? "_a" : "_b")];
        };
        const int aggregate =
            old["aggregate"].choice(object["direction"].choice() == index + 1 ? object["assoc_type"].choice() : 0);
        Arrowhead& head = end == End::Start ? line.style.edit().startArrow : line.style.edit().endArrow;
        head = diamonds[std::clamp(aggregate, 0, 2)];
        if (head == Arrowhead::None && property("arrow", "show_arrow").flag())
            head = Arrowhead::Open;
        const std::string multiplicity = property("multiplicity", "multipicity").string(); // Dia's own spelling.
        if (const std::string role = property("role", "role").string(); role.empty()) {
            addMultiplicity(line, end, multiplicity);
        } else {
            addEndLabel(line, end, visibilitySign(property("visibility", "visibility")) + role, 1);
            addEndLabel(line, end, multiplicity, -1);
        }
    }
}

void describeMessage(Element& line, const Properties& object)
{
    enum Type { Call, Create, Destroy, Simple, Return, Send, Recursive };
    const int type = object["type"].choice();
    Style& style = line.style.edit();
    style.endArrow = type == Simple || type == Return || type == Send ? Arrowhead::Open : Arrowhead::Arrow;
    if (type == Return) {
        style.dash = Dash::Dashed;
        std::swap(style.startArrow, style.endArrow);
    } else if (type == Recursive) {
        // Out to the second handle's side, down, and back. That handle is no end, so it is not glued.
        LineBody& body = line.edit<LineBody>();
        const auto [from, handle] = body.ends;
        const double bottom = handle.y == from.y ? from.y + fromCentimetres(0.6) : handle.y;
        body.routing.edit().waypoints = {{handle.x, from.y}, {handle.x, bottom}};
        body.setEnd(End::Finish, {from.x, bottom}, body.glue(End::Start));
    }
    const std::string text = type == Create ? "«create»" : type == Destroy ? "«destroy»" : object["text"].string();
    addPlacedLabel(line, text, object["text_pos"], Align::Center);
}

void describeTransition(Element& line, const Properties& object)
{
    if (Style& style = line.style.edit(); object["direction_inverted"].flag())
        std::swap(style.startArrow, style.endArrow);
    const std::string action = object["action"].string();
    addPlacedLabel(line, object["trigger"].string() + (action.empty() ? "" : '/' + action), object["trigger_text_pos"],
                   Align::Center);
    if (const std::string guard = object["guard"].string(); !guard.empty())
        addPlacedLabel(line, '[' + guard + ']', object["guard_text_pos"], Align::Center);
}

void describeConstraint(Element& line, const Properties& object)
{
    addPlacedLabel(line, '{' + object["constraint"].string() + '}', object["text_pos"], Align::Left);
}

void describeInterface(Element& line, const Properties& object)
{
    if (!object.within("text")["string"])
        addPlacedLabel(line, object["text"].string(), object["text_pos"], Align::Left);
}

void describeReference(Element& line, const Properties& object)
{
    addMultiplicity(line, End::Start, object["start_point_desc"].string());
    addMultiplicity(line, End::Finish, object["end_point_desc"].string());
}

struct LineNotation {
    void (*describe)(Element& line, const Properties& object) = nullptr;
    Arrowhead startArrow = Arrowhead::None;
    Arrowhead endArrow = Arrowhead::None;
    Dash dash = Dash::Solid;
};

constexpr auto umlLines = std::to_array<Meaning<LineNotation>>({
    {"UML - Association", {describeAssociation}},
    {"UML - Component Feature", {describeInterface, {}, Arrowhead::HollowCircle}},
    {"UML - Constraint", {describeConstraint, {}, Arrowhead::Open, Dash::Dashed}},
    {"UML - Dependency", {describeDependency, {}, Arrowhead::Open, Dash::Dashed}},
    {"UML - Generalization", {describeNamed, Arrowhead::Triangle}},
    {"UML - Implements", {describeInterface, {}, Arrowhead::HollowCircle}},
    {"UML - Lifeline", {describeNamed, {}, {}, Dash::Dashed}},
    {"UML - Message", {describeMessage}},
    {"UML - Realizes", {describeNamed, Arrowhead::Triangle, {}, Dash::Dashed}},
    {"UML - Transition", {describeTransition, {}, Arrowhead::Open}},
});

/// These have an arrowhead that no property mentions.
constexpr auto otherArrows =
    std::to_array<std::string_view>({"FS - Flow", "FS - Orthflow", "Istar - link", "KAOS - mbr", "SADT - arrow"});

} // namespace

void addLineNotation(Element& line, const Object& object, Notes& notes)
{
    const Properties& properties = object.properties;
    if (const auto notation = meaningOf(object.type, umlLines)) {
        Style& style = line.style.edit();
        style.startArrow = notation->startArrow;
        style.endArrow = notation->endArrow;
        style.dash = notation->dash;
        if (!properties["text_font"] && object.type != "UML - Message" && object.type != "UML - Transition")
            style.font = "monospace";
        setArrowLength(style, fromCentimetres(0.75));
        notation->describe(line, properties);
    } else if (object.type == "Database - Reference") {
        describeReference(line, properties);
    } else if (object.type == "ER - Participation") {
        if (properties["total"].flag()) {
            notes.add("Double lines drawn as thick ones");
            line.style.edit().width *= 2.5;
        }
    } else if (!object.type.starts_with("Standard - ") && object.type != "Network - Bus") {
        notes.add("Connectors drawn as plain lines", object.type);
        addMiddleLabel(line, properties.strings());
        if (std::ranges::count(otherArrows, object.type) > 0)
            line.style.edit().endArrow = Arrowhead::Arrow;
    }
}

} // namespace nearside::dia
