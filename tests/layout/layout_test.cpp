#include "core/base/progress.h"
#include "core/layout/layout.h"
#include "tests/support/test.h"

namespace nearside {
namespace {

using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

LayoutGraph boxesJoinedBy(std::size_t count, const Pairs& pairs, Direction direction = Direction::Down)
{
    LayoutGraph graph{std::vector(count, LayoutNode{.size = {80, 40}}), {}, {direction}};
    for (const auto& [from, to] : pairs)
        graph.edges.push_back({{from}, {to}});
    return graph;
}

LayoutGraph binaryTreeOf(std::size_t count)
{
    Pairs pairs;
    for (std::size_t child = 1; child < count; ++child)
        pairs.emplace_back((child - 1) / 2, child);
    return boxesJoinedBy(count, pairs);
}

void putInContainer(LayoutGraph& graph, std::initializer_list<std::size_t> members,
                    std::optional<Direction> direction = {})
{
    for (const std::size_t member : members)
        graph.nodes[member].parent = graph.nodes.size();
    graph.nodes.push_back({.isContainer = true, .padding = {-20, -30, 20, 20}, .direction = direction});
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void aChainIsStraightInEveryDirection()
    {
        for (const Direction direction : {Direction::Down, Direction::Right, Direction::Up, Direction::Left}) {
            LayoutGraph graph = boxesJoinedBy(4, {{0, 1}, {1, 2}, {2, 3}}, direction);
            graph.nodes[1].size = {200, 90};
            graph.edges[1].label = {60, 20};
            const GraphLayout layout = layoutOf(graph);
            for (std::size_t i = 0; i < 3; ++i) {
                QCOMPARE((layout.boxes[i + 1].centre() - layout.boxes[i].centre()).unit(), vectorOf(direction));
                QCOMPARE(layout.edges[i].points.size(), 2U);
            }
            QCOMPARE(layout.bounds.topLeft(), Point{});
        }
    }

    void parentsAreCentredOverTheirChildren()
    {
        // The second is too large for the exact placing.
        for (const std::size_t count : {21, 4095}) {
            const GraphLayout layout = layoutOf(binaryTreeOf(count));
            for (std::size_t parent = 0; 2 * parent + 2 < count; ++parent) {
                const double left = layout.boxes[2 * parent + 1].centre().x;
                const double right = layout.boxes[2 * parent + 2].centre().x;
                QVERIFY(left < right);
                COMPARE_NEAR(layout.boxes[parent].centre().x, (left + right) / 2, 0.5);
            }
        }
    }

    void branchesThatMeetAgainAreSymmetric()
    {
        const GraphLayout layout = layoutOf(boxesJoinedBy(5, {{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 4}}));
        for (const std::size_t node : {0, 3, 4})
            QCOMPARE(layout.boxes[node].centre().x, layout.boxes[1].united(layout.boxes[2]).centre().x);
    }

    void theEdgeThatClosesACycleRunsBack()
    {
        const GraphLayout layout = layoutOf(boxesJoinedBy(3, {{0, 1}, {1, 2}, {2, 0}}));
        QVERIFY(layout.boxes[0].bottom < layout.boxes[1].top && layout.boxes[1].bottom < layout.boxes[2].top);
        QVERIFY(layout.edges[2].points.front().y > layout.edges[2].points.back().y);
    }

    void aWayBackGoesRoundAStraightChain()
    {
        LayoutGraph graph = boxesJoinedBy(5, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {3, 1}});
        graph.nodes[3] = {.size = {120, 60}, .outline = NodeOutline::Pointed};
        graph.edges[4].label = {20, 20};
        const GraphLayout layout = layoutOf(graph);
        const double axis = layout.boxes[0].centre().x;
        for (std::size_t i = 0; i < 4; ++i) {
            QCOMPARE(layout.boxes[i + 1].centre().x, axis);
            QCOMPARE(layout.edges[i].points,
                     (Polyline{{axis, layout.boxes[i].bottom}, {axis, layout.boxes[i + 1].top}}));
        }
        const Polyline& back = layout.edges[4].points;
        QCOMPARE(back.size(), 4U);
        QCOMPARE(back.front(), (Point{layout.boxes[3].right, layout.boxes[3].centre().y}));
        QCOMPARE(back.back(), (Point{layout.boxes[1].right, layout.boxes[1].centre().y}));
    }

