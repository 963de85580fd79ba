#include "core/edit/connectors.h"
#include "core/figure/captions.h"
#include "core/figure/slider.h"
#include "core/scene/caption_seats.h"
#include "tests/tools/geometer.h"

using namespace nearside;
using namespace nearside::testing;

/// Where clicks put points, how points are dragged and retyped, and how the plain tools treat constructions.
class GeometryPointsTest : public QObject {
    Q_OBJECT

    static Point onPage(double x, double y) { return plane::toPage(Point{x, y}); }

private slots:
    void aClickMakesAPointThatStaysWhereItSnapped()
    {
        Geometer user;
        user.given({"P = (0, 0)", "Q = (8, 0)", "R = (2, 3)", "S = (2, -3)", "s = Segment(P, Q)", "t = Segment(R, S)",
                    "c = Circle((20, 0), 2)"});
        user.take("point").tap({{2.1, 0.1}, {4.1, 0}, {6, 0.1}, {20.1, 0}, {20, 2.1}, {12, 9}});
        VERIFY_CONTAINS(user.statement("A"), "A = Intersect(");
        QCOMPARE(user.statement("B"), "B = Midpoint(P, Q)");
        QCOMPARE(user.statement("C"), "C = Point(s, 0.75)");
        QCOMPARE(user.statement("D"), "D = Center(c)");
        QCOMPARE(user.statement("E"), "E = Point(c, 0.75)");
        QVERIFY(user.named("F").as<ConstructionBody>()->isFreePoint());
        user.tap({{7, 0}}, ctrlKey);
        QVERIFY(user.named("G").as<ConstructionBody>()->isFreePoint());
    }

    void aSegmentEndsAtTheFootFromItsNewStart()
    {
        Geometer user;
        user.given({"P = (0, 0)", "Q = (8, 0)", "Segment(P, Q)"}).take("segment").tap({{2, 3}, {2.1, 0}});
        QCOMPARE(user.statement("B"), "B = ClosestPoint(Line(P, Q), A)");
    }

    void aSideIsProducedOnlyFromAPointOfItsOwn()
    {
        Geometer user;
        user.take("triangle")
            .tap({{0, 0}, {8, 0}, {3, 6}})
            .take("segment")
            .tap({{8, 0}, {12, 0.1}, {-9, -9}, {-4, 0.1}});
        VERIFY_CONTAINS(user.statement("D"), "D = Point(Line(A, B), ");
        QVERIFY(user.named("F").as<ConstructionBody>()->isFreePoint());
    }

    void theSecondCrossingOfAChordNeverJumpsToTheFirst()
    {
        Geometer user;
        user.given({"O = (0, 0)", "P = (4, 0)", "Q = (2, 2)", "c = Circle(O, P)", "g = Line(P, Q)"});
        user.take("point").tap({{0, 4}});
        VERIFY_CONTAINS(user.statement("A"), "IntersectOther(");
        user.pull("Q", {6, 2});
        QVERIFY(user.at("A").near({0, -4}, 0.3));
    }

    void linesCrossWhereTheyAreNotDrawn()
    {
        Geometer user;
        user.given({"Line((0, 0), (1, 0))", "Line((20, 20), (20, 19))"}).take("point").moveTo(onPage(20.1, 0.1));
        QCOMPARE(user.overlay().snap->aids.size(), 2U);
        COMPARE_PLACE(user.tap({{20.1, 0.1}}).at("A"), 20, 0);
    }

    void pointsFollowThePlainElementsThatTheyAreOn()
    {
        Geometer user({makeBox("box", {0, 0, 200, 100}), makeShape("oval", "ellipse", {300, 0, 200, 100}),
                       makeLine("line", {{150, 50}, {600, 50}}),
                       makePolygon("roof", {{0, 300}, {200, 300}, {100, 200}})});
        const Polyline places{{0, 100}, {100, 0}, {100, 50}, {400, 50}, {500, 50}, {600, 50}, {100, 200}, {50, 250}};
        user.take("point");
        for (const Point place : places)
            user.click(place + Vector{2, 1});
        user.take("select").select({"box", "oval", "line", "roof"}).toolbox.nudge({0, 1}, true, false);
        for (std::size_t i = 0; i < places.size(); ++i)
            COMPARE_PLACE(plane::toPage(user.at(std::string(1, static_cast<char>('A' + i)))),
                          places[i] + Vector{0, 10});
    }

