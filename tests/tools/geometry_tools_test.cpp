#include "core/plane/values.h"
#include "tests/tools/geometer.h"

using namespace nearside;
using namespace nearside::testing;
using plane::Sort;

class GeometryToolsTest : public QObject {
    Q_OBJECT

    static constexpr double pi = M_PI;

    static void drawTriangle(Geometer& user) { user.take("triangle").tap({{0, 0}, {8, 0}, {3, 6}}); }

    static double sizeOfLast(const Geometer& user, Sort sort)
    {
        return plane::amountOf(user.valueAt(std::ranges::max(user.all(sort))))->value;
    }

private slots:
    void threeHeightsTakeAtMostTwelveGesturesAndStayTrue_data()
    {
        QTest::addColumn<bool>("isOneByOne");
        QTest::newRow("one by one") << true;
        QTest::newRow("at once") << false;
    }

    void threeHeightsTakeAtMostTwelveGesturesAndStayTrue()
    {
        QFETCH(const bool, isOneByOne);
        Geometer user;
        drawTriangle(user);
        user.take("height");
        if (isOneByOne)
            user.tap({{0, 0}, {7, 1.2}, {8, 0}, {0.5, 1}, {3, 6}, {6, 0}});
        else
            user.tap({{4, 2}});
        QCOMPARE(user.gestures, isOneByOne ? 11 : 6);

        for (const Point corner : {Point{3, 6}, Point{5, 7}, Point{-3, 3}}) {
            user.pull("C", corner);
            QVERIFY(user.at("C").near(corner, 0.2));
            QCOMPARE(user.all(Sort::Angle).size(), 3U);
            for (const Slot mark : user.all(Sort::Angle))
                COMPARE_NEAR(user.valueAt(mark).as<plane::Amount>()->value, pi / 2, 1e-9);
            COMPARE_NEAR(user.amountOf("Distance(D, Line(B, C)) + Distance(E, Line(A, C))"), 0, 1e-9);
            COMPARE_PLACE(user.at("F"), user.at("C").x, 0);
        }
        // The triangle is obtuse by now, and two of its sides are produced to their feet.
        const auto isProduced = [&](Slot slot) {
            return user.editor.scene()[slot].style->dash == Dash::Dashed && user.valueAt(slot).as<Line>()->length() > 1;
        };
        QCOMPARE(std::ranges::count_if(user.all(Sort::Segment), isProduced), 2);
    }

    void anIncircleTakesAtMostEightGesturesAndStaysTrue()
    {
        Geometer user;
        drawTriangle(user);
        user.take("incircle").tap({{4, 2}});
        QCOMPARE(user.gestures, 6);
        user.pull("B", {11, -2});
        const double radius = user.amountOf("2 Area(A, B, C) / (Distance(A, B) + Distance(B, C) + Distance(A, C))");
        COMPARE_NEAR(user.valueAt(user.all(Sort::Circle).at(0)).as<Arc>()->xAxis.length(), radius, 1e-9);
        for (const char* touch : {"D", "E", "F"})
            COMPARE_NEAR(user.at(touch).distanceTo(user.at("I")), radius, 1e-9);
        COMPARE_NEAR(user.amountOf("Distance(D, Segment(B, C))"), 0, 1e-9);
    }

