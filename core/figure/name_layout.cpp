#include "core/figure/name_layout.h"

namespace nearside {
namespace {

constexpr int directionsTried = 36;
constexpr int mostGapsOffLikelyLines = 2;

/// The box whose middle lies in `direction` from `corner`, and whose edge is about `distance` away.
Rect boxBeside(Point corner, Vector direction, double distance, Vector size)
{
    const double toEdge = 0.5 / std::max(std::abs(direction.x) / size.x, std::abs(direction.y) / size.y);
    const Point middle = corner + direction * (distance + toEdge);
    return Rect::between(middle - size / 2, middle + size / 2);
}

bool meetsAny(const Rect& box, std::span<const Line> lines)
{
    return std::ranges::any_of(lines,
                               [&](const Line& line) { return line.bounds().intersects(box) && line.spanIn(box); });
}

} // namespace

Rect NameLayout::place(Point corner, Vector direction, Vector size, std::span<const Line> likely)
{
    size = {std::max(size.x, gap_), std::max(size.y, gap_)};
    const std::vector<Line> nearby = linesIn(Rect::around(corner, gap_ * (mostGaps + 1) + size.length()));

    const auto search = [&](int farthest, std::span<const Line> more) -> std::optional<Rect> {
        for (int gaps = 1; gaps <= farthest; gaps += 1 + gaps / 4)
            for (int step = 1; step <= directionsTried; ++step) {
                const int swing = step % 2 == 0 ? step / 2 : -(step / 2);
                const Vector tried = Vector::atDegrees(direction.degrees() + swing * 360.0 / directionsTried);
                if (const Rect box = boxBeside(corner, tried, gap_ * gaps, size);
                    isClear(box, nearby) && !meetsAny(box, more))
                    return box;
            }
        return std::nullopt;
    };
    std::optional<Rect> box = search(mostGapsOffLikelyLines, likely);
    if (!box)
        box = search(mostGaps, {});
    return placed_.emplace_back(box.value_or(boxBeside(corner, direction, gap_, size)));
}

bool NameLayout::placeIfClear(const Rect& box)
{
    const bool clear = isClear(box, lines_);
    if (clear)
        reserve(box);
    return clear;
}

std::size_t NameLayout::placeInOneOf(std::span<const Rect> boxes)
{
    Rect region;
    for (const Rect& box : boxes)
        region = region.united(box);
    const std::vector<Line> nearby = linesIn(region.grown(gap_));
    auto found = std::ranges::find_if(boxes, [&](const Rect& box) { return isClear(box, nearby); });
    if (found == boxes.end())
        found = std::ranges::find_if(boxes, [&](const Rect& box) { return isClear(box, {}); });
    const std::size_t index = found == boxes.end() ? 0 : found - boxes.begin();
    reserve(boxes[index]);
    return index;
}

std::vector<Line> NameLayout::linesIn(const Rect& region) const
{
    std::vector<Line> lines;
    std::ranges::copy_if(lines_, std::back_inserter(lines),
                         [&](const Line& line) { return line.spanIn(region).has_value(); });
    return lines;
}

bool NameLayout::isClear(const Rect& box, std::span<const Line> lines) const
{
    const Rect room = box.grown(gap_ * 0.6);
    return !meetsAny(room, lines) &&
           std::ranges::none_of(placed_, [&](const Rect& other) { return other.intersects(room); });
}

Vector widestOpening(std::vector<double> spokes, Vector liked)
{
    if (spokes.empty())
        return {0, -1};
    std::ranges::sort(spokes);
    spokes.push_back(spokes.front() + 360);
    const auto middleOf = [&](std::size_t i) { return Vector::atDegrees((spokes[i] + spokes[i + 1]) / 2); };
    const auto worthOf = [&](std::size_t i) { return spokes[i + 1] - spokes[i] + liked.dot(middleOf(i)); };
    std::size_t widest = 0;
    for (std::size_t i = 1; i + 1 < spokes.size(); ++i)
        if (worthOf(i) > worthOf(widest))
            widest = i;
    return middleOf(widest);
}

} // namespace nearside
