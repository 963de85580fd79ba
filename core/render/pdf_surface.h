#pragma once

#include "core/render/colour_glyphs.h"
#include "core/render/pdf_pictures.h"
#include "core/render/pdf_text.h"

namespace nearside {

/// Writes a PDF through cairo. Qt's writer has no groups, and stores each picture anew and never as it came.
class PdfSurface final : public Surface {
public:
    PdfSurface();

    /// `size` is in points, and `toPoints` only scales evenly and moves.
    void beginPage(Vector size, const Transform& toPoints, Color background);
    /// The rest of this page's drawing is cut off at `window`, which is in points.
    void clipPage(const Rect& window);
    void endPage();
    /// The file's bytes. Throws `Error`.
    [[nodiscard]] std::string finish();

    void drawPath(const Path& path, Color fill, const Pen& pen) override;
    void drawSegment(const Line& line, const Pen& pen) override;
    void drawText(const PlacedText& text, const Tint& tint) override;
    void drawPicture(const PlacedPicture& picture, double opacity) override;
    void drawGroup(const Rect& bounds, double opacity, const std::function<void(Surface&)>& draw) override;

private:
    /// Opaque segments with one pen are stroked as one path, since cairo keeps a large record of each stroke.
    struct Batch {
        Path path;
        Pen pen;
        double width = 0;
    };

    void setColor(Color color);
    void setPath(const Path& onDevice);
    [[nodiscard]] double widthOf(const Pen& pen, const Rect& onDevice) const;
    void stroke(const Path& onDevice, const Pen& pen, double width);
    void strokeBatch();

    std::string bytes_;
    std::vector<double> pageWidths_;
    PdfPictures pictures_;
    PdfText text_;
    ColourGlyphs emoji_;
    CairoSurface file_;
    CairoContext context_;
    Transform toPoints_;
    Batch batch_;
};

} // namespace nearside
