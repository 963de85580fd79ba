#include "core/solid/box_tree.h"

#include <array>
#include <numeric>

namespace nearside {
namespace {

constexpr std::size_t mostBoxesInLeaf = 4;
constexpr std::array boxAxes{&Point3::x, &Point3::y, &Point3::z};

void extend(BoxTree::Box& box, Point3 point)
{
    for (const auto axis : boxAxes) {
        box.low.*axis = std::min(box.low.*axis, point.*axis);
        box.high.*axis = std::max(box.high.*axis, point.*axis);
    }
}

} // namespace

BoxTree::Box BoxTree::Box::around(std::span<const Point3> points, double margin)
{
    Box box{points.front(), points.front()};
    for (const Point3 point : points)
        extend(box, point);
    const Vector3 spare{margin, margin, margin};
    return {box.low - spare, box.high + spare};
}

bool BoxTree::Box::meets(const Segment3& segment) const
{
    double enters = 0;
    double leaves = 1;
    for (const auto axis : boxAxes) {
        const double from = segment.from.*axis;
        const double to = segment.to.*axis;
        if (std::max(from, to) < low.*axis || std::min(from, to) > high.*axis)
            return false;
        if (from == to)
            continue;
        const double atLow = (low.*axis - from) / (to - from);
        const double atHigh = (high.*axis - from) / (to - from);
        enters = std::max(enters, std::min(atLow, atHigh));
        leaves = std::min(leaves, std::max(atLow, atHigh));
    }
    return enters <= leaves;
}

BoxTree::BoxTree(std::vector<Box> boxes) : boxes_(std::move(boxes)), order_(boxes_.size())
{
    std::iota(order_.begin(), order_.end(), 0);
    build(0, order_);
}

void BoxTree::build(std::size_t node, std::span<int> part)
{
    if (part.size() <= mostBoxesInLeaf)
        return;
    const auto middleOf = [this](int box) { return Segment3{boxes_[box].low, boxes_[box].high}.at(0.5); };
    Box all = boxes_[part.front()];
    Box middles{middleOf(part.front()), middleOf(part.front())};
    for (const int box : part) {
        extend(all, boxes_[box].low);
        extend(all, boxes_[box].high);
        extend(middles, middleOf(box));
    }
    bounds_.resize(std::max(bounds_.size(), node + 1));
    bounds_[node] = all;

    const auto widest =
        std::ranges::max(boxAxes, {}, [&](auto axis) { return middles.high.*axis - middles.low.*axis; });
    const std::size_t half = part.size() / 2;
    std::ranges::nth_element(part, part.subspan(half).begin(), {},
                             [&](int box) { return boxes_[box].low.*widest + boxes_[box].high.*widest; });
    build(2 * node + 1, part.first(half));
    build(2 * node + 2, part.subspan(half));
}

std::vector<int> BoxTree::boxesOn(const Segment3& segment) const
{
    std::vector<int> found;
    search(0, order_, segment, found);
    return found;
}

void BoxTree::search(std::size_t node, std::span<const int> part, const Segment3& segment,
                     std::vector<int>& found) const
{
    if (part.size() <= mostBoxesInLeaf) {
        std::ranges::copy_if(part, std::back_inserter(found), [&](int box) { return boxes_[box].meets(segment); });
    } else if (bounds_[node].meets(segment)) {
        search(2 * node + 1, part.first(part.size() / 2), segment, found);
        search(2 * node + 2, part.subspan(part.size() / 2), segment, found);
    }
}

} // namespace nearside
