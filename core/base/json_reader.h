#pragma once

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/names.h"

#include <simdjson.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace nearside {

class JsonWriter;

/// One value of a JSON text that is being read from start to end, so each is read at most once.
/// Every failure is an `Error` with its line and column.
class JsonValue {
public:
    /// Calls `read` with the value at the top of `text`, which is an object or an array.
    static void parse(std::string_view text, const std::function<void(JsonValue)>& read);

    [[nodiscard]] bool isObject() const { return *token_.data() == '{'; }
    [[nodiscard]] bool isArray() const { return *token_.data() == '['; }
    [[nodiscard]] bool isString() const { return *token_.data() == '"'; }

    /// A number, which may stand in quotes. It is finite and within the bounds.
    double number(double least = -limits::coordinate, double most = limits::coordinate);
    int integer(int least, int most);
    bool boolean();
    /// Good until `parse` returns.
    std::string_view string();
    /// A string, or else a number as it is spelled: people write ids both ways. `null` is empty.
    std::string_view name();

    template <Named Enum>
    Enum choice()
    {
        const std::string_view name = string();
        if (const auto found = valueNamed<Enum>(name))
            return *found;
        fail(inQuotes(name) + " is not one of: " + listOfNames<Enum>());
    }

    /// Calls `read(key, value)` for each field of an object.
    template <class Read>
    void forEachField(Read read)
    {
        for (auto entry : object()) {
            simdjson::ondemand::field field;
            std::string_view key;
            check(std::move(entry).get(field));
            check(field.unescaped_key().get(key));
            read(key, child(field.value()));
        }
    }

    /// Calls `read(value)` for each item of an array.
    template <class Read>
    void forEachItem(Read read)
    {
        for (auto entry : array()) {
            simdjson::ondemand::value item;
            check(std::move(entry).get(item));
            read(child(item));
        }
    }

    /// What `read` makes of each item of an array.
    template <class Read>
    auto list(Read read)
    {
        std::vector<std::invoke_result_t<Read, JsonValue>> items;
        forEachItem([&](JsonValue item) { items.push_back(read(item)); });
        return items;
    }

    /// The number of an array's items, or 0 if the text is too short for more than `threshold`. It stays unread.
    std::size_t countIfPast(std::size_t threshold);

    /// The text of an object's string or number field, without its quotes, or nothing. The object stays unread.
    std::optional<std::string_view> peek(std::string_view key);

    /// Calls `read` with one field of an object, if it has it, ahead of the others. They stay unread.
    void readAhead(std::string_view key, const std::function<void(JsonValue)>& read);

    /// This object's text, if it surely holds no other object, or else nothing. The object stays unread.
    [[nodiscard]] std::string_view flatObjectText() const;

    /// Checks this value and adds it to `fields`, which holds an object's fields as compact JSON.
    void keepIn(std::string& fields, std::string_view key);
    /// Checks this value and all within it.
    void skip();

    /// How far into the whole text this value starts, from 0 to 1.
    [[nodiscard]] double fractionOfText() const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    struct Source;
    JsonValue(Source& source, simdjson::ondemand::value value, int depth);

    JsonValue child(simdjson::ondemand::value value) { return {*source_, value, depth_ + 1}; }
    simdjson::ondemand::object& object();
    simdjson::ondemand::array array();
    std::optional<simdjson::ondemand::value> find(std::string_view key);
    void copyTo(JsonWriter* writer);
    [[noreturn]] void failToBe(std::string_view expected) const;
    [[noreturn]] void failSyntax() const;

    void check(simdjson::error_code code) const
    {
        if (code != simdjson::SUCCESS)
            failSyntax();
    }

    Source* source_;
    simdjson::ondemand::value value_;
    std::optional<simdjson::ondemand::object> object_;
    std::string_view token_;
    int depth_;
};

} // namespace nearside
