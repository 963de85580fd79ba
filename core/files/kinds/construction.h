#pragma once

#include "core/files/kinds/fields.h"
#include "core/geometry/json.h"

namespace nearside {

class ConstructionReader {
public:
    /// A point has a type of its own, and any other construction says its sort.
    explicit ConstructionReader(std::optional<plane::Sort> sort = {}) : sort_(sort), isPoint_(sort.has_value()) {}

    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] ConstructionBody finish(const JsonValue& element);

private:
    bool readLooks(std::string_view key, JsonValue& value);

    ConstructionBody construction_;
    std::optional<plane::Sort> sort_;
    bool isPoint_;
    std::optional<Caption> caption_;
    Coordinates at_;
};

void writeFields(JsonWriter& writer, const ConstructionBody& construction, const Shorthand& shorthand);
[[nodiscard]] int versionFor(const ConstructionBody& construction);

} // namespace nearside
