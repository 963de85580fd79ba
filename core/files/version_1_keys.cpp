#include "core/files/version_1_keys.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/base/number.h"
#include "core/files/page_setup_json.h"
#include "core/files/style_json.h"

namespace nearside {
namespace {

enum class KeyPlace { Diagram, Page, Element, Style };

bool isNewerKey(KeyPlace place, std::string_view key)
{
    bool found = place == KeyPlace::Page && std::ranges::count(pageSetupKeys, key) > 0;
    if (place == KeyPlace::Style)
        forEachStyleProperty(
            [&](std::string_view name, auto, const StyleRules& rules) { found |= name == key && rules.since > 1; });
    return found;
}

/// A search of the text is far quicker than a walk of the diagram.
bool mayHaveNewerKeys(std::string_view bytes)
{
    bool found =
        std::ranges::any_of(pageSetupKeys, [&](std::string_view key) { return bytes.find(key) != bytes.npos; });
    forEachStyleProperty([&](std::string_view name, auto, const StyleRules& rules) {
        found = found || (rules.since > 1 && bytes.find(name) != bytes.npos);
    });
    return found;
}

bool hasTodaysMeaning(KeyPlace place, const std::string& field)
{
    try {
        JsonValue::parse('{' + field + '}', [&](JsonValue object) {
            PageHeader header;
            if (place == KeyPlace::Style)
                (void)readStyle(object);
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
        const bool isPages = place == KeyPlace::Diagram && key == "pages";
        if (isPages || (place == KeyPlace::Page && key == "elements")) {
            writer.key(key).beginArray();
            value.forEachItem([&](JsonValue item) {
                copyRenaming(item, isPages ? KeyPlace::Page : KeyPlace::Element, writer, notes);
            });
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
