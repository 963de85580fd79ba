#include "core/files/element_json.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/files/body_json.h"
#include "core/files/label_json.h"
#include "core/files/solid_json.h"

namespace nearside {
namespace {

template <class BodyReader>
Element readElementOf(JsonValue json, const std::function<Shared<Style>(JsonValue)>& styleOf)
{
    Element element;
    BodyReader body;
    LabelReader firstLabel;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "id")
            element.id = value.name();
        else if (key == "type")
            value.string();
        else if (key == "style")
            element.style = styleOf(value);
        else if (body.read(key, value) || firstLabel.read(key, value))
            return;
        else if (key == "labels")
            element.extras.edit().labels = value.list(readLabel);
        else if (key == "group")
            element.extras.edit().group = value.name();
        else if (key == "layer")
            element.extras.edit().layer = value.name();
        else if (key == "locked")
            element.extras.edit().locked = value.boolean();
        else
            value.keepIn(element.extras.edit().unknown, key);
    });
    element.body = body.finish(json);
    if (Label label = firstLabel.finish(); !label.empty()) {
        auto& labels = element.extras.edit().labels;
        labels.insert(labels.begin(), std::move(label));
    }
    return element;
}

void writeLabels(JsonWriter& writer, std::span<const Label> labels)
{
    // Among the element's fields, a label's unknown ones would become the element's.
    if (!labels.empty() && labels.front().unknown.empty()) {
        writeLabelFields(writer, labels.front());
        labels = labels.subspan(1);
    }
    if (labels.empty())
        return;
    writer.key("labels").beginArray();
    for (const Label& label : labels) {
        writeLabelFields(writer.beginObject(), label);
        writer.raw(label.unknown).endObject();
    }
    writer.endArray();
}

} // namespace

Element readElement(JsonValue json, const std::function<Shared<Style>(JsonValue)>& styleOf)
{
    const std::string_view type = json.peek("type").value_or(nameOf(Kind::Line));
    const auto kind = valueNamed<Kind>(type);
    if (!kind)
        json.fail("the type " + inQuotes(type) + " is not one of: " + listOfNames<Kind>());
    constexpr std::array readers{readElementOf<LineReader>, readElementOf<ShapeReader>, readElementOf<PathReader>,
                                 readElementOf<ImageReader>, readElementOf<SolidReader>};
    return readers[static_cast<int>(*kind)](json, styleOf);
}

void writeElement(JsonWriter& writer, const Element& element, std::string_view styleJson)
{
    writer.beginObject().field("id", element.id).field("type", element.kind());
    std::visit(
        [&]<class Body>(const Body& body) {
            if constexpr (std::is_same_v<Body, LineBody>)
                writeFields(writer, body);
            else
                writeFields(writer, *body);
        },
        element.body);
    const Extras& extras = *element.extras;
    writeLabels(writer, extras.labels);
    if (styleJson != "{}")
        writer.key("style").raw(styleJson);
    writer.fieldUnless("group", extras.group).fieldUnless("layer", extras.layer).fieldUnless("locked", extras.locked);
    writer.raw(extras.unknown).endObject();
}

} // namespace nearside