    void eachToolMakesItsConstructionInOneStep_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<Polyline>("clicks");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("made");
        const auto row = [](const char* tool, const Polyline& clicks, const char* made, const char* typed = "") {
            QTest::addRow("%s, %zu clicks%s", tool, clicks.size(), typed) << tool << clicks << typed << made;
        };
        const Point a{0, 0};
        const Point b{8, 0};
        const Point c{3, 6};
        const Point p{-4, 3};
        const Point onAB{6, 0};
        const Point onAC{1, 2};
        const Point inside{4, 2};
        row("midpoint", {onAB}, "Midpoint(A, B)");
        row("midpoint", {a, p}, "Midpoint(A, P)");
        row("divide", {onAB}, "Divide(A, B, 1, 2)", "1:2");
        row("divide", {a, b, {6.1, 1}}, "Divide(A, B, 3, 1)");
        row("centroid", {inside}, "TriangleCenter(A, B, C, 2)");
        row("circumcentre", {onAB}, "TriangleCenter(A, B, C, 3)");
        row("incentre", {a, b, p}, "TriangleCenter(A, B, P, 1)");
        row("orthocentre", {inside}, "TriangleCenter(A, B, C, 4)");
        row("segment", {p, c}, "Segment(P, C)");
        row("ray", {p, c}, "Ray(P, C)");
        row("line", {p, c}, "Line(P, C)");
        row("vector", {p, c}, "Vector(P, C)");
        row("perpendicular", {onAB, p}, "PerpendicularLine(P, Segment(A, B))");
        row("parallel", {p, onAC}, "Line(P, Segment(C, A))");
        row("perpendicular-bisector", {{4, 0}}, "PerpendicularBisector(A, B)");
        row("angle-bisector", {{1.5, 1}}, "AngleBisector(C, A, B)");
        row("angle-bisector", {onAB, onAC}, "AngleBisector(B, A, C)");
        row("polygon", {a, p, c, b, a}, "Polygon(A, P, C, B)");
        row("regular-polygon", {onAB, {4, -4}}, "Polygon(B, A, 4); Vertex(");
        row("regular-polygon", {p, a}, ", 7); Vertex(", "7");
        row("circle", {p, a}, "Circle(P, A)");
        row("circle-radius", {p}, "Circle(P, 2.5)", "2,5");
        row("circle-radius", {p, {-4, 6.02}}, "Circle(P, 3)");
        row("compass", {onAB, p}, "Circle(P, Distance(A, B))");
        row("circumcircle", {inside}, "Circle(A, B, C)");
        row("semicircle", {onAB}, "Semicircle(B, A)");
        row("arc", {a, b, c}, "ClosestPoint(Circle(A, B), C); CircularArc(A, B, D)");
        row("sector", {a, b, {0, -5}}, "Point(Circle(A, B), 0.25); CircularSector(A, D, B)");
        row("arc-through", {a, p, c}, "CircumcircularArc(A, P, C)");
        row("ellipse", {a, b, c}, "Ellipse(A, B, C)");
        row("reflect", {inside, onAB}, "Reflect(C, Segment(A, B)); Polygon(A, B, C')");
        row("reflect", {c, p}, "Reflect(C, P)");
        row("rotate", {inside, p}, "Rotate(C, 90°, P); Polygon(A', B', C')", "90");
        row("translate", {inside, a, p}, "Translate(C, Vector(A, P)); Polygon(A', B', C')");
        row("dilate", {inside, a}, "Dilate(C, 0.5, A); Polygon(A, B', C')", "1/2");
        row("angle", {p, a, c}, "InteriorAngle(P, A, C)");
        row("angle", {{6.5, 0.8}}, "InteriorAngle(A, B, C)");
        row("ticks", {onAB}, "Ticks(A, B)");
        row("arrows", {onAC}, "Arrows(A, C)");
        row("brace", {onAB}, "Brace(B, A)");
        row("length", {onAC}, "Distance(A, C)");
        row("area", {inside}, "Area(t)");
        row("shade", {a, p, c, a}, "Region(A, P, C)");
        row("axes", {{20, 0}, {24.1, 2.9}}, "Axes(-4, 4, -3, 3) in (20, 0)");
        row("number-line", {{20, 0}}, "NumberLine(-10, 10) in (20, 0)", "10");
    }

    void eachToolMakesItsConstructionInOneStep()
    {
        QFETCH(const QString, tool);
        QFETCH(const Polyline, clicks);
        QFETCH(const QString, typed);
        QFETCH(const QString, made);
        Geometer user;
        user.given({"A = (0, 0)", "B = (8, 0)", "C = (3, 6)", "P = (-4, 3)", "t = Polygon(A, B, C)"});
        const std::string before = user.bytes();
        user.take(tool.toStdString());
        const Tool inHand = user.toolbox.tool();
        for (const Point click : clicks)
            user.tap({click});
        if (!typed.isEmpty())
            user.amount(typed);
        VERIFY_CONTAINS(user.definitions(), made.toStdString());
        QVERIFY(user.refusals.empty() && !user.toolbox.inGesture());
        QCOMPARE(user.toolbox.tool(), inHand);
        user.editor.undo();
        QCOMPARE(user.bytes(), before);
    }

    void aGesturePreviewsStepsBackAndLeavesNothingWhenDropped()
    {
        Geometer user;
        user.take("circumcircle");
        const QString firstHint = user.toolbox.hint();
        user.tap({{0, 0}, {4, 0}}).moveTo(plane::toPage(Point{1, 3}));
        QVERIFY(user.toolbox.hint() != firstHint);
        QCOMPARE(user.all(Sort::Circle).size(), 1U);
        user.toolbox.undo();
        QVERIFY(user.all(Sort::Circle).empty() && user.toolbox.inGesture());
        user.escape();
        QVERIFY(user.editor.page().elements.empty() && user.lastStep().empty());
        QCOMPARE(user.toolbox.hint(), firstHint);
        QCOMPARE(user.escape().toolbox.tool(), Tool::Select);
    }

    void aDragIsTwoClicksAndALengthIsTypedInCentimetres()
    {
        Geometer user;
        user.take("segment").stroke({0, 0}, {4, 2}).tap({{4, 2}}).amount("5<90");
        QCOMPARE(user.definitions(), "Segment(A, B); Segment(B, C)");
        COMPARE_PLACE(user.at("C"), 4, 7);
    }

    void whatCannotBeMadeIsRefusedAndNothingIsMadeTwice()
    {
        Geometer user;
        user.take("circumcircle").tap({{0, 0}, {4, 0}, {8, 0}});
        QVERIFY(user.refusals.size() == 1 && user.lastStep().empty() && user.toolbox.inGesture());
        user.tap({{2, 3}}).take("segment").stroke({0, 0}, {4, 0});
        const std::string once = user.bytes();
        user.stroke({0, 0}, {4, 0});
        QCOMPARE(user.bytes(), once);
        QCOMPARE(user.refusals.size(), 2);
    }

    void aTriangleKeepsItsTypedMeasuresWhenItIsTurned()
    {
        for (const auto& [tool, typed] : {std::pair("triangle-sss", "4 3 5"),
                                          {"triangle-sss", "4,3,5"},
                                          {"triangle-sas", "4; 90°; 30 mm"},
                                          {"triangle-asa", "4 90 36,869897646"}}) {
            Geometer user;
            user.take(tool).tap({{0, 0}}).amount(typed);
            COMPARE_PLACE(user.at("C"), 0, 3);
            user.pull("B", {0, 9});
            COMPARE_PLACE(user.at("C"), -3, 0);
        }
        Geometer user;
        user.take("triangle-sss").tap({{0, 0}}).amount("1 2 9");
        QVERIFY(user.refusals.size() == 1 && user.lastStep().empty());
    }

    void aRegularPolygonIsNamedInTurnOnEitherSide()
    {
        for (const double side : {1.0, -1.0}) {
            Geometer user;
            user.take("regular-polygon").tap({{0, 0}, {4, 0}, {2, 2 * side}});
            COMPARE_PLACE(user.at("C"), 4, 4 * side);
            COMPARE_PLACE(user.at("D"), 0, 4 * side);
        }
    }

    void tangentsComeWithTheirTouchingPoints()
    {
        Geometer user;
        user.given({"O = (0, 0)", "c = Circle(O, 3)", "P = (5, 0)", "d = Circle((12, 0), 1)"});
        user.take("tangent").tap({{5, 0}, {-3, 0}});
        QCOMPARE(user.all(Sort::Line).size(), 2U);
        COMPARE_PLACE(user.at("A"), 1.8, 2.4);
        COMPARE_PLACE(user.at("B"), 1.8, -2.4);
        user.tap({{-3, 0}, {-3, 0}});
        QCOMPARE(user.all(Sort::Line).size(), 3U);
        user.tap({{0, 3}, {13, 0}});
        QCOMPARE(user.all(Sort::Line).size(), 7U);
    }

    void anImageIsMadeOfAllThatIsSelectedAndFollowsASlider()
    {
        Geometer user;
        user.take("slider").tap({{10, 10}}, shiftKey);
        drawTriangle(user);
        user.take("circle").tap({{3, 6}, {4, 7}}).editor.selectAll();
        user.take("rotate").tap({{-5, 0}, {10.5, 10}});
        QCOMPARE(user.all(Sort::Circle).size(), 2U);
        QCOMPARE(user.all(Sort::Point).size(), 9U);
        QCOMPARE(user.statement("C'"), "C' = Rotate(C, α, E)");
    }

    void aMarkThatIsClickedAgainGetsOneMoreUpToThree()
    {
        for (const auto& [tool, sort, place] : {std::tuple("ticks", Sort::Ticks, Point{4, 0}),
                                                {"arrows", Sort::Arrows, {4, 0}},
                                                {"angle", Sort::Angle, {2, 1.5}}}) {
            Geometer user;
            drawTriangle(user);
            user.take(tool);
            for (const int marks : {1, 2, 3, 1}) {
                user.tap({place});
                QCOMPARE(user.all(sort).size(), 1U);
                QCOMPARE(user.bodyAt(user.all(sort).front())->marks, marks);
            }
        }
    }

    void ticksGoBetweenTheNearestPoints()
    {
        Geometer user;
        drawTriangle(user);
        user.take("midpoint").tap({{2, 0}}).take("ticks").tap({{2, 0}, {6, 0}});
        VERIFY_CONTAINS(user.definitions(), "Ticks(A, D); Ticks(D, B)");
    }

    void theAngleBetweenTwoLinesIsTheOneThatWasPointedAt()
    {
        Geometer user({makeLine("level", {{-200, 0}, {200, 0}}), makeLine("slant", {{-200, 200}, {200, -200}})});
        user.take("angle").tap({{3, 0}, {2, 2}});
        COMPARE_NEAR(sizeOfLast(user, Sort::Angle), pi / 4, 1e-9);
        user.tap({{-3, 0}, {2, 2}});
        COMPARE_NEAR(sizeOfLast(user, Sort::Angle), 3 * pi / 4, 1e-9);
    }

    void oneClickHatchesWhatLinesAndArcsEnclose()
    {
        Geometer user;
        user.given({"A = (0, 0)", "B = (8, 0)", "Polygon(A, B, 4)", "c = Circle((4, 4), 4)", "Circle((20, 0), 3)",
                    "Circle((23, 0), 3)", "Segment((21.5, 0), (21.5, 9))", "Circle((40, 0), 2)"});
        user.take("hatch").tap({{0.6, 0.6}});
        COMPARE_NEAR(sizeOfLast(user, Sort::Region), 16 - 4 * pi, 1e-6);
        user.tap({{21, -1}});
        COMPARE_NEAR(sizeOfLast(user, Sort::Region), 9 * (2 * pi / 3 - std::sqrt(3) / 2), 1e-6);
        user.tap({{40.5, 1}});
        COMPARE_NEAR(sizeOfLast(user, Sort::Region), 4 * pi, 1e-6);
        QCOMPARE(user.all(Sort::Point).size(), 4U);
    }

    void aRegionFollowsTheArcThatIsClicked()
    {
        Geometer user;
        user.given({"O = (0, 0)", "A = (4, 0)", "c = Circle(O, A)", "B = Point(c, 0.75)"});
        user.take("shade").tap({{4, 0}, {-4, 0}, {0, 4}, {4, 0}});
        COMPARE_NEAR(sizeOfLast(user, Sort::Region), 12 * pi + 8, 1e-6);
    }

    void anAreaLiesUnderAGraphOrBetweenTwo()
    {
        Geometer user;
        user.given({"Axes(-4, 4, -2, 6) in (10, 0)", "f(x) = x^2", "g(x) = x + 2"});
        user.take("graph-area").tap({{10.5, 0.25}, {10.5, 2.5}, {9, 1}, {12, 4}});
        COMPARE_NEAR(sizeOfLast(user, Sort::Region), 4.5, 1e-6);
        user.tap({{8, 4}}).amount("-3").amount("0");
        COMPARE_NEAR(sizeOfLast(user, Sort::Region), 9, 1e-6);
    }

    void anIntervalHasOpenClosedAndEndlessBounds()
    {
        using Bound = plane::Interval::Bound;
        Geometer user;
        user.take("number-line").tap({{0, 0}, {5, 0}}).take("interval").tap({{2.1, 0}}, shiftKey).tap({{-7, 0}});
        user.tap({{3, 0}, {4, 0}});
        const std::vector<Slot> intervals = user.all(Sort::Interval);
        const plane::Interval first = *user.valueAt(intervals.at(0)).as<plane::Interval>();
        QVERIFY(first.bounds == (std::array{Bound::Endless, Bound::Open}));
        COMPARE_PLACE(first.line.endPoint, 2, 0);
        QVERIFY(user.valueAt(intervals.at(1)).as<plane::Interval>()->bounds ==
                (std::array{Bound::Closed, Bound::Closed}));
    }
};

NEARSIDE_TEST(GeometryToolsTest)
#include "geometry_tools_test.moc"
