#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/render/painter_surface.h"
#include "core/render/pdf_text.h"
#include "core/render/qt_values.h"
#include "core/render/sheet.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace nearside {
namespace {

constexpr double pointsPerUnit = 72.0 / 96;

/// In whole points, which are all that Qt has for it.
QSize pageSizeFor(const Sheet& sheet)
{
    constexpr double longest = 14'400;
    const double scale =
        std::min(sheet.scale * pointsPerUnit, longest / std::max(sheet.area.width(), sheet.area.height()));
    const auto points = [&](double length) {
        return static_cast<int>(std::clamp(std::ceil(length * scale), 3.0, longest));
    };
    return {points(sheet.area.width()), points(sheet.area.height())};
}

} // namespace

void drawSheet(QPainter& painter, const Sheet& sheet, const Rect& room, double largestScale)
{
    const double scale =
        std::min({room.width() / sheet.area.width(), room.height() / sheet.area.height(), largestScale});
    const Transform toDevice = Transform::translation(Point{} - sheet.area.centre())
                                   .then(Transform::scaling(scale, scale))
                                   .then(Transform::translation(room.centre() - Point{}));
    if (sheet.background.visible())
        painter.fillRect(toQt(room), toQt(sheet.background));
    PainterSurface surface(painter, toDevice, room);
    sheet.drawOn(surface);
}

std::string pdfOf(std::size_t count, const std::function<Sheet(std::size_t)>& sheetAt)
{
    constexpr int dotsPerPoint = 8;
    // Qt reports no failed write, so it gets no file to write to.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Nearside");
    writer.setResolution(72 * dotsPerPoint);
    QPainter painter;
    for (std::size_t i = 0; i < count; ++i) {
        const ProgressScope page = stepOf(i, count);
        const Sheet sheet = sheetAt(i);
        const QSize size = pageSizeFor(sheet);
        writer.setPageLayout({QPageSize(size, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        if (!(i == 0 ? painter.begin(&writer) : writer.newPage()))
            throw Error{"a page of the PDF cannot be started"};
        drawSheet(painter, sheet, {0, 0, 1.0 * size.width() * dotsPerPoint, 1.0 * size.height() * dotsPerPoint},
                  sheet.scale * pointsPerUnit * dotsPerPoint);
    }
    painter.end();
    std::string pdf = buffer.data().toStdString();
    mendPdfText(pdf);
    return pdf;
}

} // namespace nearside
