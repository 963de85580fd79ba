#include "ui/session/saved_form.h"

#include "core/base/progress.h"
#include "core/files/native.h"
#include "core/formats/export.h"

namespace nearside {
namespace {

/// Moves `picture` to where its page now is.
void followPage(PictureSetup& picture, const Document& document)
{
    if (!picture.page)
        return;
    picture.page = findPageAgain(document, picture.pageName, *picture.page);
    picture.pageName = document.pages[*picture.page].header.name;
}

PictureSetup setupOfCarrier(const CarrierPicture& carrier, const Document& document)
{
    return {.page = carrier.page,
            .pageName = carrier.page ? document.pages[*carrier.page].header.name : "",
            .scale = carrier.scale,
            .background = carrier.background};
}

} // namespace

Origin originOf(const FilePath& path, std::string_view bytes, const Reading& reading)
{
    Origin origin{.path = path, .digest = digestOf(bytes), .imported = reading.imported};
    if (reading.imported)
        return origin;
    if (!reading.carrier) {
        origin.form = reading.form;
        return origin;
    }
    origin.suffix = QString::fromUtf8(reading.carrier->suffix);
    origin.picture = setupOfCarrier(*reading.carrier, reading.document);
    origin.pictureIsEdited = reading.pictureIsEdited;
    return origin;
}

std::string suffixToSaveWith(const Origin& origin)
{
    const ExportFormat* format = exportFormatFor(origin.suffix);
    return std::string(format && format->reopens ? format->suffix : nativeSuffix);
}

std::optional<std::string> bytesToSave(const Document& document, const Origin& target)
{
    const ProgressScope encoding(0, 0.6);
    const ExportFormat& format = *exportFormatFor(suffixToSaveWith(target));
    if (format.shows == Shows::Data)
        return writeBare(document, target.form);
    PictureSetup picture = target.picture;
    followPage(picture, document);
    return exportBytes(document, format,
                       {.page = picture.page, .scale = picture.scale, .background = picture.background, .whole = true});
}

Origin originAfterSaving(const Document& document, Origin target, std::string_view bytes)
{
    target.digest = digestOf(bytes);
    target.pictureIsEdited = false;
    followPage(target.picture, document);
    return target;
}

std::size_t findPageAgain(const Document& document, const std::string& name, std::size_t index)
{
    const std::vector<Page>& pages = document.pages;
    const std::size_t nearest = std::min(index, pages.size() - 1);
    const auto named = std::ranges::find(pages, name, [](const Page& page) { return page.header.name; });
    return pages[nearest].header.name == name || named == pages.end() ? nearest : named - pages.begin();
}

} // namespace nearside
