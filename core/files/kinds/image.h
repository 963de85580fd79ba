#pragma once

#include "core/files/kinds/fields.h"
#include "core/files/picture_json.h"

namespace nearside {

class ImageReader {
public:
    explicit ImageReader(PictureReader& pictures) : pictures_(pictures) {}

    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] ImageBody finish(const JsonValue& element);

private:
    PictureReader& pictures_;
    FrameReader frame_;
    Shared<Picture> picture_;
};

void writeFields(JsonWriter& writer, const ImageBody& image, const Shorthand& shorthand);
[[nodiscard]] int versionFor(const ImageBody& image);

} // namespace nearside
