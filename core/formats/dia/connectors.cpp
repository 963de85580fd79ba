#include "core/base/number.h"
#include "core/formats/dia/appearance.h"
#include "core/formats/dia/notation.h"
#include "core/formats/foreign/draft.h"

namespace nearside::dia {
namespace {

Point rounded(Point point)
{
    return {roundToDecimals(point.x, 2), roundToDecimals(point.y, 2)};
}

/// Our smooth line follows a Bézier curve closely through this many evenly spaced points of it.
constexpr int samples = 8;
/// The same for an arc, with a point at least this often.
constexpr double arcStepDegrees = 15;

/// `bulge` is how far the middle of the arc lies from the middle of its chord.
Polyline alongArc(const Line& chord, double bulge)
{
    if (std::abs(bulge) < 0.5 || chord.length() == 0)
        return {chord.startPoint, chord.endPoint};
    const double halfAngle = 2 * std::atan(2 * bulge / chord.length());
    const double radius = chord.length() / 2 / std::sin(halfAngle);
    const Vector along = chord.vector().unit() * radius;
    Polyline points{chord.startPoint};
    const int steps = 2 * std::max(2, static_cast<int>(std::ceil(toDegrees(std::abs(halfAngle)) / arcStepDegrees)));
    for (int i = 1; i < steps; ++i) {
        const double angle = halfAngle * (2.0 * i / steps - 1);
        points.push_back(rounded(chord.pointAt(0.5) + along * std::sin(angle) +
                                 along.perpendicular() * (std::cos(angle) - std::cos(halfAngle))));
    }
    points.push_back(chord.endPoint);
    return points;
}

Polyline alongCurves(const Path& path)
{
    Polyline points;
    for (const Path::Step& step : path.steps()) {
        if (step.verb != Path::Verb::Cubic) {
            points.push_back(step.to);
            continue;
        }
        const Point from = points.back();
        for (int i = 1; i <= samples; ++i) {
            const double t = static_cast<double>(i) / samples;
            const double s = 1 - t;
            points.push_back(rounded(from + (step.control1 - from) * (3 * s * s * t) +
                                     (step.control2 - from) * (3 * s * t * t) + (step.to - from) * (t * t * t)));
        }
    }
    return points;
}

Element lineOf(const Object& object, Notes& notes)
{
    const Properties& properties = object.properties;
    LineBody body;
    int lastHandle = 1;
    if (const Property corners = properties["orth_points"]) {
        body = lineThrough(corners.points(), Route::Elbow);
    } else if (const Property ends = properties["conn_endpoints"]) {
        const Polyline points = ends.points();
        body = lineThrough(alongArc({points.front(), points.back()}, properties["curve_distance"].length()),
                           Route::Curved);
    } else {
        const Property points = properties.anyOf({"poly_points", "bez_points"});
        body = properties["poly_points"] ? lineThrough(points.points(), Route::Straight)
                                         : lineThrough(alongCurves(points.path()), Route::Curved);
        lastHandle = static_cast<int>(points.values().size()) - 1;
    }
    attach(body, End::Start, object.targetOf(0));
    attach(body, End::Finish, object.targetOf(lastHandle));
    for (const auto& [handle, target] : object.connections)
        if (handle != 0 && handle != lastHandle && !properties["bus_handles"])
            notes.add("Middle points of lines, no longer glued");

    Element line{.id = object.id, .body = std::move(body), .style = styleOf(properties, notes)};
    if (const auto block = takeText(line.style.edit(), properties.within("text")))
        addLabelAt(line, Label::plain(block->text), block->top + Vector{0, block->height / 2});
    addLineNotation(line, object, notes);
    return line;
}

/// A line from the bus to each of its handles, which are numbered after its two ends.
void addBranches(std::vector<Element>& elements, const Object& bus)
{
    const Element trunk = elements.front();
    const Line& ends = trunk.as<LineBody>()->ends;
    int handle = 2;
    for (const Point tip : bus.properties["bus_handles"].points()) {
        LineBody branch{{rounded(ends.pointAt(ends.nearest(tip).t)), tip}};
        attach(branch, End::Start, trunk.id);
        attach(branch, End::Finish, bus.targetOf(handle));
        elements.push_back({.id = bus.id + '.' + std::to_string(handle++), .body = branch, .style = trunk.style});
    }
}

/// The narrow box on a lifeline. Messages end on it, so it takes the object's id.
void addActivation(std::vector<Element>& elements, const Object& lifeline)
{
    const Point head = elements.front().as<LineBody>()->ends.startPoint;
    const double halfWidth = fromCentimetres(0.35);
    const Rect box = Rect::between(head + Vector{-halfWidth, lifeline.properties["rtop"].length()},
                                   head + Vector{halfWidth, lifeline.properties["rbot"].length()});
    Style style = *elements.front().style;
    style.dash = Dash::Solid;
    elements.front().id += ".line";
    elements.push_back({.id = lifeline.id, .body = ShapeBody{Frame::of(box)}, .style = style});
}

} // namespace

bool isConnector(const Object& object)
{
    const bool closed = object.type == "Standard - Polygon" || object.type == "Standard - Beziergon" ||
                        object.type == "Standard - Path";
    return !closed && object.properties.anyOf({"conn_endpoints", "orth_points", "poly_points", "bez_points"});
}

std::vector<Element> connectorsOf(const Object& object, Notes& notes)
{
    std::vector elements{lineOf(object, notes)};
    addBranches(elements, object);
    if (object.properties["draw_focus"].flag())
        addActivation(elements, object);
    return elements;
}

} // namespace nearside::dia
