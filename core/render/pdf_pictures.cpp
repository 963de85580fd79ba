#include "core/render/pdf_pictures.h"

#include "core/pictures/picture_types.h"
#include "core/pictures/portable_picture.h"
#include "core/pictures/svg_picture.h"

namespace nearside {
namespace {

constexpr cairo_user_data_key_t pixelsKey{};

template <class Value>
void deleteForCairo(void* value)
{
    delete static_cast<Value*>(value);
}

QImage atMost(const QImage& pixels, int side)
{
    const QSize size = pixels.size().boundedTo({side, side});
    return pixels.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

void PdfPictures::Stored::hold(QImage pixels)
{
    constexpr int largestSide = 32'767; // Cairo's limit.
    pixels = atMost(pixels, largestSide);
    pixels.convertTo(pixels.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    size = {1.0 * pixels.width(), 1.0 * pixels.height()};
    auto kept = std::make_unique<QImage>(std::move(pixels));
    surface = surfaceOver(*kept);
    late::cairo_surface_set_user_data(surface.get(), &pixelsKey, kept.release(), deleteForCairo<QImage>);
}

/// `points` is the length of its longer side on the page.
void PdfPictures::Stored::hold(const Picture& picture, double points)
{
    if (isSvg(picture)) {
        constexpr double pixelsPerPoint = 300.0 / 72;
        paths = std::make_unique<SvgRecording>(siftedSvg(picture.bytes),
                                               static_cast<int>(std::clamp(points * pixelsPerPoint, 512.0, 2048.0)));
    } else if (picture.mimeType == jpegType) {
        // The PDF gets the JPEG's own bytes. Cairo uses the pixels only under an effect that PDF lacks.
        UnturnedPicture jpeg = unturned(picture);
        toSeen = jpeg.toSeen;
        hold(atMost(pixelsOf(jpeg.picture), 1024));
        auto* bytes = new std::string(std::move(jpeg.picture.bytes));
        late::cairo_surface_set_mime_data(surface.get(), CAIRO_MIME_TYPE_JPEG,
                                          reinterpret_cast<const unsigned char*>(bytes->data()), bytes->size(),
                                          deleteForCairo<std::string>, bytes);
    } else {
        hold(pixelsOf(picture));
    }
}

void PdfPictures::paint(cairo_t* context, const Shared<Picture>& picture, const Transform& fromUnitSquare,
                        double opacity)
{
    const auto [entry, isNew] = pictures_.try_emplace(picture);
    Stored& stored = entry->second;
    if (isNew)
        stored.hold(portableInSrgb(*picture), std::max(fromUnitSquare.xAxis.length(), fromUnitSquare.yAxis.length()));
    if (stored.paths)
        stored.paths->paint(context, fromUnitSquare, opacity);
    else
        paintStretched(context, stored.surface.get(), stored.size, stored.toSeen.then(fromUnitSquare), opacity);
}

void PdfPictures::paint(cairo_t* context, const QImage& pixels, const Transform& fromUnitSquare, double opacity)
{
    const auto [entry, isNew] = images_.try_emplace(pixels.cacheKey());
    Stored& stored = entry->second;
    if (isNew)
        stored.hold(pixels);
    paintStretched(context, stored.surface.get(), stored.size, fromUnitSquare, opacity);
}

} // namespace nearside