    void inAxesAPointHasRoundCoordinatesAndAGraphItsRoots()
    {
        Geometer user;
        user.given({"k = Axes(-4, 4, -3, 4) in (10, 0)", "f(x) = x^2 - 2"});
        user.take("point").tap({{13.1, 0.95}, {11.4, 0}, {12.02, 2.1}});
        QCOMPARE(user.statement("A"), "A = (3, 1) in k");
        COMPARE_PLACE(user.at("B"), 10 + std::sqrt(2), 0);
        COMPARE_PLACE(user.at("C"), 12, 2);
        QCOMPARE(user.pull("A", {6.9, -1.51}).statement("A"), "A = (-3, -1.5) in k");
        COMPARE_PLACE(user.pull("C", {9, -1.05}).at("C"), 9, -1);
    }

    void aFreePointSnapsButNotToWhatFollowsIt()
    {
        Geometer user;
        user.given({"A = (0, 0)", "B = (8, 0)", "M = Midpoint(A, B)", "Circle(A, 0.3)", "Segment((3, 3), (5, 7))"});
        COMPARE_PLACE(user.pull("A", {4.1, 5.1}).at("A"), 4, 5);
        QVERIFY(user.toolbox.handles().empty());
        QVERIFY(user.pull("A", {-2.6, 1.3}).at("A").near({-2.6, 1.3}, 0.03));
    }

    void aDependentPointStaysAndSaysWhy()
    {
        Geometer user;
        user.given({"A = (0, 0)", "B = (8, 0)", "M = Midpoint(A, B)"}).pull("M", {3, 3});
        QCOMPARE(user.lastStep(), "Given");
        VERIFY_CONTAINS(user.refusals.value(0).toStdString(), "M = Midpoint(A, B)");
    }

    void aFigureTakesItsFreePointsAlongButItsCornerGoesAlone()
    {
        Geometer user;
        user.take("triangle").tap({{0, 0}, {8, 0}, {3, 6}}).take("select").stroke({6, 0}, {7, -2});
        QVERIFY(user.at("C").near({4, 4}, 0.03));
        QVERIFY(user.pull("A", {-3, -4}).at("C").near({4, 4}, 0.03));
    }

    void aKnobSetsItsSliderAndTheTrackMovesIt()
    {
        Geometer user;
        user.take("slider").tap({{0, 0}}).take("select");
        const Line track = sliderTrackOf(*user.named("a").as<ConstructionBody>());
        user.drag(track.pointAt(0.6), track.pointAt(0.233));
        QCOMPARE(user.amountOf("a"), -2.7);
        user.drag(track.pointAt(0.9), track.pointAt(0.9) + Vector{0, 50});
        QCOMPARE(user.amountOf("a"), -2.7);
        QCOMPARE(user.named("a").as<ConstructionBody>()->at, (Point{0, 50}));
    }

    void aNameIsDraggedWithoutItsPoint()
    {
        Geometer user;
        user.given({"A = (0, 0)"});
        const auto middle = [&] {
            return captionMiddleOf(user.named("A"),
                                   seatedValueOf(user.editor.scene(), user.all(plane::Sort::Point).at(0)));
        };
        const Point before = middle();
        user.drag(before, before + Vector{30, 40});
        QVERIFY(middle().near(before + Vector{30, 40}, 1));
        COMPARE_PLACE(user.at("A"), 0, 0);
    }

