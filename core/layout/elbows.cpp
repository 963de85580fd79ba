#include "core/layout/elbows.h"

#include "core/layout/ports.h"
#include "core/layout/skyline.h"

#include <ranges>

namespace nearside::layout {
namespace {

constexpr double leastTurn = 14;
constexpr double leastPortGap = 12;
constexpr double trackGap = 10;
/// Where many tracks would be deeper than this, they close up, but to no less than `leastTrackGap`.
constexpr double usualChannelDepth = 160;
constexpr double leastTrackGap = 4;
/// Two upright stretches that are nearer than this would look like one.
constexpr double leastUprightGap = 5;

/// The links on one side of a node. `which` is 0 for those of which it is the upper end, and otherwise 1.
struct NodeSide {
    Layers& layers;
    Vertex& node;
    std::size_t which;

    [[nodiscard]] const std::vector<Index>& links() const { return which == 0 ? node.down : node.up; }
    [[nodiscard]] LinkEnd& ownEnd(Index link) const
    {
        return which == 0 ? layers.links[link].upper : layers.links[link].lower;
    }
    [[nodiscard]] LinkEnd& farEnd(Index link) const
    {
        return which == 0 ? layers.links[link].lower : layers.links[link].upper;
    }
    [[nodiscard]] bool mayMove(Index link) const { return layers.isElbow(layers.links[link]) && !ownEnd(link).isFixed; }
    [[nodiscard]] NodeOutline outline() const { return layers.graph->nodes[node.subject].outline; }
    /// Any elbow may leave a pointed node by a corner, and one that runs back may leave any node by its side.
    [[nodiscard]] bool mayLeaveSideways(Index link) const
    {
        return mayMove(link) && (outline() == NodeOutline::Pointed || layers.runsBack(layers.links[link]));
    }
};

/// `free` is the stretch of the layer that the node has to itself.
void leaveByCorners(const NodeSide& side, double freeFrom, double freeTo)
{
    Vertex& node = side.node;
    if (side.links().size() < 2)
        return;
    bool hasLeft = false;
    for (const double way : {-1.0, 1.0}) {
        const Index link = way < 0 ? side.links().front() : side.links().back();
        const double x = side.layers.xOf(side.farEnd(link));
        double& room = way < 0 ? node.room.left : node.room.right;
        if (!side.mayLeaveSideways(link) || room != way * node.box.right ||
            way * (x - node.x) < node.box.right + leastTurn || x < freeFrom || x > freeTo)
            continue;
        side.layers.strands[side.layers.links[link].edge].stubs[side.which] = {{room, 0}, {x - node.x, 0}};
        room = side.ownEnd(link).offset = x - node.x;
        side.ownEnd(link).isFixed = side.farEnd(link).isFixed = hasLeft = true;
    }
    if (!hasLeft)
        return;
    std::vector<Index> rest = side.links();
    std::erase_if(rest, [&](Index link) { return side.ownEnd(link).isFixed; });
    for (std::size_t i = 0; i < rest.size(); ++i)
        side.ownEnd(rest[i]).offset = offsetOfPort(side.layers, node, i, rest.size());
}

void leaveByCorners(Layers& layers, const std::vector<Index>& row)
{
    constexpr double far = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < row.size(); ++i) {
        Vertex& node = layers.vertices[row[i]];
        if (node.role != Role::Node)
            continue;
        const Vertex* left = i > 0 ? &layers.vertices[row[i - 1]] : nullptr;
        const Vertex* right = i + 1 < row.size() ? &layers.vertices[row[i + 1]] : nullptr;
        if ((left && left->role == Role::Door) || (right && right->role == Role::Door))
            continue;
        for (const std::size_t which : {0, 1})
            leaveByCorners({layers, node, which}, left ? left->x + left->room.right + leastPortGap : -far,
                           right ? right->x + right->room.left - leastPortGap : far);
    }
}

/// Moves each port to lie in line with its link's other end, if that is within the side and clear of the other ports.
void slidePorts(const NodeSide& side)
{
    const std::vector<Index>& links = side.links();
    const Rect& box = side.node.box;
    double reach =
        side.outline() == NodeOutline::Boxy ? box.right - std::min(leastPortGap, box.right / 2) : box.right / 2;
    if (links.size() == 1) // It looks best in the middle, so it moves only to do away with a step that is too small.
        reach = std::min(reach, side.outline() == NodeOutline::Pointed ? 0 : leastTurn);
    const auto slide = [&](std::size_t i) {
        const double offset = side.layers.xOf(side.farEnd(links[i])) - side.node.x;
        if (side.mayMove(links[i]) && std::abs(offset) <= reach &&
            (i == 0 || offset >= side.ownEnd(links[i - 1]).offset + leastPortGap) &&
            (i + 1 == links.size() || offset <= side.ownEnd(links[i + 1]).offset - leastPortGap))
            side.ownEnd(links[i]).offset = offset;
    };
    for (std::size_t i = 0; i < links.size(); ++i)
        slide(i);
    for (std::size_t i = links.size(); i-- > 0;)
        slide(i);
}

/// The ends of the links that lie in one upright line from the lower end of `link` on. None if they cannot be moved.
std::vector<LinkEnd*> uprightRunBelow(Layers& layers, Index link)
{
    std::vector<LinkEnd*> run{&layers.links[link].lower};
    while (layers.vertices[run.back()->vertex].isPassage()) {
        Link& next = layers.links[++link];
        run.push_back(&next.upper);
        if (layers.xOf(next.upper) != layers.xOf(next.lower))
            return run;
        run.push_back(&next.lower);
    }
    return run.back()->isFixed ? std::vector<LinkEnd*>{} : run;
}

/// Those of `higher` that come down from their tracks just where one of `lower` comes down to its own.
std::vector<Index> collisionsOf(const Layers& layers, const std::vector<Index>& higher, const std::vector<Index>& lower)
{
    std::vector<double> starts;
    starts.reserve(lower.size());
    for (const Index link : lower)
        starts.push_back(layers.xOf(layers.links[link].upper));
    std::ranges::sort(starts);
    std::vector<Index> colliding;
    std::ranges::copy_if(higher, std::back_inserter(colliding), [&](Index link) {
        const double x = layers.xOf(layers.links[link].lower);
        const auto next = std::ranges::upper_bound(starts, x - leastUprightGap);
        return next != starts.end() && *next < x + leastUprightGap;
    });
    return colliding;
}

} // namespace

