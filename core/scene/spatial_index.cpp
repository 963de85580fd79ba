#include "core/scene/spatial_index.h"

#include "core/base/parallel.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace nearside {
namespace {

namespace bg = boost::geometry;
using Corner = bg::model::point<float, 2, bg::cs::cartesian>;
using Box = bg::model::box<Corner>;
using Entry = std::pair<Box, Slot>;

/// How the tree knows the entry that it is to remove.
struct SameSlot {
    std::size_t* comparisons = nullptr;

    bool operator()(const Entry& a, const Entry& b) const
    {
        ++*comparisons;
        return a.second == b.second;
    }
};

using RTree = bg::index::rtree<Entry, bg::index::linear<16>, bg::index::indexable<Entry>, SameSlot>;

/// Packing a tree costs about so many comparisons for each entry.
constexpr std::size_t packingCost = 32;

Box toBox(const Rect& rect)
{
    if (rect.empty())
        return {{1, 1}, {0, 0}};
    constexpr double far = 1e15; // The tree multiplies lengths, which must not overflow.
    const auto outwards = [far](double value, double sign) {
        return static_cast<float>(std::clamp(value + sign * std::abs(value) * 0x1p-23, -far, far));
    };
    return {{outwards(rect.left, -1), outwards(rect.top, -1)}, {outwards(rect.right, 1), outwards(rect.bottom, 1)}};
}

Rect toRect(const Box& box)
{
    const Rect rect{box.min_corner().get<0>(), box.min_corner().get<1>(), box.max_corner().get<0>(),
                    box.max_corner().get<1>()};
    return rect.empty() ? Rect{} : rect;
}

} // namespace

struct SpatialIndex::Tree {
    void pack()
    {
        std::vector<Entry> entries;
        entries.reserve(boxes.size());
        for (Slot slot = 0; slot < boxes.size(); ++slot)
            if (!toRect(boxes[slot]).empty())
                entries.emplace_back(boxes[slot], slot);
        if (entries.empty())
            boxes = std::vector<Box>();
        rtree = RTree(entries, rtree.parameters(), rtree.indexable_get(), rtree.value_eq());
    }

    std::size_t comparisons = 0;
    RTree rtree{RTree::parameters_type(), {}, SameSlot{&comparisons}};
    std::vector<Box> boxes; ///< By slot.
};

SpatialIndex::SpatialIndex() : tree_(std::make_unique<Tree>()) {}
SpatialIndex::SpatialIndex(SpatialIndex&& other) noexcept = default;
SpatialIndex& SpatialIndex::operator=(SpatialIndex&& other) noexcept = default;
SpatialIndex::~SpatialIndex() = default;

SpatialIndex::SpatialIndex(Slot limit, const std::function<Rect(Slot)>& areaOf) : SpatialIndex()
{
    auto& boxes = tree_->boxes;
    boxes.resize(limit);
    forEachInParallel(limit, 4096, [&](std::size_t slot) { boxes[slot] = toBox(areaOf(static_cast<Slot>(slot))); });
    tree_->pack();
}

std::vector<Rect> SpatialIndex::update(std::span<const Slot> changed, const std::function<Rect(Slot)>& areaOf)
{
    auto& [comparisons, rtree, boxes] = *tree_;
    // To remove one of many entries that overlap, the tree looks at them all. Then it is soon quicker to pack it anew.
    const std::size_t affordable = comparisons + packingCost * boxes.size();
    std::vector<Rect> areas;
    for (const Slot slot : changed) {
        const Box box = toBox(areaOf(slot));
        const Rect before = this->areaOf(slot);
        const Rect after = toRect(box);
        areas.push_back(before);
        if (after == before)
            continue;
        areas.push_back(after);
        if (comparisons <= affordable && !before.empty())
            rtree.remove({boxes[slot], slot});
        if (comparisons <= affordable && !after.empty())
            rtree.insert({box, slot});
        if (slot >= boxes.size())
            boxes.resize(slot + 1, toBox({}));
        boxes[slot] = box;
    }
    if (comparisons > affordable)
        tree_->pack();
    std::erase_if(areas, [](const Rect& area) { return area.empty(); });
    return areas;
}

Rect SpatialIndex::areaOf(Slot slot) const
{
    return slot < tree_->boxes.size() ? toRect(tree_->boxes[slot]) : Rect{};
}

Rect SpatialIndex::bounds() const
{
    return tree_->rtree.empty() ? Rect{} : toRect(tree_->rtree.bounds());
}

std::vector<Slot> SpatialIndex::meeting(const Rect& area) const
{
    std::vector<Slot> found;
    if (!area.empty())
        tree_->rtree.query(
            bg::index::intersects(toBox(area)),
            boost::make_function_output_iterator([&](const Entry& entry) { found.push_back(entry.second); }));
    return found;
}

std::optional<std::vector<Slot>> SpatialIndex::meetingAtMost(const Rect& area, std::size_t most) const
{
    std::vector<Slot> found;
    if (area.empty())
        return found;
    const auto end = tree_->rtree.qend();
    for (auto entry = tree_->rtree.qbegin(bg::index::intersects(toBox(area))); entry != end; ++entry) {
        if (found.size() == most)
            return std::nullopt;
        found.push_back(entry->second);
    }
    return found;
}

std::vector<Slot> SpatialIndex::meetingAny(std::span<const Rect> areas) const
{
    std::vector<Slot> found;
    for (std::size_t i = 0; i < areas.size() && found.size() <= tree_->rtree.size(); ++i)
        std::ranges::copy(meeting(areas[i]), std::back_inserter(found));
    if (found.size() > tree_->rtree.size()) {
        // The same ones come up again and again, so each is asked in turn whether it meets an area.
        const SpatialIndex sought(static_cast<Slot>(areas.size()), [&](Slot index) { return areas[index]; });
        const RTree& others = sought.tree_->rtree;
        found.clear();
        for (const auto& [box, slot] : tree_->rtree)
            if (others.qbegin(bg::index::intersects(box)) != others.qend())
                found.push_back(slot);
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace nearside