    void axesAreLengthenedByTheirEnds()
    {
        Geometer user;
        user.given({"k = Axes()"}).select({user.named("k").id}).drag(onPage(5, 0), onPage(8.1, 1));
        QCOMPARE(user.statement("k"), "k = Axes(-5, 8, -5, 5)");
    }

    void aFreeNameRenamesAPointAndOtherTextLabelsIt()
    {
        Geometer user;
        user.given({"A = (0, 0)", "B = (8, 0)", "s = Segment(A, B)"});
        const Id id = user.named("A").id;
        QCOMPARE(user.doubleClick({}).toolbox.typing()->label().text(), "A");
        user.type("M₁");
        QCOMPARE(user.statement("s"), "s = Segment(M_1, B)");
        QCOMPARE(user[id].text(), "");
        for (const char* text : {"B", "the well"}) {
            QCOMPARE(user.enter().type(text)[id].text(), text);
            QCOMPARE(user.named("M_1").id, id);
        }
        QCOMPARE(user.enter().type("")[id].as<ConstructionBody>()->caption, Caption::None);
        user.doubleClick(onPage(3, 0)).type("x");
        QCOMPARE(user.named("s").text(), "x");
    }

    void aPlainLineIsTiedOnlyToANamedPoint()
    {
        for (const Tool tool : {Tool::Line, Tool::Connector}) {
            Geometer user;
            user.given({"A = (0, 0)", "B = (8, 0)", "Segment(A, B)", "Circle((4, 6), 2)"});
            const Id line = user.draw(tool, onPage(0.1, 0), onPage(4, 4.1));
            QCOMPARE(user.holder(line, End::Start), user.named("A").id);
            QCOMPARE(user.holder(line, End::Finish), "");
            QCOMPARE(isConnector(*user.editor.page().elements.find(line)), tool == Tool::Connector);
            COMPARE_NEAR(plane::fromPage(user.ends(line).endPoint).distanceTo({4, 6}), 2, 1e-6);
            user.select({});
            user.pull("A", {-2, -2});
            COMPARE_PLACE(plane::fromPage(user.ends(line).startPoint), user.at("A"));
        }
    }

    void anEndIsNotTiedToAPointThatFollowsItsLine()
    {
        Geometer user({makeLine("line", {{0, 0}, {400, 0}})});
        user.take("point").tap({{0, 0}}).take("reflect").click({0, 0}).click({100, 100});
        user.take("select").select({"line"}).drag({400, 0}, {200, 200});
        COMPARE_PLACE(user.ends("line").endPoint, plane::toPage(user.at("A'")));
        QCOMPARE(user.holder("line", End::Finish), "");
    }

    void aLineIsTrimmedAtAConstructionWhichIsNotTrimmedItself()
    {
        Geometer user({makeLine("line", {onPage(0, 0), onPage(9, 0)})});
        user.given({"c = Circle((0, 0), 3)"}).take("point").tap({{3, 0}, {1, 0}});
        const Element circle = user.named("c");
        user.use(Tool::Trim).click(onPage(0, 3)).click(onPage(7, 0));
        QVERIFY(user.named("c") == circle);
        COMPARE_PLACE(user.ends("line").endPoint, onPage(3, 0));
        COMPARE_PLACE(user.at("A"), 3, 0);
        const Point on = user.at("B");
        user.use(Tool::Split).click(onPage(2.2, 0));
        COMPARE_PLACE(user.at("B"), on);
    }

    void aDimensionFollowsNamedPoints()
    {
        Geometer user;
        user.given({"A = (0, 0)", "B = (2.54, 0)"}).use(Tool::Dimension).click({}).click({96, 0}).click({48, -40});
        const Slot dimension = user.editor.selection().at(0);
        user.take("select").drag({96, 0}, {200, 0});
        COMPARE_NEAR(std::get<Measurement>(user.editor.scene().resolved(dimension)).amount, 200, 1e-6);
    }
};

NEARSIDE_TEST(GeometryPointsTest)
#include "geometry_points_test.moc"
