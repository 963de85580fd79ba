#include "core/files/kinds/dimension.h"

#include "core/files/glue_json.h"
#include "core/geometry/json.h"

namespace nearside {

bool DimensionReader::read(std::string_view key, JsonValue value)
{
    if (key == "measure") {
        dimension_.measure = value.choice<Measure>();
    } else if (key == "offset") {
        dimension_.offset = value.number();
    } else if (key == "points") {
        // If the key came twice, the last one counts.
        dimension_ = {.measure = dimension_.measure, .offset = dimension_.offset};
        count_ = 0;
        value.forEachItem([this](JsonValue point) { readNextPoint(point); });
    } else {
        return false;
    }
    return true;
}

void DimensionReader::readNextPoint(JsonValue json)
{
    if (count_ == dimension_.points.size())
        json.fail("a dimension has at most four points");
    GlueReader glue;
    const auto [x, y] = readCoordinates(json, [&](std::string_view key, JsonValue& value) {
        if (!glue.read(key, value))
            value.keepIn(dimension_.unknown[count_], key);
    });
    dimension_.glue[count_] = glue.finish();
    if (!dimension_.glue[count_] && (!x || !y))
        json.fail(R"(a dimension's point needs "x" and "y", or an "element" to be glued to)");
    dimension_.points[count_++] = {x.value_or(0), y.value_or(0)};
}

DimensionBody DimensionReader::finish(const JsonValue& element)
{
    if (const std::size_t needed = pointCountOf(dimension_.measure); count_ != needed)
        element.fail("the measure " + inQuotes(nameOf(dimension_.measure)) + " needs " + std::to_string(needed) +
                     R"( "points", and this dimension has )" + std::to_string(count_));
    return std::move(dimension_);
}

void writeFields(JsonWriter& writer, const DimensionBody& dimension, const Shorthand& /*shorthand*/)
{
    writer.field("measure", dimension.measure).key("points").beginArray();
    for (std::size_t i = 0; i < pointCountOf(dimension.measure); ++i) {
        writer.beginObject();
        if (dimension.glue[i])
            writeFields(writer, *dimension.glue[i]);
        if (!dimension.glue[i] || dimension.points[i] != Point{})
            writeCoordinates(writer, dimension.points[i]);
        writer.raw(dimension.unknown[i]).endObject();
    }
    writer.endArray().fieldUnless("offset", dimension.offset);
}

int versionFor(const DimensionBody& /*dimension*/)
{
    return 2;
}

} // namespace nearside
