#pragma once

#include "core/document/units.h"
#include "core/geometry/rect.h"

#include <vector>

// The paper, the grid and the guides of a page.
namespace nearside {

/// In millimetres. Its top left corner is the page's origin.
struct Paper {
    static constexpr double leastSide = 1;
    static constexpr double mostSide = 5000; ///< PDF readers stop at 200 inches.

    double width = 210;
    double height = 297;

    [[nodiscard]] bool isLandscape() const { return width > height; }
    [[nodiscard]] Paper turned(bool landscape) const
    {
        return landscape == isLandscape() ? *this : Paper{height, width};
    }
    /// What it covers of the page.
    [[nodiscard]] Rect area() const { return {0, 0, millimetres.toPage(width), millimetres.toPage(height)}; }

    bool operator==(const Paper&) const = default;
};

enum class PaperName { A3, A4, A5, Letter };

constexpr auto namesOf(PaperName)
{
    return std::to_array<std::string_view>({"A3", "A4", "A5", "Letter"});
}

/// Upright.
[[nodiscard]] Paper paperNamed(PaperName name);
/// Either way up.
[[nodiscard]] std::optional<PaperName> standardNameOf(Paper paper);

/// In millimetres.
struct Margins {
    double top = 10;
    double right = 10;
    double bottom = 10;
    double left = 10;

    /// What they leave of `paper`, on the page. Margins that would leave nothing are ignored.
    [[nodiscard]] Rect within(Paper paper) const;

    bool operator==(const Margins&) const = default;
};

/// Millimetre paper is squared, with every fifth and tenth line heavier. Isometric paper has upright lines, and lines
/// at 30° either side of level.
enum class GridKind { Squared, Dotted, Isometric, Millimetre };

constexpr auto namesOf(GridKind)
{
    return std::to_array<std::string_view>({"squared", "dotted", "isometric", "millimetre"});
}

struct GridLine {
    Point through;
    Vector direction; ///< Of length 1.
};

/// Parallel lines of a grid. One of them passes through the origin.
struct GridRuling {
    Vector direction; ///< Of length 1.
    double pitch = 0; ///< From one line to the next, square to them.
};

struct PageGrid {
    static constexpr double leastSpacing = 0.01;
    static constexpr double mostSpacing = 1e6;

    GridKind kind = GridKind::Squared;
    double spacing = 10; ///< On the page, from a crossing to the next along a line.
    bool printed = false;

    /// Two, or three if it is isometric.
    [[nodiscard]] std::vector<GridRuling> rulings() const;
    /// The line of each ruling that passes nearest to `point`.
    [[nodiscard]] std::vector<GridLine> linesNear(Point point) const;
    /// The crossing nearest to `point`.
    [[nodiscard]] Point snapped(Point point) const;

    bool operator==(const PageGrid&) const = default;
};

/// A spacing that is a round amount of `units` and easy to see: 10 pixels, 5 mm, or 10 cm at 1:50.
[[nodiscard]] double naturalSpacing(GridKind kind, const Units& units);

/// The lines that were dragged from the rulers. Each list rises, and has no number twice.
struct RulerGuides {
    static constexpr std::size_t most = 1000; ///< In each list.

    std::vector<double> upright; ///< The x of each.
    std::vector<double> level;   ///< The y of each.

    [[nodiscard]] bool empty() const { return upright.empty() && level.empty(); }
    /// Sorts the lists and drops what is repeated.
    void normalise();

    bool operator==(const RulerGuides&) const = default;
};

} // namespace nearside
