#include "core/edit/arrange.h"
#include "core/edit/pages.h"
#include "core/edit/path_points.h"
#include "core/files/native.h"
#include "tests/support/test.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// Chains, typed amounts and arcs.
class ExactDrawingTest : public QObject {
    Q_OBJECT

    static std::vector<Line> linesOf(const Driver& driver)
    {
        std::vector<Line> lines;
        for (const Slot slot : driver.editor.page().backToFront())
            lines.push_back(driver.editor.scene()[slot].as<LineBody>()->ends);
        return lines;
    }

    static Segment arcOf(const Driver& driver)
    {
        return driver[driver.selected()].as<PathBody>()->contour().segments.at(0);
    }

private slots:
    void aChainEndsAtItsStart()
    {
        Driver driver;
        driver.use(Tool::Line).click({0, 0}).click({200, 2}).click({203, 100}).click({2, 3});
        QVERIFY(linesOf(driver) ==
                (std::vector<Line>{{{0, 0}, {200, 0}}, {{200, 0}, {200, 100}}, {{200, 100}, {0, 0}}}));
        QCOMPARE(driver.toolbox.tool(), Tool::Select);
        QCOMPARE(driver.editor.selection().size(), 3U);
        VERIFY_CONTAINS(driver.bytes(), "\"version\": 1");
    }

    void escEnterADoubleClickAndAnotherToolEndAChainAndKeepIt()
    {
        const std::vector<std::function<void(Driver&)>> endings{
            [](Driver& driver) { driver.escape(); }, [](Driver& driver) { driver.enter(); },
            [](Driver& driver) { driver.click({203, 101}); }, [](Driver& driver) { driver.use(Tool::Select); }};
        for (const auto& end : endings) {
            Driver driver;
            end(driver.use(Tool::Line).click({0, 0}).click({200, 0}).click({204, 100}).moveTo({400, 400}));
            QCOMPARE(linesOf(driver).size(), 2U);
            QCOMPARE(driver.toolbox.tool(), Tool::Select);
            driver.editor.undo();
            QCOMPARE(linesOf(driver).size(), 1U);
        }
    }

    void undoTakesBackOneClickAndGoesOn()
    {
        Driver driver;
        driver.use(Tool::Line).click({0, 0}).amount("100<0").amount("50<90").toolbox.undo();
        driver.amount("70<-90").escape();
        QVERIFY(linesOf(driver) == (std::vector<Line>{{{0, 0}, {100, 0}}, {{100, 0}, {100, 70}}}));

        driver.use(Tool::Polygon).click({500, 500}).click({600, 530}).click({700, 700}).toolbox.undo();
        QCOMPARE(driver.enter()[driver.selected()].as<PathBody>()->points.size(), 2U);
        driver.use(Tool::Arc).click({900, 900}).toolbox.undo();
        QVERIFY(!driver.toolbox.inGesture());
        QCOMPARE(driver.lastStep(), "Draw Polygon");
    }

    void aTypedLengthGoesTowardsThePointerOrAtATypedAngle()
    {
        Driver driver;
        driver.use(Tool::Line).click({0, 0}).moveTo({30, 40}).amount("300");
        driver.amount("100<90").moveTo({900, 175}).amount("50+25*2").amount("2,5<180").escape();
        QVERIFY(
            linesOf(driver) ==
            (std::vector<Line>{
                {{0, 0}, {180, 240}}, {{180, 240}, {180, 140}}, {{180, 140}, {280, 140}}, {{280, 140}, {277.5, 140}}}));
    }

    void aTypedAngleAloneLeavesTheLengthToThePointer()
    {
        Driver driver({makeLine("wall", {{-500, -200}, {500, -200}})});
        driver.use(Tool::Line).click({0, 0}).moveTo({205, -198}).amount("<45").escape();
        QCOMPARE(linesOf(driver).back(), (Line{{0, 0}, {200, -200}}));
    }

    void typedLengthsInRealSizeCloseExactly()
    {
        Driver driver;
        const Units units{LengthUnit::Cm, 50};
        driver.editor.commit("Units",
                             editHeader(driver.editor.page(), [&](PageHeader& header) { header.units = units; }));
        driver.use(Tool::Line)
            .click({101, 57})
            .amount("3,7 m<0")
            .amount("410<-90")
            .amount("370<180")
            .amount("4100mm<90");
        const std::vector<Line> lines = linesOf(driver);
        QCOMPARE(driver.toolbox.tool(), Tool::Select);
        QVERIFY(lines.back().endPoint == lines.front().startPoint && lines.back().vector().x == 0);
        COMPARE_NEAR(lines.front().length(), 7.4 * 96 / 2.54, 1e-9);
    }

    void aLineStartsATypedWayFromTheEndOfAnother()
    {
        Driver driver({makeLine("wall", {{0, 0}, {400, 0}})});
        QCOMPARE(driver.use(Tool::Line).moveTo({330, 2}).overlay().readout, "70");
        driver.amount("85").amount("80<90").escape();
        QCOMPARE(linesOf(driver).back(), (Line{{315, 0}, {315, -80}}));
    }

    void nonsenseIsRefusedAndEscClearsIt()
    {
        Driver driver;
        QVERIFY(!driver.moveTo({5, 5}).toolbox.takesAsAmount("3"));
        driver.use(Tool::Line).click({0, 0}).moveTo({100, 0}).amount("3 furlongs").click({100, 0});
        QCOMPARE(driver.refusals.size(), 2);
        QCOMPARE(driver.lastStep(), "");
        QCOMPARE(driver.escape().amount("40").lastStep(), "Draw Line");
    }

