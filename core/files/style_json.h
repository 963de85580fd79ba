#pragma once

#include "core/document/style.h"

namespace nearside {

class JsonValue;
class JsonWriter;

[[nodiscard]] Color readColor(JsonValue json);
[[nodiscard]] Style readStyle(JsonValue json);
/// Writes the fields that differ from the default.
void writeJson(JsonWriter& writer, const Style& style);

} // namespace nearside
