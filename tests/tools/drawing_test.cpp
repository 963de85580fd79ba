#include "core/edit/pages.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// Lines, shapes, paths and text.
class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aLineIsDraggedOrClickedAndThenSelected()
    {
        Driver driver;
        QCOMPARE(driver.ends(driver.draw(Tool::Line, {0, 0}, {100, 20})), (Line{{0, 0}, {100, 20}}));
        QCOMPARE(driver.toolbox.tool(), Tool::Select);
        driver.use(Tool::Line).click({0, 100}).moveTo({30, 60});
        QCOMPARE(driver.overlay().readout, "50   53.1°");
        QCOMPARE(driver.ends(driver.click({30, 60}).escape().selected()), (Line{{0, 100}, {30, 60}}));
        QCOMPARE(driver.toolbox.tool(), Tool::Select);
    }

    void shiftHoldsStepsOfFifteenDegrees()
    {
        Driver driver;
        QCOMPARE(driver.ends(driver.draw(Tool::Line, {0, 0}, {200, 9}, shiftKey)), (Line{{0, 0}, {200, 0}}));
        COMPARE_NEAR(driver.ends(driver.draw(Tool::Line, {0, 50}, {200, 150}, shiftKey)).vector().degrees(), 30, 1e-9);
    }

    void theLockKeepsTheTool()
    {
        Driver driver;
        driver.toolbox.setKeepsTool(true);
        driver.use(Tool::Line).drag({0, 0}, {100, 0}).drag({0, 50}, {100, 50});
        QCOMPARE(driver.editor.page().elements.size(), 2U);
        QCOMPARE(driver.escape().toolbox.tool(), Tool::Select);
    }

    void aShapeIsDraggedOutOrClickedIn()
    {
        Driver driver;
        QCOMPARE(driver.frame(driver.draw(Tool::Ellipse, {100, 100}, {20, 50})), (Frame{20, 50, 80, 50}));
        QCOMPARE(driver.frame(driver.draw(Tool::Diamond, {300, 300}, {390, 340}, shiftKey)), (Frame{300, 300, 90, 90}));
        QCOMPARE(driver.frame(driver.use(Tool::Rectangle).click({700, 700}).selected()).centre(), (Point{700, 700}));
    }

    void newElementsTakeTheLastStyleOfTheirSort()
    {
        Driver driver;
        driver.draw(Tool::Rectangle, {0, 0}, {100, 50});
        driver.editor.restyle("Width", [](Style& style) { style.width = 5; });
        QCOMPARE(driver[driver.draw(Tool::Rectangle, {200, 0}, {300, 50})].style->width, 5);
        QCOMPARE(driver[driver.draw(Tool::Ellipse, {400, 0}, {500, 50})].style->width, Style{}.width);
        QCOMPARE(driver[driver.draw(Tool::Line, {0, 200}, {100, 200})].style->width, Style{}.width);
    }

    void aPolygonIsClosedAndItsPointsAddedMovedAndRemoved()
    {
        Driver driver;
        const Id id =
            driver.use(Tool::Polygon).click({0, 0}).click({200, 0}).click({200, 200}).click({2, 2}).selected();
        const auto path = [&] { return *driver[id].as<PathBody>(); };
        QVERIFY(path() == (PathBody{{{0, 0}, {200, 0}, {200, 200}}, true}));
        driver.drag({100, 100}, {0, 200}).drag({200, 0}, {300, 0}).doubleClick({200, 200});
        QVERIFY(path() == (PathBody{{{0, 0}, {300, 0}, {0, 200}}, true}));
        QCOMPARE(driver.doubleClick({300, 0})[id].as<PathBody>()->points.size(), 3U);
    }

    void enterOrADoubleClickEndsAnOpenPath()
    {
        Driver driver;
        driver.use(Tool::Curve).click({0, 0}).click({100, 50}).click({200, 0}).moveTo({300, 90}).enter();
        QVERIFY(*driver[driver.selected()].as<PathBody>() == (PathBody{{{0, 0}, {100, 50}, {200, 0}}, false, true}));
        driver.use(Tool::Polygon).click({0, 300}).doubleClick({100, 300}, {1, 1});
        QVERIFY(*driver[driver.selected()].as<PathBody>() == (PathBody{{{0, 300}, {100, 300}}}));
        QVERIFY(!driver.toolbox.typing());
    }

    void thePenKeepsOnlyThePointsThatShapeItsStroke()
    {
        Driver driver;
        driver.use(Tool::Pen).press({0, 0}).moveTo({100, 0}).moveTo({100, 100}).release();
        QVERIFY(driver[driver.stack()].as<PathBody>()->points == (Polyline{{0, 0}, {100, 0}, {100, 100}}));
        QCOMPARE(driver.toolbox.tool(), Tool::Pen);
    }

    void aBoxGrowsToItsLabelInOneStep()
    {
        Driver driver({makeBox("box", {0, 0, 120, 30})});
        driver.doubleClick({60, 15}).type("One\nдва\n三");
        QCOMPARE(driver["box"].text(), "One\nдва\n三");
        QVERIFY(driver.frame("box").height > 50);
        driver.editor.undo();
        QCOMPARE(driver.frame("box"), (Frame{0, 0, 120, 30}));
        QCOMPARE(driver.lastStep(), "");
    }

    void aLineTakesSeveralLabels()
    {
        Driver driver({makeLine("line", {{0, 0}, {400, 0}})});
        driver.doubleClick({100, 2}).type("middle").doubleClick({40, 2}).type("1").doubleClick({200, 0}).type("has");
        QCOMPARE(driver["line"].text(), "has\n1");
        QCOMPARE(driver["line"].extras->labels[1].along, 0.1);
    }

    void freeTextExistsOnlyWhileItShowsSomething()
    {
        Driver driver;
        QCOMPARE(driver.doubleClick({0, 0}).escape().stack(), "");
        QCOMPARE(driver.use(Tool::Text).click({0, 0}).type(" \n").stack(), "");
        QCOMPARE(driver.lastStep(), "");
        QCOMPARE(driver[driver.use(Tool::Text).click({0, 0}).type("Words").selected()].text(), "Words");
        QCOMPARE(driver.enter().type("").stack(), "");
    }

    void aClickElsewhereKeepsWhatWasTyped()
    {
        Driver driver({makeBox("box", {0, 0, 120, 60})});
        driver.select({"box"}).enter().toolbox.typing()->setRuns(Label::plain("Kept").runs);
        QCOMPARE(driver.click({400, 400})["box"].text(), "Kept");
    }

    void aLockedLayerRefusesBeforeAnythingIsTyped()
    {
        Driver driver;
        driver.editor.commit(
            "Lock", editHeader(driver.editor.page(), [](PageHeader& header) { header.layers[0].locked = true; }));
        driver.draw(Tool::Line, {0, 0}, {100, 0});
        QVERIFY(!driver.doubleClick({300, 300}).toolbox.typing());
        QCOMPARE(driver.stack(), "");
        QCOMPARE(driver.refusals.size(), 2);
    }
};

NEARSIDE_TEST(DrawingTest)
#include "drawing_test.moc"
