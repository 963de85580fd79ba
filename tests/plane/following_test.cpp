#include "core/constructing/recipe.h"
#include "core/edit/connectors.h"
#include "core/edit/upkeep.h"
#include "core/plane/tracing.h"
#include "tests/plane/sheet.h"

using namespace nearside;
using namespace nearside::testing;

class FollowingTest : public QObject {
    Q_OBJECT

    /// The longest step that X takes while the free point P is dragged along `way`, or NaN if X ever vanishes.
    static double longestStep(GeometrySheet sheet, const std::function<Point(double)>& way)
    {
        double longest = 0;
        for (int step = 1; step <= 300; ++step) {
            const Point before = sheet.point("X");
            sheet.drag("P", way(step / 300.0));
            longest = sheet.exists("X") ? std::max(longest, before.distanceTo(sheet.point("X"))) : NAN;
        }
        return longest;
    }

    static std::vector<Polyline> traceOf(const char* function, double tolerance = 1e-3)
    {
        return plane::traced(*GeometrySheet().value(function).as<plane::Curve>(), {-5, -5, 5, 5}, tolerance);
    }

private slots:
    void aCrossingKeepsItsBranch()
    {
        const auto round = [](double t) { return Point{} + Vector::atDegrees(360 * t) * 3; };
        for (const char* crossing :
             {"X = Intersect(Line((0.5, 0), P), Circle((0, 0), 2))", "X = Intersect(Circle(P, 2), Circle((0, 0), 2))",
              "X = Intersect(Ray((0, 0), P), Ellipse((-1, 0), (1, 0), 2))",
              "X = Intersect(Tangent(P, Circle((0, 0), 1), 2), Circle((0, 0), 1))",
              "X = IntersectOther(Line((1, 0), P), Circle((0, 0), 1), (1, 0))"})
            QVERIFY2(longestStep(GeometrySheet({"P = (3, 0)", crossing}), round) < 0.1, crossing);
    }

    void itIsNotTakenForAPointThatBothPassThrough()
    {
        const auto round = [](double t) { return Point{1, 0} + Vector::atDegrees(45 + 360 * t) * 3; };
        for (const char* crossing :
             {"X = Intersect(c, g, 1)", "X = Intersect(c, g, 2)", "X = Intersect(Line(B, P), c)"})
            QVERIFY2(longestStep(GeometrySheet(
                                     {"B = (1, 0)", "P = (3, 2)", "c = Circle((0, 0), B)", "g = Line(B, P)", crossing}),
                                 round) < 0.1,
                     crossing);
    }

    void itStaysOnAnArcThatBendsOver()
    {
        const GeometrySheet before(
            {"P = (2, 1)", "X = Intersect(CircumcircularArc((0, 0), P, (4, 0)), Line((1, 0), (1, 1)))"});
        GeometrySheet sheet({}, before.scene.page());
        sheet.drag("P", {2, -1});
        COMPARE_PLACES(sheet.point("X"), before.point("Reflect(X, xAxis)"));
    }

    void itDoesSoWhileOtherCrossingsComeAndGo()
    {
        const auto down = [](double t) { return Point{0, 5 - 5 * t}; };
        QVERIFY(longestStep(GeometrySheet({"P = (0, 5)", "X = Intersect(x³ - 3x, Line(P, xAxis), 1)"}), down) < 0.02);
        const auto shrinking = [](double t) { return Point{4 - 2.9 * t, 0}; };
        QVERIFY(longestStep(GeometrySheet({"P = (4, 0)", "X = Intersect(Ellipse((-4, 0), (4, 0), 4.2), Circle(P, 2))"}),
                            shrinking) < 0.1);
    }

    void whatCeasesToExistVanishesWithItsDependentsAndComesBack()
    {
        for (const char* path : {"k = Circle((0, 0), 2)", "k(x) = 2 - x²"}) {
            GeometrySheet sheet({"P = (0, 1)", path, "X = Intersect(Line(P, xAxis), k)", "M = Midpoint(P, X)"});
            const Glue onM{sheet.scene[sheet.slotOf("M")].id};
            sheet.scene.apply(addElements(sheet.scene, {glued(makeLine("plain", {{300, 300}, {}}), End::Finish, onM)}));
            const Point before = sheet.point("M");
            sheet.drag("P", {0, 3});
            for (const char* name : {"X", "M", "plain"})
                QVERIFY2(!sheet.exists(name) && sheet.scene.reach(sheet.slotOf(name)).empty(), name);
            QCOMPARE(differenceFromFresh(sheet.scene), "");
            sheet.drag("P", {0, 1});
            QCOMPARE(sheet.point("M"), before);
            COMPARE_PLACES(endsOf(sheet.scene, "plain").endPoint, plane::toPage(before));
            QCOMPARE(differenceFromFresh(sheet.scene), "");
        }
    }

    void aPointStaysWherePlainElementsCross()
    {
        GeometrySheet sheet({}, makePage({makeLine("line", {{-200, 0}, {200, 0}}),
                                          makeShape("oval", "ellipse", {-100, -50, 200, 100})}));
        Workbench bench(sheet.scene);
        bench.add(Recipe::call("Intersect", {Id("line"), Id("oval"), 2}), "X");
        sheet.scene.apply(bench.change());
        COMPARE_PLACES(plane::toPage(sheet.point("X")), {100, 0});
        sheet.scene.apply(moveBy(sheet.scene, {sheet.slotOf("line")}, {0, 30}));
        COMPARE_PLACES(plane::toPage(sheet.point("X")), {80, 30});
        QCOMPARE(differenceFromFresh(sheet.scene), "");
    }

