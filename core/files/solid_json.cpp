#include "core/files/solid_json.h"

#include "core/base/json_reader.h"

namespace nearside {

bool SolidReader::read(std::string_view key, JsonValue value)
{
    return frame_.read(key, value);
}

SolidBody SolidReader::finish(const JsonValue& element)
{
    return {frame_.finish(element)};
}

void writeFields(JsonWriter& writer, const SolidBody& solid)
{
    writeFields(writer, solid.frame);
}

} // namespace nearside
