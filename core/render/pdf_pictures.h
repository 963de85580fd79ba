#pragma once

#include "core/pictures/picture.h"
#include "core/pictures/svg_drawing.h"

#include <unordered_map>

namespace nearside {

/// The pictures of one PDF. Each is stored once, however often it is painted.
class PdfPictures {
public:
    void paint(cairo_t* context, const Shared<Picture>& picture, const Transform& fromUnitSquare, double opacity);
    void paint(cairo_t* context, const QImage& pixels, const Transform& fromUnitSquare, double opacity);

private:
    struct Stored {
        std::unique_ptr<SvgRecording> paths; ///< Of an SVG. Any other picture has a surface.
        CairoSurface surface;
        Vector size;
        Transform toSeen;

        void hold(QImage pixels);
        void hold(const Picture& picture, double points);
    };

    std::unordered_map<Shared<Picture>, Stored, PictureHash> pictures_;
    std::unordered_map<qint64, Stored> images_; ///< By their `cacheKey`.
};

} // namespace nearside
