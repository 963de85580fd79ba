#pragma once

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/geometry/line.h"

namespace nearside {

/// Reads `{"x":1,"y":2}` or `[1,2]`.
[[nodiscard]] Point readPoint(JsonValue json);
/// The same for a point that `writePair` will write. Any other key is refused, since it could not be kept.
[[nodiscard]] Point readPair(JsonValue json);

/// A point as it was found in JSON, where an object may lack either field.
struct Coordinates {
    std::optional<double> x;
    std::optional<double> y;
};

/// Reads `{"x":1,"y":2}` or `[1,2]`, and calls `readOther(key, value)` for each other field of an object.
template <class ReadOther>
[[nodiscard]] Coordinates readCoordinates(JsonValue& json, ReadOther readOther)
{
    if (json.isArray()) {
        const auto pair = json.list([](JsonValue item) { return item.number(); });
        if (pair.size() != 2)
            json.fail("a point needs two numbers, x and y");
        return {pair[0], pair[1]};
    }
    Coordinates found;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "x")
            found.x = value.number();
        else if (key == "y")
            found.y = value.number();
        else
            readOther(key, value);
    });
    return found;
}

/// Writes `"x":1,"y":2` into an object that is open.
inline void writeCoordinates(JsonWriter& writer, Point point)
{
    writer.field("x", point.x).field("y", point.y);
}

/// Writes `{"x":1,"y":2}`.
void writeJson(JsonWriter& writer, Point point);
/// Writes `[1,2]`.
void writePair(JsonWriter& writer, Point point);
/// Writes `[[1,2],[3,4]]`.
void writePairs(JsonWriter& writer, std::span<const Point> points);

// `Line::load`, `Line::save` and the file format all read and write a line's ends through what follows. An end's
// `index` is 0 for the start and 1 for the end.

inline constexpr auto endKeys = std::to_array<std::string_view>({"startPoint", "endPoint"});

/// Gathers a line's two ends from among the fields of an object.
class EndsReader {
public:
    /// If `key` names an end, takes its point from `readEnd(index, value)`. False for any other field.
    template <class ReadEnd>
    bool read(std::string_view key, JsonValue& value, ReadEnd readEnd)
    {
        if (key != endKeys[0] && key != endKeys[1])
            return false;
        const int index = key == endKeys[0] ? 0 : 1;
        points_[index] = readEnd(index, value);
        return true;
    }

    /// Nothing until both ends have been read.
    [[nodiscard]] std::optional<Line> line() const
    {
        return points_[0] && points_[1] ? std::optional(Line{*points_[0], *points_[1]}) : std::nullopt;
    }
    /// While there is no `line`, the key of the first end that it lacks.
    [[nodiscard]] std::string_view missingKey() const { return endKeys[points_[0] ? 1 : 0]; }

private:
    std::array<std::optional<Point>, 2> points_;
};

/// Writes a line's two ends into an object that is open. `writeEnd(index, point)` writes the value of each.
template <class WriteEnd>
void writeEnds(JsonWriter& writer, const Line& line, WriteEnd writeEnd)
{
    for (const int index : {0, 1}) {
        writer.key(endKeys[index]);
        writeEnd(index, line.points()[index]);
    }
}

} // namespace nearside
