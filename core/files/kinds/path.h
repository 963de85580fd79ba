#pragma once

#include "core/files/kinds/fields.h"

namespace nearside {

class PathReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] PathBody finish(const JsonValue& element);

private:
    PathBody path_;
};

void writeFields(JsonWriter& writer, const PathBody& path, const Shorthand& shorthand);
[[nodiscard]] int versionFor(const PathBody& path);

} // namespace nearside
