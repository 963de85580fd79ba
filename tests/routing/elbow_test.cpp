#include "core/routing/axis.h"
#include "tests/routing/layout.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class ElbowTest : public QObject {
    Q_OBJECT

    static Rect boxAt(double x, double y) { return {x, y, x + 120, y + 60}; }
    static Terminal flat(const Rect& box) { return {box, {}, true}; }
    static Terminal loose(Point point) { return {.point = point}; }

    static Polyline route(const Terminal& start, const Terminal& end, std::vector<Rect> others = {},
                          const Polyline& waypoints = {})
    {
        others.insert(others.end(), {start.box, end.box});
        return Layout{others}.route(start, end, waypoints).points;
    }

    static bool isSquare(const Polyline& points)
    {
        return points.size() >= 2 && std::ranges::adjacent_find(points, [](Point a, Point b) {
                                         return a.x != b.x && a.y != b.y;
                                     }) == points.end();
    }

    /// True if `end` is on a side of the box, and `next` lies straight out from there.
    static bool leavesSquarely(const Rect& box, Point end, Point next)
    {
        const Vector heading = routing::headingOf(end, next);
        return box.contains(end) && !box.contains(end + heading * 0.01) && box.grown(-0.01).contains(end - heading);
    }

    static bool turnsBack(const Polyline& points)
    {
        for (std::size_t i = 2; i < points.size(); ++i)
            if ((points[i] - points[i - 1]).dot(points[i - 1] - points[i - 2]) < 0)
                return true;
        return false;
    }

