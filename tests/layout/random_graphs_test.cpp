#include "core/graph/drawing.h"
#include "core/graph/looks.h"
#include "core/placing/lay_out.h"
#include "core/placing/nesting.h"
#include "tests/benchmarks/layouts/quality.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <random>

namespace nearside {
namespace {

/// It has nested groups, loops, cycles, repeated edges, edges on groups and on rows, labels, and nodes of one rank.
Graph randomGraphFrom(unsigned seed)
{
    std::mt19937 random(seed);
    const auto below = [&](std::size_t limit) { return random() % limit; };
    const auto words = [&] { return Label::plain(std::string(1 + below(14), 'w') + (below(5) == 0 ? "\nmore" : "")); };
    Graph graph{.hints = {static_cast<Direction>(below(4))}};
    const std::size_t groups = below(5);
    const std::size_t count = groups + 2 + below(16);
    for (std::size_t i = 0; i < count; ++i) {
        const Id name = 'n' + std::to_string(i);
        constexpr std::array shapes{"rectangle", "rectangle", "diamond", "ellipse", "actor"};
        GraphNode node{i < groups ? usualGroup(name) : usualNode(name, shapes[below(shapes.size())])};
        if (i >= groups && below(6) == 0)
            node.element = usualTableNode(name, {.rows = {TableRow{"a", {{words()}}}, TableRow{"b", {{words()}}}}});
        else
            node.element.setLabel(words());
        if (const std::size_t parent = below(groups + 2); parent < std::min(i, groups))
            node.parent = parent;
        graph.nodes.push_back(std::move(node));
    }
    const auto route = static_cast<Route>(below(3));
    const auto end = [&] {
        const std::size_t node = below(8) == 0 ? below(count) : groups + below(count - groups);
        const bool isOnRow = graph.nodes[node].element.kind() == Kind::Table;
        return isOnRow ? GraphEnd{node, Glue::Row{below(2) == 0 ? "a" : "b"}} : GraphEnd{node};
    };
    for (std::size_t edges = below(2 * count); edges > 0; --edges) {
        graph.edges.push_back({usualEdge(route), end(), end()});
        if (below(4) == 0)
            graph.edges.back().element.setLabel(words());
    }
    if (below(3) == 0)
        graph.hints.sameRank = {{end().node, end().node, end().node}};
    return graph;
}

Page pageOfGraph(const Graph& graph)
{
    return readingOf(std::span(&graph, 1), {}).document.pages.front();
}

std::string firstFaultIn(const Scene& scene, const Graph& graph)
{
    std::vector<Slot> nodes;
    nodes.reserve(graph.nodes.size());
    for (const GraphNode& node : graph.nodes)
        nodes.push_back(testing::slotNamed(scene, node.element.id));
    const auto parents = containersOf(scene.page(), nodes);
    for (std::size_t i = 0; i < nodes.size(); ++i)
        if (parents[i] != graph.nodes[i].parent)
            return graph.nodes[i].element.id + " is in the wrong container";
    const std::vector<std::string> faults = bench::layoutFaultsIn(scene);
    return faults.empty() ? "" : faults.front();
}

} // namespace

class RandomGraphsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsInTheWayOfAnything()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Graph graph = randomGraphFrom(seed);
            Scene scene(pageOfGraph(graph));
            const auto named = [&](const std::string& fault) {
                return fault.empty() ? fault : std::to_string(seed) + ": " + fault;
            };
            QCOMPARE(named(firstFaultIn(scene, graph)), "");
            scene.apply(layOut(scene, {}, static_cast<Direction>(seed % 4)));
            QCOMPARE(named(firstFaultIn(scene, graph)), "");
            QCOMPARE(named(testing::differenceFromFresh(scene)), "");
        }
    }

    void theSameGraphGivesTheSamePage()
    {
        for (unsigned seed = 100; seed < 125; ++seed) {
            Scene scene(pageOfGraph(randomGraphFrom(seed)));
            QVERIFY(scene.page() == pageOfGraph(randomGraphFrom(seed)));
            scene.apply(layOut(scene, {}, Direction::Right));
            QVERIFY(layOut(scene, {}, Direction::Right).empty());
        }
    }
};

NEARSIDE_TEST(RandomGraphsTest)

} // namespace nearside

#include "random_graphs_test.moc"
