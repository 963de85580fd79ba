#include "core/formats/excalidraw/pictures.h"

#include "core/base/error.h"
#include "core/files/picture.h"

#include <QBuffer>
#include <QImage>

namespace nearside::excalidraw {
namespace {

/// Nothing for a picture that has no pixels to cut.
std::optional<Picture> cropped(const Picture& picture, const JsonNode& crop)
{
    if (isSvg(picture))
        return std::nullopt;
    const QImage whole = pixelsOf(picture);
    const double scale = whole.width() / std::max(1.0, crop["naturalWidth"].number(whole.width()));
    const auto pixels = [&](std::string_view key) { return crop[key].number() * scale; };
    const QRect part = (QRectF(pixels("x"), pixels("y"), pixels("width"), pixels("height")) & whole.rect()).toRect();
    QBuffer png;
    if (part.isEmpty() || !whole.copy(part).save(&png, "PNG"))
        return std::nullopt;
    return Picture{"image/png", png.data().toStdString()};
}

} // namespace

Pictures::Pictures(const JsonNode& files)
{
    for (const JsonNode& file : files.fields())
        entries_.emplace(file.key(), Entry{file["dataURL"]});
}

std::optional<Shared<Picture>> Pictures::shownBy(const JsonNode& image, Notes& notes)
{
    const auto found = entries_.find(image["fileId"].text());
    if (found == entries_.end())
        return std::nullopt;
    auto& [url, picture] = found->second;
    try {
        if (const std::string_view text = std::exchange(url, {}).text(); text.starts_with("data:"))
            if (std::string bytes = bytesOfDataUrl(text); !pictureTypeOf(bytes).empty())
                picture = pictureFromBytes(std::move(bytes));
    } catch (const Error& error) {
        image["fileId"].fail(error.what());
    }
    if (!picture.allocated())
        return std::nullopt;
    if (const JsonNode crop = image["crop"]) {
        if (auto part = cropped(*picture, crop))
            return std::move(*part);
        notes.add("Cropped pictures shown whole");
    }
    return picture;
}

} // namespace nearside::excalidraw
