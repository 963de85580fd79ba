#include "core/files/kinds/solid.h"

#include "core/document/wording.h"
#include "core/files/label_json.h"

#include <charconv>
#include <ranges>

namespace nearside {
namespace {

int readVertexIndex(JsonValue json)
{
    return json.integer(0, std::numeric_limits<int>::max());
}

/// Reads `3` for a vertex, or `[0,1,0.5]` for a point between two.
SolidPoint readSolidPoint(JsonValue json)
{
    if (!json.isArray()) {
        const int vertex = readVertexIndex(json);
        return {vertex, vertex};
    }
    SolidPoint point;
    int count = 0;
    json.forEachItem([&](JsonValue item) {
        if (++count <= 2)
            (count == 1 ? point.from : point.to) = readVertexIndex(item);
        else
            point.t = item.number(0, 1);
    });
    if (count != 3)
        json.fail("a point of a section is a vertex, or a list of two vertices and a fraction");
    return point.from == point.to ? SolidPoint{point.from, point.to} : point;
}

Cut readCut(JsonValue json)
{
    const auto points = json.list(readSolidPoint);
    if (points.size() != 3)
        json.fail("a section is a list of three points");
    return {points[0], points[1], points[2]};
}

Turn readTurn(JsonValue json)
{
    const auto angles = json.list([](JsonValue item) { return item.number(); });
    if (angles.size() != 3)
        json.fail("a turn is a list of three angles, about X, Y and Z");
    return {angles[0], angles[1], angles[2]};
}

void writeCut(JsonWriter& writer, const Cut& cut)
{
    writer.beginArray();
    for (const SolidPoint& point : cut) {
        if (point.from == point.to)
            writer.value(point.from);
        else
            writer.beginArray().value(point.from).value(point.to).value(point.t).endArray();
    }
    writer.endArray();
}

} // namespace

Point3 readPoint3(JsonValue json)
{
    std::array<std::optional<double>, 3> found;
    std::size_t count = 0;
    if (json.isObject()) {
        json.forEachField([&](std::string_view key, JsonValue value) {
            const auto axis = key.size() == 1 ? std::string_view("xyzXYZ").find(key) : std::string_view::npos;
            if (axis == std::string_view::npos)
                value.fail("a point has only x, y and z, not " + inQuotes(key));
            found[axis % 3] = value.number();
        });
    } else {
        json.forEachItem([&](JsonValue item) { found[count++ % 3] = item.number(); });
    }
    if (count > 3 || !found[0] || !found[1] || !found[2])
        json.fail("a point in space needs three numbers, x, y and z");
    return {*found[0], *found[1], *found[2]};
}

void writeJson(JsonWriter& writer, Point3 point)
{
    writer.array(std::array{point.x, point.y, point.z});
}

bool SolidReader::read(std::string_view key, JsonValue value)
{
    if (key == "vertices")
        vertices_ = value.list(readPoint3);
    else if (key == "faces")
        faces_ = value.list([](JsonValue face) { return face.list(readVertexIndex); });
    else if (key == "turn")
        solid_.turn = readTurn(value);
    else if (key == "projection")
        solid_.projection = value.choice<Projection>();
    else if (key == "look")
        solid_.look = value.choice<SolidLook>();
    else if (key == "hiddenEdges")
        solid_.hiddenEdges = value.boolean();
    else if (key == "showNames")
        solid_.showNames = value.boolean();
    else if (key == "names")
        readNames(value);
    else if (key == "sections")
        sections_ = value.list(readCut);
    else
        return frame_.read(key, value);
    return true;
}

void SolidReader::readNames(JsonValue json)
{
    json.forEachField([&](std::string_view key, JsonValue name) {
        int vertex = -1;
        if (std::from_chars(key.begin(), key.end(), vertex).ptr != key.end() || vertex < 0)
            name.fail("the key of a name is the index of a vertex, not " + inQuotes(key));
        solid_.names[vertex] = name.isObject() ? unformatted(readLabel(name)) : Label::plain(name.name());
    });
}

SolidBody SolidReader::finish(const JsonValue& element)
{
    solid_.frame = frame_.finish(element);
    if (vertices_.has_value() != faces_.has_value())
        element.fail("this solid has no " + inQuotes(faces_ ? "vertices" : "faces"));
    try {
        if (vertices_)
            solid_.polyhedron = Polyhedron(std::move(*vertices_), std::move(*faces_));
    } catch (const Error& error) {
        element.fail(error.what());
    }
    const auto requireVertex = [&](int vertex, const std::string& user) {
        if (!solid_.polyhedron->has({vertex, vertex}))
            element.fail(user + " refers to vertex " + std::to_string(vertex) + ", but the last is " +
                         std::to_string(solid_.polyhedron->vertices().size() - 1));
    };
    if (!solid_.names.empty())
        requireVertex(solid_.names.rbegin()->first, "a name");
    for (const Cut& cut : sections_) {
        for (const SolidPoint& point : cut)
            requireVertex(std::max(point.from, point.to), "a section");
        if (!solid_.addSection(cut))
            element.fail("the three points of a section lie on one line");
    }
    return std::move(solid_);
}

void writeFields(JsonWriter& writer, const SolidBody& solid, const Shorthand& /*shorthand*/)
{
    const SolidBody usual;
    writeFields(writer, solid.frame);
    if (solid.turn != usual.turn)
        writer.key("turn").array(std::array{solid.turn.x, solid.turn.y, solid.turn.z});
    writer.fieldUnless("projection", solid.projection, usual.projection).fieldUnless("look", solid.look, usual.look);
    writer.fieldUnless("hiddenEdges", solid.hiddenEdges, usual.hiddenEdges);
    writer.fieldUnless("showNames", solid.showNames, usual.showNames);
    if (!solid.names.empty()) {
        writer.key("names").beginObject();
        for (const auto& [vertex, name] : solid.names) {
            if (name.hasFormula()) {
                writeLabelFields(writer.key(std::to_string(vertex)).beginObject(), name);
                writer.endObject();
            } else {
                writer.field(std::to_string(vertex), name.text());
            }
        }
        writer.endObject();
    }
    if (!solid.sections.empty()) {
        writer.key("sections").beginArray();
        for (const Cut& cut : solid.sections)
            writeCut(writer, cut);
        writer.endArray();
    }
    writer.key("vertices").array(solid.polyhedron->vertices()).key("faces").beginArray();
    for (const Loop& loop : solid.polyhedron->loops())
        writer.array(loop);
    writer.endArray();
}

int versionFor(const SolidBody& solid)
{
    return std::ranges::any_of(solid.names | std::views::values, &Label::hasFormula) ? 2 : 1;
}

} // namespace nearside
