#include "core/files/picture_json.h"

#include "core/base/json_reader.h"
#include "core/pictures/picture.h"

#include <QCryptographicHash>

namespace nearside {
namespace {

std::string nameForBytes(std::string_view bytes)
{
    constexpr int hashBytes = 12;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArrayView(bytes));
    return hash.result().first(hashBytes).toHex().toStdString();
}

} // namespace

void PictureReader::readTable(JsonValue json)
{
    json.forEachField([&](std::string_view name, JsonValue data) { byName_[name] = fromData(data); });
}

Shared<Picture> PictureReader::fromData(JsonValue json)
{
    const std::string_view url = json.string();
    Shared<Picture>& picture = byData_[url];
    try {
        if (!picture.allocated())
            picture = pictureFromDataUrl(url);
    } catch (const Error& error) {
        json.fail(error.what());
    }
    return picture;
}

Shared<Picture> PictureReader::fromName(JsonValue json) const
{
    const std::string_view name = json.name();
    const auto found = byName_.find(name);
    if (found == byName_.end())
        json.fail(R"(the file's "sharedPictures" have none named )" + inQuotes(name));
    return found->second;
}

RepeatedPictures::RepeatedPictures(const Document& document)
{
    std::unordered_map<const Picture*, std::size_t> uses;
    // The same file may have been placed twice, and then has two addresses.
    std::unordered_map<std::string_view, std::vector<const Picture*>> copies;
    for (const Page& page : document.pages)
        for (const Element& element : page.elements.all())
            if (const auto* image = element.as<ImageBody>(); image && ++uses[&*image->picture] == 1)
                copies[image->picture->bytes].push_back(&*image->picture);

    for (const auto& [bytes, same] : copies) {
        if (same.size() == 1 && uses[same.front()] == 1)
            continue;
        const std::string name = nameForBytes(bytes);
        byName_[name] = same.front();
        for (const Picture* picture : same)
            names_[picture] = name;
    }
}

std::string_view RepeatedPictures::nameOf(const Picture& picture) const
{
    const auto found = names_.find(&picture);
    return found == names_.end() ? std::string_view() : found->second;
}

} // namespace nearside
