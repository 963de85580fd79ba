#include "core/render/raster.h"

#include "core/render/black_and_white.h"
#include "core/render/clipping.h"
#include "core/render/painter_surface.h"
#include "core/render/specks.h"

#include <QImage>
#include <QPainter>

namespace nearside {
namespace {

/// In pixels. Smaller text is only a smudge.
constexpr double smallestLegibleText = 2.5;
/// In pixels, from line to line. Closer hatching would only shimmer.
constexpr double finestHatching = 1.5;
/// So many are painted between two looks at the clock.
constexpr std::size_t elementsPerBatch = 64;
/// Qt's time for a path grows with the square of how often it crosses a row of pixels, so a longer one is cut up.
constexpr std::size_t mostStepsAtOnce = 256;

/// Paints what large drawings mostly show, thin strokes and small fills, straight onto the pixels, and the rest by Qt.
class RasterSurface final : public PainterSurface {
public:
    RasterSurface(QPainter& painter, QImage& image, const Transform& toPixels)
        : PainterSurface(painter, toPixels, boundsOf(image)), buffer_(pixelsOf(image)), specks_(buffer_, toPixels)
    {}

    bool drawQuickly(const Scene& scene, Slot slot, const Tint& tint) override
    {
        return specks_.paint(scene, slot, tint);
    }

    void drawPath(const Path& path, Color fill, const Pen& pen) override
    {
        if (path.steps().size() <= mostStepsAtOnce || !pen.visible()) {
            PainterSurface::drawPath(path, fill, pen);
            return;
        }
        if (fill.visible())
            PainterSurface::drawPath(path, fill, {});
        const double width = deviceWidth(pen.width, 0);
        if (isTranslucent(pen.color)) { // Its pieces must not show through each other.
            drawGroup(path.hull().grown(pen.reach()), pen.color.alpha / 255.0, [&](Surface& group) {
                group.drawPath(path, {}, {opaqueOf(pen.color), pen.width, pen.stroking});
            });
        } else if (pen.stroking.isDashed() || width < thinnestLongStroke) { // These depend on the whole path.
            PainterSurface::drawPath(path, {}, pen);
        } else {
            const Rect shown = toDevice().inverse()(view().grown(pen.stroking.reach(width) + 1));
            for (const Path& piece : piecesWithin(path, shown, pen.stroking))
                PainterSurface::drawPath(piece, {}, pen);
        }
    }

    void drawSegment(const Line& line, const Pen& pen) override
    {
        constexpr double widest = 12;
        const Line placed{toDevice()(line.startPoint), toDevice()(line.endPoint)};
        const Vector extent = placed.vector();
        const double width = deviceWidth(pen.width, std::max(std::abs(extent.x), std::abs(extent.y)));
        if (pen.stroking.isDashed() || pen.stroking.cap != LineCap::Round || width > widest)
            PainterSurface::drawSegment(line, pen);
        else if (pen.visible())
            buffer_.stroke(placed, pen.color, width);
    }

private:
    void fillOnDevice(const Path& path, Color color) override
    {
        if (const Rect hull = path.hull(); std::max(hull.width(), hull.height()) <= PixelBuffer::largestFill)
            buffer_.fill(path.flattened(), hull, color);
        else if (path.steps().size() > mostStepsAtOnce)
            fillInParts(fillWithin(path, view()), view(), color);
        else
            PainterSurface::fillOnDevice(path, color);
    }

    /// `path` stays within `part`, whose edges lie between pixels, so that no seam shows.
    void fillInParts(const Path& path, const Rect& part, Color color)
    {
        constexpr double narrowest = 16;
        if (path.steps().size() <= mostStepsAtOnce || part.width() <= narrowest) {
            PainterSurface::fillOnDevice(path, color);
            return;
        }
        const double middle = std::floor(part.centre().x);
        for (const Rect& half :
             {Rect{part.left, part.top, middle, part.bottom}, {middle, part.top, part.right, part.bottom}})
            fillInParts(fillWithin(path, half), half, color);
    }

    void strokeOnDevice(const Path& path, Color color, double width, const Stroking& stroking) override
    {
        // Segments painted one by one overlap at their joints, which shows on any wider stroke, and where they cross,
        // which shows on a translucent one unless it is too thin to have a tone of its own.
        if (width <= 1 && (!isTranslucent(color) || width < 0.5)) {
            for (const Polyline& figure : path.flattened())
                buffer_.stroke(figure, color, width);
        } else if (isTranslucent(color) || path.steps().size() <= mostStepsAtOnce) {
            PainterSurface::strokeOnDevice(path, color, width, stroking);
        } else {
            for (const Path& piece : piecesWithin(path, view().grown(stroking.reach(width) + 1), stroking))
                PainterSurface::strokeOnDevice(piece, color, width, stroking);
        }
    }

    void drawOnLayer(QImage& layer, const Transform& toLayer, const std::function<void(Surface&)>& draw) override
    {
        QPainter painter(&layer);
        RasterSurface surface(painter, layer, toLayer);
        draw(surface);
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

void paintInFull(QImage& image, const Scene& scene, std::span<const Slot> elements, const Transform& toPixels,
                 DrawOptions options)
{
    if (elements.empty() || image.isNull())
        return;
    QPainter painter(&image);
    RasterSurface surface(painter, image, toPixels);
    options.wanted = areaShownIn(image, toPixels);
    options.finestHatching = finestHatching / toPixels.xAxis.length();
    drawElements(surface, scene, elements, options);
}

std::size_t paintElements(QImage& image, const Scene& scene, std::span<const Slot> elements, const Transform& toPixels,
                          bool dark, QDeadlineTimer deadline)
{
    if (elements.empty() || image.isNull())
        return elements.size();
    QImage pixels = viewOf(image, image.rect());
    QPainter painter(&pixels);
    RasterSurface surface(painter, pixels, toPixels);
    const double pixel = 1 / toPixels.xAxis.length();
    const DrawOptions options{dark,    smallestLegibleText * pixel,  pixel,
                              nullptr, areaShownIn(image, toPixels), finestHatching * pixel};
    std::optional<BlackAndWhite> look;
    std::size_t painted = 0;
    do {
        const auto batch = elements.subspan(painted, std::min(elements.size() - painted, elementsPerBatch));
        drawBatch(surface, scene, batch, options, look);
        painted += batch.size();
    } while (painted < elements.size() && !deadline.hasExpired());
    return painted;
}

} // namespace nearside
