#include "core/files/style_json.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/encoding/css_color.h"

namespace nearside {
DashPattern readDashPattern(JsonValue json)
{
    DashPattern pattern;
    json.forEachItem([&](JsonValue length) {
        if (pattern.size() == mostDashLengths)
            length.fail("a dash pattern has at most " + std::to_string(mostDashLengths) + " lengths");
        pattern.push_back(length.number(0, longestDash));
    });
    return pattern;
}

Color readColor(JsonValue json)
{
    const std::string_view text = json.string();
    if (const auto color = parseColor(text))
        return *color;
    json.fail(inQuotes(text) + R"( is no colour; write one as "#rrggbb", by its CSS name, or as "none")");
}

Style readStyle(JsonValue json)
{
    Style style;
    json.forEachField([&](std::string_view key, JsonValue value) {
        bool known = false;
        forEachStyleField([&]<class Field>(std::string_view name, Field Style::* field) {
            if (name != key)
                return;
            known = true;
            style.*field = readProperty(value, field);
        });
        if (!known)
            value.keepIn(style.unknown, key);
    });
    return style;
}

void writeJson(JsonWriter& writer, const Style& style)
{
    static const Style defaults;
    writer.beginObject();
    forEachStyleField([&]<class Field>(std::string_view name, Field Style::* field) {
        if constexpr (!std::is_same_v<Field, DashPattern>)
            writer.fieldUnless(name, style.*field, defaults.*field);
        else if (!(style.*field).empty())
            writer.key(name).array(style.*field);
    });
    writer.raw(style.unknown).endObject();
}

} // namespace nearside
