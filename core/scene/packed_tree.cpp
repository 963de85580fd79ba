#include "core/scene/packed_tree.h"

#include <bit>
#include <numeric>
#include <utility>

namespace nearside {
namespace {

constexpr std::size_t fanOut = 16;

/// The indices, of `count`, that lie under a node.
auto childrenOf(std::size_t node, std::size_t count)
{
    return std::views::iota(node * fanOut, std::min((node + 1) * fanOut, count));
}

/// How far along the Hilbert curve a cell lies, on a grid of 2^`order` cells each way.
unsigned hilbertIndex(unsigned x, unsigned y, int order)
{
    // Both tables are indexed by the curve's orientation in a square, and then by the quarter that holds the cell.
    static constexpr std::uint8_t ranks[4][4]{{0, 1, 3, 2}, {0, 3, 1, 2}, {2, 3, 1, 0}, {2, 1, 3, 0}};
    static constexpr std::uint8_t postures[4][4]{{1, 0, 3, 0}, {0, 2, 1, 1}, {2, 1, 2, 3}, {3, 3, 0, 2}};
    unsigned index = 0;
    unsigned posture = 0;
    for (int bit = order - 1; bit >= 0; --bit) {
        const unsigned quarter = (x >> bit & 1) * 2 + (y >> bit & 1);
        index = index * 4 + ranks[posture][quarter];
        posture = postures[posture][quarter];
    }
    return index;
}

/// Deals the entries to the cells of a grid, and does so again within each crowded cell, so a far stray spoils nothing.
void sortAlongCurve(std::span<PackedTree::Entry> entries)
{
    if (entries.size() <= fanOut)
        return;
    Rect centres;
    for (const auto& entry : entries)
        centres = centres.united(entry.box.rect().centre());
    const double side = std::max(centres.width(), centres.height());
    if (side == 0)
        return;
    const int order = std::min(static_cast<int>(std::bit_width(entries.size())) / 2 - 1, 7);
    const double scale = ((1 << order) - 0.001) / side;

    std::vector<unsigned> cells(entries.size());
    std::vector<unsigned> starts((std::size_t{1} << 2 * order) + 1);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const auto [x, y] = (entries[i].box.rect().centre() - centres.topLeft()) * scale;
        cells[i] = hilbertIndex(static_cast<unsigned>(x), static_cast<unsigned>(y), order);
        ++starts[cells[i]];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    const std::vector<PackedTree::Entry> unsorted(entries.begin(), entries.end());
    for (std::size_t i = entries.size(); i-- > 0;)
        entries[--starts[cells[i]]] = unsorted[i];
    for (std::size_t cell = 0; cell + 1 < starts.size(); ++cell)
        sortAlongCurve(entries.subspan(starts[cell], starts[cell + 1] - starts[cell]));
}

} // namespace

PackedTree::Box PackedTree::Box::around(const Rect& rect)
{
    constexpr double far = 1e15;
    const auto outwards = [far](double value, double sign) {
        const double held = std::isnan(value) ? sign * far : std::clamp(value, -far, far);
        return static_cast<float>(held + sign * std::abs(held) * 0x1p-23);
    };
    if (rect.empty())
        return {};
    return {outwards(rect.left, -1), outwards(rect.top, -1), outwards(rect.right, 1), outwards(rect.bottom, 1)};
}

PackedTree::PackedTree(std::vector<Entry> entries) : entries_(std::move(entries)), size_(entries_.size())
{
    sortAlongCurve(entries_);
    for (std::size_t count = size_; levels_.empty() || count > 1;) {
        count = (count + fanOut - 1) / fanOut;
        levels_.emplace_back(count);
        for (std::size_t node = 0; node < count; ++node)
            levels_.back()[node] = boundsBelow(levels_.size() - 1, node);
    }
}

void PackedTree::erase(std::size_t position)
{
    entries_[position].box = {};
    --size_;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        position /= fanOut;
        if (const Box box = boundsBelow(level, position); std::exchange(levels_[level][position], box) == box)
            return;
    }
}

void PackedTree::search(const Box& box, std::vector<Slot>& found, std::size_t most) const
{
    searchBelow(levels_.size() - 1, 0, box, found, most);
}

PackedTree::Box PackedTree::boundsBelow(std::size_t level, std::size_t node) const
{
    Box all;
    for (const std::size_t child : childrenOf(node, level == 0 ? entries_.size() : levels_[level - 1].size())) {
        const Box& box = level == 0 ? entries_[child].box : levels_[level - 1][child];
        all = {std::min(all.left, box.left), std::min(all.top, box.top), std::max(all.right, box.right),
               std::max(all.bottom, box.bottom)};
    }
    return all;
}

void PackedTree::searchBelow(std::size_t level, std::size_t node, const Box& box, std::vector<Slot>& found,
                             std::size_t most) const
{
    if (level == 0) {
        for (const std::size_t child : childrenOf(node, entries_.size()))
            if (entries_[child].box.meets(box))
                found.push_back(entries_[child].slot);
        return;
    }
    const std::vector<Box>& boxes = levels_[level - 1];
    for (const std::size_t child : childrenOf(node, boxes.size()))
        if (boxes[child].meets(box) && found.size() <= most)
            searchBelow(level - 1, child, box, found, most);
}

} // namespace nearside
