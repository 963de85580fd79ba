#include "core/render/pdf_surface.h"

#include "core/base/error.h"
#include "core/base/number.h"

#include <numeric>

namespace nearside {
namespace {

/// A printer's, for deciding what is too fine to show.
constexpr double dotsPerPoint = 8;

/// Cairo drops a clip that would cover the page, even within an SVG picture, whose coordinates are not the page's. So
/// it is told of pages wider than any such clip, and their true widths are written in afterwards.
constexpr double widthForCairo = 99'999.25;

void putPageWidths(std::string& pdf, const std::vector<double>& widths)
{
    const std::string before = "/MediaBox [ 0 0 ";
    const std::string told = formatNumber(widthForCairo);
    std::size_t at = 0;
    for (const double width : widths) {
        at = pdf.find(before + told, at);
        if (at == std::string::npos)
            throw Error{"the PDF cannot be made: this version of cairo writes its pages in an unknown way"};
        std::string spelled = formatNumber(roundToDecimals(width, 2));
        // Pad to the same length, since the PDF's index holds byte offsets.
        spelled.resize(told.size(), ' ');
        pdf.replace(at + before.size(), told.size(), spelled);
    }
}

cairo_status_t appendToPdf(void* bytes, const unsigned char* data, unsigned size)
{
    try {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
}

void checkPdfStatus(cairo_status_t status)
{
    if (status != CAIRO_STATUS_SUCCESS)
        throw Error{std::string("the PDF cannot be made: ") + late::cairo_status_to_string(status)};
}

} // namespace

PdfSurface::PdfSurface() : file_(late::cairo_pdf_surface_create_for_stream(appendToPdf, &bytes_, 1, 1))
{
    // In PDF 1.5 a later cairo compresses what `putPageWidths` looks for. In 1.4 some ligatures copy less well.
    if (late::cairo_version() >= CAIRO_VERSION_ENCODE(1, 17, 0))
        late::cairo_pdf_surface_restrict_to_version(file_.get(), CAIRO_PDF_VERSION_1_4);
    late::cairo_pdf_surface_set_metadata(file_.get(), CAIRO_PDF_METADATA_CREATOR, "Nearside");
}

void PdfSurface::beginPage(Vector size, const Transform& toPoints, Color background)
{
    toPoints_ = toPoints;
    pageWidths_.push_back(size.x);
    late::cairo_pdf_surface_set_size(file_.get(), widthForCairo, size.y);
    context_.reset(late::cairo_create(file_.get()));
    setColor(background);
    setPath(Path::rectangle({0, 0, size.x, size.y}));
    late::cairo_fill(context_.get());
}

void PdfSurface::clipPage(const Rect& window)
{
    clipTo(context_.get(), window);
}

void PdfSurface::endPage()
{
    strokeBatch();
    late::cairo_show_page(context_.get());
    checkPdfStatus(late::cairo_status(context_.get()));
}

std::string PdfSurface::finish()
{
    late::cairo_surface_finish(file_.get());
    checkPdfStatus(late::cairo_surface_status(file_.get()));
    putPageWidths(bytes_, pageWidths_);
    return std::move(bytes_);
}

void PdfSurface::drawPath(const Path& path, Color fill, const Pen& pen)
{
    strokeBatch();
    const Path placed = path.transformed(toPoints_);
    if (fill.visible()) {
        setColor(fill);
        setPath(placed);
        late::cairo_fill(context_.get());
    }
    if (pen.visible() && !placed.empty())
        stroke(placed, pen, widthOf(pen, placed.hull()));
}

void PdfSurface::drawSegment(const Line& line, const Pen& pen)
{
    if (!pen.visible())
        return;
    const Line placed{toPoints_(line.startPoint), toPoints_(line.endPoint)};
    const double width = widthOf(pen, placed.bounds());
    constexpr std::size_t mostSteps = 200;
    if (pen.color.alpha < 255 || pen.stroking.isDashed() || pen.color != batch_.pen.color ||
        pen.stroking != batch_.pen.stroking || width != batch_.width || batch_.path.steps().size() >= mostSteps)
        strokeBatch();
    batch_.pen = pen;
    batch_.width = width;
    batch_.path.moveTo(placed.startPoint).lineTo(placed.endPoint);
}

void PdfSurface::drawText(const PlacedText& text, const Tint& tint)
{
    strokeBatch();
    emoji_.forEachIn(text, tint, [&](const QImage& pixels, const Transform& toPage, double opacity) {
        pictures_.paint(context_.get(), pixels, toPage.then(toPoints_), opacity);
    });
    for (const TextLine& line : text.layout->lines) {
        const Transform lineToPoints = Transform::translation(line.origin - Point{}).then(text.toPage).then(toPoints_);
        for (const TextSpan& span : line.spans) {
            if (const Color color = tint(span.color); color.visible() && !span.formula) {
                setColor(color);
                text_.write(context_.get(), span, lineToPoints);
            }
        }
    }
}

void PdfSurface::drawPicture(const PlacedPicture& picture, double opacity)
{
    strokeBatch();
    const Frame& frame = picture.frame;
    pictures_.paint(context_.get(), picture.picture,
                    Transform::scaling(frame.width, frame.height).then(frame.toPage()).then(toPoints_), opacity);
}

void PdfSurface::drawGroup(const Rect& bounds, double opacity, const std::function<void(Surface&)>& draw)
{
    if (bounds.empty())
        return;
    strokeBatch();
    const Rect room = toPoints_(bounds).grown(1);
    late::cairo_save(context_.get());
    clipTo(context_.get(),
           {std::floor(room.left), std::floor(room.top), std::ceil(room.right), std::ceil(room.bottom)});
    late::cairo_push_group(context_.get());
    draw(*this);
    strokeBatch();
    late::cairo_pop_group_to_source(context_.get());
    late::cairo_paint_with_alpha(context_.get(), opacity);
    late::cairo_restore(context_.get());
}

void PdfSurface::setColor(Color color)
{
    late::cairo_set_source_rgba(context_.get(), color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                                color.alpha / 255.0);
}

void PdfSurface::setPath(const Path& onDevice)
{
    cairo_t* context = context_.get();
    for (const auto& [verb, to, first, second] : onDevice.steps()) {
        switch (verb) {
        case Path::Verb::Move: late::cairo_move_to(context, to.x, to.y); break;
        case Path::Verb::Line: late::cairo_line_to(context, to.x, to.y); break;
        case Path::Verb::Cubic: late::cairo_curve_to(context, first.x, first.y, second.x, second.y, to.x, to.y); break;
        case Path::Verb::Close: late::cairo_close_path(context); break;
        }
    }
}

double PdfSurface::widthOf(const Pen& pen, const Rect& onDevice) const
{
    const double extent = std::max(onDevice.width(), onDevice.height());
    return widthOnDevice(pen.width * toPoints_.xAxis.x * dotsPerPoint, extent * dotsPerPoint) / dotsPerPoint;
}

void PdfSurface::stroke(const Path& onDevice, const Pen& pen, double width)
{
    std::vector<double> dashes = pen.dashLengths();
    for (double& length : dashes)
        length *= toPoints_.xAxis.x;
    // Dashes too fine to tell apart look like a paler line.
    const bool blur = !dashes.empty() && std::reduce(dashes.begin(), dashes.end()) * dotsPerPoint < 2;
    setColor(blur ? pen.color.faded(pen.stroking.blurredStrength()) : pen.color);
    late::cairo_set_dash(context_.get(), dashes.data(), blur ? 0 : static_cast<int>(dashes.size()), 0);
    late::cairo_set_line_width(context_.get(), width);
    constexpr std::array caps{CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_SQUARE};
    constexpr std::array joins{CAIRO_LINE_JOIN_ROUND, CAIRO_LINE_JOIN_MITER, CAIRO_LINE_JOIN_BEVEL};
    late::cairo_set_line_cap(context_.get(), caps[static_cast<std::size_t>(pen.stroking.cap)]);
    late::cairo_set_line_join(context_.get(), joins[static_cast<std::size_t>(pen.stroking.join)]);
    late::cairo_set_miter_limit(context_.get(), miterLimit);
    setPath(onDevice);
    late::cairo_stroke(context_.get());
}

void PdfSurface::strokeBatch()
{
    if (!batch_.path.empty())
        stroke(std::exchange(batch_.path, {}), batch_.pen, batch_.width);
}

} // namespace nearside
