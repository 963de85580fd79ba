#include "core/base/progress.h"
#include "core/render/painter_surface.h"
#include "core/render/pdf_surface.h"
#include "core/render/qt_values.h"
#include "core/render/sheet.h"
#include "core/render/sheet_grid.h"

#include <QPaintEngine>
#include <QPainter>

namespace nearside {
namespace {

constexpr double pointsPerUnit = 72 / unitsPerInch;
constexpr double longestPdfPage = 14'400; // Points.

/// In whole points.
Vector pageSizeFor(const Sheet& sheet)
{
    const double scale =
        std::min(sheet.scale * pointsPerUnit, longestPdfPage / std::max(sheet.area.width(), sheet.area.height()));
    const auto points = [&](double length) { return std::clamp(std::ceil(length * scale), 3.0, longestPdfPage); };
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

/// Draws each piece of paper of a sheet that was put on paper.
class PaperDrawer {
public:
    explicit PaperDrawer(const Sheet& sheet) : sheet_(sheet), seen_(sheet.seenFigures()), chosen_(sheet.elements)
    {
        std::ranges::sort(chosen_);
    }

    /// What lies wholly off this piece is not drawn, since a file would hold it for anyone to read.
    void draw(Surface& surface, std::size_t index) const
    {
        const Pagination& pagination = *sheet_.pagination;
        const Scene& scene = sheet_.scene;
        const Rect view = pagination.toSheet(index).inverse()(pagination.window());
        std::vector<Slot> elements = scene.elementsIn(view);
        std::erase_if(elements, [&](Slot slot) {
            return !std::ranges::binary_search(chosen_, slot) ||
                   !(view.encloses(scene.reach(slot)) || view.intersects(paintedBounds(scene, {&slot, 1})));
        });
        drawPrintedGrid(surface, scene.page().header, sheet_.gridArea, view);
        if (pagination.isTiled()) // Where to cut.
            surface.drawPath(Path::rectangle(view), {},
                             scene.page().header.blackAndWhite ? Pen{black, 0.25} : Pen{Color::rgb(0xc8c8c8), 0.6});
        drawElements(surface, scene, elements, sheet_.drawOptions(seen_));
    }

private:
    const Sheet& sheet_;
    std::unordered_map<Slot, Figure> seen_;
    std::vector<Slot> chosen_; ///< Sorted.
};

void addPaperPages(PdfSurface& pdf, const Sheet& sheet)
{
    const Pagination& pagination = *sheet.pagination;
    const std::size_t count = pagination.sheetCount();
    const Vector size = pagination.paper.area().bottomRight() - Point{};
    const double scale = std::min(std::max(sheet.scale * pointsPerUnit, 1 / std::min(size.x, size.y)),
                                  longestPdfPage / std::max(size.x, size.y));
    const Transform toPoints = Transform::scaling(scale, scale);
    const PaperDrawer drawer(sheet);
    for (std::size_t i = 0; i < count; ++i) {
        const ProgressScope tile = stepOf(i, count);
        pdf.beginPage(size * scale, pagination.toSheet(i).then(toPoints), sheet.background);
        pdf.clipPage(toPoints(pagination.window()));
        drawer.draw(pdf, i);
        pdf.endPage();
    }
}

} // namespace

void printSheet(QPainter& painter, const Sheet& sheet, double dotsPerInch, const std::function<void()>& turnOver)
{
    const Pagination& pagination = *sheet.pagination;
    const std::size_t count = pagination.sheetCount();
    const Transform toDots = Transform::scaling(dotsPerInch / unitsPerInch, dotsPerInch / unitsPerInch);
    const Rect window = toDots(pagination.window());
    const PaperDrawer drawer(sheet);
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0)
            turnOver();
        painter.save();
        painter.setClipRect(toQt(window));
        if (sheet.background.visible())
            painter.fillRect(toQt(window), toQt(sheet.background));
        PaperSurface surface(painter, pagination.toSheet(i).then(toDots), window);
        drawer.draw(surface, i);
        painter.restore();
    }
}

std::string pdfOf(std::size_t count, const std::function<Sheet(std::size_t)>& sheetAt)
{
    PdfSurface pdf;
    for (std::size_t i = 0; i < count; ++i) {
        const ProgressScope page = stepOf(i, count);
        const Sheet sheet = sheetAt(i);
        if (sheet.pagination) {
            addPaperPages(pdf, sheet);
            continue;
        }
        const Vector size = pageSizeFor(sheet);
        pdf.beginPage(size, fitInto(sheet, {0, 0, size.x, size.y}, sheet.scale * pointsPerUnit), sheet.background);
        sheet.drawOn(pdf);
        pdf.endPage();
    }
    return pdf.finish();
}

} // namespace nearside