    void itStaysThereWhenTheyAreReversedOrGetACorner()
    {
        GeometrySheet sheet({}, makePage({makeLine("line", {{-200, 10}, {200, 10}}),
                                          makeShape("oval", "ellipse", {-100, -50, 200, 100}),
                                          makePolygon("triangle", {{0, 0}, {90, 0}, {0, 60}})}));
        Workbench bench(sheet.scene);
        bench.add(Recipe::call("Intersect", {Id("line"), Id("oval"), 2}));
        bench.add(Recipe::call("Point", {Id("line"), 0.25}));
        bench.add(Recipe::call("Vertex", {Id("triangle"), 3}));
        bench.add(Recipe::call("Point", {Id("triangle"), 0.5}));
        bench.add(Recipe::call("Intersect", {Id("line"), Recipe::call("Side", {Id("triangle"), 2})}));
        sheet.scene.apply(bench.change());
        const GeometrySheet before({}, sheet.scene.page());
        Change change = reverseLines(sheet.scene, {sheet.slotOf("line")});
        change.replace(sheet.scene[sheet.slotOf("triangle")], [&] {
            Element triangle = sheet.scene[sheet.slotOf("triangle")];
            triangle.edit<PathBody>().points = {{0, 0}, {40, -30}, {90, 0}, {0, 60}};
            return triangle;
        }());
        addUpkeep(change, sheet.scene.page(), sheet.scene);
        sheet.scene.apply(change);
        for (const char* name : {"A", "B", "C", "D", "E"})
            COMPARE_PLACES(sheet.point(name), before.point(name));
    }

    void aRingThroughAPlainLineIsUndefined()
    {
        GeometrySheet sheet({}, makePage({makeLine("line", {{0, 0}, {200, 0}})}));
        Workbench bench(sheet.scene);
        const Id middle = bench.add(Recipe::call("Midpoint", {Id("line")}), "M").id;
        sheet.scene.apply(bench.change());
        Change tying = editElements(sheet.scene, {sheet.slotOf("line")},
                                    [&](Element& line) { line = glued(line, End::Start, {middle}); });
        sheet.scene.apply(tying);
        QVERIFY(!sheet.exists("M"));
        QCOMPARE(differenceFromFresh(sheet.scene), "");
        tying.invert();
        sheet.scene.apply(tying);
        QVERIFY(sheet.exists("M"));
    }

    void aLineIsDrawnOverThePointsOnItOrAcrossItsAxes()
    {
        GeometrySheet sheet({"A = (0, 0)", "B = (2, 0)", "P = (9, 5)", "g = Line(A, B)"});
        const auto drawn = [&](const char* name) {
            return plane::fromPage(Rect::bounding(sheet.constructed(name).trace.at(0)));
        };
        COMPARE_NEAR(drawn("g").right, 3, 1e-9);
        sheet.type("F = ClosestPoint(g, P)");
        COMPARE_NEAR(drawn("g").right, 10, 1e-9);
        sheet.drag("P", {-7, 5});
        COMPARE_NEAR(drawn("g").left, -8, 1e-9);
        sheet.scene.apply(removeElements(sheet.scene, {sheet.slotOf("F")}));
        COMPARE_NEAR(drawn("g").left, -1, 1e-9);
        QCOMPARE(differenceFromFresh(sheet.scene), "");

        for (const char* typed : {"far(x) = x² + 100", "Axes(-4, 4, -3, 3)", "h: y = x / 2"})
            sheet.type(typed);
        COMPARE_PLACES(drawn("h").bottomRight(), {4, 2});
        COMPARE_NEAR(drawn("far").top, 100, 1e-3);
    }

    void aGraphIsBrokenAtPolesJumpsAndGaps()
    {
        for (const auto& [function, pieces] :
             std::initializer_list<std::pair<const char*, std::size_t>>{{"x²", 1},
                                                                        {"cbrt x", 1},
                                                                        {"|x|", 1},
                                                                        {"1000x", 1},
                                                                        {"sin 20x", 1},
                                                                        {"1/x", 2},
                                                                        {"1/(x - 0.123)²", 2},
                                                                        {"0.001/(x - 0.123)", 2},
                                                                        {"tan x", 5},
                                                                        {"floor(x / 2.1)", 6},
                                                                        {"sqrt(x² - 1)", 2},
                                                                        {"ln x", 1},
                                                                        {"sqrt(-1 - x²)", 0}})
            QVERIFY2(traceOf(function).size() == pieces,
                     qPrintable(QString("%1 has %2").arg(function).arg(traceOf(function).size())));
        QVERIFY(traceOf("sqrt(x - 0.123)").front().front().near({0.123, 0}, 1e-4));
        COMPARE_NEAR(traceOf("tan x").at(2).back().y, 5, 1e-9);
        COMPARE_NEAR(traceOf("ln x").front().front().y, -5, 1e-9);
    }

    void aGraphIsAsFineAsIsAskedFor()
    {
        for (const double tolerance : {1e-2, 1e-5}) {
            const Polyline trace = traceOf("2 sin 3x", tolerance).at(0);
            for (int step = -499; step < 500; step += 7)
                QVERIFY(distanceTo(trace, {step / 100.0, 2 * std::sin(step * 0.03)}) <= 1.5 * tolerance);
        }
        std::size_t points = 0;
        for (const Polyline& piece : traceOf("sin(1e6 x)"))
            points += piece.size();
        QVERIFY(points < 300'000);
    }
};
NEARSIDE_TEST(FollowingTest)

#include "following_test.moc"
