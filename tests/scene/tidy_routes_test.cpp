#include "core/figure/line_jumps.h"
#include "core/figure/path_cutting.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <set>

using namespace nearside;
using namespace nearside::testing;

/// Where connectors run among shapes, captions, rows and each other.
class TidyRoutesTest : public QObject {
    Q_OBJECT

    static Polyline pointsOf(const Scene& scene, const Id& line) { return scene.course(slotNamed(scene, line)).points; }
    static Path strokeOf(const Scene& scene, const Id& line)
    {
        return scene.figure(slotNamed(scene, line)).paths.front().path;
    }
    static Rect textOf(const Scene& scene, const Id& id)
    {
        return scene.figure(slotNamed(scene, id)).texts.front().bounds();
    }

    static Element betweenRows(const Id& from, const Id& fromRow, const Id& to, const Id& toRow, Route route)
    {
        return glued(glued(makeConnector("line", from, to, route), End::Start, {from, Glue::Row{fromRow}}), End::Finish,
                     {to, Glue::Row{toRow}});
    }

    static Element jumping(Element line, LineJump jump)
    {
        line.style.edit().lineJump = jump;
        return line;
    }

    static void addRoutes()
    {
        QTest::addColumn<Route>("route");
        for (const Route route : valuesOf<Route>())
            QTest::newRow(std::string(nameOf(route)).c_str()) << route;
    }

private slots:
    void aLineOnARowTakesTheSideThatSuits_data() { addRoutes(); }
    void aLineOnARowTakesTheSideThatSuits()
    {
        QFETCH(Route, route);
        const Element first = makeTable("a", "a|b / c|d / e|f");
        const Line row = *middleOfRow(first, "r1");
        const auto check = [&](Point corner, bool leavesRight, bool arrivesRight) {
            const Element second = makeTable("b", "a|b / c|d / e|f", corner);
            const Scene scene(makePage({first, second, betweenRows("a", "r1", "b", "r2", route)}));
            QCOMPARE(endsOf(scene, "line"),
                     (Line{row.points()[leavesRight], middleOfRow(second, "r2")->points()[arrivesRight]}));
            for (const Element& table : {first, second})
                QVERIFY(!crosses(strokeOf(scene, "line"), table.frame()->bounds().grown(-0.5), {}));
        };
        check({400, 70}, true, false);
        check({-400, 70}, false, true);
        check({0, 200}, true, true);
        check({30, -200}, true, true);
    }

    void aLineBetweenTwoRowsOfATableStandsOffItAndFollowsThem_data() { addRoutes(); }
    void aLineBetweenTwoRowsOfATableStandsOffItAndFollowsThem()
    {
        QFETCH(Route, route);
        Element table = makeTable("a", "a|b / c|d / e|f");
        Scene scene(makePage({table, betweenRows("a", "r0", "a", "r1", route)}));
        QCOMPARE_GT(scene.box(slotNamed(scene, "line")).right, table.frame()->bounds().right + 24);
        const Point last = middleOfRow(table, "r2")->endPoint;
        std::ranges::swap(table.edit<TableBody>().rows[0], table.edit<TableBody>().rows[2]);
        Change change{scene.page().id};
        change.replace(scene[0], table);
        scene.apply(change);
        QCOMPARE(endsOf(scene, "line").startPoint, last);
    }

    void aConnectorStartsBelowACaption_data() { addRoutes(); }
    void aConnectorStartsBelowACaption()
    {
        QFETCH(Route, route);
        const Scene scene(
            makePage({labelled(makeShape("a", "actor", {40, 0, 40, 70}), "Customer"), makeBox("b", {0, 170, 120, 60}),
                      makeConnector("line", "a", "b", route),
                      glued(makeConnector("port", "a", "b", route), End::Start, {"a", Glue::Port{{0.5, 1}}})}));
        const Rect caption = textOf(scene, "a");
        QCOMPARE_GT(endsOf(scene, "line").startPoint.y, caption.bottom);
        QCOMPARE_LT(endsOf(scene, "line").startPoint.y, caption.bottom + 6);
        // An end on a port stays there, and its line is cut away.
        QCOMPARE(endsOf(scene, "port").startPoint, (Point{60, 70}));
        QVERIFY(!crosses(strokeOf(scene, "port"), caption, {}));
    }

