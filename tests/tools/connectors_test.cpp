#include "core/edit/connectors.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

class ConnectorsTest : public QObject {
    Q_OBJECT

    static std::vector<Element> twoBoxes(std::vector<Element> more = {})
    {
        more.insert(more.begin(), {makeBox("a", {0, 0, 120, 60}), makeBox("b", {400, 0, 120, 60})});
        return more;
    }

private slots:
    void theTargetLightsUpFirstAndCtrlPreventsGlue()
    {
        Driver driver(twoBoxes());
        driver.use(Tool::Connector).press({40, 30}).moveTo({440, 30});
        QCOMPARE(driver.overlay().snap->glue->element, "b");
        const Id held = driver.release().selected();
        QCOMPARE(driver.ends(held), (Line{{120, 30}, {400, 30}}));

        const Id loose = driver.draw(Tool::Connector, {40, 15}, {440, 15}, ctrlKey);
        QCOMPARE(driver.holder(loose, End::Start) + driver.holder(loose, End::Finish), "");
    }

    void thePlainLineToolGluesToAnOutlineButNeverToAnInterior()
    {
        Driver driver(twoBoxes());
        const Id line = driver.draw(Tool::Line, {40, 30}, {403, 12});
        QCOMPARE(driver.holder(line, End::Start), "");
        driver.drag({460, 30}, {460, 230});
        QCOMPARE(driver.ends(line), (Line{{40, 30}, {400, 212}}));
    }

    void aPortFollowsMoveResizeAndRotate()
    {
        Driver driver(twoBoxes());
        const Id line = driver.draw(Tool::Connector, {62, 58}, {60, 500});
        QCOMPARE(driver.drag({40, 30}, {40, 130}).ends(line).startPoint, (Point{60, 160}));
        QCOMPARE(driver.drag({120, 160}, {200, 200}).ends(line).startPoint, (Point{100, 200}));
        const Point handle = driver.handle(Handle::Role::Rotate);
        driver.drag(handle, Transform::rotation(90, {100, 150})(handle));
        COMPARE_POINTS(driver.ends(line).startPoint, Point{50, 150});
    }

    void aPastedConnectorIsGluedOnlyToThePastedBox()
    {
        Driver driver(twoBoxes());
        const Id connector = driver.draw(Tool::Connector, {40, 30}, {440, 30});
        const std::vector<Id> pasted =
            idsOf(driver.editor.page(), driver.select({"a", connector}).copyAndPaste({0, 500}).editor.selection());
        QCOMPARE(driver.holder(pasted[1], End::Start), pasted[0]);
        QCOMPARE(driver.holder(pasted[1], End::Finish), "");
        driver.drag({40, 30}, {40, 130}).drag({440, 30}, {440, -170});
        QCOMPARE(driver.ends(pasted[1]), (Line{{120, 530}, {400, 530}}));
    }

    void anEndDraggedOntoTheOtherEndHarmsNothing()
    {
        for (const Route route : {Route::Straight, Route::Elbow, Route::Curved}) {
            Driver driver;
            driver.editor.pens().route = route;
            const Id line = driver.draw(Tool::Connector, {0, 0}, {200, 100});
            QCOMPARE(driver.drag({200, 100}, {0, 0}).ends(line), Line{});
            QCOMPARE(driver.escape().click({3, 3}).selected(), line);
            driver.enter().type("label").reopen();
            QCOMPARE(driver.click({0, 0}).drag({0, 0}, {80, 0}).editor.scene().box(0).width(), 80);
            driver.editor.undo();
            QCOMPARE(driver.ends(line), Line{});
        }
    }

    void aConnectorDroppedOnALineKeepsItsPlaceAlongIt()
    {
        Driver driver({makeLine("rail", {{0, 0}, {400, 0}})});
        const Id middle = driver.draw(Tool::Connector, {200, 200}, {203, 4});
        const Id quarter = driver.draw(Tool::Connector, {0, 200}, {100, 4});
        driver.drag({300, 0}, {340, -100});
        QCOMPARE(driver.ends(middle).endPoint, (Point{240, -100}));
        driver.drag({440, -100}, {840, -300});
        QCOMPARE(driver.ends(middle).endPoint, (Point{440, -200}));
        QCOMPARE(driver.ends(quarter).endPoint, (Point{240, -150}));
    }

    void aLineTakesTheEndRatherThanTheShapeBehindIt()
    {
        Driver driver({makeBox("backdrop", {-100, -100, 600, 200}), makeLine("rail", {{0, 0}, {400, 0}})});
        QCOMPARE(driver.holder(driver.draw(Tool::Connector, {200, 300}, {203, 4}), End::Finish), "rail");
        QCOMPARE(driver.holder(driver.draw(Tool::Connector, {50, 300}, {50, 50}), End::Finish), "backdrop");
    }

    void reversingALineLeavesWhatIsGluedToItInPlace()
    {
        Driver driver({makeLine("rail", {{0, 0}, {400, 0}})});
        const Id line = driver.draw(Tool::Connector, {0, 200}, {100, 4});
        driver.select({"rail"}).perform(reverseLines);
        QCOMPARE(driver.ends("rail"), (Line{{400, 0}, {0, 0}}));
        QCOMPARE(driver.ends(line).endPoint, (Point{100, 0}));
    }

