#include "core/formats/excalidraw/placement.h"

#include "core/base/number.h"

namespace nearside::excalidraw {
namespace {

/// Excalidraw takes a missing length for 0. That includes `null`, which is how it saves a failed calculation.
double lengthIn(const JsonNode& value)
{
    if (value.isNull())
        value.ignore("is null");
    return value ? value.number() : 0;
}

std::optional<Vector> offsetIn(const JsonNode& point)
{
    const std::vector<JsonNode> pair = point.isList() ? point.items() : std::vector<JsonNode>{};
    if (pair.size() >= 2 && pair[0].asNumber() && pair[1].asNumber())
        return Vector{pair[0].number(), pair[1].number()};
    return std::nullopt;
}

} // namespace

double tidy(double number)
{
    return roundToDecimals(number, 2);
}

Point tidy(Point point)
{
    return {tidy(point.x), tidy(point.y)};
}

Frame frameOf(const JsonNode& element)
{
    const auto read = [&](std::string_view key) { return tidy(lengthIn(element[key])); };
    const Point corner{read("x"), read("y")};
    Frame frame = Frame::of(Rect::between(corner, corner + Vector{read("width"), read("height")}));
    frame.width = tidy(frame.width);
    frame.height = tidy(frame.height);
    frame.rotation = tidy(normalDegrees(toDegrees(element["angle"].number(0))));
    return frame;
}

Polyline courseOf(const JsonNode& element)
{
    constexpr std::string_view fault = "holds a point that is not two numbers within ±1e9";
    const Point origin{lengthIn(element["x"]), lengthIn(element["y"])};
    const std::vector<JsonNode> listed = element["points"].items();
    Polyline points;
    for (const JsonNode& point : listed)
        if (const auto offset = offsetIn(point))
            points.push_back(origin + *offset);
    if (points.size() < std::min<std::size_t>(listed.size(), 2))
        element["points"].fail(fault);
    if (points.size() < listed.size())
        element["points"].ignore(fault);
    if (points.empty())
        points = {origin, origin + Vector{lengthIn(element["width"]), lengthIn(element["height"])}};
    const Transform turn = Transform::rotation(toDegrees(element["angle"].number(0)), Rect::bounding(points).centre());
    for (Point& point : points)
        point = tidy(turn(point));
    return points;
}

} // namespace nearside::excalidraw