    void anElbowGoesRoundACaption()
    {
        const Scene scene(makePage({labelled(makeShape("between", "server", {200, -80, 50, 70}), "Database host"),
                                    makeBox("a", {0, -15, 60, 40}), makeBox("b", {400, -15, 60, 40}),
                                    makeConnector("line", "a", "b")}));
        QVERIFY(!crosses(Path::through(pointsOf(scene, "line")), textOf(scene, "between"), {}));
    }

    void parallelConnectorsAreKeptApart_data() { addRoutes(); }
    void parallelConnectorsAreKeptApart()
    {
        QFETCH(Route, route);
        for (const Point corner : {Point{320, 0}, {0, 240}, {-320, 130}}) {
            const Scene scene(makePage({makeBox("a", {0, 0, 120, 60}), makeBox("b", {corner.x, corner.y, 120, 60}),
                                        labelled(makeConnector("ab", "a", "b", route), "request"),
                                        labelled(makeConnector("ba", "b", "a", route), "response")}));
            for (const Point point : pointsOf(scene, "ab"))
                QCOMPARE_GT(distanceTo(pointsOf(scene, "ba"), point), 10);
            QVERIFY(!textOf(scene, "ab").intersects(textOf(scene, "ba")));
        }
    }

    void loopsTakeACornerEachAndKeepTheirLabelsOffThem_data() { addRoutes(); }
    void loopsTakeACornerEachAndKeepTheirLabelsOffThem()
    {
        QFETCH(Route, route);
        const Scene scene(
            makePage({makeBox("a", {0, 0, 120, 60}), labelled(makeConnector("one", "a", "a", route), "tick"),
                      labelled(makeConnector("two", "a", "a", route), "retry until the server answers")}));
        QVERIFY(!scene.box(1).intersects(scene.box(2)));
        for (const char* loop : {"one", "two"}) {
            QCOMPARE(strokeOf(scene, loop).flattened().size(), 1U);
            QVERIFY(!textOf(scene, loop).intersects(scene.box(0)));
        }
    }

    void aConnectorToAMemberSpansOnlyTheGap_data() { addRoutes(); }
    void aConnectorToAMemberSpansOnlyTheGap()
    {
        QFETCH(Route, route);
        for (const auto& [from, to] : {std::pair("outer", "member"), {"member", "outer"}}) {
            const Scene scene(makePage({labelled(makeShape("outer", "container", {0, 0, 300, 200}), "Service"),
                                        makeBox("member", {40, 70, 80, 50}), makeConnector("line", from, to, route)}));
            QCOMPARE(scene.box(2).left, 0);
            QCOMPARE(scene.box(2).right, 40);
        }
    }

    void headsShrinkOnAShortLine()
    {
        const auto headsOf = [](double length, Arrowhead head) {
            const Figure figure =
                figureOf(makeLine("line", {{0, 0}, {length, 0}}, {.startArrow = head, .endArrow = head}));
            return std::pair(figure.paths[1].path.bounds(), figure.paths[2].path.bounds());
        };
        for (const auto& [start, end] : {headsOf(12, Arrowhead::Arrow), headsOf(30, Arrowhead::ZeroOrMany)})
            QCOMPARE_LT(start.right, end.left);
        COMPARE_NEAR(headsOf(30, Arrowhead::Arrow).first.width(), 12, 1e-9);
    }

