#pragma once

#include "core/document/style.h"

namespace nearside {

class JsonValue;
class JsonWriter;

/// Reads "none", "#rgb", "#rrggbb", "#rrggbbaa", "rgb(…)", "rgba(…)" and the names that CSS has.
[[nodiscard]] std::optional<Color> parseColor(std::string_view text);

[[nodiscard]] Color readColor(JsonValue json);
[[nodiscard]] Style readStyle(JsonValue json);
/// Writes the fields that differ from the default.
void writeJson(JsonWriter& writer, const Style& style);

} // namespace nearside
