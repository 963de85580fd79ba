#pragma once

#include "core/render/sheet_pagination.h"
#include "core/render/surface.h"

#include <functional>

class QImage;
class QPainter;

namespace nearside {

/// Just what those elements paint, where `Scene::reach` leaves room to spare.
[[nodiscard]] Rect paintedBounds(const Scene& scene, std::span<const Slot> elements);

/// What a picture of a page shows, and how large.
struct Sheet {
    /// All of the page's visible elements, or else those of `only` and what their containers hold, with a small
    /// margin, at one pixel to a unit.
    explicit Sheet(const Page& page, std::span<const Id> only = {});

    /// Makes it show what that paper does, for a PDF or a printer.
    void putOn(Paper paper, const Margins& margins, PaperFit fit);

    /// From the page to a picture at `scale`.
    [[nodiscard]] Transform toPixels() const;
    /// What remains of the elements that are not wholly seen: see unseen.h.
    [[nodiscard]] std::unordered_map<Slot, Figure> seenFigures() const;
    /// For drawing its elements with those `figures`, which must outlive the result.
    [[nodiscard]] DrawOptions drawOptions(const std::unordered_map<Slot, Figure>& figures) const;
    /// Draws all but the background, for a file of vectors or a printer. What nobody could see is left out.
    void drawOn(Surface& surface) const;

    Scene scene;
    std::vector<Slot> elements; ///< From back to front.
    Rect drawing;               ///< What they paint.
    Rect area;
    Rect gridArea; ///< Empty unless the grid is printed.
    std::optional<Pagination> pagination;
    Color background;
    double scale = 1;
    double hatchScale = 1;
};

/// The page's background, or white if it has none.
[[nodiscard]] Color paperOf(const Page& page);
/// What a picture of the page lies on, if it is asked to lie on `wish`. A black-and-white one takes no colour.
[[nodiscard]] Color backgroundOf(const Page& page, std::optional<Color> wish = {});

/// The whole pixels that a picture of `area` takes.
[[nodiscard]] Vector pixelSizeOf(const Rect& area, double scale);

/// Paints on every core. Throws `Error` if that would be past the limit on pixels.
[[nodiscard]] QImage imageOf(const Sheet& sheet);

/// The root's start tag ends a line, and gives the size in `unit`.
[[nodiscard]] std::string svgOf(const Sheet& sheet, LengthUnit unit = LengthUnit::Px);

/// Draws a sheet that was put on paper, on a device whose origin is the paper's corner. `turnOver` is called between
/// two tiles. Throws `Error` if they are too many.
void printSheet(QPainter& painter, const Sheet& sheet, double dotsPerInch, const std::function<void()>& turnOver);

/// A page for each of `count` sheets, or for each of their tiles. `sheetAt` makes them one at a time.
[[nodiscard]] std::string pdfOf(std::size_t count, const std::function<Sheet(std::size_t)>& sheetAt);

} // namespace nearside
