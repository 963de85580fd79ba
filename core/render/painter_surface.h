#pragma once

#include "core/render/surface.h"
#include "core/text/text_layout.h"

#include <QRawFont>

#include <map>

class QImage;
class QPainter;

namespace nearside {

[[nodiscard]] Rect boundsOf(const QImage& image);

/// Draws through a `QPainter`: on pixels, in a PDF or on paper. Coordinates reach Qt mapped and clipped, since it has
/// few digits for them.
class PainterSurface : public Surface {
public:
    /// `toDevice` only scales evenly and moves. Nothing outside `view`, which is on the device, need be drawn.
    PainterSurface(QPainter& painter, const Transform& toDevice, const Rect& view);

    void drawPath(const Path& path, Color fill, const Pen& pen) override;
    void drawText(const PlacedText& text, const Tint& tint) override;
    void drawPicture(const PlacedPicture& picture, double opacity) override;
    /// By way of pixels, even on paper, since a `QPainter` has no groups.
    void drawGroup(const Rect& bounds, double opacity, const std::function<void(Surface&)>& draw) override;

protected:
    // These take the device's coordinates, and paths that stay near the view.
    virtual void fillOnDevice(const Path& path, Color color);
    /// The path is cut into its dashes already.
    virtual void strokeOnDevice(const Path& path, Color color, double width, const Stroking& stroking);
    /// Calls `draw` with a surface that paints on `layer`.
    virtual void drawOnLayer(QImage& layer, const Transform& toLayer, const std::function<void(Surface&)>& draw);

    [[nodiscard]] double deviceWidth(double width, double extent) const
    {
        return widthOnDevice(width * scale_, extent);
    }
    [[nodiscard]] const Transform& toDevice() const { return toDevice_; }
    [[nodiscard]] const Rect& view() const { return view_; }

private:
    void stroke(const Path& path, const Pen& pen, double extent);
    void drawGlyphs(const GlyphRun& run, double size, const Transform& lineToDevice);
    void drawPixels(const QImage& pixels, const Transform& unitToDevice);

    QPainter& painter_;
    Transform toDevice_;
    double scale_;
    Rect view_;
    bool onPixels_;
    std::map<Typeface, QRawFont> fonts_; ///< These belong to the thread that paints.
};

} // namespace nearside
