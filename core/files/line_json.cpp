#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/files/body_json.h"
#include "core/geometry/json.h"

namespace nearside {
namespace {

/// The fields of an end that say where on its target it is glued.
struct GlueFields {
    std::optional<Point> port;
    std::optional<double> along;
    std::vector<int> vertices;

    bool read(std::string_view key, JsonValue value)
    {
        const auto index = [](JsonValue item) { return item.integer(0, std::numeric_limits<int>::max()); };
        if (key == "port")
            port = readPair(value);
        else if (key == "along")
            along = value.number(0, 1);
        else if (key == "vertex")
            vertices.assign(2, index(value));
        else if (key != "edge")
            return false;
        else if (vertices = value.list(index); vertices.size() != 2)
            value.fail("an edge is a list of two vertices");
        return true;
    }

    [[nodiscard]] Glue gluedTo(std::string_view element) const
    {
        if (!vertices.empty())
            return {Id(element),
                    SolidPoint{vertices[0], vertices[1], vertices[0] == vertices[1] ? 0 : along.value_or(0.5)}};
        if (port)
            return {Id(element), Glue::Port{*port}};
        return along ? Glue{Id(element), Glue::Along{*along}} : Glue{Id(element)};
    }
};

void writeGlue(JsonWriter& writer, const Glue& glue)
{
    writer.field("element", glue.element);
    if (const auto* port = std::get_if<Glue::Port>(&glue.place))
        writePair(writer.key("port"), port->fraction);
    else if (const auto* along = std::get_if<Glue::Along>(&glue.place))
        writer.field("along", along->fraction);
    else if (const auto* point = std::get_if<SolidPoint>(&glue.place); point && point->from == point->to)
        writer.field("vertex", point->from);
    else if (point)
        writer.key("edge").array(std::array{point->from, point->to}).field("along", point->t);
}

} // namespace

bool LineReader::read(std::string_view key, JsonValue value)
{
    if (ends_.read(key, value, [this](int index, JsonValue& end) { return readEnd(index, end); }))
        return true;
    if (key == "route")
        line_.routing.edit().route = value.choice<Route>();
    else if (key == "waypoints")
        line_.routing.edit().waypoints = value.list(readPair);
    else
        return false;
    return true;
}

Point LineReader::readEnd(int index, JsonValue& json)
{
    std::string_view element;
    GlueFields glue;
    const auto [x, y] = readCoordinates(json, [&](std::string_view key, JsonValue& value) {
        if (key == "element")
            element = value.name();
        else if (!glue.read(key, value))
            value.keepIn(line_.routing.edit().unknown[index], key);
    });
    if (element.empty() && (!x || !y))
        json.fail(inQuotes(endKeys[index]) + R"( needs "x" and "y", or an "element" to be glued to)");
    if (!element.empty())
        line_.routing.edit().glue[index] = glue.gluedTo(element);
    else if (line_.routing->glue[index]) // The key came twice, and the last one counts.
        line_.routing.edit().glue[index].reset();
    return {x.value_or(0), y.value_or(0)};
}

LineBody LineReader::finish(const JsonValue& element)
{
    const std::optional<Line> ends = ends_.line();
    if (!ends)
        element.fail("this line has no " + inQuotes(ends_.missingKey()));
    line_.ends = *ends;
    return std::move(line_);
}

void writeFields(JsonWriter& writer, const LineBody& line, bool endsAsPairs)
{
    writer.fieldUnless("route", line.routing->route);
    writeEnds(writer, line.ends, [&](int index, Point point) {
        const std::optional<Glue>& glue = line.routing->glue[index];
        const std::string& unknown = line.routing->unknown[index];
        if (endsAsPairs && !glue && unknown.empty()) {
            writePair(writer, point);
            return;
        }
        writer.beginObject();
        if (glue)
            writeGlue(writer, *glue);
        if (!glue || point != Point{})
            writeCoordinates(writer, point);
        writer.raw(unknown).endObject();
    });
    if (!line.routing->waypoints.empty())
        writePairs(writer.key("waypoints"), line.routing->waypoints);
}

} // namespace nearside
