#pragma once

#include "core/base/json_reader.h"
#include "core/document/style.h"

namespace nearside {

[[nodiscard]] Color readColor(JsonValue json);
[[nodiscard]] DashPattern readDashPattern(JsonValue json);

/// Reads a value for one property of a style.
template <class Value>
[[nodiscard]] Value readProperty(JsonValue json, [[maybe_unused]] Value Style::* field)
{
    if constexpr (std::is_same_v<Value, Color>)
        return readColor(json);
    else if constexpr (std::is_same_v<Value, double>)
        return json.number(rangeOf(field).least, rangeOf(field).most);
    else if constexpr (std::is_same_v<Value, bool>)
        return json.boolean();
    else if constexpr (std::is_same_v<Value, std::string>)
        return std::string(json.string());
    else if constexpr (std::is_same_v<Value, DashPattern>)
        return readDashPattern(json);
    else
        return json.choice<Value>();
}

[[nodiscard]] Style readStyle(JsonValue json);
/// Leaves out what has its default value.
void writeJson(JsonWriter& writer, const Style& style);

} // namespace nearside
