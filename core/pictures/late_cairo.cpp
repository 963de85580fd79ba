#include "core/pictures/late_cairo.h"

#include <QImage>

namespace nearside {

CairoSurface surfaceOver(QImage& image)
{
    if (image.isNull())
        throw std::bad_alloc();
    const cairo_format_t format = image.hasAlphaChannel() ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
    return CairoSurface(late::cairo_image_surface_create_for_data(image.bits(), format, image.width(), image.height(),
                                                                  static_cast<int>(image.bytesPerLine())));
}

void transformBy(cairo_t* context, const Transform& map)
{
    const cairo_matrix_t matrix = toCairo(map);
    late::cairo_transform(context, &matrix);
}

void clipTo(cairo_t* context, const Rect& rect)
{
    late::cairo_rectangle(context, rect.left, rect.top, rect.width(), rect.height());
    late::cairo_clip(context);
}

void paintStretched(cairo_t* context, cairo_surface_t* source, Vector size, const Transform& fromUnitSquare,
                    double opacity)
{
    // A map with no inverse would put the context in error for good.
    constexpr double leastArea = 1e-9;
    if (!(std::abs(fromUnitSquare.determinant()) > leastArea))
        return;
    late::cairo_save(context);
    transformBy(context, Transform::scaling(1 / size.x, 1 / size.y).then(fromUnitSquare));
    late::cairo_set_source_surface(context, source, 0, 0);
    late::cairo_paint_with_alpha(context, opacity);
    late::cairo_restore(context);
}

} // namespace nearside
