#pragma once

#include "core/files/body_json.h"

namespace nearside {

class SolidReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] SolidBody finish(const JsonValue& element);

private:
    FrameReader frame_;
};

void writeFields(JsonWriter& writer, const SolidBody& solid);

} // namespace nearside
