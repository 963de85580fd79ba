#include "core/figure/hatching.h"

#include "core/base/number.h"

namespace nearside {
namespace {

/// Evenly spaced level lines.
struct Rulings {
    double first = 0; ///< Its y.
    double spacing = 1;
    int count = 0;
};

/// The stretches of the rulings that lie inside the figures, by the non-zero winding rule, and in none of the convex
/// `gaps`.
std::vector<Line> chordsOf(std::span<const Polyline> figures, const Rulings& rulings,
                           std::span<const Polyline> gaps = {})
{
    struct Crossing {
        int ruling = 0;
        double x = 0;
        int intoArea = 0;
        int intoGap = 0;
    };
    const auto firstFrom = [&](double y) {
        return static_cast<int>(std::clamp(std::ceil((y - rulings.first) / rulings.spacing), 0.0, 1.0 * rulings.count));
    };
    const auto yOf = [&](int ruling) { return rulings.first + ruling * rulings.spacing; };
    std::vector<Crossing> crossings;
    const auto addCrossings = [&](const Polyline& figure, int ofArea, int ofGap) {
        for (std::size_t i = 0; i < figure.size(); ++i) {
            const Point from = figure[i];
            const Point to = figure[(i + 1) % figure.size()];
            const int way = to.y > from.y ? 1 : -1;
            for (int ruling = firstFrom(std::min(from.y, to.y)); ruling < firstFrom(std::max(from.y, to.y)); ++ruling) {
                const double t = std::clamp((yOf(ruling) - from.y) / (to.y - from.y), 0.0, 1.0);
                crossings.push_back({ruling, std::lerp(from.x, to.x, t), way * ofArea, way * ofGap});
            }
        }
    };
    for (const Polyline& figure : figures)
        addCrossings(figure, 1, 0);
    for (const Polyline& gap : gaps) // Two that overlap must not cancel, whichever way round they go.
        addCrossings(gap, 0, (gap[1] - gap[0]).cross(gap[2] - gap[1]) > 0 ? 1 : -1);
    std::ranges::sort(crossings, {}, [](const Crossing& crossing) { return std::pair(crossing.ruling, crossing.x); });
    std::vector<Line> chords;
    int winding = 0;
    int gapsEntered = 0;
    for (const Crossing& crossing : crossings) {
        const Point point{crossing.x, yOf(crossing.ruling)};
        const bool wasInside = winding != 0 && gapsEntered == 0;
        winding += crossing.intoArea;
        gapsEntered += crossing.intoGap;
        if (wasInside)
            chords.back().endPoint = point;
        else if (winding != 0 && gapsEntered == 0)
            chords.push_back({point, point});
    }
    std::erase_if(chords, [](const Line& chord) { return chord.length() < 1e-3; });
    return chords;
}

std::vector<Polyline> figuresThrough(const Transform& transform, std::span<const Polyline> figures)
{
    std::vector<Polyline> result(figures.begin(), figures.end());
    for (Polyline& figure : result)
        for (Point& point : figure)
            point = transform(point);
    return result;
}

} // namespace

Path Hatch::linesOver(std::span<const Polyline> area, std::span<const Polyline> gaps, const Rect& wanted) const
{
    const Transform toLevel = Transform::rotation(degrees);
    const std::vector<Polyline> level = figuresThrough(toLevel, area);
    Rect part;
    for (const Polyline& figure : level)
        part = part.united(Rect::bounding(figure));
    if (!wanted.empty())
        part = part.intersected(toLevel(wanted));
    if (part.empty())
        return {};
    const Rulings rulings{std::ceil(part.top / spacing) * spacing, spacing,
                          static_cast<int>(part.height() / spacing) + 1};
    const Transform toPage = toLevel.inverse();
    const auto placed = [&](Point point) { // In few digits, since a file holds so many.
        return Point{roundToDecimals(toPage(point).x, 3), roundToDecimals(toPage(point).y, 3)};
    };
    Path lines;
    const auto add = [&](double from, double to, double y) {
        if (from < to)
            lines.moveTo(placed({from, y})).lineTo(placed({to, y}));
    };
    for (const auto& [start, end] : chordsOf(level, rulings, figuresThrough(toLevel, gaps))) {
        double first = start.x;
        if (period > 0) {
            const double stagger = std::fmod(std::round(start.y / spacing), 2) / 2;
            first = (std::ceil(start.x / period - stagger) + stagger) * period;
            add(start.x, std::min(first - period + dash, end.x), start.y);
        }
        add(first, end.x, start.y);
    }
    return lines;
}

double hatchWidthOf(const Style& style)
{
    return std::max(0.7, 0.35 * style.width);
}

PaintedPath hatchingOf(const Path& area, const Style& style, const Rect& wanted)
{
    constexpr double mostLines = 1000;
    const double width = hatchWidthOf(style);
    Hatch hatch;
    const Rect level = area.transformed(Transform::rotation(hatch.degrees)).hull();
    hatch.spacing = std::max(4 + 2 * width, level.height() / mostLines);
    return {.path = hatch.linesOver(area.flattened(), {}, wanted.grown(width)),
            .stroke = style.stroke,
            .width = width,
            .stroking = {.cap = LineCap::Flat}};
}

Point roomyPointIn(const Path& area)
{
    constexpr int tried = 15;
    constexpr std::size_t mostChords = 4 * tried;
    const Rect hull = area.hull();
    if (hull.empty() || hull.height() == 0)
        return hull.empty() ? Point{} : hull.centre();
    const std::vector<Polyline> figures = area.flattened(0.5);
    const double spacing = hull.height() / (tried + 1);
    std::vector<Line> chords = chordsOf(figures, {hull.top + spacing, spacing, tried});
    std::ranges::stable_sort(chords, std::greater{}, &Line::length);
    chords.resize(std::min(chords.size(), mostChords));
    const auto worthOf = [&](const Line& chord) {
        double room = chord.length();
        for (const Polyline& figure : figures)
            room = std::min(room, distanceTo(figure, chord.pointAt(0.5)));
        // Of places that are as roomy, the most central.
        return room - chord.pointAt(0.5).distanceTo(hull.centre()) / 100;
    };
    return chords.empty() ? hull.centre() : std::ranges::max(chords, {}, worthOf).pointAt(0.5);
}

} // namespace nearside
