#pragma once

#include "core/files/kinds/fields.h"

namespace nearside {

class ShapeReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] ShapeBody finish(const JsonValue& element);

private:
    FrameReader frame_;
    ShapeBody shape_;
};

void writeFields(JsonWriter& writer, const ShapeBody& shape, const Shorthand& shorthand);
[[nodiscard]] int versionFor(const ShapeBody& shape);

} // namespace nearside
