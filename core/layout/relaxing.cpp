#include "core/layout/relaxing.h"

#include "core/base/progress.h"

#include <algorithm>

namespace nearside::layout {
namespace {

constexpr int relaxingSweeps = 12;

/// Neighbours that press on each other, and so move as one.
struct Pack {
    std::size_t first = 0;
    double weight = 0;
    double moment = 0;

    [[nodiscard]] double place() const { return moment / weight; }
};

class Relaxer {
public:
    Relaxer(const Layers& layers, std::span<const Spring> pulls)
        : layers_(layers), pulls_(pulls), places_(layers.vertices.size()), packed_(layers.vertices.size())
    {
        for (const Layer& layer : layers.layers) {
            for (std::size_t i = 1; i < layer.vertices.size(); ++i) {
                const Index left = layer.vertices[i - 1];
                const Index right = layer.vertices[i];
                packed_[right] =
                    packed_[left] + std::ceil(distanceBetween(layers, layers.vertices[left], layers.vertices[right]));
            }
            for (const Index vertex : layer.vertices)
                places_[vertex] = std::round(packed_[vertex] - packed_[layer.vertices.back()] / 2);
        }
    }

    std::vector<Amount> relaxed()
    {
        const std::size_t count = layers_.layers.size();
        for (int sweep = 0; sweep < relaxingSweeps; ++sweep) {
            const bool downwards = sweep % 2 == 0;
            for (std::size_t i = 0; i < count; ++i)
                relax(layers_.layers[downwards ? i : count - 1 - i].vertices, downwards);
            stopIfCancelled();
        }
        for (const Layer& layer : layers_.layers)
            straighten(layer.vertices);
        std::vector<Amount> whole(places_.size());
        std::ranges::transform(places_, whole.begin(), [](double place) { return std::llround(place); });
        return whole;
    }

private:
    /// Where the links on one side pull the vertex to. With none, it would stay, but gives way to any other.
    [[nodiscard]] Pack wishOf(Index vertex, bool fromAbove) const
    {
        Pack wish;
        for (const Index link : fromAbove ? layers_.vertices[vertex].up : layers_.vertices[vertex].down) {
            const Spring& pull = pulls_[link];
            const auto length = static_cast<double>(pull.length);
            const auto weight = static_cast<double>(pull.costIfLonger);
            wish.weight += weight;
            wish.moment += weight * (fromAbove ? places_[pull.from] + length : places_[pull.to] - length);
        }
        constexpr double slight = 1.0 / 1024;
        return wish.weight > 0 ? wish : Pack{0, slight, slight * places_[vertex]};
    }

    /// Brings the vertices as near to their wishes as their order allows.
    void relax(const std::vector<Index>& row, bool fromAbove)
    {
        std::vector<Pack> packs;
        for (std::size_t i = 0; i < row.size(); ++i) {
            Pack pack = wishOf(row[i], fromAbove);
            pack = {i, pack.weight, pack.moment - pack.weight * packed_[row[i]]};
            for (; !packs.empty() && packs.back().place() > pack.place(); packs.pop_back())
                pack = {packs.back().first, pack.weight + packs.back().weight, pack.moment + packs.back().moment};
            packs.push_back(pack);
        }
        for (std::size_t i = row.size(); i-- > 0;) {
            places_[row[i]] = std::round(packs.back().place()) + packed_[row[i]];
            if (packs.back().first == i)
                packs.pop_back();
        }
    }

    /// What has one link above goes right under it, where there is room.
    void straighten(const std::vector<Index>& row)
    {
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (layers_.vertices[row[i]].up.size() != 1)
                continue;
            const double wish = wishOf(row[i], true).place();
            const auto slackTo = [&](Index other) { return wish - packed_[row[i]] - places_[other] + packed_[other]; };
            if ((i == 0 || slackTo(row[i - 1]) >= 0) && (i + 1 == row.size() || slackTo(row[i + 1]) <= 0))
                places_[row[i]] = wish;
        }
    }

    const Layers& layers_;
    std::span<const Spring> pulls_;
    std::vector<double> places_;
    std::vector<double> packed_; ///< From the first of its layer, when none has room to spare.
};

} // namespace

double distanceBetween(const Layers& layers, const Vertex& left, const Vertex& right)
{
    const std::vector<LayoutNode>& nodes = layers.graph->nodes;
    const double gap = left.role == Role::Opening    ? -nodes[left.subject].padding.left
                       : right.role == Role::Closing ? nodes[right.subject].padding.right
                                                     : layers.marginOf(left) + layers.marginOf(right);
    return left.room.right + gap - right.room.left;
}

std::vector<Amount> relaxedPlaces(const Layers& layers, std::span<const Spring> pulls)
{
    return Relaxer(layers, pulls).relaxed();
}

} // namespace nearside::layout
