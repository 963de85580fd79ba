#include "core/files/kinds/image.h"

#include "core/pictures/picture.h"

namespace nearside {

bool ImageReader::read(std::string_view key, JsonValue value)
{
    if (key == "data")
        picture_ = pictures_.fromData(value);
    else if (key == "sharedPicture")
        picture_ = pictures_.fromName(value);
    else
        return frame_.read(key, value);
    return true;
}

ImageBody ImageReader::finish(const JsonValue& element)
{
    if (!picture_.allocated())
        element.fail(R"(this image has no "data")");
    return {frame_.finish(element), std::move(picture_)};
}

void writeFields(JsonWriter& writer, const ImageBody& image, const Shorthand& shorthand)
{
    writeFields(writer, image.frame);
    if (shorthand.pictureName.empty())
        writer.field("data", dataUrlOf(*image.picture));
    else
        writer.field("sharedPicture", shorthand.pictureName);
}

int versionFor(const ImageBody& image)
{
    constexpr auto firstTypes =
        std::to_array<std::string_view>({"image/png", "image/jpeg", "image/gif", "image/bmp", "image/svg+xml"});
    return std::ranges::count(firstTypes, image.picture->mimeType) > 0 ? 1 : 2;
}

} // namespace nearside
