#pragma once

#include "core/files/kinds/fields.h"

namespace nearside {

class DimensionReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] DimensionBody finish(const JsonValue& element);

private:
    void readNextPoint(JsonValue json);

    DimensionBody dimension_;
    std::size_t count_ = 0; ///< Of the points read.
};

void writeFields(JsonWriter& writer, const DimensionBody& dimension, const Shorthand& shorthand);
[[nodiscard]] int versionFor(const DimensionBody& dimension);

} // namespace nearside
