#include "core/figure/hatching.h"

namespace nearside {
namespace {

/// Evenly spaced level lines.
struct Rulings {
    double first = 0; ///< Its y.
    double spacing = 1;
    int count = 0;
};

/// The stretches of the rulings that lie inside the figures, by the non-zero winding rule.
std::vector<Line> chordsOf(std::span<const Polyline> figures, const Rulings& rulings)
{
    struct Crossing {
        int ruling = 0;
        double x = 0;
        int way = 0;
    };
    const auto firstFrom = [&](double y) {
        return static_cast<int>(std::clamp(std::ceil((y - rulings.first) / rulings.spacing), 0.0, 1.0 * rulings.count));
    };
    const auto yOf = [&](int ruling) { return rulings.first + ruling * rulings.spacing; };
    std::vector<Crossing> crossings;
    for (const Polyline& figure : figures) {
        for (std::size_t i = 0; i < figure.size(); ++i) {
            const Point from = figure[i];
            const Point to = figure[(i + 1) % figure.size()];
            for (int ruling = firstFrom(std::min(from.y, to.y)); ruling < firstFrom(std::max(from.y, to.y)); ++ruling) {
                const double t = std::clamp((yOf(ruling) - from.y) / (to.y - from.y), 0.0, 1.0);
                crossings.push_back({ruling, std::lerp(from.x, to.x, t), to.y > from.y ? 1 : -1});
            }
        }
    }
    std::ranges::sort(crossings, {}, [](const Crossing& crossing) { return std::pair(crossing.ruling, crossing.x); });
    std::vector<Line> chords;
    int winding = 0;
    for (const Crossing& crossing : crossings) {
        const Point point{crossing.x, yOf(crossing.ruling)};
        if (winding == 0)
            chords.push_back({point, point});
        winding += crossing.way;
        chords.back().endPoint = point;
    }
    std::erase_if(chords, [](const Line& chord) { return chord.length() < 1e-3; });
    return chords;
}

} // namespace

double hatchWidthOf(const Style& style)
{
    return std::max(0.7, 0.35 * style.width);
}

PaintedPath hatchingOf(const Path& area, const Style& style, const Rect& wanted)
{
    constexpr double mostLines = 1000;
    const double width = hatchWidthOf(style);
    PaintedPath hatching{.stroke = style.stroke, .width = width, .stroking = {.cap = LineCap::Flat}};
    const Transform toLevel = Transform::rotation(45);
    const Path level = area.transformed(toLevel);
    const Rect whole = level.hull();
    const Rect part = wanted.empty() ? whole : whole.intersected(toLevel(wanted).grown(width));
    if (part.empty())
        return hatching;
    const double spacing = std::max(4 + 2 * width, whole.height() / mostLines);
    const Rulings rulings{std::ceil(part.top / spacing) * spacing, spacing,
                          static_cast<int>(part.height() / spacing) + 1};
    for (const Line& chord : chordsOf(level.flattened(), rulings))
        hatching.path.moveTo(chord.startPoint).lineTo(chord.endPoint);
    hatching.path = hatching.path.transformed(toLevel.inverse());
    return hatching;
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
