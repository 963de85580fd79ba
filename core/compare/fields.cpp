#include "core/compare/fields.h"

#include "core/base/json_reader.h"
#include "core/base/utf8.h"
#include "core/compare/part_names.h"
#include "core/files/element_json.h"
#include "core/files/label_json.h"
#include "core/files/page_json.h"
#include "core/files/page_setup_json.h"
#include "core/files/style_json.h"

namespace nearside {
namespace {

std::string shortened(std::string_view text)
{
    constexpr std::size_t longest = 60; // Characters.
    const std::string_view start = firstCharacters(text, longest);
    return std::string(start) + (start.size() < text.size() ? "…" : "");
}

FieldTexts fieldsIn(std::string_view object)
{
    FieldTexts fields;
    JsonValue::parse(object, [&](JsonValue top) {
        top.forEachField(
            [&](std::string_view key, JsonValue value) { value.keepIn(fields[{.key = std::string(key)}], key); });
    });
    return fields;
}

void joinFields(FieldTexts& fields, const std::string& leader, const std::string& follower)
{
    if (const auto bound = fields.extract({.key = follower})) {
        std::string& text = fields[{.key = leader}];
        text += (text.empty() ? "" : ",") + bound.mapped();
    }
}

std::string objectOf(const FieldTexts& fields)
{
    std::string json;
    JsonWriter writer(json);
    writer.beginObject();
    const auto style = fields.lower_bound({.ofStyle = true});
    for (const auto& [name, text] : std::ranges::subrange(fields.begin(), style))
        writer.raw(text);
    if (style != fields.end()) {
        writer.key("style").beginObject();
        for (const auto& [name, text] : std::ranges::subrange(style, fields.end()))
            writer.raw(text);
        writer.endObject();
    }
    writer.endObject();
    return json;
}

} // namespace

FieldTexts fieldsOf(const Element& element)
{
    std::string json;
    JsonWriter writer(json);
    writeElement(writer, element, "{}");
    FieldTexts fields = fieldsIn(json);
    joinFields(fields, "text", "spans");
    joinFields(fields, "points", "sweeps");
    joinFields(fields, "laidOut", "laidOutText");
    joinFields(fields, "definition", "inputs");
    joinFields(fields, "vertices", "faces");
    for (auto& [name, text] : fieldsIn(jsonOf(*element.style)))
        fields[{.ofStyle = true, .key = name.key}] = std::move(text);
    return fields;
}

FieldTexts fieldsOf(const Group& group)
{
    return fieldsIn(jsonOf(group));
}

FieldTexts fieldsOf(const Layer& layer)
{
    return fieldsIn(jsonOf(layer));
}

FieldTexts fieldsOf(const PageHeader& header)
{
    std::string json;
    JsonWriter writer(json);
    writer.beginObject().field("name", header.name).fieldUnless("background", header.background);
    writeSetupFields(header, writer);
    writer.raw(header.unknown).endObject();
    return fieldsIn(json);
}

FieldTexts fieldsOf(const Document& document)
{
    return fieldsIn('{' + document.unknown + '}');
}

template <class Record>
Record recordOf(const FieldTexts& fields)
{
    Record record;
    JsonValue::parse(objectOf(fields), [&](JsonValue json) {
        if constexpr (std::is_same_v<Record, Element>)
            record = ElementReader().read(json);
        else if constexpr (std::is_same_v<Record, Group>)
            record = readGroup(json);
        else if constexpr (std::is_same_v<Record, Layer>)
            record = readLayer(json);
        else if constexpr (std::is_same_v<Record, PageHeader>)
            json.forEachField([&](std::string_view key, JsonValue value) { readHeaderField(record, key, value); });
        else
            json.forEachField([&](std::string_view key, JsonValue value) { value.keepIn(record.unknown, key); });
    });
    return record;
}

template Element recordOf(const FieldTexts&);
template Group recordOf(const FieldTexts&);
template Layer recordOf(const FieldTexts&);
template PageHeader recordOf(const FieldTexts&);
template Document recordOf(const FieldTexts&);

std::string_view textOf(const FieldTexts& fields, const FieldName& name)
{
    const auto found = fields.find(name);
    return found == fields.end() ? std::string_view() : found->second;
}

std::string keyToShow(const FieldName& name)
{
    const std::string spelled = quotedName(name.key);
    return spelled.substr(1, spelled.size() - 2);
}

std::string valueToShow(const FieldTexts& fields, const FieldName& name)
{
    const std::string_view text = textOf(fields, name);
    // A formula says more as its source than as a span.
    if (text.starts_with(R"("text":")") && text.find(R"("math":true)") != std::string_view::npos) {
        Label label;
        JsonValue::parse('{' + std::string(text) + '}', [&](JsonValue json) { label = readLabel(json); });
        return shownLabelOf(label);
    }
    return text.empty() ? "default" : shortened(text.substr(text.find("\":") + 2));
}

std::vector<FieldName> differingFields(const FieldTexts& before, const FieldTexts& after)
{
    FieldTexts either;
    std::ranges::set_symmetric_difference(before, after, std::inserter(either, either.end()));
    const auto names = std::views::keys(either);
    return {names.begin(), names.end()};
}

bool isAlike(const Element& a, const Element& b)
{
    return a.body == b.body && a.style == b.style && a.extras == b.extras;
}

std::string quotedName(std::string_view name)
{
    return jsonOf(shortened(name));
}

std::string titleOf(const Element& element)
{
    const std::string text = shownWordsOf(element);
    return std::string(typeNameOf(element)) + ' ' + quotedName(element.id) +
           (text.empty() ? "" : " (" + quotedName(text) + ')');
}

std::string titleOf(const Group& group)
{
    return "group " + quotedName(group.id);
}

std::string titleOf(const Layer& layer)
{
    const std::string& name = layer.name.empty() ? layer.id : layer.name;
    return name.empty() ? "the base layer" : "layer " + quotedName(name);
}

std::string titleOf(const PageHeader& header)
{
    return "page " + quotedName(header.name);
}

} // namespace nearside
