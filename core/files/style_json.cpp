#include "core/files/style_json.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/base/number.h"

#include <QColor>

namespace nearside {
namespace {

/// Reads what stands between the brackets of "rgb(…)" or "rgba(…)".
std::optional<Color> parseChannels(std::string_view text)
{
    std::array<double, 4> channels{0, 0, 0, 1};
    std::size_t count = 0;
    for (const auto part : std::views::split(text, ',')) {
        const auto number = parseNumber({part.begin(), part.end()});
        if (!number || count == channels.size())
            return std::nullopt;
        channels[count++] = std::clamp(*number, 0.0, 255.0);
    }
    if (count < 3)
        return std::nullopt;
    const auto byte = [&](int index) { return static_cast<std::uint8_t>(channels[index]); };
    return Color{byte(0), byte(1), byte(2), 255}.faded(channels[3]);
}

} // namespace

std::optional<Color> parseColor(std::string_view text)
{
    text = trimmed(text);
    if (const auto color = Color::fromHex(text); color || text.starts_with('#'))
        return color;
    if (const auto open = text.find('(');
        equalIgnoringCase(text.substr(0, 3), "rgb") && open <= 4 && text.ends_with(')'))
        return parseChannels(text.substr(open + 1, text.size() - open - 2));
    const QColor named = QColor::fromString(QUtf8StringView(text));
    return named.isValid() ? std::optional(Color::rgb(named.rgb()).faded(named.alphaF())) : std::nullopt;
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
            if constexpr (std::is_same_v<Field, Color>)
                style.*field = readColor(value);
            else if constexpr (std::is_same_v<Field, double>)
                style.*field = value.number(rangeOf(field).least, rangeOf(field).most);
            else if constexpr (std::is_same_v<Field, bool>)
                style.*field = value.boolean();
            else if constexpr (std::is_same_v<Field, std::string>)
                style.*field = value.string();
            else
                style.*field = value.choice<Field>();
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
    forEachStyleField(
        [&](std::string_view name, auto field) { writer.fieldUnless(name, style.*field, defaults.*field); });
    writer.raw(style.unknown).endObject();
}

} // namespace nearside
