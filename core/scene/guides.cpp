#include "core/scene/guides.h"

namespace nearside {
namespace {

constexpr std::size_t mostGuideNeighbours = 60;
constexpr double agreement = 1e-6;

// Everything below works along x. The same serves for y with the axes swapped.
Rect transposed(const Rect& rect)
{
    return {rect.top, rect.left, rect.bottom, rect.right};
}

Line transposed(const Line& line)
{
    return {{line.startPoint.y, line.startPoint.x}, {line.endPoint.y, line.endPoint.x}};
}

/// The centre comes first, so that it wins a tie.
std::array<double, 3> stopsOf(const Rect& rect)
{
    return {rect.centre().x, rect.left, rect.right};
}

/// A place for the box's left edge that makes two gaps equal. Each gap is given by its two sides.
struct Spacing {
    double left = 0;
    std::array<std::array<double, 2>, 2> gaps;
};

std::vector<Spacing> spacingsFor(const Rect& box, std::vector<Rect> row)
{
    std::erase_if(row, [&](const Rect& other) {
        return other.top > box.bottom || other.bottom < box.top || other.encloses(box);
    });
    std::ranges::sort(row, {}, &Rect::left);
    std::vector<Spacing> spacings;
    for (std::size_t i = 1; i < row.size(); ++i) {
        const Rect& a = row[i - 1];
        const Rect& b = row[i];
        const double gap = b.left - a.right;
        if (gap <= 0)
            continue;
        const std::array known{a.right, b.left};
        spacings.push_back({b.right + gap, {known, {b.right, b.right + gap}}});
        spacings.push_back({a.left - gap - box.width(), {known, {a.left - gap, a.left}}});
        if (const double half = (gap - box.width()) / 2; half > 0)
            spacings.push_back({a.right + half, {{{a.right, a.right + half}, {b.left - half, b.left}}}});
    }
    return spacings;
}

std::optional<double> bestShift(const Rect& box, const std::vector<Rect>& neighbours, double radius)
{
    std::optional<double> best;
    const auto offer = [&](double shift) {
        if (std::abs(shift) <= radius && (!best || std::abs(shift) < std::abs(*best) - agreement))
            best = shift;
    };
    for (const Rect& other : neighbours) {
        offer(other.centre().x - box.centre().x);
        for (const double from : {box.left, box.right})
            for (const double to : {other.left, other.right})
                offer(to - from);
    }
    if (box.width() > 0)
        for (const Spacing& spacing : spacingsFor(box, neighbours))
            offer(spacing.left - box.left);
    return best;
}

Guides marksFor(const Rect& box, const std::vector<Rect>& neighbours)
{
    Guides marks;
    for (const double x : stopsOf(box)) {
        Rect span;
        for (const Rect& other : neighbours)
            if (std::ranges::any_of(stopsOf(other), [&](double stop) { return std::abs(stop - x) <= agreement; }))
                span = span.united(other).united(box);
        if (!span.empty())
            marks.alignments.push_back({{x, span.top}, {x, span.bottom}});
    }
    for (const Spacing& spacing : spacingsFor(box, neighbours))
        if (std::abs(spacing.left - box.left) <= agreement)
            for (const auto& [from, to] : spacing.gaps)
                marks.gaps.push_back({{from, box.centre().y}, {to, box.centre().y}});
    return marks;
}

} // namespace

Guides guidesFor(const Scene& scene, const Rect& box, const Rect& area, const SnapOptions& options)
{
    std::vector<Rect> neighbours;
    for (const Slot slot : scene.unsortedIn(area))
        if (scene[slot].kind() != Kind::Line && !options.ignores(slot))
            neighbours.push_back(scene.box(slot));
    const auto nearness = [&](const Rect& rect) { return rect.centre().distanceTo(box.centre()); };
    const auto kept =
        neighbours.begin() + static_cast<std::ptrdiff_t>(std::min(neighbours.size(), mostGuideNeighbours));
    std::ranges::partial_sort(neighbours, kept, {}, nearness);
    neighbours.erase(kept, neighbours.end());
    std::vector<Rect> turned;
    turned.reserve(neighbours.size());
    for (const Rect& rect : neighbours)
        turned.push_back(transposed(rect));

    const auto shiftX = bestShift(box, neighbours, options.radius);
    const auto shiftY = bestShift(transposed(box), turned, options.radius);
    const Rect placed = box.moved({shiftX.value_or(0), shiftY.value_or(0)});
    Guides guides = marksFor(placed, neighbours);
    const Guides down = marksFor(transposed(placed), turned);
    for (const Line& line : down.alignments)
        guides.alignments.push_back(transposed(line));
    for (const Line& line : down.gaps)
        guides.gaps.push_back(transposed(line));
    guides.shiftX = shiftX;
    guides.shiftY = shiftY;
    return guides;
}

} // namespace nearside
