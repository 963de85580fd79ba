#include "core/document/page_setup.h"

#include "core/document/coordinates.h"

#include <numbers>

namespace nearside {
namespace {

/// The height of an equilateral triangle whose side is 1.
constexpr double triangleHeight = std::numbers::sqrt3 / 2;

double nearestMultiple(double value, double step)
{
    return tidied(std::round(value / step) * step) + 0.0; // Adding zero turns -0 into 0.
}

} // namespace

Paper paperNamed(PaperName name)
{
    constexpr auto papers = std::to_array<Paper>({{297, 420}, {210, 297}, {148, 210}, {215.9, 279.4}});
    return papers.at(static_cast<std::size_t>(name));
}

std::optional<PaperName> standardNameOf(Paper paper)
{
    for (const PaperName name : valuesOf<PaperName>())
        if (paperNamed(name) == paper.turned(false))
            return name;
    return std::nullopt;
}

Rect Margins::within(Paper paper) const
{
    if (left + right + Paper::leastSide > paper.width || top + bottom + Paper::leastSide > paper.height)
        return paper.area();
    return {millimetres.toPage(left), millimetres.toPage(top), millimetres.toPage(paper.width - right),
            millimetres.toPage(paper.height - bottom)};
}

std::vector<GridRuling> PageGrid::rulings() const
{
    if (kind != GridKind::Isometric)
        return {{{0, 1}, spacing}, {{1, 0}, spacing}};
    const double pitch = spacing * triangleHeight;
    return {{{0, 1}, pitch}, {{triangleHeight, 0.5}, pitch}, {{triangleHeight, -0.5}, pitch}};
}

std::vector<GridLine> PageGrid::linesNear(Point point) const
{
    std::vector<GridLine> lines;
    for (const auto& [direction, pitch] : rulings()) {
        const Vector across = direction.perpendicular();
        const Vector offset = point - Point{};
        lines.push_back(
            {Point{} + across * nearestMultiple(offset.dot(across), pitch) + direction * offset.dot(direction),
             direction});
    }
    return lines;
}

Point PageGrid::snapped(Point point) const
{
    if (kind != GridKind::Isometric)
        return {nearestMultiple(point.x, spacing), nearestMultiple(point.y, spacing)};
    // The crossings stand in columns, and every second column is lower by half a spacing.
    const double pitch = spacing * triangleHeight;
    const auto nearestIn = [&](double column) {
        const double drop = std::fmod(column, 2) == 0 ? 0 : spacing / 2;
        return Point{column * pitch + 0.0, nearestMultiple(point.y - drop, spacing) + drop};
    };
    const double column = std::floor(point.x / pitch);
    const Point before = nearestIn(column);
    const Point after = nearestIn(column + 1);
    return point.distanceTo(before) <= point.distanceTo(after) ? before : after;
}

double naturalSpacing(GridKind kind, const Units& units)
{
    if (kind == GridKind::Millimetre)
        return millimetres.toPage(1);
    constexpr double closest = 7; // Pixels.
    const double least = units.fromPage(closest);
    const double power = std::pow(10, std::ceil(std::log10(least)));
    return tidied(units.toPage(power / 2 >= least ? power / 2 : power));
}

void RulerGuides::normalise()
{
    for (std::vector<double>* places : {&upright, &level}) {
        std::ranges::sort(*places);
        places->erase(std::ranges::unique(*places).begin(), places->end());
    }
}

} // namespace nearside
