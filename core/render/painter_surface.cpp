#include "core/render/painter_surface.h"

#include "core/render/clipping.h"
#include "core/render/qt_values.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>

#include <numeric>

namespace nearside {
namespace {

/// A path larger than this on the device is clipped. That depends on no view, so adjoining views agree.
constexpr double largestUnclipped = 8192;

/// Glyphs are scaled from fonts of this size in pixels.
constexpr int glyphSize = 48;

} // namespace

Rect boundsOf(const QImage& image)
{
    return {0, 0, static_cast<double>(image.width()), static_cast<double>(image.height())};
}

PainterSurface::PainterSurface(QPainter& painter, const Transform& toDevice, const Rect& view)
    : painter_(painter), toDevice_(toDevice), scale_(toDevice.xAxis.length()), view_(view),
      onPixels_(painter.paintEngine()->type() == QPaintEngine::Raster)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::VerticalSubpixelPositioning | QPainter::LosslessImageRendering);
}

void PainterSurface::drawPath(const Path& path, Color fill, const Pen& pen)
{
    const Path placed = path.transformed(toDevice_);
    const Rect hull = placed.hull();
    if (!hull.grown(pen.reach() * scale_ + 1).intersects(view_))
        return;
    const double extent = std::max(hull.width(), hull.height());
    if (fill.visible() && extent > largestUnclipped && !view_.encloses(hull))
        fillOnDevice(fillWithin(placed, view_.grown(2)), fill);
    else if (fill.visible())
        fillOnDevice(placed, fill);
    if (pen.visible())
        stroke(placed, pen, extent);
}

void PainterSurface::stroke(const Path& path, const Pen& pen, double extent)
{
    const double width = deviceWidth(pen.width, extent);
    const Rect reach = view_.grown(pen.stroking.reach(width) + 2);
    std::vector<double> dashes = pen.dashLengths();
    for (double& length : dashes)
        length *= scale_;
    Color color = pen.color;
    // Dashes too fine to tell apart look like a paler line.
    if (!dashes.empty() && std::reduce(dashes.begin(), dashes.end()) < 2) {
        dashes.clear();
        color = color.faded(pen.stroking.blurredStrength());
    }
    if (!dashes.empty() || (extent > largestUnclipped && !view_.encloses(path.hull())))
        strokeOnDevice(strokeWithin(path, reach, dashes), color, width, pen.stroking);
    else
        strokeOnDevice(path, color, width, pen.stroking);
}

void PainterSurface::fillOnDevice(const Path& path, Color color)
{
    painter_.fillPath(toQt(path), toQt(color));
}

void PainterSurface::strokeOnDevice(const Path& path, Color color, double width, const Stroking& stroking)
{
    const QPen pen = solidPen(toQt(color), width, stroking);
    // Qt would draw so thin a line with its cosmetic pen, which is too dark.
    if (onPixels_ && width <= 1)
        painter_.fillPath(QPainterPathStroker(pen).createStroke(toQt(path)), pen.brush());
    else
        painter_.strokePath(toQt(path), pen);
}

void PainterSurface::drawGroup(const Rect& bounds, double opacity, const std::function<void(Surface&)>& draw)
{
    constexpr double printedDotsPerInch = 300;
    const QPaintDevice& device = *painter_.device();
    const double density =
        onPixels_ ? device.devicePixelRatio() : std::min(1.0, printedDotsPerInch / device.logicalDpiX());
    const Transform toPixels = Transform::scaling(density, density);
    const Rect shown = toPixels(toDevice_(bounds).grown(1).intersected(view_));
    if (shown.empty())
        return;
    const QRect area = toQt(shown).toAlignedRect();
    if (area.isEmpty())
        return;
    QImage layer(area.size(), QImage::Format_ARGB32_Premultiplied);
    if (layer.isNull())
        throw std::bad_alloc();
    layer.fill(Qt::transparent);
    const Transform toLayer = toPixels.then(Transform::translation({-1.0 * area.left(), -1.0 * area.top()}));
    drawOnLayer(layer, toDevice_.then(toLayer), draw);
    painter_.setOpacity(opacity);
    painter_.drawImage(toQt(toLayer.inverse()(boundsOf(layer))), layer);
    painter_.setOpacity(1);
}

void PainterSurface::drawOnLayer(QImage& layer, const Transform& toLayer, const std::function<void(Surface&)>& draw)
{
    QPainter painter(&layer);
    PainterSurface surface(painter, toLayer, boundsOf(layer));
    draw(surface);
}

void PainterSurface::drawText(const PlacedText& text, const Tint& tint)
{
    const Transform layoutToDevice = text.toPage.then(toDevice_);
    const Rect shown = layoutToDevice.inverse()(view_);
    for (const TextLine& line : text.layout->lines) {
        for (const TextSpan& span : line.spans) {
            const Color color = tint(span.color);
            if (!color.visible() ||
                !shown.intersects(Rect{span.left, 0, span.right, 0}.moved(line.origin - Point{}).grown(2 * span.size)))
                continue;
            const Transform lineToDevice = Transform::translation(line.origin - Point{}).then(layoutToDevice);
            painter_.setPen(toQt(color));
            for (const GlyphRun& run : span.runs)
                drawGlyphs(run, span.size, lineToDevice);
        }
    }
    painter_.resetTransform();
}

void PainterSurface::drawGlyphs(const GlyphRun& run, double size, const Transform& lineToDevice)
{
    const double shrink = size / glyphSize;
    const Rect reach = view_.grown(2 * size * scale_);
    QList<quint32> glyphs;
    QList<QPointF> positions;
    for (std::size_t i = 0; i < run.glyphs.size(); ++i) {
        if (!reach.contains(lineToDevice(run.positions[i])))
            continue;
        glyphs.append(run.glyphs[i]);
        positions.append(toQt(run.positions[i]) / shrink);
    }
    if (glyphs.empty())
        return;
    auto [font, isNew] = fonts_.try_emplace(run.face);
    if (isNew)
        font->second = QRawFont::fromFont(fontOf(run.face, glyphSize));
    QGlyphRun visible;
    visible.setRawFont(font->second);
    visible.setGlyphIndexes(glyphs);
    visible.setPositions(positions);
    painter_.setTransform(toQt(Transform::scaling(shrink, shrink).then(lineToDevice)));
    painter_.drawGlyphRun({}, visible);
}

} // namespace nearside
