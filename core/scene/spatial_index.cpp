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

struct SameSlot {
    bool operator()(const Entry& a, const Entry& b) const { return a.second == b.second; }
};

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
    bg::index::rtree<Entry, bg::index::linear<16>, bg::index::indexable<Entry>, SameSlot> rtree;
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
    std::vector<Entry> entries;
    entries.reserve(limit);
    for (Slot slot = 0; slot < limit; ++slot)
        if (!toRect(boxes[slot]).empty())
            entries.emplace_back(boxes[slot], slot);
    if (entries.empty())
        boxes = std::vector<Box>();
    tree_->rtree = decltype(tree_->rtree)(entries);
}

void SpatialIndex::set(Slot slot, const Rect& area)
{
    const Box box = toBox(area);
    if (areaOf(slot) == toRect(box))
        return;
    if (!areaOf(slot).empty())
        tree_->rtree.remove({tree_->boxes[slot], slot});
    if (slot >= tree_->boxes.size())
        tree_->boxes.resize(slot + 1, toBox({}));
    tree_->boxes[slot] = box;
    if (!area.empty())
        tree_->rtree.insert({box, slot});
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

} // namespace nearside