    void aLabelHasRoom()
    {
        LayoutGraph graph = boxesJoinedBy(3, {{0, 1}, {0, 2}});
        graph.edges[0].label = graph.edges[1].label = {300, 60};
        const GraphLayout layout = layoutOf(graph);
        QVERIFY(std::abs(layout.edges[0].label->x - layout.edges[1].label->x) >= 300);
        QVERIFY(layout.edges[0].label->y - 30 > layout.boxes[0].bottom &&
                layout.edges[0].label->y + 30 < layout.boxes[1].top);
    }

    void hintsAreFollowed()
    {
        LayoutGraph graph = boxesJoinedBy(6, {{0, 1}, {1, 2}, {3, 1}, {0, 4}, {2, 5}});
        graph.hints.sameRank = {{1, 3}};
        graph.hints.inFirstRank = {5};
        graph.edges[3].hints.leastRanks = 2;
        const std::vector<Rect> boxes = layoutOf(graph).boxes;
        QCOMPARE(boxes[3].top, boxes[1].top);
        QVERIFY(boxes[3].right < boxes[1].left);
        QCOMPARE(boxes[4].top, boxes[2].top);
        QCOMPARE(boxes[5].top, std::ranges::min(boxes, {}, &Rect::top).top);
    }

    void aClosedContainerHasItsOwnDirection()
    {
        LayoutGraph graph = boxesJoinedBy(3, {{0, 1}, {2, 3}});
        putInContainer(graph, {0, 1}, Direction::Right);
        GraphLayout layout = layoutOf(graph);
        QCOMPARE(layout.boxes[0].top, layout.boxes[1].top);
        QCOMPARE(layout.edges[1].points.back().y, layout.boxes[3].top);

        graph.edges.push_back({{2}, {0}});
        layout = layoutOf(graph);
        QVERIFY(layout.boxes[0].bottom < layout.boxes[1].top);
        QCOMPARE(layout.edges[1].points.back().y, layout.boxes[3].top);
        QVERIFY(layout.boxes[3].encloses(layout.boxes[0].united(layout.boxes[1]).grown(20)));
    }

    void anEdgeTakesOneOfItsPorts()
    {
        for (const Direction direction : {Direction::Down, Direction::Right}) {
            LayoutGraph graph = boxesJoinedBy(2, {{0, 1}}, direction);
            graph.edges[0].from.ports = {{-40, 10}, {40, 10}};
            const GraphLayout layout = layoutOf(graph);
            const Polyline& points = layout.edges[0].points;
            const Vector port = points[0] - layout.boxes[0].centre();
            QCOMPARE((Vector{std::abs(port.x), port.y}), (Vector{40, 10}));
            QCOMPARE((points[1] - points[0]).unit(), (Vector{port.x / 40, 0}));
        }
    }

    void manyUnconnectedPartsFillRows()
    {
        const Rect bounds = layoutOf(boxesJoinedBy(400, {})).bounds;
        QVERIFY(bounds.width() > bounds.height() && bounds.width() < 4 * bounds.height());
    }

    void veryManyLongEdgesAreLeftToFindTheirOwnWay()
    {
        Pairs pairs;
        for (std::size_t node = 1; node < 700; ++node)
            pairs.insert(pairs.end(), {{node - 1, node}, {0, node}});
        const GraphLayout layout = layoutOf(boxesJoinedBy(700, pairs));
        QVERIFY(layout.edges.back().points.empty());
        QVERIFY(!layout.edges[101].points.empty());
    }

    void reportsProgressAndCanBeCancelled()
    {
        Progress progress;
        const ProgressScope scope(progress);
        (void)layoutOf(binaryTreeOf(100));
        QVERIFY(progress.fraction > 0.9);
        progress.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)layoutOf(binaryTreeOf(100)));
    }
};

NEARSIDE_TEST(LayoutTest)

} // namespace nearside

#include "layout_test.moc"
