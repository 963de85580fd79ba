#pragma once

#include "core/files/kinds/fields.h"

namespace nearside {

class SolidReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] SolidBody finish(const JsonValue& element);

private:
    void readNames(JsonValue json);

    FrameReader frame_;
    SolidBody solid_;
    std::optional<std::vector<Point3>> vertices_;
    std::optional<std::vector<Loop>> faces_;
    std::vector<Cut> sections_;
};

/// Reads `[1,2,3]` or `{"x":1,"y":2,"z":3}`.
[[nodiscard]] Point3 readPoint3(JsonValue json);
/// Writes `[1,2,3]`.
void writeJson(JsonWriter& writer, Point3 point);

void writeFields(JsonWriter& writer, const SolidBody& solid, const Shorthand& shorthand);
[[nodiscard]] int versionFor(const SolidBody& solid);

} // namespace nearside
