#pragma once

#include "core/geometry/line.h"

namespace nearside {

class JsonValue;
class JsonWriter;

/// Reads `{"x":1,"y":2}` or `[1,2]`.
[[nodiscard]] Point readPoint(JsonValue json);
/// The same for a point that `writePair` will write. Any other key is refused, since it could not be kept.
[[nodiscard]] Point readPair(JsonValue json);

/// Writes `{"x":1,"y":2}`.
void writeJson(JsonWriter& writer, Point point);
/// Writes `[1,2]`.
void writePair(JsonWriter& writer, Point point);
/// Writes `[[1,2],[3,4]]`.
void writePairs(JsonWriter& writer, std::span<const Point> points);

} // namespace nearside