    void aMedianStaysTrueWhenItsTriangleIsReshaped()
    {
        Driver driver({makePolygon("triangle", {{0, 0}, {300, 0}, {100, 200}})});
        const Id median = driver.draw(Tool::Line, {101, 202}, {152, 2});
        driver.select({"triangle"}).press({100, 200}, ctrlKey).moveTo({400, 500});
        COMPARE_POINTS(driver.ends(median).startPoint, Point{400, 500});
        driver.release().drag({300, 0}, {600, -100}).drag({200, 250}, {0, 400});
        QCOMPARE(driver["triangle"].as<PathBody>()->points.size(), 4U);
        COMPARE_POINTS(driver.reopen().ends(median).startPoint, Point{400, 500});
        COMPARE_POINTS(driver.ends(median).endPoint, Point{300, -50});
    }

    void linesFollowPointSizedNodesAfterReopening()
    {
        Driver driver({makeShape("p", "ellipse", {0.123456, 0.654321, 0.01, 0.01}),
                       makeShape("q", "ellipse", {200.333333, 100.777777, 0, 0})});
        const Id line = driver.draw(Tool::Line, {2, 2}, {198, 99});
        const Line before = driver.reopen().ends(line);
        driver.select({"p", line}).drag({0, 0}, {0, 300});
        COMPARE_POINTS(driver.ends(line).startPoint, before.startPoint + Vector{0, 300});
        COMPARE_POINTS(driver.ends(line).endPoint, before.endPoint);
        driver.select({"q", line}).toolbox.nudge({1, 0}, true, false);
        COMPARE_POINTS(driver.ends(line).endPoint, before.endPoint + Vector{10, 0});
        QCOMPARE(driver.holder(line, End::Start) + driver.holder(line, End::Finish), "pq");
    }

    void deletingTheTargetFreesTheEndWhereItWas()
    {
        Driver driver(twoBoxes({makeConnector("c", "a", "b")}));
        driver.click({440, 30}).perform(removeElements);
        QCOMPARE(driver.holder("c", End::Finish), "");
        QCOMPARE(driver.ends("c"), (Line{{120, 30}, {400, 30}}));
    }

    void anElbowMakesWayWhileAThirdShapeIsDragged()
    {
        Driver driver(twoBoxes({makeConnector("c", "a", "b"), makeBox("third", {200, 300, 100, 100})}));
        const Polyline straight = driver.course("c");
        const Polyline round = driver.press({250, 350}).moveTo({250, 65}).course("c");
        for (std::size_t i = 1; i < round.size(); ++i)
            QVERIFY(!Line({round[i - 1], round[i]}).spanIn(driver.frame("third").box()));
        QVERIFY(driver.release().reopen().course("c") == round);
        QVERIFY(driver.drag({250, 65}, {250, 350}).course("c") == straight);
    }

    void anElbowsSegmentIsDraggedAside()
    {
        Driver driver(twoBoxes({makeConnector("c", "a", "b")}));
        driver.drag({200, 30}, {200, 150});
        QCOMPARE(distanceTo(driver.course("c"), {260, 150}), 0);
        QCOMPARE(driver.holder("c", End::Start) + driver.holder("c", End::Finish), "ab");
        driver.select({"a", "b"}).drag({40, 30}, {40, 330});
        QCOMPARE(distanceTo(driver.course("c"), {260, 450}), 0);
    }

    void aWaypointIsAddedMovedAndRemoved()
    {
        Driver driver(twoBoxes({makeConnector("c", "a", "b", Route::Straight)}));
        driver.click({200, 30}).drag({260, 30}, {260, 200}).drag({260, 200}, {280, 220});
        QVERIFY(driver["c"].as<LineBody>()->routing->waypoints == (Polyline{{280, 220}}));
        QCOMPARE(driver.doubleClick({280, 220}).course("c").size(), 2U);
    }

    void anEndIsMovedToAnotherShapeOrLoopsBack()
    {
        Driver driver(twoBoxes({makeConnector("c", "a", "b"), makeBox("third", {400, 300, 120, 60})}));
        driver.click({200, 30}).drag({400, 30}, {440, 330});
        QCOMPARE(driver.holder("c", End::Finish), "third");
        driver.drag(driver.ends("c").endPoint, {40, 30});
        QCOMPARE(driver.holder("c", End::Finish), "a");
        QVERIFY(!driver.frame("a").box().grown(5).encloses(Rect::bounding(driver.course("c"))));
    }

    void aLabelSlidesAlongItsLine()
    {
        Driver driver({labelled(makeLine("line", {{0, 0}, {400, 0}}), "yes")});
        driver.drag({200, 0}, {300, 3});
        QCOMPARE(driver["line"].extras->labels[0].along, 0.75);
        QVERIFY(driver["line"].extras->labels[0].offset == Vector{});
        QCOMPARE(driver.ends("line"), (Line{{0, 0}, {400, 0}}));
    }

    void aHoveredShapesArrowConnectsWhenDragged()
    {
        Driver driver(twoBoxes());
        const Point arrow = driver.moveTo({60, 30}).handle(Handle::Role::Build, {200, 30});
        const Id line = driver.moveTo(arrow).drag(arrow, {440, 30}).selected();
        QCOMPARE(driver.holder(line, End::Start) + driver.holder(line, End::Finish), "ab");
    }

    void aHoveredShapesArrowAddsAShapeWhenClicked()
    {
        Driver driver(twoBoxes());
        const Point arrow = driver.moveTo({60, 30}).handle(Handle::Role::Build, {60, 200});
        const Id next = driver.moveTo(arrow).click(arrow).type("Next").selected();
        QCOMPARE(driver.frame(next), (Frame{0, 120, 120, 60}));
        QCOMPARE(driver[next].text(), "Next");
        QCOMPARE(driver.editor.scene().dependentsOf(next).size(), 1U);
    }
};

NEARSIDE_TEST(ConnectorsTest)
#include "connectors_test.moc"
