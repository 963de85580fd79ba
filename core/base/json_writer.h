#pragma once

#include "core/base/color.h"
#include "core/base/names.h"

#include <concepts>
#include <ranges>
#include <string>
#include <string_view>

namespace nearside {

/// Appends compact JSON to a string, and places the commas.
class JsonWriter {
public:
    explicit JsonWriter(std::string& text) : text_(text) {}

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& key(std::string_view name);

    /// Throws if `number` is not finite.
    JsonWriter& value(double number);
    JsonWriter& value(std::string_view text);
    JsonWriter& value(Color color) { return value(color.hex()); }
    JsonWriter& value(Named auto choice) { return value(nameOf(choice)); }

    template <std::integral Integer>
    JsonWriter& value(Integer number)
    {
        if constexpr (std::same_as<Integer, bool>)
            return raw(number ? "true" : "false");
        else
            return raw(std::to_string(number));
    }

    /// Any type with a `writeJson(JsonWriter&, const T&)` beside it.
    template <class T>
        requires requires(JsonWriter& writer, const T& item) { writeJson(writer, item); }
    JsonWriter& value(const T& item)
    {
        writeJson(*this, item);
        return *this;
    }

    JsonWriter& array(const std::ranges::range auto& items)
    {
        beginArray();
        for (const auto& item : items)
            value(item);
        return endArray();
    }

    JsonWriter& field(std::string_view name, const auto& item) { return key(name).value(item); }

    /// Writes the field unless it has its default value.
    template <class T>
    JsonWriter& fieldUnless(std::string_view name, const T& item, const std::type_identity_t<T>& fallback = {})
    {
        return item == fallback ? *this : field(name, item);
    }

    /// Adds a value, or any number of an object's fields, that are JSON already.
    JsonWriter& raw(std::string_view json);

    /// These add white space: after the comma that the next value needs, and before a closing bracket.
    JsonWriter& spaceBeforeValue(std::string_view space);
    JsonWriter& spaceBeforeEnd(std::string_view space);

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    void separate();

    std::string& text_;
    bool needsComma_ = false;
};

} // namespace nearside
