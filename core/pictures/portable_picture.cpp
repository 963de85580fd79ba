#include "core/pictures/portable_picture.h"

#include "core/base/cache.h"
#include "core/base/error.h"
#include "core/pictures/jpeg_parts.h"
#include "core/pictures/picture.h"
#include "core/pictures/picture_pixels.h"
#include "core/pictures/picture_types.h"
#include "core/pictures/png_chunks.h"
#include "core/pictures/svg_picture.h"
#include "core/pictures/svg_pruning.h"

#include <QColorSpace>

namespace nearside {
namespace {

/// What stands for a damaged picture.
constexpr std::string_view crossedBoxSvg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" font-size="16" height="100" )"
    R"(viewBox="0 0 100 100" width="100"><path d="M0 0H100V100H0ZL100 100M100 0L0 100" fill="none" stroke="#94a3b8"/>)"
    R"(</svg>)";

/// Black and white tell nothing, since programs leave them there by themselves.
bool hasColourWhereTransparent(const QImage& pixels)
{
    if (!pixels.hasAlphaChannel())
        return false;
    const std::span all(reinterpret_cast<const QRgb*>(pixels.constBits()), pixels.sizeInBytes() / sizeof(QRgb));
    const auto isTransparent = [](QRgb pixel) { return qAlpha(pixel) == 0; };
    const auto first = std::ranges::find_if(all, isTransparent);
    const QRgb blank = first != all.end() && *first == 0x00ffffff ? *first : 0;
    return std::ranges::any_of(all, [&](QRgb pixel) { return isTransparent(pixel) && pixel != blank; });
}

Picture portablePixels(const Picture& picture, const DecodedPicture& decoded)
{
    if (decoded.pixels.isNull())
        throw Error{damagedPicture};
    if (picture.mimeType == jpegType) {
        JpegParts parts(picture.bytes);
        if (!parts.isUsual || !parts.isWhole)
            return jpegPictureOf(decoded.pixels);
        // A profile that Qt cannot read is left for programs that can.
        if (!decoded.wasRecoloured && QColorSpace::fromIccProfile(QByteArray::fromStdString(parts.profile)).isValid())
            parts.profile.clear();
        return {picture.mimeType, parts.file()};
    }
    if (picture.mimeType != pngType || decoded.wasTurned || decoded.wasRecoloured || decoded.hasSurplus ||
        hasColourWhereTransparent(decoded.pixels))
        return pngPictureOf(decoded.pixels);
    return {picture.mimeType, pngWithOnly(picture.bytes, {"IHDR", "PLTE", "tRNS", "IDAT", "pHYs", "sRGB"})};
}

/// `decoded` is null, or has the picture's pixels.
PrunedPicture portableOrCrossedBox(const Picture& picture, const DecodedPicture* decoded,
                                   std::span<const BareText> unwanted)
{
    try {
        if (isSvg(picture))
            return prunedSvg(siftedSvg(picture.bytes), unwanted);
        return {portablePixels(picture, decoded ? *decoded : decodedPicture(picture.bytes))};
    } catch (const Error&) {
        return {{std::string(svgType), std::string(crossedBoxSvg)}};
    }
}

std::shared_ptr<const PrunedPicture> rememberedPortable(const Picture& picture, const DecodedPicture* decoded = nullptr)
{
    static Cache<Picture, std::shared_ptr<const PrunedPicture>, PictureHash> recent(std::size_t{128} << 20);
    return recent.get(picture, [&] {
        const auto made = std::make_shared<const PrunedPicture>(portableOrCrossedBox(picture, decoded, {}));
        return std::pair(made, picture.bytes.size() + made->picture.bytes.size());
    });
}

} // namespace

Picture portable(const Picture& picture)
{
    return rememberedPortable(picture)->picture;
}

std::vector<BareText> bareTextsOf(const Picture& picture)
{
    const bool mayHoldText = isSvg(picture) && picture.bytes.find("text") != std::string::npos;
    return mayHoldText ? rememberedPortable(picture)->bareTexts : std::vector<BareText>();
}

Picture portableWithout(const Picture& picture, std::span<const BareText> unwanted)
{
    return portableOrCrossedBox(picture, nullptr, unwanted).picture;
}

QImage pixelsBeforeExport(const Picture& picture)
{
    try {
        const DecodedPicture decoded = decodedPicture(picture.bytes);
        rememberedPortable(picture, &decoded);
        return decoded.pixels;
    } catch (const Error&) {
        return {};
    }
}

UnturnedPicture unturned(const Picture& picture)
{
    if (picture.mimeType != jpegType)
        return {picture};
    JpegParts parts(picture.bytes);
    const Orientation orientation = std::exchange(parts.orientation, Orientation());
    return {{picture.mimeType, parts.file()}, orientation.toSeen()};
}

Picture portableInSrgb(const Picture& picture)
{
    Picture made = portable(picture);
    if (made.mimeType == jpegType && !JpegParts(made.bytes).profile.empty())
        return jpegPictureOf(pixelsOf(made));
    return made;
}

Picture portableAsStored(const Picture& picture)
{
    Picture made = portableInSrgb(picture);
    if (made.mimeType == jpegType && !JpegParts(made.bytes).orientation.isUpright())
        return jpegPictureOf(pixelsOf(made));
    return made;
}

} // namespace nearside
