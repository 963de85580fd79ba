#include "core/base/progress.h"
#include "core/render/painter_surface.h"
#include "core/render/pdf_surface.h"
#include "core/render/qt_values.h"
#include "core/render/sheet.h"

#include <QPaintEngine>
#include <QPainter>

namespace nearside {
namespace {

constexpr double pointsPerUnit = 72.0 / 96;

/// In whole points.
Vector pageSizeFor(const Sheet& sheet)
{
    constexpr double longest = 14'400;
    const double scale =
        std::min(sheet.scale * pointsPerUnit, longest / std::max(sheet.area.width(), sheet.area.height()));
    const auto points = [&](double length) { return std::clamp(std::ceil(length * scale), 3.0, longest); };
    return {points(sheet.area.width()), points(sheet.area.height())};
}

/// Takes the sheet to the middle of `room`, as large as fits.
Transform fitInto(const Sheet& sheet, const Rect& room, double largestScale)
{
    const double scale =
        std::min({room.width() / sheet.area.width(), room.height() / sheet.area.height(), largestScale});
    return Transform::translation(Point{} - sheet.area.centre())
        .then(Transform::scaling(scale, scale))
        .then(Transform::translation(room.centre() - Point{}));
}

/// Adds the colour emoji that Qt leaves out on paper.
class PaperSurface final : public PainterSurface {
public:
    PaperSurface(QPainter& painter, const Transform& toDevice, const Rect& view)
        : PainterSurface(painter, toDevice, view), paper_(painter)
    {}

    void drawText(const PlacedText& text, const Tint& tint) override
    {
        PainterSurface::drawText(text, tint);
        if (paper_.paintEngine()->type() == QPaintEngine::Raster)
            return;
        emoji_.forEachIn(text, tint, [&](const QImage& pixels, const Transform& toPage, double opacity) {
            paper_.save();
            paper_.setOpacity(paper_.opacity() * opacity);
            paper_.setTransform(toQt(toPage.then(toDevice())));
            paper_.drawImage(QRectF(0, 0, 1, 1), pixels);
            paper_.restore();
        });
    }

private:
    QPainter& paper_;
    ColourGlyphs emoji_;
};

} // namespace

void drawSheet(QPainter& painter, const Sheet& sheet, const Rect& room, double largestScale)
{
    if (sheet.background.visible())
        painter.fillRect(toQt(room), toQt(sheet.background));
    PaperSurface surface(painter, fitInto(sheet, room, largestScale), room);
    sheet.drawOn(surface);
}

std::string pdfOf(std::size_t count, const std::function<Sheet(std::size_t)>& sheetAt)
{
    PdfSurface pdf;
    for (std::size_t i = 0; i < count; ++i) {
        const ProgressScope page = stepOf(i, count);
        const Sheet sheet = sheetAt(i);
        const Vector size = pageSizeFor(sheet);
        pdf.beginPage(size, fitInto(sheet, {0, 0, size.x, size.y}, sheet.scale * pointsPerUnit), sheet.background);
        sheet.drawOn(pdf);
        pdf.endPage();
    }
    return pdf.finish();
}

} // namespace nearside
