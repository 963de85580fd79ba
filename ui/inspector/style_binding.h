#pragma once

#include "ui/inspector/inspector_form.h"
#include "ui/widgets/number_field.h"

namespace nearside {

/// The value that a control shows for a field: an enumeration goes by its name.
template <class Value>
[[nodiscard]] auto controlValue(const std::optional<Value>& value)
{
    if constexpr (Named<Value>)
        return value ? std::optional(std::string(nameOf(*value))) : std::nullopt;
    else
        return value;
}

template <class Value, class Shown>
[[nodiscard]] Value fieldValue(const Shown& shown)
{
    if constexpr (Named<Value>)
        return *valueNamed<Value>(shown);
    else
        return shown;
}

/// Adds a control for one field of the style. Where a stretch of text can have its own, `exception` names that.
/// It is for the elements with the field's trait, or with `otherTrait`.
template <class Control, class Value>
void bindStyle(InspectorForm& form, Control* control, const QString& name, Value Style::* field,
               std::optional<Value> TextFormat::* exception = nullptr, std::optional<Trait> otherTrait = {})
{
    Inspected& inspected = form.inspected();
    const Trait trait = otherTrait.value_or(rulesOf(field).trait);
    std::function<void(TextFormat&)> unformat;
    if (exception)
        unformat = [exception](TextFormat& format) { (format.*exception).reset(); };
    const auto read = [field](const Element& element) -> const Value& { return (*element.style).*field; };
    form.bind(
        control, name, trait, [&inspected, trait, read] { return controlValue(inspected.common(trait, read)); },
        [=, &inspected](const Control::Value& shown, bool more) {
            inspected.restyle(
                name, trait, [&](Style& style) { style.*field = fieldValue<Value>(shown); }, more, unformat);
        });
}

} // namespace nearside
