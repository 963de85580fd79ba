#include "core/formats/excalidraw/pictures.h"

#include "core/pictures/picture.h"

namespace nearside::excalidraw {
namespace {

/// A crop is in the pixels of the picture as it was when it was cropped.
Rect fractionsIn(const JsonNode& crop)
{
    const Vector whole{std::max(1.0, crop["naturalWidth"].number()), std::max(1.0, crop["naturalHeight"].number())};
    const Point corner{crop["x"].number() / whole.x, crop["y"].number() / whole.y};
    return Rect::between(corner, corner + Vector{crop["width"].number() / whole.x, crop["height"].number() / whole.y});
}

} // namespace

Pictures::Pictures(const JsonNode& files)
{
    for (const JsonNode& file : files.fields())
        entries_.emplace(file.key(), Entry{file});
}

std::optional<Shared<Picture>> Pictures::shownBy(const JsonNode& image)
{
    const auto found = entries_.find(image["fileId"].text());
    if (found == entries_.end())
        return std::nullopt;
    auto& [file, picture, fault] = found->second;
    try {
        if (const std::string_view url = std::exchange(file, {})["dataURL"].text(); url.starts_with("data:"))
            picture = pictureFromDataUrl(url);
    } catch (const Error& error) {
        fault = error.what();
    }
    if (!fault.empty())
        throw Error{fault};
    if (!picture.allocated())
        return std::nullopt;
    const JsonNode crop = image["crop"];
    return crop ? cropped(*picture, fractionsIn(crop)) : picture;
}

} // namespace nearside::excalidraw