    void aRectangleTakesItsTwoSides()
    {
        Driver driver;
        driver.use(Tool::Rectangle).moveTo({10, 20}).amount("80x50");
        QCOMPARE(driver.frame(driver.selected()), (Frame{10, 20, 80, 50}));
        driver.use(Tool::Ellipse).press({500, 500}).moveTo({470, 540}).amount("1 in").release();
        QCOMPARE(driver.frame(driver.selected()), (Frame{404, 500, 96, 96}));
        QCOMPARE(driver.editor.page().elements.size(), 2U);
        driver.use(Tool::Ellipse).click({900, 900}).amount("40");
        QCOMPARE(driver.frame(driver.selected()), (Frame{880, 880, 40, 40}));
        QVERIFY(!driver.toolbox.takesAsAmount("4"));
    }

    void aMoveARotationAndAResizeTakeAmounts()
    {
        Driver driver({makeBox("box", {0, 0, 100, 60})});
        driver.press({50, 30}).moveTo({150, 35}).amount("33").release();
        QCOMPARE(driver.frame("box"), (Frame{33, 0, 100, 60}));
        driver.press(driver.handle(Handle::Role::Resize, {133, 60})).moveTo({150, 90}).amount("120x45").release();
        QCOMPARE(driver.frame("box"), (Frame{33, 0, 120, 45}));

        // The button may be let go while the amount is being typed.
        const Point grip = driver.handle(Handle::Role::Rotate);
        driver.press(grip).moveTo(grip + Vector{-20, -20}).toolbox.setAmount("12.");
        QCOMPARE(driver.release().lastStep(), "Resize");
        QCOMPARE(driver.amount("5").frame("box").rotation, 347.5);
    }

    void anArcByThreePointsOrByItsRadius()
    {
        Driver driver({makeLine("mark", {{60, -80}, {60, -300}})});
        driver.use(Tool::Arc).click({-100, 0}).click({100, 0}).click({62, -78});
        QVERIFY(arcOf(driver) == (Segment{{{-100, 0}, {100, 0}}, 180}));
        driver.use(Tool::Arc).drag({500, 500}, {600, 500}).moveTo({550, 520}).amount("40").escape().amount("100");
        QCOMPARE(driver.refusals.size(), 1);
        QVERIFY(arcOf(driver) == (Segment{{{500, 500}, {600, 500}}, -60}));
    }

    void anArcByItsCentreGoesTheWayOfThePointer()
    {
        Driver driver({makeLine("wall", {{-300, 0}, {300, 0}})});
        driver.use(Tool::ArcByCentre).drag({0, 0}, {0, -80}).click({150, 3});
        QVERIFY(arcOf(driver) == (Segment{{{0, -80}, {80, 0}}, 90}));

        driver.use(Tool::ArcByCentre).click({0, 500}).amount("50<0");
        for (const Point via : {Point{60, 440}, Point{-60, 440}, Point{-60, 560}})
            driver.moveTo(via);
        QVERIFY(arcOf(driver.click({1, 590})) == (Segment{{{50, 500}, {0, 550}}, -270}));

        driver.use(Tool::ArcByCentre).click({700, 700}).amount("25<0").amount("360");
        QCOMPARE(driver.frame(driver.selected()), (Frame{675, 675, 50, 50}));
    }

    void anArcIsBentMirroredGivenAPointAndSaved()
    {
        Driver driver({{"arc", Shared(PathBody{{{0, 0}, {200, 0}}, false, false, {90}})}});
        driver.select({"arc"}).drag(driver.handle(Handle::Role::Bend), {100, 101});
        QCOMPARE(arcOf(driver).sweep, -180);
        driver.perform(
            [](const Scene& scene, const Selection& selection) { return flip(scene, selection, Way::Down); });
        QVERIFY(driver.editor.scene().box(0) == (Rect{0, 0, 200, 100}));

        Element grown = withPointAdded(driver.editor.scene(), 0, {100, -30});
        QVERIFY(grown.as<PathBody>()->sweeps == (std::vector{90.0, 90.0}));
        removePoint(grown, 0);
        QVERIFY(*grown.as<PathBody>() == (PathBody{{{100, 0}, {200, 100}}, false, false, {90}}));
        VERIFY_CONTAINS(driver.reopen().bytes(), R"("points":[[0,100],[200,100]],"sweeps":[180])");
    }

    void sweepsThatDoNotFitAreRefused()
    {
        const auto errorOf = [](const std::string& rest) {
            return errorFrom(
                [&] { (void)readNative(doubleQuoted("[{'type':'path','points':[[0,0],[9,0]]," + rest + "}]")); });
        };
        QCOMPARE(errorOf("'sweeps':['-90']"), "");
        VERIFY_CONTAINS(errorOf("'sweeps':[90,90]"), "one number for each side, and this path has 1");
        VERIFY_CONTAINS(errorOf("'sweeps':[360]"), "less than 360");
        VERIFY_CONTAINS(errorOf("'sweeps':[359.999999999999]"), "beyond");
        VERIFY_CONTAINS(errorOf("'sweeps':[90],'smooth':true"), "a smooth path");
    }
};

NEARSIDE_TEST(ExactDrawingTest)

#include "exact_drawing_test.moc"
