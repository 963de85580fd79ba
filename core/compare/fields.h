#pragma once

#include "core/base/json_writer.h"
#include "core/document/document.h"

#include <map>

namespace nearside {

struct FieldName {
    bool ofStyle = false;
    std::string key;

    auto operator<=>(const FieldName&) const = default;
};

/// A record as its file spells it, so that every key takes part in a comparison, even one that we don't know.
/// A field's text is `"key":value`. Keys that mean nothing apart, such as a text and its spans, make one field.
using FieldTexts = std::map<FieldName, std::string>;

[[nodiscard]] FieldTexts fieldsOf(const Element& element);
[[nodiscard]] FieldTexts fieldsOf(const Group& group);
[[nodiscard]] FieldTexts fieldsOf(const Layer& layer);
/// Without its layers.
[[nodiscard]] FieldTexts fieldsOf(const PageHeader& header);
/// Without its pages.
[[nodiscard]] FieldTexts fieldsOf(const Document& document);

/// The reverse of `fieldsOf`. Throws `Error` if the fields don't belong together.
template <class Record>
[[nodiscard]] Record recordOf(const FieldTexts& fields);

/// Empty where the record has the field's default.
[[nodiscard]] std::string_view textOf(const FieldTexts& fields, const FieldName& name);
[[nodiscard]] std::string keyToShow(const FieldName& name);
/// The field's value for a message: JSON that is cut short, or "default".
[[nodiscard]] std::string valueToShow(const FieldTexts& fields, const FieldName& name);

[[nodiscard]] std::vector<FieldName> differingFields(const FieldTexts& before, const FieldTexts& after);

/// True if they differ in nothing but their place in the stack. Far quicker than comparing fields.
[[nodiscard]] bool isAlike(const Element& a, const Element& b);

[[nodiscard]] std::string jsonOf(const auto& value)
{
    std::string json;
    JsonWriter(json).value(value);
    return json;
}

/// Cut short, and as JSON spells it, so that it stays on one line and cannot steer a terminal.
[[nodiscard]] std::string quotedName(std::string_view name);

/// How a message names a record: `shape "b" ("Ready?")`.
[[nodiscard]] std::string titleOf(const Element& element);
[[nodiscard]] std::string titleOf(const Group& group);
[[nodiscard]] std::string titleOf(const Layer& layer);
[[nodiscard]] std::string titleOf(const PageHeader& header);

} // namespace nearside
