#include "core/render/raster.h"

#include "core/render/painter_surface.h"
#include "core/render/specks.h"

#include <QImage>
#include <QPainter>

namespace nearside {
namespace {

/// In pixels. Smaller text is only a smudge.
constexpr double smallestLegibleText = 2.5;
/// So many are painted between two looks at the clock.
constexpr std::size_t elementsPerBatch = 64;

Rect boundsOf(const QImage& image)
{
    return {0, 0, static_cast<double>(image.width()), static_cast<double>(image.height())};
}

/// Paints what large drawings mostly show, thin strokes and small fills, straight onto the pixels, and the rest by Qt.
class RasterSurface final : public PainterSurface {
public:
    RasterSurface(QPainter& painter, QImage& image, const Transform& toPixels)
        : PainterSurface(painter, toPixels, boundsOf(image)), buffer_(pixelsOf(image)), specks_(buffer_, toPixels)
    {}

    bool drawQuickly(const Scene& scene, Slot slot, bool dark) override { return specks_.paint(scene, slot, dark); }

    void drawSegment(const Line& line, const Pen& pen) override
    {
        constexpr double widest = 12;
        const Line placed{toDevice()(line.startPoint), toDevice()(line.endPoint)};
        const Vector extent = placed.vector();
        const double width = deviceWidth(pen.width, std::max(std::abs(extent.x), std::abs(extent.y)));
        if (pen.dash != Dash::Solid || width > widest)
            PainterSurface::drawSegment(line, pen);
        else if (pen.visible())
            buffer_.stroke(placed, pen.color, width);
    }

private:
    void fillOnDevice(const Path& path, Color color) override
    {
        if (const Rect hull = path.hull(); std::max(hull.width(), hull.height()) <= PixelBuffer::largestFill)
            buffer_.fill(path.flattened(), hull, color);
        else
            PainterSurface::fillOnDevice(path, color);
    }

    void strokeOnDevice(const Path& path, Color color, double width) override
    {
        // Segments painted one by one overlap at their joints, which shows on any wider stroke.
        if (width > 1) {
            PainterSurface::strokeOnDevice(path, color, width);
            return;
        }
        for (const Polyline& figure : path.flattened())
            buffer_.stroke(figure, color, width);
    }

    PixelBuffer buffer_;
    SpeckPainter specks_;
};

} // namespace

PixelBuffer pixelsOf(QImage& image)
{
    return {reinterpret_cast<std::uint32_t*>(image.bits()), image.width(), image.height(), image.bytesPerLine() / 4};
}

QImage viewOf(QImage& image, const QRect& part)
{
    return {image.scanLine(part.top()) + part.left() * 4, part.width(), part.height(), image.bytesPerLine(),
            image.format()};
}

Rect areaShownIn(const QImage& image, const Transform& toPixels)
{
    return toPixels.inverse()(boundsOf(image).grown(1));
}

void paintScene(QImage& image, const Scene& scene, const Transform& toPixels, bool dark)
{
    paintElements(image, scene, scene.elementsIn(areaShownIn(image, toPixels)), toPixels, dark);
}

std::size_t paintElements(QImage& image, const Scene& scene, std::span<const Slot> elements, const Transform& toPixels,
                          bool dark, QDeadlineTimer deadline)
{
    if (elements.empty() || image.isNull())
        return elements.size();
    QImage pixels = viewOf(image, image.rect());
    QPainter painter(&pixels);
    RasterSurface surface(painter, pixels, toPixels);
    const DrawOptions options{dark, smallestLegibleText / toPixels.xAxis.length()};
    std::size_t painted = 0;
    do {
        const auto batch = elements.subspan(painted, std::min(elements.size() - painted, elementsPerBatch));
        drawElements(surface, scene, batch, options);
        painted += batch.size();
    } while (painted < elements.size() && !deadline.hasExpired());
    return painted;
}

} // namespace nearside
