#include "core/recovery/origin.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/disk/disk.h"
#include "core/files/style_json.h"

#include <zlib.h>

namespace nearside {
namespace {

/// No absolute path starts like this.
constexpr QLatin1String encodedPathMark("file://");

/// A journal names a form by its index here.
constexpr auto numberedForms = std::to_array<JsonForm>(
    {{JsonRoot::Diagram}, {JsonRoot::BareLine}, {JsonRoot::List}, {JsonRoot::BareLine, true}, {JsonRoot::List, true}});

int numberOfForm(JsonForm form)
{
    return form.isBare() ? static_cast<int>(std::ranges::find(numberedForms, form) - numberedForms.begin()) : 0;
}

void writePictureSetup(JsonWriter& writer, const PictureSetup& picture)
{
    writer.beginObject().field("scale", picture.scale);
    if (picture.page)
        writer.field("page", *picture.page).field("pageName", picture.pageName);
    if (picture.background)
        writer.field("background", *picture.background);
    writer.endObject();
}

PictureSetup readPictureSetup(JsonValue json)
{
    PictureSetup picture;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "scale")
            picture.scale = value.number();
        else if (key == "page")
            picture.page = value.integer(0, limits::pages);
        else if (key == "pageName")
            picture.pageName = value.string();
        else if (key == "background")
            picture.background = readColor(value);
        else
            value.skip();
    });
    return picture;
}

void readOriginField(Origin& origin, std::string_view key, JsonValue value)
{
    if (key == "path")
        origin.path = pathFromText(QString::fromUtf8(value.string()));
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
    else if (key == "form")
        origin.form = numberedForms[value.integer(0, static_cast<int>(numberedForms.size()) - 1)];
    else if (key == "picture")
        origin.picture = readPictureSetup(value);
    else if (key == "pictureIsEdited")
        origin.pictureIsEdited = value.boolean();
    else
        value.skip();
}

} // namespace

std::string digestOf(std::string_view bytes)
{
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return std::to_string(bytes.size()) + '-' + std::to_string(checksum);
}

std::string digestOfFile(const FilePath& path)
{
    return sizeOfFile(path) ? digestOf(readFile(path)) : std::string();
}

bool isUnchangedOnDisk(const Origin& origin)
{
    try {
        return digestOfFile(origin.path) == origin.digest;
    } catch (const Error&) {
        return false;
    }
}

QString pathAsText(const FilePath& path)
{
    if (path.shown().toStdString() == path.native())
        return path.shown();
    return encodedPathMark + QString::fromLatin1(QByteArray::fromStdString(path.native()).toPercentEncoding("/"));
}

FilePath pathFromText(const QString& text)
{
    if (!text.startsWith(encodedPathMark))
        return text;
    return QByteArray::fromPercentEncoding(text.sliced(encodedPathMark.size()).toLatin1()).toStdString();
}

std::string writeOrigin(const Origin& origin)
{
    std::string json;
    JsonWriter writer(json);
    writer.beginObject().field("path", pathAsText(origin.path).toStdString());
    writer.field("title", origin.title.toStdString()).field("suffix", origin.suffix.toStdString());
    writer.field("digest", origin.digest).field("imported", origin.imported).field("nextDigest", origin.nextDigest);
    writer.fieldUnless("form", numberOfForm(origin.form)).fieldUnless("pictureIsEdited", origin.pictureIsEdited);
    if (origin.picture != PictureSetup{})
        writePictureSetup(writer.key("picture"), origin.picture);
    writer.endObject();
    return json + '\n';
}

Origin readOrigin(std::string_view json)
{
    Origin origin;
    JsonValue::parse(json, [&](JsonValue top) {
        top.forEachField([&](std::string_view key, JsonValue value) { readOriginField(origin, key, value); });
    });
    return origin;
}

} // namespace nearside
