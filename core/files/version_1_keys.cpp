#include "core/files/version_1_keys.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/base/number.h"
#include "core/files/label_json.h"
#include "core/files/page_setup_json.h"
#include "core/files/style_json.h"

namespace nearside {
namespace {

enum class KeyPlace { Diagram, Page, Element, Style, Label, Span };

constexpr auto newerSpanKeys = std::to_array<std::string_view>({"highlight", "math"});

/// Where the items under that key are, if it is a list that may hold newer keys.
std::optional<KeyPlace> placeOfItems(KeyPlace place, std::string_view key)
{
    if (place == KeyPlace::Diagram && key == "pages")
        return KeyPlace::Page;
    if (place == KeyPlace::Page && key == "elements")
        return KeyPlace::Element;
    if (place == KeyPlace::Element && key == "labels")
        return KeyPlace::Label;
    if ((place == KeyPlace::Element || place == KeyPlace::Label) && key == "spans")
        return KeyPlace::Span;
    return std::nullopt;
}

bool isNewerKey(KeyPlace place, std::string_view key)
{
    if (place == KeyPlace::Span)
        return std::ranges::count(newerSpanKeys, key) > 0;
    bool found = place == KeyPlace::Page && std::ranges::count(pageSetupKeys, key) > 0;
    if (place == KeyPlace::Style)
        forEachStyleProperty(
            [&](std::string_view name, auto, const StyleRules& rules) { found |= name == key && rules.since > 1; });
    return found;
}

/// A search of the text is far quicker than a walk of the diagram.
bool mayHaveNewerKeys(std::string_view bytes)
{
    const auto isThere = [&](std::string_view key) { return bytes.find(key) != bytes.npos; };
    bool found = std::ranges::any_of(pageSetupKeys, isThere) || std::ranges::any_of(newerSpanKeys, isThere);
    forEachStyleProperty([&](std::string_view name, auto, const StyleRules& rules) {
        found = found || (rules.since > 1 && isThere(name));
    });
    return found;
}

bool hasTodaysMeaning(KeyPlace place, const std::string& field)
{
    try {
        const std::string json = '{' + field + '}';
        JsonValue::parse(place == KeyPlace::Span ? R"({"spans":[)" + json + "]}" : json, [&](JsonValue object) {
            PageHeader header;
            if (place == KeyPlace::Style)
                (void)readStyle(object);
            else if (place == KeyPlace::Span)
                (void)readLabel(object);
            else
                object.forEachField([&](std::string_view key, JsonValue value) { readSetupField(header, key, value); });
        });
        return true;
    } catch (const Error&) {
        return false;
    }
}

void copyRenaming(JsonValue object, KeyPlace place, JsonWriter& writer, Notes& notes)
{
    writer.beginObject();
    object.forEachField([&](std::string_view key, JsonValue value) {
        if (const std::optional<KeyPlace> inner = placeOfItems(place, key)) {
            writer.key(key).beginArray();
            value.forEachItem([&](JsonValue item) { copyRenaming(item, *inner, writer, notes); });
            writer.endArray();
        } else if (place == KeyPlace::Element && key == "style") {
            copyRenaming(value, KeyPlace::Style, writer.key(key), notes);
        } else {
            std::string field;
            value.keepIn(field, key);
            if (isNewerKey(place, key) && !hasTodaysMeaning(place, field)) {
                notes.add(R"(Keys with a value that version 2 does not allow, kept with "old-" before them)", key);
                field.insert(1, "old-");
            }
            writer.raw(field);
        }
    });
    writer.endObject();
}

} // namespace

std::optional<std::string> withClashingKeysRenamed(std::string_view bytes, Notes& notes)
{
    std::string renamed;
    if (mayHaveNewerKeys(bytes)) {
        JsonValue::parse(bytes, [&](JsonValue top) {
            JsonWriter writer(renamed);
            if (top.isObject() && parseNumber(top.peek("version").value_or("")) == 1)
                copyRenaming(top, KeyPlace::Diagram, writer, notes);
        });
    }
    return notes.empty() ? std::nullopt : std::optional(std::move(renamed));
}

} // namespace nearside
