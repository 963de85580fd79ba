#pragma once

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/document/glue.h"

namespace nearside {

/// Reads the fields of an object that name another element, and a spot on it.
class GlueReader {
public:
    /// False for a field that is none of those.
    bool read(std::string_view key, JsonValue value);
    /// Nothing if no element was named.
    [[nodiscard]] std::optional<Glue> finish() const;

private:
    [[nodiscard]] Glue::Spot spot() const;

    std::string_view element_;
    std::string_view row_;
    std::optional<Point> port_;
    std::optional<double> along_;
    std::vector<int> vertices_;
};

/// Writes them into an object that is open.
void writeFields(JsonWriter& writer, const Glue& glue);

} // namespace nearside