private slots:
    void noRouteCrossesABox_data()
    {
        QTest::addColumn<double>("gap");
        QTest::addColumn<double>("size");
        QTest::newRow("roomy") << 40.0 << 800.0;
        QTest::newRow("tight") << 2.0 << 450.0;
    }
    void noRouteCrossesABox()
    {
        QFETCH(const double, gap);
        QFETCH(const double, size);
        for (unsigned seed = 0; seed < 200; ++seed) {
            const Layout layout = Layout::random(seed, gap, size);
            const std::vector<Polyline> raw = layout.rawRoutes();
            for (const std::vector<Polyline>& routes : {raw, layout.spread(raw)}) {
                for (std::size_t i = 0; i < routes.size(); ++i) {
                    const Polyline& points = routes[i];
                    const QByteArray where = "seed " + QByteArray::number(seed) + ", route " + QByteArray::number(i);
                    QVERIFY2(isSquare(points) && !turnsBack(points), where);
                    QVERIFY2(leavesSquarely(layout.boxes[layout.links[i][0]], points[0], points[1]), where);
                    QVERIFY2(leavesSquarely(layout.boxes[layout.links[i][1]], points.back(), points.end()[-2]), where);
                    QVERIFY2(std::ranges::none_of(layout.boxes,
                                                  [&](const Rect& box) { return routing::enters(points, box); }),
                             where);
                }
            }
        }
    }

    void onlyTheConsultedShapesMatterAndNotTheirOrder()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Layout layout = Layout::random(seed, 10, 700);
            for (const auto [from, to] : layout.links) {
                const Terminal start = flat(layout.boxes[from]);
                const Terminal end{layout.boxes[to]};
                const ElbowRoute first = layout.route(start, end);
                Layout nearby{layout.obstacles()(first.consulted)};
                std::ranges::reverse(nearby.boxes);
                QCOMPARE(nearby.route(start, end).points, first.points);
            }
        }
    }

    void facingBoxesAreJoinedStraight()
    {
        QCOMPARE(route(flat(boxAt(0, 0)), flat(boxAt(0, 200))), (Polyline{{60, 60}, {60, 200}}));
        QCOMPARE(route(flat(boxAt(0, 0)), flat(boxAt(40, 200))), (Polyline{{80, 60}, {80, 200}}));
        QCOMPARE(route({boxAt(0, 0)}, flat(boxAt(40, 200))), (Polyline{{60, 60}, {60, 200}}));
        QCOMPARE(route(flat(boxAt(0, 0)), flat(boxAt(125, 0))), (Polyline{{120, 30}, {125, 30}}));
    }

    void pointedShapesTurnMidwayBetweenTheirMiddles()
    {
        QCOMPARE(route({boxAt(0, 0)}, {boxAt(40, 200)}), (Polyline{{60, 60}, {60, 130}, {100, 130}, {100, 200}}));
    }

    void aBranchLeavesByTheSideAndComesInAtTheTop()
    {
        QCOMPARE(route({boxAt(0, 0)}, flat(boxAt(200, 150))), (Polyline{{120, 30}, {260, 30}, {260, 150}}));
        QCOMPARE(route({boxAt(0, 0)}, flat(boxAt(-200, 150))), (Polyline{{0, 30}, {-140, 30}, {-140, 150}}));
    }

    void aWayBackGoesRoundTheOutside()
    {
        QCOMPARE(route(flat(boxAt(0, 240)), flat(boxAt(0, 0)), {boxAt(0, 120)}),
                 (Polyline{{0, 270}, {-20, 270}, {-20, 30}, {0, 30}}));
    }

    void aDetourTurnsInTheMiddleOfItsChannel()
    {
        const Rect from = boxAt(0, 0);
        const Rect to = boxAt(600, 300);
        QCOMPARE(route({from, Point{120, 30}}, {to, Point{600, 330}}, {{300, 100, 700, 200}}),
                 (Polyline{{120, 30}, {210, 30}, {210, 330}, {600, 330}}));
    }

    void aPortIsLeftByItsNearestSide()
    {
        const Rect box = boxAt(0, 0);
        QCOMPARE(route({box, Point{3, 20}}, loose({300, 0}))[1], (Point{-20, 20}));
        QCOMPARE(route({box, Point{50, 65}}, loose({300, 0}))[1], (Point{50, 80}));
    }

    void aContainerIsNoObstacle()
    {
        QCOMPARE(route(flat(boxAt(0, 0)), flat(boxAt(400, 0)), {{-50, -50, 200, 200}}),
                 (Polyline{{120, 30}, {400, 30}}));
    }

    void aBoxWithinABoxMeetsItsNearestSide()
    {
        QCOMPARE(route(flat(boxAt(30, 200)), flat({0, 0, 500, 500})), (Polyline{{30, 230}, {0, 230}}));
    }

    void aLoopGoesRoundAFreeCorner()
    {
        const Terminal box{boxAt(0, 0)};
        QCOMPARE(route(box, box), (Polyline{{120, 30}, {140, 30}, {140, -20}, {60, -20}, {60, 0}}));
        QCOMPARE(route(box, box, {boxAt(0, -70)}), (Polyline{{120, 30}, {140, 30}, {140, 80}, {60, 80}, {60, 60}}));
    }

    void waypointsAtCornersAreTheRouteWhateverIsInTheWay()
    {
        const Polyline corners{{200, 10}, {200, 150}, {410, 150}};
        QCOMPARE(route(flat(boxAt(0, 0)), flat(boxAt(400, 300)), {boxAt(250, 120)}, corners),
                 (Polyline{{120, 10}, {200, 10}, {200, 150}, {410, 150}, {410, 300}}));
    }

    void waypointsNearlyInLineMakeNoJog()
    {
        QCOMPARE(route(loose({0, 0}), loose({100, 80}), {}, {{50.2, 0.3}, {50, 79.6}}),
                 (Polyline{{0, 0}, {50.2, 0}, {50.2, 80}, {100, 80}}));
    }

    void otherWaypointsArePassedInOrderWithoutTurningBack()
    {
        std::mt19937 generator(1);
        for (int trial = 0; trial < 300; ++trial) {
            Polyline waypoints;
            for (int i = 0; i <= trial % 4; ++i) // Never in line with each other.
                waypoints.push_back({150 + 10 * i + 50.0 * static_cast<double>(generator() % 6),
                                     100 + 10 * i + 50.0 * static_cast<double>(generator() % 6)});
            const Polyline points = route(flat(boxAt(0, 0)), flat(boxAt(500, 500)), {}, waypoints);
            QVERIFY(isSquare(points) && !turnsBack(points));
            std::size_t segment = 0;
            for (const Point waypoint : waypoints)
                while (!Line{points[segment], points[segment + 1]}.contains(waypoint))
                    QVERIFY(++segment + 1 < points.size());
        }
    }

    void anyTerminalsGiveASquareRouteBetweenThem()
    {
        std::mt19937 generator(2);
        const auto point = [&] {
            return Point{20.0 * static_cast<double>(generator() % 6), 20.0 * static_cast<double>(generator() % 6)};
        };
        const auto terminal = [&] {
            const Rect box = Rect::between(point(), point());
            const std::array<Terminal, 5> kinds{
                {flat(box), {box}, {box, point()}, loose(point()), {Rect::around(point(), 0)}}};
            return kinds[generator() % kinds.size()];
        };
        for (int trial = 0; trial < 4000; ++trial) {
            const Terminal start = terminal();
            const Terminal end = trial % 10 == 0 ? start : terminal();
            const Polyline points = route(start, end, {Rect::between(point(), point())},
                                          trial % 3 == 0 ? Polyline{point(), point()} : Polyline{});
            QVERIFY(isSquare(points));
            QVERIFY(start.point ? points.front() == *start.point : start.box.contains(points.front()));
            QVERIFY(end.point ? points.back() == *end.point : end.box.contains(points.back()));
        }
    }

    void aRouteOnACrowdedPageLooksOnlyAtItsNeighbourhood()
    {
        Layout page;
        for (int row = 0; row < 100; ++row)
            for (int column = 0; column < 100; ++column)
                page.boxes.push_back(boxAt(200 * column, 140 * row));
        const ElbowRoute across = page.route(flat(page.boxes[0]), flat(page.boxes[1212]));
        QVERIFY(std::ranges::none_of(page.boxes, [&](const Rect& box) { return routing::enters(across.points, box); }));
        QVERIFY(page.obstacles()(across.consulted).size() < 250);
        // Past the cap on obstacles, the route is the plain one.
        QCOMPARE(page.route(flat(page.boxes.front()), flat(page.boxes.back())).points.size(), 3);
    }
};

NEARSIDE_TEST(ElbowTest)

#include "elbow_test.moc"
