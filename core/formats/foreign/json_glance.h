#pragma once

#include <string_view>
#include <vector>

namespace nearside {

/// The fields of a JSON object, found without parsing or checking it, so that a damaged file is still recognised.
class JsonGlance {
public:
    /// Has no fields unless `text` starts with an object. It has none for a diagram of Nearside's own either, and stops
    /// reading at the first key that shows it to be one.
    explicit JsonGlance(std::string_view text);

    /// The text from the start of that field's value to the end of the file, or nothing.
    [[nodiscard]] std::string_view from(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return !from(key).empty(); }
    /// The field's value if that is a string, with any escapes left in it.
    [[nodiscard]] std::string_view string(std::string_view key) const;
    /// The first few objects in that field, if it is a list.
    [[nodiscard]] std::vector<JsonGlance> firstObjectsIn(std::string_view key) const;
    [[nodiscard]] std::size_t size() const { return fields_.size(); }

private:
    struct Field {
        std::string_view key;
        std::string_view rest;
    };
    std::vector<Field> fields_;
};

} // namespace nearside
