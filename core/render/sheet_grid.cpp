#include "core/render/sheet_grid.h"

#include "core/render/surface.h"

#include <map>

namespace nearside {
namespace {

constexpr int linesPerBlock = 5;

/// Calls `visit(index, index * step)` for the multiples of `step` from `from` to `to`.
void forEachMultiple(double step, double from, double to, const auto& visit)
{
    constexpr double slack = 1e-6; // Keeps a line that lies on the very edge.
    const auto last = static_cast<std::int64_t>(std::floor(to / step + slack));
    for (auto index = static_cast<std::int64_t>(std::ceil(from / step - slack)); index <= last; ++index)
        visit(index, static_cast<double>(index) * step);
}

/// The part within `area` of an endless line that meets it.
Line chordAcross(const Rect& area, Point through, Vector direction)
{
    double first = -std::numeric_limits<double>::infinity();
    double last = -first;
    const auto keepBetween = [&](double low, double high, double start, double step) {
        if (step == 0)
            return;
        first = std::max(first, std::min((low - start) / step, (high - start) / step));
        last = std::min(last, std::max((low - start) / step, (high - start) / step));
    };
    keepBetween(area.left, area.right, through.x, direction.x);
    keepBetween(area.top, area.bottom, through.y, direction.y);
    return {through + direction * first, through + direction * last};
}

GridWeight weightOfLine(GridKind kind, std::int64_t index)
{
    if (kind == GridKind::Isometric || index % linesPerBlock != 0)
        return GridWeight::Fine;
    return kind == GridKind::Millimetre && index % 2 == 0 ? GridWeight::Heavy : GridWeight::Medium;
}

Pen printedPenFor(const PageHeader& page, GridWeight weight)
{
    const GridKind kind = page.grid.kind;
    if (constexpr auto hairlines = std::to_array({0.12, 0.25, 0.5}); page.blackAndWhite)
        return {black, kind == GridKind::Millimetre ? hairlines.at(static_cast<std::size_t>(weight)) : 0.25};
    if (kind != GridKind::Millimetre)
        return {Color::rgb(0xa9b8cc), 0.5};
    constexpr auto widths = std::to_array({0.3, 0.45, 0.8});
    return {Color::rgb(weight == GridWeight::Fine ? 0xf7d9c4 : 0xeaa97c), widths.at(static_cast<std::size_t>(weight))};
}

} // namespace

void forEachGridLine(PageGrid grid, const Rect& area, double closest,
                     const std::function<void(const Line&, GridWeight)>& visit)
{
    if (grid.kind == GridKind::Dotted || area.empty())
        return;
    // Millimetre paper is meant to be dense. It loses its fine lines first, and then goes by tens.
    const bool byTens = grid.kind == GridKind::Millimetre;
    while (grid.spacing * (byTens ? linesPerBlock : 1) < closest)
        grid.spacing *= byTens ? 2 * linesPerBlock : linesPerBlock;
    const bool hasFineLines = grid.spacing >= closest * 0.4;

    for (const GridRuling& ruling : grid.rulings()) {
        const Vector across = ruling.direction.perpendicular();
        std::array<double, 4> offsets{};
        std::ranges::transform(area.corners(), offsets.begin(),
                               [&](Point corner) { return (corner - Point{}).dot(across); });
        const auto [least, most] = std::ranges::minmax(offsets);
        forEachMultiple(ruling.pitch, least, most, [&](std::int64_t index, double offset) {
            if (const GridWeight weight = weightOfLine(grid.kind, index); hasFineLines || weight != GridWeight::Fine)
                visit(chordAcross(area, Point{} + across * offset, ruling.direction), weight);
        });
    }
}

void forEachGridDot(PageGrid grid, const Rect& area, double closest, const std::function<void(Point)>& visit)
{
    if (grid.kind != GridKind::Dotted || area.empty())
        return;
    while (grid.spacing < closest)
        grid.spacing *= linesPerBlock;
    forEachMultiple(grid.spacing, area.top, area.bottom, [&](std::int64_t, double y) {
        forEachMultiple(grid.spacing, area.left, area.right, [&](std::int64_t, double x) { visit({x, y}); });
    });
}

void drawPrintedGrid(Surface& surface, const PageHeader& page, const Rect& area, const Rect& view)
{
    const PageGrid& grid = page.grid;
    if (area.empty())
        return;
    constexpr double closestOnPaper = 3.5; // Pixels: a little under a millimetre.
    constexpr double mostLines = 2000;
    constexpr double mostDots = 400; // In a row.
    const double extent = std::max(area.width(), area.height());
    const Rect shown = area.intersected(view.grown(1));
    std::multimap<GridWeight, Line> lines; // The heavier ones go on top.
    forEachGridLine(grid, shown, std::max(closestOnPaper, extent / mostLines),
                    [&](const Line& line, GridWeight weight) { lines.emplace(weight, line); });
    for (const auto& [weight, line] : lines)
        surface.drawSegment(line, printedPenFor(page, weight));
    Path dots;
    forEachGridDot(grid, shown, std::max(closestOnPaper, extent / mostDots), [&](Point dot) {
        const auto corners = Rect::around(dot, 0.7).corners();
        dots.moveTo(corners[0]).lineTo(corners[1]).lineTo(corners[2]).lineTo(corners[3]).close();
    });
    if (!dots.empty())
        surface.drawPath(dots, page.blackAndWhite ? black : Color::rgb(0x8494ab), {});
}

} // namespace nearside
