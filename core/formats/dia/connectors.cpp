#include "core/base/number.h"
#include "core/formats/dia/appearance.h"
#include "core/formats/dia/gaps.h"
#include "core/formats/dia/notation.h"
#include "core/formats/foreign/draft.h"

namespace nearside::dia {
namespace {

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

Element lineOf(const Object& object, const Shapes& shapes, Notes& notes)
{
    const Properties& properties = object.properties;
    const Property listed = properties.anyOf({"poly_points", "bez_points"});
    const bool hasTwoHandles = properties["orth_points"] || properties["conn_endpoints"];
    const int lastHandle = hasTwoHandles ? 1 : static_cast<int>(listed.values().size()) - 1;
    const Gaps gaps(object, lastHandle, shapes);
    LineBody body;
    if (const Property corners = properties["orth_points"]) {
        body = lineThrough(corners.points(), Route::Elbow);
    } else if (const Property ends = properties["conn_endpoints"]) {
        const Polyline saved = ends.points();
        const Line chord{saved.front(), saved.back()};
        const double bulge = properties["curve_distance"].length();
        body = lineThrough(bulge != 0 ? alongArc(gaps.leftInChord(chord), bulge)
                                      : gaps.leftInLine({chord.startPoint, chord.endPoint}),
                           Route::Curved);
    } else if (properties["poly_points"]) {
        body = lineThrough(gaps.leftInPolyline(listed.points()), Route::Straight);
    } else {
        body = lineThrough(alongCurves(gaps.leftInBezier(listed.path())), Route::Curved);
    }
    for (const End end : bothEnds) {
        const Id target = object.targetOf(end == End::Start ? 0 : lastHandle);
        // An end that is glued to a line lies on it.
        if (!target.empty() && !shapes.contains(target) && !properties["poly_points"] && gaps.lengthAt(end) != 0)
            notes.add("Line ends that stop short of another line, set free", object.id);
        else
            attach(body, end, target);
    }
    for (const auto& [handle, target] : object.connections)
        if (handle != 0 && handle != lastHandle && !properties["bus_handles"])
            notes.add("Middle points of lines, no longer glued");

    const Point middle = body.ends.pointAt(0.5);
    Element line{.id = object.id, .body = std::move(body), .style = styleOf(properties, notes)};
    if (const auto block = takeText(line.style.edit(), properties.within("text"), middle))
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
    style.dashPattern.clear();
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

std::vector<Element> connectorsOf(const Object& object, const Shapes& shapes, Notes& notes)
{
    std::vector elements{lineOf(object, shapes, notes)};
    addBranches(elements, object);
    if (object.properties["draw_focus"].flag())
        addActivation(elements, object);
    return elements;
}

} // namespace nearside::dia
