#include "core/pictures/svg_drawing.h"

#include "core/base/error.h"

// GLib has a field of this name, which is a macro of Qt's.
#pragma push_macro("signals")
#undef signals
#include <librsvg/rsvg.h>
#pragma pop_macro("signals")

namespace nearside {

namespace late {

constexpr const char* rsvg = "librsvg-2.so.2";
NEARSIDE_LATE(rsvg, g_error_free);
NEARSIDE_LATE(rsvg, g_memory_input_stream_new_from_data);
NEARSIDE_LATE(rsvg, g_object_unref);
NEARSIDE_LATE(rsvg, rsvg_handle_get_geometry_for_layer);
NEARSIDE_LATE(rsvg, rsvg_handle_new_from_stream_sync);
NEARSIDE_LATE(rsvg, rsvg_handle_render_layer);
NEARSIDE_LATE(rsvg, rsvg_handle_set_dpi);

} // namespace late

namespace {

void throwSvgFault(GError* fault)
{
    if (const std::unique_ptr<GError, DestroyedBy<late::g_error_free>> owned(fault); owned)
        throw Error{std::string("the SVG cannot be drawn: ") + owned->message};
}

CairoSurface recordingSurface(QSize size)
{
    const cairo_rectangle_t extent{0, 0, 1.0 * size.width(), 1.0 * size.height()};
    return CairoSurface(late::cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent));
}

QImage transparentImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

QSize pixelSizeFor(Vector size, double scale, int least, int most)
{
    const double longer = std::max(size.x, size.y);
    const Vector pixels = size * (std::clamp<double>(longer * scale, least, most) / longer);
    return {std::max(qRound(pixels.x), 1), std::max(qRound(pixels.y), 1)};
}

SvgDrawing::SvgDrawing(const SvgTree& svg) : size_(svg.size)
{
    const QByteArray markup = markupOf(svg.root);
    const std::unique_ptr<GInputStream, DestroyedBy<late::g_object_unref>> stream(
        late::g_memory_input_stream_new_from_data(markup.constData(), markup.size(), nullptr));
    // Our own limits have been applied. With no file as its base, librsvg opens no other.
    constexpr auto flags =
        std::bit_cast<RsvgHandleFlags>(RSVG_HANDLE_FLAG_UNLIMITED | RSVG_HANDLE_FLAG_KEEP_IMAGE_DATA);
    GError* fault = nullptr;
    RsvgHandle* handle = late::rsvg_handle_new_from_stream_sync(stream.get(), nullptr, flags, nullptr, &fault);
    throwSvgFault(fault);
    handle_.reset(handle, DestroyedBy<late::g_object_unref>());
    late::rsvg_handle_set_dpi(handle, 96);
}

void SvgDrawing::paint(cairo_surface_t* target, QSize size, const QString& id) const
{
    const CairoContext context(late::cairo_create(target));
    transformBy(context.get(), Transform::scaling(size.width() / size_.x, size.height() / size_.y));
    if (late::cairo_status(context.get()) != CAIRO_STATUS_SUCCESS)
        throw Error{"the SVG cannot be drawn at that size"};
    const RsvgRectangle viewport{0, 0, size_.x, size_.y};
    const QByteArray layer = '#' + id.toUtf8();
    GError* fault = nullptr;
    late::rsvg_handle_render_layer(static_cast<RsvgHandle*>(handle_.get()), context.get(),
                                   id.isEmpty() ? nullptr : layer.constData(), &viewport, &fault);
    throwSvgFault(fault);
}

QImage SvgDrawing::pixels(QSize size) const
{
    QImage image = transparentImage(size);
    paint(surfaceOver(image).get(), size);
    return image;
}

Rect SvgDrawing::reach() const
{
    const RsvgRectangle viewport{0, 0, size_.x, size_.y};
    RsvgRectangle ink{};
    GError* fault = nullptr;
    late::rsvg_handle_get_geometry_for_layer(static_cast<RsvgHandle*>(handle_.get()), nullptr, &viewport, &ink, nullptr,
                                             &fault);
    throwSvgFault(fault);
    return {ink.x, ink.y, ink.x + ink.width, ink.y + ink.height};
}

QRect SvgDrawing::marksOf(const QString& id, QSize size) const
{
    const CairoSurface marks = recordingSurface(size);
    paint(marks.get(), size, id);
    cairo_rectangle_t ink{};
    late::cairo_recording_surface_ink_extents(marks.get(), &ink.x, &ink.y, &ink.width, &ink.height);
    return QRectF(ink.x, ink.y, ink.width, ink.height).toAlignedRect();
}

SvgRecording::SvgRecording(const SvgTree& svg, int detail)
    : size_(pixelSizeFor(svg.size, 1, detail, detail)), paths_(recordingSurface(size_))
{
    SvgDrawing(svg).paint(paths_.get(), size_);
}

void SvgRecording::paint(cairo_t* context, const Transform& fromUnitSquare, double opacity) const
{
    const std::lock_guard lock(mutex_);
    paintStretched(context, paths_.get(), {1.0 * size_.width(), 1.0 * size_.height()}, fromUnitSquare, opacity);
}

QImage SvgRecording::pixels(QSize size, const Transform& fromUnitSquare) const
{
    QImage image = transparentImage(size);
    paint(CairoContext(late::cairo_create(surfaceOver(image).get())).get(), fromUnitSquare);
    return image;
}

} // namespace nearside