    void floatingEndsSpreadOverTheSides()
    {
        std::vector<Element> elements{makeBox("hub", {0, 300, 120, 60})};
        for (const Point corner : {Point{0, 0}, {-300, 130}, {300, 130}}) {
            const Id id = std::to_string(elements.size());
            elements.push_back(makeBox(id, {corner.x, corner.y, 120, 60}));
            elements.push_back(makeConnector("from " + id, id, "hub"));
        }
        const Scene scene(makePage(elements));
        std::set<Point> ends;
        for (const Slot line : scene.dependentsOf("hub")) {
            ends.insert(scene.course(line).points.back());
            QCOMPARE_LE(scene.course(line).points.size(), 3U);
        }
        QVERIFY(ends == (std::set<Point>{{0, 330}, {60, 300}, {120, 330}}));
    }

    void anElbowDoesNotRunAlongABorder()
    {
        // Its crosspiece would lie at x = 200.
        for (const double border : {192, 197, 200, 204}) {
            for (const bool areLanes : {false, true}) {
                const Scene scene(
                    makePage({makeShape("left", "container", {0, 0, border, 400}),
                              makeShape("right", "container", {border, areLanes ? 0.0 : 900.0, 220, 400}),
                              makeBox("a", {40, 100, 80, 80}), makeBox("b", {280, 165, 80, 80}),
                              glued(glued(makeConnector("line", "a", "b"), End::Start, {"a", Glue::Port{{1, 0.5}}}),
                                    End::Finish, {"b", Glue::Port{{0, 0.5}}})}));
                QCOMPARE_GE(std::abs(pointsOf(scene, "line")[1].x - border), 10);
            }
        }
    }

    void anElbowMeetsALineSquarely()
    {
        for (const double y : {-200, -20, -15, 100}) {
            const Scene scene(
                makePage({makeBox("a", {-200, y, 80, 40}), makeLine("bus", {{0, 0}, {300, 0}}),
                          glued(makeConnector("line", "a", "bus"), End::Finish, {"bus", Glue::Along{0.5}})}));
            const Polyline points = pointsOf(scene, "line");
            QCOMPARE(points.back(), (Point{150, 0}));
            QCOMPARE(points.end()[-2].x, 150);
            QCOMPARE_GE(std::abs(points.end()[-2].y), 16);
        }
    }

    void ofTwoLinesThatCrossOneJumps()
    {
        const Element level = makeLine("level", {{0, 0}, {200, 0}});
        const Element upright = makeLine("upright", {{80, -50}, {80, 50}});
        const Element ending = makeLine("ending", {{150, -50}, {150, 0}});
        const double radius = jumpRadius({});

        const Scene arc(makePage({jumping(level, LineJump::Arc), upright, ending}));
        QCOMPARE(arc.course(0).tidying->jumps, (Polyline{{80, 0}}));
        COMPARE_NEAR(strokeOf(arc, "level").distanceTo({80, 0}), radius, 0.1);
        COMPARE_NEAR(strokeOf(arc, "level").bounds().top, -radius, 0.1);
        QCOMPARE(strokeOf(arc, "level").flattened().size(), 1U);

        const Scene gap(makePage({jumping(level, LineJump::Gap), jumping(upright, LineJump::Gap)}));
        QCOMPARE(strokeOf(gap, "level").flattened().size(), 1U);
        QCOMPARE(strokeOf(gap, "upright").flattened(),
                 (std::vector<Polyline>{{{80, -50}, {80, -radius}}, {{80, radius}, {80, 50}}}));
    }

    void jumpsThatOverlapBecomeOne()
    {
        const Path path =
            withJumps(Path().moveTo({0, 0}).lineTo({100, 0}), Polyline{{40, 0}, {48, 0}}, {.lineJump = LineJump::Gap});
        QCOMPARE(path.flattened(), (std::vector<Polyline>{{{0, 0}, {34, 0}}, {{54, 0}, {100, 0}}}));
    }
};

NEARSIDE_TEST(TidyRoutesTest)
#include "tidy_routes_test.moc"
