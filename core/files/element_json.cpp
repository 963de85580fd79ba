#include "core/files/element_json.h"

#include "core/figure/parts.h"
#include "core/files/kinds/all.h"
#include "core/files/label_json.h"
#include "core/files/mistaken_keys.h"
#include "core/files/style_json.h"

namespace nearside {
namespace {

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

template <class BodyReader>
Element ElementReader::readWith(BodyReader body, JsonValue json)
{
    constexpr bool hasLabels = !Compound<decltype(body.finish(json))>;
    Element element;
    LabelReader firstLabel;
    const auto keepUnknown = [&](std::string_view key, JsonValue value) {
        noteIfMistaken(key, false);
        value.keepIn(element.extras.edit().unknown, key);
    };
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "id")
            element.id = value.name();
        else if (key == "type")
            value.string();
        else if (key == "style")
            element.style = styleOf(value);
        else if (body.read(key, value) || (hasLabels && firstLabel.read(key, value)))
            return;
        else if (hasLabels && key == "labels")
            element.extras.edit().labels = value.list(readLabel);
        else if (key == "group")
            element.extras.edit().group = value.name();
        else if (key == "layer")
            element.extras.edit().layer = value.name();
        else if (key == "locked")
            element.extras.edit().locked = value.boolean();
        else if (key == "unglued")
            element.extras.edit().unglued = value.boolean();
        else if (key == "textRole")
            element.extras.edit().textRole = value.choice<TextRole>();
        else if (key == "fromText")
            element.extras.edit().fromText = value.string();
        else
            keepUnknown(key, value);
    });
    element.body = body.finish(json);
    if (Label label = firstLabel.finish(); !label.empty()) {
        auto& labels = element.extras.edit().labels;
        labels.insert(labels.begin(), std::move(label));
    }
    if constexpr (!hasLabels)
        fitToParts(element);
    return element;
}

Element ElementReader::read(JsonValue json)
{
    const std::string_view type = json.peek("type").value_or(nameOf(Kind::Line));
    if (const auto kind = valueNamed<Kind>(type)) {
        switch (*kind) {
        case Kind::Line: return readWith(LineReader(), json);
        case Kind::Shape: return readWith(ShapeReader(), json);
        case Kind::Path: return readWith(PathReader(), json);
        case Kind::Image: return readWith(ImageReader(pictures_), json);
        case Kind::Solid: return readWith(SolidReader(), json);
        case Kind::Dimension: return readWith(DimensionReader(), json);
        case Kind::Table: return readWith(TableReader(), json);
        case Kind::Sequence: return readWith(SequenceReader(), json);
        case Kind::Construction: return readWith(ConstructionReader(), json);
        }
    }
    if (equalIgnoringCase(type, "point"))
        return readWith(ConstructionReader(plane::Sort::Point), json);
    json.fail("the type " + inQuotes(type) + " is not one of: " + listOfNames<Kind>() + ", point");
}

/// Most elements spell their style exactly as an earlier one did, and needn't have it read again.
Shared<Style> ElementReader::styleOf(JsonValue json)
{
    const std::string_view spelling = json.flatObjectText();
    if (const auto found = styles_.find(spelling); found != styles_.end())
        return found->second;
    Style read = readStyle(json);
    if (!read.unknown.empty())
        JsonValue::parse('{' + read.unknown + '}', [&](JsonValue unknown) {
            unknown.forEachField([&](std::string_view key, JsonValue value) {
                noteIfMistaken(key, true);
                value.skip();
            });
        });
    Shared<Style> style = builder_ ? builder_->share(std::move(read)) : std::move(read);
    if (!spelling.empty())
        styles_.emplace(spelling, style);
    return style;
}

void ElementReader::noteIfMistaken(std::string_view key, bool inStyle)
{
    if (!builder_)
        return;
    const auto [advice, isNew] = advice_[inStyle].try_emplace(std::string(key));
    if (isNew)
        advice->second = adviceOnKey(key, inStyle);
    if (!advice->second.empty())
        builder_->notes().add(advice->second);
}

void writeElement(JsonWriter& writer, const Element& element, std::string_view styleJson, const Shorthand& shorthand)
{
    writer.beginObject();
    if (!shorthand.withoutId)
        writer.field("id", element.id);
    if (!shorthand.withoutId || element.kind() != Kind::Line)
        writer.field("type", typeNameOf(element));
    element.visit([&](const auto& body) { writeFields(writer, body, shorthand); });
    const Extras& extras = *element.extras;
    writeLabels(writer, extras.labels);
    if (styleJson != "{}")
        writer.key("style").raw(styleJson);
    writer.fieldUnless("group", extras.group).fieldUnless("layer", extras.layer).fieldUnless("locked", extras.locked);
    writer.fieldUnless("unglued", extras.unglued).fieldUnless("textRole", extras.textRole);
    writer.fieldUnless("fromText", extras.fromText).raw(extras.unknown).endObject();
}

} // namespace nearside
