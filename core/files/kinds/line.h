#pragma once

#include "core/files/kinds/fields.h"
#include "core/geometry/json.h"

namespace nearside {

class LineReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] LineBody finish(const JsonValue& element);

private:
    /// Keeps the end's glue and unknown keys, and returns its point.
    Point readEnd(int index, JsonValue& json);

    LineBody line_;
    EndsReader ends_;
};

void writeFields(JsonWriter& writer, const LineBody& line, const Shorthand& shorthand);
[[nodiscard]] int versionFor(const LineBody& line);

} // namespace nearside
