#include "core/render/sheet_pagination.h"

#include "core/base/error.h"

namespace nearside {
namespace {

/// Printers know their papers only to the nearest point.
bool isSamePaper(Paper a, Paper b)
{
    constexpr double tolerance = 0.5; // Millimetres.
    return std::abs(a.width - b.width) < tolerance && std::abs(a.height - b.height) < tolerance;
}

} // namespace

bool overflowsPaper(const Rect& drawing, Paper paper)
{
    constexpr double slack = 1.5; // Pixels.
    return !drawing.empty() && !paper.area().grown(slack).encloses(drawing);
}

Pagination::Pagination(const PageHeader& page, const Rect& drawing, Paper chosen, const Margins& margins, PaperFit fit)
    : paper(chosen), inside(margins.within(chosen))
{
    if (drawing.empty())
        return;
    if (page.paper && isSamePaper(*page.paper, paper) && fit != PaperFit::OneSheet) {
        const bool isCutOff = overflowsPaper(drawing, paper);
        overflows = isCutOff && fit == PaperFit::TrueSize;
        if (overflows || !isCutOff)
            return;
    }
    const Vector sheetsNeeded{drawing.width() / inside.width(), drawing.height() / inside.height()};
    const double most = std::max(sheetsNeeded.x, sheetsNeeded.y);
    const double factor = fit == PaperFit::OneSheet && most > 0 ? 1 / most : 1;
    if (fit == PaperFit::Tiles) {
        columns = static_cast<std::size_t>(std::max(1.0, std::ceil(sheetsNeeded.x)));
        rows = static_cast<std::size_t>(std::max(1.0, std::ceil(sheetsNeeded.y)));
    }
    const Point middle = inside.at({static_cast<double>(columns) / 2, static_cast<double>(rows) / 2});
    toFirstSheet = Transform::translation(Point{} - drawing.centre())
                       .then(Transform::scaling(factor, factor))
                       .then(Transform::translation(middle - Point{}));
    overflows = fit == PaperFit::TrueSize && overflowsPaper(toFirstSheet(drawing), paper);
}

std::size_t Pagination::sheetCount() const
{
    if (columns > mostSheets / rows)
        throw Error{"the drawing would take " + std::to_string(columns) + " by " + std::to_string(rows) +
                    " sheets, and a page is tiled on at most " + std::to_string(mostSheets)};
    return columns * rows;
}

Transform Pagination::toSheet(std::size_t index) const
{
    const std::size_t row = index / columns;
    const Point corner = inside.at({static_cast<double>(index % columns), static_cast<double>(row)});
    return toFirstSheet.then(Transform::translation(inside.topLeft() - corner));
}

Rect Pagination::areaInside() const
{
    const Point end = inside.at({static_cast<double>(columns), static_cast<double>(rows)});
    return toFirstSheet.inverse()(Rect::between(inside.topLeft(), end));
}

} // namespace nearside
