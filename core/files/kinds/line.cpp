#include "core/files/kinds/line.h"

#include "core/files/glue_json.h"

namespace nearside {

bool LineReader::read(std::string_view key, JsonValue value)
{
    if (ends_.read(key, value, [this](int index, JsonValue& end) { return readEnd(index, end); }))
        return true;
    if (key == "route")
        line_.routing.edit().route = value.choice<Route>();
    else if (key == "waypoints")
        line_.routing.edit().waypoints = value.list(readPair);
    else if (key == "laidOut")
        line_.routing.edit().plan.points = value.list(readPair);
    else if (key == "laidOutText")
        line_.routing.edit().plan.textAlong = std::clamp(value.number(), 0.0, 1.0);
    else
        return false;
    return true;
}

Point LineReader::readEnd(int index, JsonValue& json)
{
    GlueReader reader;
    const auto [x, y] = readCoordinates(json, [&](std::string_view key, JsonValue& value) {
        if (!reader.read(key, value))
            value.keepIn(line_.routing.edit().unknown[index], key);
    });
    std::optional<Glue> glue = reader.finish();
    if (!glue && (!x || !y))
        json.fail(inQuotes(endKeys[index]) + R"( needs "x" and "y", or an "element" to be glued to)");
    if (glue || line_.routing->glue[index]) // If the key came twice, the last one counts.
        line_.routing.edit().glue[index] = std::move(glue);
    return {x.value_or(0), y.value_or(0)};
}

LineBody LineReader::finish(const JsonValue& element)
{
    const std::optional<Line> ends = ends_.line();
    if (!ends)
        element.fail("this line has no " + inQuotes(ends_.missingKey()));
    line_.ends = *ends;
    if (line_.routing->plan.empty() && line_.routing->plan != RoutePlan{})
        line_.routing.edit().plan = {};
    return std::move(line_);
}

void writeFields(JsonWriter& writer, const LineBody& line, const Shorthand& shorthand)
{
    writer.fieldUnless("route", line.routing->route);
    writeEnds(writer, line.ends, [&](int index, Point point) {
        const std::optional<Glue>& glue = line.routing->glue[index];
        const std::string& unknown = line.routing->unknown[index];
        if (shorthand.endsAsPairs && !glue && unknown.empty()) {
            writePair(writer, point);
            return;
        }
        writer.beginObject();
        if (glue)
            writeFields(writer, *glue);
        if (!glue || point != Point{})
            writeCoordinates(writer, point);
        writer.raw(unknown).endObject();
    });
    if (!line.routing->waypoints.empty())
        writePairs(writer.key("waypoints"), line.routing->waypoints);
    if (const RoutePlan& plan = line.routing->plan; !plan.empty()) {
        writePairs(writer.key("laidOut"), plan.points);
        writer.fieldUnless("laidOutText", plan.textAlong, RoutePlan{}.textAlong);
    }
}

int versionFor(const LineBody& line)
{
    return line.routing->plan.empty() ? 1 : 2;
}

} // namespace nearside
