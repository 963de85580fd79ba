#pragma once

#include "core/geometry/transform.h"
#include "core/pictures/late_function.h"

#include <cairo-ft.h>
#include <cairo-pdf.h>

#include <memory>

class QImage;

// Cairo, which librsvg draws through, and which writes our PDF.
namespace nearside {

namespace late {

inline constexpr const char* cairo = "libcairo.so.2";
NEARSIDE_LATE(cairo, cairo_clip);
NEARSIDE_LATE(cairo, cairo_close_path);
NEARSIDE_LATE(cairo, cairo_create);
NEARSIDE_LATE(cairo, cairo_curve_to);
NEARSIDE_LATE(cairo, cairo_destroy);
NEARSIDE_LATE(cairo, cairo_fill);
NEARSIDE_LATE(cairo, cairo_font_face_get_user_data);
NEARSIDE_LATE(cairo, cairo_font_face_set_user_data);
NEARSIDE_LATE(cairo, cairo_ft_font_face_create_for_ft_face);
NEARSIDE_LATE(cairo, cairo_ft_font_face_set_synthesize);
NEARSIDE_LATE(cairo, cairo_image_surface_create_for_data);
NEARSIDE_LATE(cairo, cairo_line_to);
NEARSIDE_LATE(cairo, cairo_move_to);
NEARSIDE_LATE(cairo, cairo_paint_with_alpha);
NEARSIDE_LATE(cairo, cairo_pdf_surface_create_for_stream);
NEARSIDE_LATE(cairo, cairo_pdf_surface_restrict_to_version);
NEARSIDE_LATE(cairo, cairo_pdf_surface_set_metadata);
NEARSIDE_LATE(cairo, cairo_pdf_surface_set_size);
NEARSIDE_LATE(cairo, cairo_pop_group_to_source);
NEARSIDE_LATE(cairo, cairo_push_group);
NEARSIDE_LATE(cairo, cairo_recording_surface_create);
NEARSIDE_LATE(cairo, cairo_recording_surface_ink_extents);
NEARSIDE_LATE(cairo, cairo_rectangle);
NEARSIDE_LATE(cairo, cairo_restore);
NEARSIDE_LATE(cairo, cairo_save);
NEARSIDE_LATE(cairo, cairo_scaled_font_get_font_face);
NEARSIDE_LATE(cairo, cairo_set_dash);
NEARSIDE_LATE(cairo, cairo_set_font_face);
NEARSIDE_LATE(cairo, cairo_set_font_matrix);
NEARSIDE_LATE(cairo, cairo_set_line_cap);
NEARSIDE_LATE(cairo, cairo_set_line_join);
NEARSIDE_LATE(cairo, cairo_set_line_width);
NEARSIDE_LATE(cairo, cairo_set_miter_limit);
NEARSIDE_LATE(cairo, cairo_set_source_rgba);
NEARSIDE_LATE(cairo, cairo_set_source_surface);
NEARSIDE_LATE(cairo, cairo_show_page);
NEARSIDE_LATE(cairo, cairo_show_text_glyphs);
NEARSIDE_LATE(cairo, cairo_status);
NEARSIDE_LATE(cairo, cairo_status_to_string);
NEARSIDE_LATE(cairo, cairo_stroke);
NEARSIDE_LATE(cairo, cairo_surface_destroy);
NEARSIDE_LATE(cairo, cairo_surface_finish);
NEARSIDE_LATE(cairo, cairo_surface_set_mime_data);
NEARSIDE_LATE(cairo, cairo_surface_set_user_data);
NEARSIDE_LATE(cairo, cairo_surface_status);
NEARSIDE_LATE(cairo, cairo_transform);
NEARSIDE_LATE(cairo, cairo_user_font_face_create);
NEARSIDE_LATE(cairo, cairo_user_font_face_set_render_glyph_func);
NEARSIDE_LATE(cairo, cairo_version);

} // namespace late

using CairoContext = std::unique_ptr<cairo_t, DestroyedBy<late::cairo_destroy>>;
using CairoSurface = std::unique_ptr<cairo_surface_t, DestroyedBy<late::cairo_surface_destroy>>;

[[nodiscard]] inline cairo_matrix_t toCairo(const Transform& map)
{
    return {map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y, map.offset.x, map.offset.y};
}

/// A surface over the pixels of `image`, which must outlive it. They are RGB32, or ARGB32 and premultiplied.
[[nodiscard]] CairoSurface surfaceOver(QImage& image);

/// What is drawn from now on goes through `map` first.
void transformBy(cairo_t* context, const Transform& map);

void clipTo(cairo_t* context, const Rect& rect);

/// Paints `source`, which measures `size`, so that the square from (0, 0) to (1, 1) holds all of it.
void paintStretched(cairo_t* context, cairo_surface_t* source, Vector size, const Transform& fromUnitSquare,
                    double opacity = 1);

} // namespace nearside
