#include "ui/canvas/glow_layer.h"

#include "core/render/raster.h"

#include <QPainter>

namespace nearside {

void GlowLayer::paint(QPainter& painter, QSize size, double pixelRatio, QColor color) const
{
    // A strip stays in the processor's cache, where a whole layer would not.
    constexpr int stripHeight = 48;
    QImage strip(size.width(), stripHeight, QImage::Format_ARGB32_Premultiplied);
    const Color opaque = Color::rgb(color.rgb() & RGB_MASK);
    painter.save();
    painter.scale(1 / pixelRatio, 1 / pixelRatio);
    painter.setOpacity(color.alphaF());
    for (int top = 0; top < size.height(); top += stripHeight) {
        const Vector corner{0, 1.0 * top};
        const Rect area = Rect{0, 0, 1.0 * size.width(), stripHeight}.moved(corner);
        const auto shows = [&](const Stroke& stroke) {
            return stroke.line.bounds().grown(stroke.width).intersects(area);
        };
        if (std::ranges::none_of(strokes_, shows))
            continue;
        strip.fill(Qt::transparent);
        const PixelBuffer pixels = pixelsOf(strip);
        for (const auto& [line, width] : strokes_ | std::views::filter(shows))
            pixels.stroke({line.startPoint - corner, line.endPoint - corner}, opaque, width);
        painter.drawImage(0, top, strip);
    }
    painter.restore();
}

} // namespace nearside
