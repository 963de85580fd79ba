#pragma once

#include "core/document/page.h"
#include "core/geometry/transform.h"
#include "core/render/sheet_fit.h"

namespace nearside {

/// Where a drawing lies on one sheet of paper, or on several. A sheet's coordinates are pixels from its top left
/// corner.
struct Pagination {
    static constexpr std::size_t mostSheets = 500;

    /// On its page's own paper the drawing keeps its place. On any other it lies in the middle.
    Pagination(const PageHeader& page, const Rect& drawing, Paper chosen, const Margins& margins, PaperFit fit);

    [[nodiscard]] bool isTiled() const { return columns > 1 || rows > 1; }
    /// Throws `Error` past `mostSheets`.
    [[nodiscard]] std::size_t sheetCount() const;
    /// From the page to one of the sheets, which run in rows from the top left.
    [[nodiscard]] Transform toSheet(std::size_t index) const;
    /// The part of each sheet that the drawing shows in. Tiles end at their margins, where they are cut and joined.
    [[nodiscard]] Rect window() const { return isTiled() ? inside : paper.area(); }
    /// The part of the page that lies within the margins, of all the sheets together.
    [[nodiscard]] Rect areaInside() const;
    /// 1 at true size.
    [[nodiscard]] double scale() const { return toFirstSheet.xAxis.x; }

    Paper paper;
    Rect inside; ///< The margins.
    Transform toFirstSheet;
    std::size_t columns = 1;
    std::size_t rows = 1;
    bool overflows = false; ///< Some of the drawing is cut off.
};

/// True if `drawing` reaches past the edge of the paper by more than a line along that edge would.
[[nodiscard]] bool overflowsPaper(const Rect& drawing, Paper paper);

} // namespace nearside
