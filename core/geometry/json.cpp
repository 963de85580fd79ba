#include "core/geometry/json.h"

namespace nearside {
namespace {

template <class ReadOther>
Point readWholePoint(JsonValue& json, ReadOther readOther)
{
    const auto [x, y] = readCoordinates(json, readOther);
    if (!x || !y)
        json.fail(inQuotes(x ? "y" : "x") + " is missing");
    return {*x, *y};
}

} // namespace

Point readPoint(JsonValue json)
{
    return readWholePoint(json, [](std::string_view /*key*/, JsonValue& value) { value.skip(); });
}

Point readPair(JsonValue json)
{
    return readWholePoint(json, [](std::string_view key, const JsonValue& value) {
        value.fail("a point here has only x and y, not " + inQuotes(key));
    });
}

void writeJson(JsonWriter& writer, Point point)
{
    writeCoordinates(writer.beginObject(), point);
    writer.endObject();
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
    EndsReader ends;
    JsonValue::parse(json, [&](JsonValue top) {
        top.forEachField([&](std::string_view key, JsonValue value) {
            if (!ends.read(key, value, [](int /*index*/, const JsonValue& end) { return readPoint(end); }))
                value.skip();
        });
        if (!ends.line())
            top.fail(inQuotes(ends.missingKey()) + " is missing");
    });
    return *ends.line();
}

std::string Line::save() const
{
    std::string json;
    JsonWriter writer(json);
    writeEnds(writer.beginObject(), *this, [&](int /*index*/, Point point) { writeJson(writer, point); });
    writer.endObject();
    return json;
}

} // namespace nearside
