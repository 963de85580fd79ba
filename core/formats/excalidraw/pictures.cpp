#include "core/formats/excalidraw/pictures.h"

#include "core/base/error.h"
#include "core/files/picture.h"

#include <QBuffer>
#include <QImage>

namespace nearside::excalidraw {
namespace {

constexpr auto shownTypes =
    std::to_array<std::string_view>({"data:image/png", "data:image/jpeg", "data:image/jpg", "data:image/svg"});

/// Nothing for a picture that has no pixels to cut.
std::optional<Picture> cropped(const Picture& picture, const JsonNode& crop)
{
    if (picture.mimeType.starts_with("image/svg"))
        return std::nullopt;
    const QImage whole = QImage::fromData(QByteArrayView(picture.bytes));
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
    if (std::ranges::none_of(shownTypes, [text = url.text()](std::string_view type) { return text.starts_with(type); }))
        return std::nullopt;
    try {
        if (!picture.allocated())
            picture = pictureFromDataUrl(url.text());
    } catch (const Error& error) {
        image["fileId"].fail(error.what());
    }
    if (const JsonNode crop = image["crop"]) {
        if (auto part = cropped(*picture, crop))
            return std::move(*part);
        notes.add("Cropped pictures shown whole");
    }
    return picture;
}

} // namespace nearside::excalidraw
