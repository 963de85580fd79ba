#include "core/geometry/json.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"

namespace nearside {
namespace {

/// The values of an object's two named fields, which must both be there.
template <class Read>
auto readBoth(JsonValue json, std::array<std::string_view, 2> keys, Read read, bool othersAllowed = true)
{
    std::array<std::optional<std::invoke_result_t<Read, JsonValue>>, 2> found;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == keys[0] || key == keys[1])
            found[key == keys[1]] = read(value);
        else if (othersAllowed)
            value.skip();
        else
            value.fail("a point here has only x and y, not " + inQuotes(key));
    });
    if (!found[0] || !found[1])
        json.fail(inQuotes(keys[found[0].has_value()]) + " is missing");
    return std::pair{*found[0], *found[1]};
}

Point readCoordinates(JsonValue json, bool othersAllowed)
{
    const auto coordinate = [](JsonValue value) { return value.number(); };
    if (json.isArray()) {
        const auto pair = json.list(coordinate);
        if (pair.size() != 2)
            json.fail("a point needs two numbers, x and y");
        return {pair[0], pair[1]};
    }
    const auto [x, y] = readBoth(json, {"x", "y"}, coordinate, othersAllowed);
    return {x, y};
}

} // namespace

Point readPoint(JsonValue json)
{
    return readCoordinates(json, true);
}

Point readPair(JsonValue json)
{
    return readCoordinates(json, false);
}

void writeJson(JsonWriter& writer, Point point)
{
    writer.beginObject().field("x", point.x).field("y", point.y).endObject();
}

void writePair(JsonWriter& writer, Point point)
{
    writer.beginArray().value(point.x).value(point.y).endArray();
}

void writePairs(JsonWriter& writer, std::span<const Point> points)
{
    writer.beginArray();
    for (const Point point : points)
        writePair(writer, point);
    writer.endArray();
}

Point Point::load(std::string_view json)
{
    Point point;
    JsonValue::parse(json, [&](JsonValue top) { point = readPoint(top); });
    return point;
}

std::string Point::save() const
{
    std::string json;
    JsonWriter(json).value(*this);
    return json;
}

Line Line::load(std::string_view json)
{
    Line line;
    JsonValue::parse(json, [&](JsonValue top) {
        std::tie(line.startPoint, line.endPoint) = readBoth(top, {"startPoint", "endPoint"}, readPoint);
    });
    return line;
}

std::string Line::save() const
{
    std::string json;
    JsonWriter(json).beginObject().field("startPoint", startPoint).field("endPoint", endPoint).endObject();
    return json;
}

} // namespace nearside