void straightenElbows(Layers& layers)
{
    for (const Layer& layer : layers.layers)
        leaveByCorners(layers, layer.vertices);
    for (const bool isAlone : {false, true})
        for (Index node = 0; node < layers.graph->nodes.size(); ++node)
            for (const std::size_t which : {0, 1})
                if (const NodeSide side{layers, layers.vertices[node], which}; (side.links().size() == 1) == isAlone)
                    slidePorts(side);
}

double assignTracks(Layers& layers, const Layer& layer)
{
    const auto stepOf = [&](Index link) {
        return layers.xOf(layers.links[link].lower) - layers.xOf(layers.links[link].upper);
    };
    std::vector<Index> higher;
    std::vector<Index> lower;
    for (const Index vertex : layer.vertices)
        for (const Index link : layers.vertices[vertex].down)
            if (layers.isElbow(layers.links[link]) && stepOf(link) != 0)
                (stepOf(link) > 0 ? higher : lower).push_back(link);
    if (collisionsOf(layers, lower, higher).size() < collisionsOf(layers, higher, lower).size())
        std::swap(higher, lower);
    for (const Index link : collisionsOf(layers, higher, lower))
        for (const double aside = std::copysign(leastUprightGap + 2, stepOf(link));
             LinkEnd * end : uprightRunBelow(layers, link))
            end->offset += aside;

    // Of those that step the same way, the one in front turns first, and so none crosses another without need.
    const auto startOf = [&](Index link) {
        return std::copysign(1.0, -stepOf(link)) * layers.xOf(layers.links[link].upper);
    };
    std::ranges::stable_sort(higher, {}, startOf);
    std::ranges::stable_sort(lower, {}, startOf);
    higher.insert(higher.end(), lower.begin(), lower.end());
    Skyline skyline;
    double lastTrack = 0;
    for (const Index index : higher) {
        Link& link = layers.links[index];
        const auto [left, right] = std::minmax({layers.xOf(link.upper), layers.xOf(link.lower)});
        link.turnY = skyline.drop(left - leastUprightGap, right + leastUprightGap, 1);
        lastTrack = std::max(lastTrack, link.turnY);
    }
    const double gap = std::clamp(std::floor(usualChannelDepth / (lastTrack + 1)), leastTrackGap, trackGap);
    for (const Index link : higher)
        layers.links[link].turnY *= gap;
    return lastTrack * gap;
}

Polyline elbowThrough(const Layers& layers, Index edge)
{
    const Strand& strand = layers.strands[edge];
    Polyline points = layers.leadOf(edge, 0);
    for (const Link& link : layers.linksOf(strand)) {
        if (layers.xOf(link.upper) == layers.xOf(link.lower))
            continue;
        points.push_back({layers.xOf(link.upper), link.turnY});
        points.push_back({layers.xOf(link.lower), link.turnY});
    }
    std::ranges::reverse_copy(layers.leadOf(edge, 1), std::back_inserter(points));
    return points;
}

} // namespace nearside::layout
