#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/files/body_json.h"
#include "core/geometry/json.h"

namespace nearside {
namespace {

constexpr auto endKeys = std::to_array<std::string_view>({"startPoint", "endPoint"});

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
    if (key == endKeys[0])
        readEnd(End::Start, value);
    else if (key == endKeys[1])
        readEnd(End::Finish, value);
    else if (key == "route")
        line_.routing.edit().route = value.choice<Route>();
    else if (key == "waypoints")
        line_.routing.edit().waypoints = value.list(readPair);
    else
        return false;
    return true;
}

void LineReader::readEnd(End end, JsonValue json)
{
    const int index = static_cast<int>(end);
    seen_[index] = true;
    if (json.isArray()) {
        line_.setEnd(end, readPair(json));
        return;
    }
    std::optional<double> x;
    std::optional<double> y;
    std::string_view element;
    GlueFields glue;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "x")
            x = value.number();
        else if (key == "y")
            y = value.number();
        else if (key == "element")
            element = value.name();
        else if (!glue.read(key, value))
            value.keepIn(line_.routing.edit().unknown[index], key);
    });
    if (element.empty() && (!x || !y))
        json.fail(inQuotes(endKeys[index]) + R"( needs "x" and "y", or an "element" to be glued to)");
    line_.setEnd(end, {x.value_or(0), y.value_or(0)},
                 element.empty() ? std::nullopt : std::optional(glue.gluedTo(element)));
}

LineBody LineReader::finish(const JsonValue& element)
{
    if (!seen_[0] || !seen_[1])
        element.fail("this line has no " + inQuotes(endKeys[seen_[0]]));
    return std::move(line_);
}

void writeFields(JsonWriter& writer, const LineBody& line, bool endsAsPairs)
{
    writer.fieldUnless("route", line.routing->route);
    for (const End end : bothEnds) {
        const int index = static_cast<int>(end);
        writer.key(endKeys[index]);
        if (endsAsPairs && !line.glue(end) && line.routing->unknown[index].empty()) {
            writePair(writer, line.point(end));
            continue;
        }
        writer.beginObject();
        if (line.glue(end))
            writeGlue(writer, *line.glue(end));
        if (const Point point = line.point(end); !line.glue(end) || point != Point{})
            writer.field("x", point.x).field("y", point.y);
        writer.raw(line.routing->unknown[index]).endObject();
    }
    if (!line.routing->waypoints.empty())
        writePairs(writer.key("waypoints"), line.routing->waypoints);
}

} // namespace nearside
