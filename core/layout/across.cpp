#include "core/layout/across.h"

#include "core/layout/fans.h"
#include "core/layout/relaxing.h"

#include <algorithm>

namespace nearside::layout {
namespace {

/// With more vertices than this, the best places would take too long to find, and nearly the best will do.
constexpr std::size_t mostForBestPlaces = 2500;
constexpr std::size_t mostPlacingRounds = 1000;

constexpr Amount costOfWidth = 15;
constexpr Amount costOfWideContainer = 26;
constexpr Amount costOfWideWayBack = 4;
constexpr Amount costOfNoRoomToTurn = 20;
constexpr double costOfSlant = 16;
constexpr double doorGap = 20;
constexpr double roomBesideNode = 24;

/// Each vertex has a value for its x, which the borders on one side of a container share.
class AcrossSprings {
public:
    explicit AcrossSprings(const Layers& layers)
        : layers_(layers), graph_(*layers.graph), values_(indicesBelow(layers.vertices.size())),
          borders_(graph_.nodes.size(), {none, none}), mainLinks_(layers.vertices.size())
    {
        for (const Link& link : layers.links) {
            if (!layers.runsBack(link)) {
                ++mainLinks_[link.upper.vertex].down;
                ++mainLinks_[link.lower.vertex].up;
            }
        }
        for (Index index = 0; index < layers.vertices.size(); ++index) {
            if (const Vertex& vertex = layers.vertices[index]; vertex.isBorder()) {
                Index& first = borders_[vertex.subject][vertex.role == Role::Opening ? 0 : 1];
                values_[index] = first = std::min(first, index);
            }
        }
        for (Index node = 0; node < graph_.nodes.size(); ++node)
            if (graph_.nodes[node].isContainer)
                springs.push_back({borders_[node][0], borders_[node][1], wholeUnits(graph_.nodes[node].size.x),
                                   Spring::forbidden, costOfWideContainer});
        for (const Layer& layer : layers.layers) {
            keepApart(layer);
            for (const bool atTop : {true, false})
                keepWaysInClear(layer, atTop);
        }
        keepNarrow();
        const std::vector<std::optional<double>> shifts = shiftsInFans(layers);
        for (Index index = 0; index < layers.links.size(); ++index)
            pulls.push_back(pullOf(layers.links[index], shifts[index]));
        std::ranges::copy_if(pulls, std::back_inserter(springs),
                             [&](const Spring& pull) { return !layers.vertices[pull.from].isBorder(); });
    }

    [[nodiscard]] Index valueOf(Index vertex) const { return values_[vertex]; }

    std::vector<Spring> springs;
    std::vector<Spring> pulls; ///< By link, and between vertices.

private:
    static Amount wholeUnits(double length) { return static_cast<Amount>(std::ceil(length)); }

    void separate(Index left, Index right, double distance)
    {
        springs.push_back({values_[left], values_[right], wholeUnits(distance)});
    }

    void keepApart(const Layer& layer)
    {
        Index previous = none;
        for (const Index index : layer.vertices) {
            const Vertex& vertex = layers_.vertices[index];
            if (vertex.role == Role::Door) {
                separate(borders_[vertex.subject][0], index, doorGap);
                separate(index, borders_[vertex.subject][1], doorGap);
                continue;
            }
            if (previous != none)
                separate(previous, index, distanceBetween(layers_, layers_.vertices[previous], vertex));
            previous = index;
        }
    }

    /// Two more values are walls, which press the layers together.
    void keepNarrow()
    {
        const Index left = countOf(layers_.vertices);
        const Index right = left + 1;
        springs.push_back({left, right, 0, Spring::forbidden, costOfWidth});
        for (const Layer& layer : layers_.layers) {
            if (layer.vertices.empty())
                continue;
            const Index first = layer.vertices.front();
            const Index last = layer.vertices.back();
            springs.push_back({left, values_[first], wholeUnits(-layers_.vertices[first].room.left)});
            springs.push_back({values_[last], right, wholeUnits(layers_.vertices[last].room.right)});
        }
    }

    /// A door takes no room among the members of its container. But on that side of the layer it keeps clear of the
    /// edges that go in to them, and these keep clear of the title.
    void keepWaysInClear(const Layer& layer, bool atTop)
    {
        const bool isTitleSide = graph_.hints.direction == (atTop ? Direction::Down : Direction::Up);
        std::vector<Index> titled;
        Index previous = none;
        double previousReach = 0;
        for (const Index index : layer.vertices) {
            const Vertex& vertex = layers_.vertices[index];
            const std::vector<Index>& links = atTop ? vertex.up : vertex.down;
            if (vertex.role == Role::Opening && links.empty() && isTitleSide &&
                graph_.nodes[vertex.subject].titleWidth > 0)
                titled.push_back(index);
            else if (vertex.role == Role::Closing && !titled.empty() &&
                     layers_.vertices[titled.back()].subject == vertex.subject)
                titled.pop_back();
            if (vertex.isBorder() || links.empty())
                continue;
            const auto offsetOf = [&](Index link) {
                return (atTop ? layers_.links[link].lower : layers_.links[link].upper).offset;
            };
            const auto [leftmost, rightmost] = std::ranges::minmax(links, {}, offsetOf);
            if (previous != none && (vertex.role == Role::Door || layers_.vertices[previous].role == Role::Door))
                separate(previous, index, previousReach + doorGap - offsetOf(leftmost));
            previous = index;
            previousReach = offsetOf(rightmost);
            std::erase_if(titled, [&](Index opening) {
                const Index container = layers_.vertices[opening].subject;
                if (vertex.role == Role::Door && layers_.nest->holds(vertex.subject, container))
                    return false;
                separate(opening, index, graph_.nodes[container].titleWidth - offsetOf(leftmost));
                return true;
            });
        }
    }

