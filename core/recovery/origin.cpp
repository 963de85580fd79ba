#include "core/recovery/origin.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"

#include <zlib.h>

namespace nearside {

std::string digestOf(std::string_view bytes)
{
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return std::to_string(bytes.size()) + '-' + std::to_string(checksum);
}

std::string writeOrigin(const Origin& origin)
{
    std::string json;
    JsonWriter writer(json);
    writer.beginObject().field("path", origin.path.toStdString()).field("title", origin.title.toStdString());
    writer.field("suffix", origin.suffix.toStdString()).field("digest", origin.digest);
    writer.field("imported", origin.imported).field("nextDigest", origin.nextDigest).endObject();
    return json + '\n';
}

Origin readOrigin(std::string_view json)
{
    Origin origin;
    JsonValue::parse(json, [&](JsonValue top) {
        top.forEachField([&](std::string_view key, JsonValue value) {
            if (key == "path")
                origin.path = QString::fromUtf8(value.string());
            else if (key == "title")
                origin.title = QString::fromUtf8(value.string());
            else if (key == "suffix")
                origin.suffix = QString::fromUtf8(value.string());
            else if (key == "digest")
                origin.digest = value.string();
            else if (key == "nextDigest")
                origin.nextDigest = value.string();
            else if (key == "imported")
                origin.imported = value.boolean();
            else
                value.skip();
        });
    });
    return origin;
}

} // namespace nearside
