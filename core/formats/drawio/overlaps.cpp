#include "core/formats/drawio/overlaps.h"

#include "core/base/progress.h"
#include "core/document/references.h"
#include "core/figure/arrowheads.h"
#include "core/figure/outline.h"
#include "core/figure/placed_shape.h"
#include "core/scene/packed_tree.h"

namespace nearside::drawio {
namespace {

/// A slanted segment gets several boxes, since one would cover much that it does not.
void addBoxesAlong(std::vector<Rect>& boxes, std::span<const Point> points, const Style& style)
{
    constexpr double boxSize = 10;
    constexpr double mostBoxes = 32;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Line segment{points[i - 1], points[i]};
        const Rect whole = segment.bounds();
        const int count = 1 + static_cast<int>(std::min(std::min(whole.width(), whole.height()) / boxSize, mostBoxes));
        for (int piece = 0; piece < count; ++piece)
            boxes.push_back(Rect::between(segment.pointAt(1.0 * piece / count), segment.pointAt((piece + 1.0) / count))
                                .grown(style.width / 2));
    }
    for (const auto& [head, tip] : {std::pair(style.startArrow, points.front()), {style.endArrow, points.back()}})
        if (head != Arrowhead::None)
            boxes.push_back(Rect::around(tip, headSize(style)));
}

/// Boxes that cover what the element paints.
std::vector<Rect> inkOf(const Scene& scene, Slot slot)
{
    const Element& element = scene[slot];
    const Style& style = *element.style;
    std::vector<Rect> boxes;
    if (isOpenStroke(element)) {
        for (const Polyline& figure : scene.outline(slot).flattened())
            addBoxesAlong(boxes, figure, style);
    } else {
        // Lanes share their outlines with each other's members, which must not cost those their lane.
        constexpr double sharedOutline = 2.2;
        const Rect box = scene.box(slot);
        const bool shares = isContainer(element) && std::min(box.width(), box.height()) > 4 * sharedOutline;
        boxes.push_back(box.grown(style.width / 2 - (shares ? sharedOutline : 0)));
    }
    if (hasOwnText(element) || !element.extras->labels.empty())
        for (const PlacedText& text : scene.figure(slot).texts)
            boxes.push_back(text.bounds());
    std::erase_if(boxes, [](const Rect& box) { return box.empty(); });
    return boxes;
}

/// True if `element` is a line that only touches `target`, where it is glued to its outline.
bool endsAgainst(const Element& element, const Element& target)
{
    const auto* line = element.as<LineBody>();
    if (!line || !target.frame() || !line->routing->waypoints.empty() || !element.extras->labels.empty())
        return false;
    bool touches = false;
    forEachReference(element, [&](const Glue& glue, std::size_t) {
        const auto* port = glue.at<Glue::Port>();
        const bool isInside = port && Rect{0.05, 0.05, 0.95, 0.95}.contains(port->fraction);
        touches = touches || (glue.element == target.id && !isInside);
    });
    return touches;
}

std::vector<std::vector<std::size_t>> eachCoversTheLast(std::size_t count)
{
    std::vector<std::vector<std::size_t>> covered(count);
    for (std::size_t i = 1; i < count; ++i)
        covered[i] = {i - 1};
    return covered;
}

} // namespace

std::vector<std::vector<std::size_t>> elementsCovered(const Scene& scene, std::span<const Slot> stack)
{
    std::vector<PackedTree::Entry> entries;
    for (std::size_t i = 0; i < stack.size(); ++i) {
        stopIfCancelled();
        for (const Rect& box : inkOf(scene, stack[i]))
            entries.push_back({PackedTree::Box::around(box), static_cast<Slot>(i)});
    }
    std::vector<std::vector<std::size_t>> covered(stack.size());
    if (entries.empty())
        return covered;

    // In a heap where nearly all overlaps, nothing could change places anyway.
    std::size_t allowance = 1'000'000 + 50 * entries.size();
    const PackedTree tree(entries);
    std::vector<Slot> found;
    for (const auto& [box, front] : entries) {
        found.clear();
        tree.search(box, found, allowance);
        if (found.size() > allowance)
            return eachCoversTheLast(stack.size());
        allowance -= found.size();
        std::ranges::copy_if(found, std::back_inserter(covered[front]), [last = front](Slot i) { return i < last; });
    }
    for (std::size_t front = 0; front < stack.size(); ++front) {
        std::vector<std::size_t>& behind = covered[front];
        std::ranges::sort(behind);
        behind.erase(std::ranges::unique(behind).begin(), behind.end());
        std::erase_if(behind, [&](std::size_t back) { return endsAgainst(scene[stack[back]], scene[stack[front]]); });
    }
    return covered;
}

} // namespace nearside::drawio
