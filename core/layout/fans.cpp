#include "core/layout/fans.h"

#include <algorithm>

namespace nearside::layout {
namespace {

/// An elbow leaves a pointed node by a corner if it has this much room to turn in.
constexpr double roomAtCorner = 24;

struct Extent {
    double left = 0;
    double right = 0;

    [[nodiscard]] Extent moved(double by) const { return {left + by, right + by}; }
};

/// How far a tree reaches from its root, at each depth.
class TreeProfile {
public:
    [[nodiscard]] std::size_t depth() const { return fromLeaves_.size(); }
    [[nodiscard]] Extent at(std::size_t depth) const { return fromLeaves_.rbegin()[depth].moved(shift_); }

    void move(double by) { shift_ += by; }
    void addRoot(Extent root) { fromLeaves_.push_back(root.moved(-shift_)); }
    /// `other` is no deeper.
    void takeIn(const TreeProfile& other)
    {
        for (std::size_t depth = 0; depth < other.depth(); ++depth) {
            const Extent more = other.at(depth).moved(-shift_);
            Extent& own = fromLeaves_.rbegin()[depth];
            own = {std::min(own.left, more.left), std::max(own.right, more.right)};
        }
    }

private:
    std::vector<Extent> fromLeaves_;
    double shift_ = 0;
};

/// How far each tree lies from the first, when each is pushed against those before it.
std::vector<double> packedOffsets(const std::vector<TreeProfile>& trees, bool fromTheLeft)
{
    // Only two trees can meet, so the depths that one alone has cost nothing.
    std::size_t deepest = 0;
    std::size_t shared = 0;
    for (const TreeProfile& tree : trees) {
        shared = std::max(shared, std::min(deepest, tree.depth()));
        deepest = std::max(deepest, tree.depth());
    }
    std::vector<double> offsets(trees.size());
    std::vector<double> front;
    for (std::size_t i = 0; i < trees.size(); ++i) {
        const std::size_t index = fromTheLeft ? i : trees.size() - 1 - i;
        const auto extentAt = [&](std::size_t depth) {
            const Extent extent = trees[index].at(depth);
            return fromTheLeft ? extent : Extent{-extent.right, -extent.left};
        };
        const std::size_t depths = std::min(shared, trees[index].depth());
        double offset = 0;
        for (std::size_t depth = 0; depth < std::min(depths, front.size()); ++depth)
            offset = std::max(offset, front[depth] - extentAt(depth).left);
        front.resize(std::max(front.size(), depths));
        for (std::size_t depth = 0; depth < depths; ++depth)
            front[depth] = offset + extentAt(depth).right;
        offsets[index] = fromTheLeft ? offset : -offset;
    }
    return offsets;
}

/// With the root midway between the first and the last.
std::vector<double> symmetricOffsets(const std::vector<TreeProfile>& trees, double leastHalfWidth)
{
    std::vector<double> offsets = packedOffsets(trees, true);
    const std::vector<double> mirrored = packedOffsets(trees, false);
    for (std::size_t i = 0; i < trees.size(); ++i)
        offsets[i] = (offsets[i] + mirrored[i]) / 2;
    // Where equal steps take little more room, they look better.
    double step = 0;
    for (std::size_t i = 1; i < offsets.size(); ++i)
        step = std::max(step, offsets[i] - offsets[i - 1]);
    if (step * static_cast<double>(offsets.size() - 1) <= 1.2 * (offsets.back() - offsets.front()))
        for (std::size_t i = 0; i < offsets.size(); ++i)
            offsets[i] = step * static_cast<double>(i);
    const double middle = (offsets.front() + offsets.back()) / 2;
    const double stretch = std::max(1.0, leastHalfWidth / std::max(offsets.back() - middle, 1.0));
    for (double& offset : offsets)
        offset = std::round((offset - middle) * stretch);
    return offsets;
}

class FanSpreader {
public:
    FanSpreader(const Layers& layers, bool downwards, std::vector<std::optional<double>>& shifts)
        : layers_(layers), downwards_(downwards), shifts_(shifts), profiles_(layers.vertices.size())
    {}

    void spreadAll()
    {
        const std::size_t count = layers_.layers.size();
        for (std::size_t i = 0; i < count; ++i)
            for (const Index vertex : layers_.layers[downwards_ ? count - 1 - i : i].vertices)
                if (!layers_.vertices[vertex].isBorder())
                    spread(vertex);
    }

private:
    [[nodiscard]] Index childAt(Index link) const
    {
        return (downwards_ ? layers_.links[link].lower : layers_.links[link].upper).vertex;
    }

    [[nodiscard]] bool leadsToOwnChild(Index link) const
    {
        const auto isOffCentre = [](const LinkEnd& end) { return end.isFixed && end.offset != 0; };
        const Vertex& child = layers_.vertices[childAt(link)];
        return (downwards_ ? child.up : child.down).size() == 1 && child.role != Role::Door &&
               !layers_.runsBack(layers_.links[link]) && !isOffCentre(layers_.links[link].upper) &&
               !isOffCentre(layers_.links[link].lower);
    }

    void spread(Index index)
    {
        const Vertex& vertex = layers_.vertices[index];
        const std::vector<Index>& links = downwards_ ? vertex.down : vertex.up;
        TreeProfile& profile = profiles_[index];
        if (!links.empty() && std::ranges::all_of(links, [&](Index link) { return leadsToOwnChild(link); })) {
            std::vector<TreeProfile> trees;
            trees.reserve(links.size());
            for (const Index link : links)
                trees.push_back(std::move(profiles_[childAt(link)]));
            if (links.size() > 1)
                spreadFan(vertex, links, trees);
            std::iter_swap(trees.begin(), std::ranges::max_element(trees, {}, &TreeProfile::depth));
            profile = std::move(trees.front());
            for (std::size_t i = 1; i < trees.size(); ++i)
                profile.takeIn(trees[i]);
        }
        // One more than it needs, since the offsets are rounded.
        const double margin = layers_.marginOf(vertex) + 1;
        profile.addRoot({vertex.room.left - margin, vertex.room.right + margin});
    }

    void spreadFan(const Vertex& root, const std::vector<Index>& links, std::vector<TreeProfile>& trees)
    {
        const bool hasCorners = downwards_ && layers_.isElbow(layers_.links[links.front()]) &&
                                layers_.graph->nodes[root.subject].outline == NodeOutline::Pointed;
        const std::vector<double> offsets = symmetricOffsets(trees, hasCorners ? root.box.right + roomAtCorner : 0);
        for (std::size_t i = 0; i < links.size(); ++i) {
            shifts_[links[i]] = downwards_ ? offsets[i] : -offsets[i];
            trees[i].move(offsets[i]);
        }
    }

    const Layers& layers_;
    bool downwards_;
    std::vector<std::optional<double>>& shifts_;
    std::vector<TreeProfile> profiles_;
};

} // namespace

std::vector<std::optional<double>> shiftsInFans(const Layers& layers)
{
    std::vector<std::optional<double>> shifts(layers.links.size());
    for (const bool downwards : {true, false})
        FanSpreader(layers, downwards, shifts).spreadAll();
    return shifts;
}

} // namespace nearside::layout