    /// An elbow is to leave a pointed node by its tip or by a corner, wherever its port is for now.
    [[nodiscard]] double wantedOffset(const Link& link, const LinkEnd& end) const
    {
        const Vertex& vertex = layers_.vertices[end.vertex];
        const bool isPointed =
            vertex.role == Role::Node && graph_.nodes[vertex.subject].outline == NodeOutline::Pointed;
        return isPointed && !end.isFixed && layers_.isElbow(link) ? 0 : end.offset;
    }

    /// An elbow that runs back is to leave its node sideways, and needs room to turn there.
    [[nodiscard]] std::optional<Spring> pullBesideNode(const Link& link) const
    {
        const bool isNodeAbove = layers_.vertices[link.lower.vertex].isPassage();
        const LinkEnd& own = isNodeAbove ? link.upper : link.lower;
        const Vertex& node = layers_.vertices[own.vertex];
        if (!layers_.isReturningElbow(link) || node.role != Role::Node || own.isFixed || own.offset == 0 ||
            !layers_.vertices[(isNodeAbove ? link.lower : link.upper).vertex].isPassage())
            return std::nullopt;
        const Amount distance = wholeUnits(node.box.right + roomBesideNode);
        if ((own.offset > 0) == isNodeAbove)
            return Spring{link.upper.vertex, link.lower.vertex, distance, costOfNoRoomToTurn, costOfWideWayBack};
        return Spring{link.upper.vertex, link.lower.vertex, -distance, costOfWideWayBack, costOfNoRoomToTurn};
    }

    [[nodiscard]] Spring pullOf(const Link& link, std::optional<double> shiftInFan) const
    {
        if (const std::optional<Spring> beside = pullBesideNode(link))
            return *beside;
        const Vertex& upper = layers_.vertices[link.upper.vertex];
        const Vertex& lower = layers_.vertices[link.lower.vertex];
        // Long edges are straightened first, and then chains.
        double cost = costOfSlant * (upper.role != Role::Node && lower.role != Role::Node   ? 8
                                     : upper.role != Role::Node || lower.role != Role::Node ? 2
                                                                                            : 1);
        if (link.edge != none) {
            const Index leaving = mainLinks_[layers_.endOf(link.edge, 0).node].down;
            const Index arriving = mainLinks_[layers_.endOf(link.edge, 1).node].up;
            const bool isChain = leaving == 1 && arriving == 1 && !layers_.runsBack(link);
            cost *= std::clamp(graph_.edges[link.edge].hints.weight, 0.1, 1000.0) * (isChain ? 2 : 1);
            // An edge that runs back goes round the main flow, and does not pull that aside.
            if (layers_.runsBack(link) && upper.isPassage() != lower.isPassage())
                cost /= 4;
            // An elbow that must step aside does so once, at its busier end.
            if (layers_.isElbow(link) && !(leaving < arriving ? upper : lower).isPassage())
                ++cost;
        }
        const double shift = shiftInFan.value_or(wantedOffset(link, link.upper) - wantedOffset(link, link.lower));
        return {link.upper.vertex, link.lower.vertex, std::llround(shift), wholeUnits(cost), wholeUnits(cost)};
    }

    struct LinkCounts {
        Index up = 0;
        Index down = 0;
    };

    const Layers& layers_;
    const LayoutGraph& graph_;
    std::vector<Index> values_;
    std::vector<std::array<Index, 2>> borders_; ///< By container: its first left and right ones.
    std::vector<LinkCounts> mainLinks_;         ///< By vertex: those that do not run back.
};

/// Of all the best places, those midway between the leftmost and the rightmost, so that what could lie anywhere
/// between two others lies in the middle. Each is doubled.
std::vector<Amount> middleOfBest(const SpringSystem& system, std::size_t count)
{
    std::vector<Amount> doubled = system.furthest(Way::Down, std::vector<Amount>(count, 0));
    const std::vector<Amount> rightmost = system.furthest(Way::Up, std::vector(count, std::ranges::max(doubled)));
    std::ranges::transform(doubled, rightmost, doubled.begin(), std::plus());
    return doubled;
}

} // namespace

void placeAcross(Layers& layers)
{
    const AcrossSprings made(layers);
    std::vector<Amount> up = relaxedPlaces(layers, made.pulls);
    constexpr Amount farOut = Amount{1} << 40;
    up.insert(up.end(), {-farOut, farOut}); // The walls.
    std::vector<Amount> down = up;
    pushApart(made.springs, up, Way::Up);
    pushApart(made.springs, down, Way::Down);
    std::vector<Amount> doubled(up.size());
    std::ranges::transform(up, down, doubled.begin(), std::plus());
    if (layers.vertices.size() <= mostForBestPlaces)
        if (SpringSystem system(made.springs, up); system.settle(mostPlacingRounds))
            doubled = middleOfBest(system, up.size());
    for (Index vertex = 0; vertex < layers.vertices.size(); ++vertex)
        layers.vertices[vertex].x = static_cast<double>(doubled[made.valueOf(vertex)]) / 2;
}

} // namespace nearside::layout
