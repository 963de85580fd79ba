#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// Groups, rotating and resizing.
class ArrangingTest : public QObject {
    Q_OBJECT

    static void rotateBy(Driver& driver, double degrees, Qt::KeyboardModifiers keys = {})
    {
        const Point handle = driver.handle(Handle::Role::Rotate);
        driver.drag(handle, Transform::rotation(degrees, driver.editor.selectionFrame().centre())(handle), keys);
    }

    static void resizeBy(Driver& driver, Point fraction, Vector offset, Qt::KeyboardModifiers keys = {})
    {
        const Point handle = driver.handle(Handle::Role::Resize, driver.editor.selectionFrame().at(fraction));
        driver.drag(handle, handle + offset, keys);
    }

private slots:
    void twoGroupedLinesSelectAndMoveAsOne()
    {
        Driver driver({makeLine("a", {{0, 0}, {100, 0}}), makeLine("b", {{0, 50}, {100, 80}})});
        driver.drag({-50, -50}, {150, 150}).group().escape();
        QCOMPARE(driver.click({30, 2}).selected(), "a b");
        driver.drag({30, 2}, {230, 102});
        QCOMPARE(driver.ends("a"), (Line{{200, 100}, {300, 100}}));
        QCOMPARE(driver.ends("b"), (Line{{200, 150}, {300, 180}}));
    }

    void doubleClicksEnterNestedGroupsAndEscapeLeavesThem()
    {
        Driver driver({makeBox("a", {0, 0, 80, 80}), makeBox("b", {200, 0, 80, 80}), makeBox("c", {400, 0, 80, 80})});
        driver.select({"a", "b"}).group().select({"a", "c"}).group().escape();
        QCOMPARE(driver.doubleClick({40, 40}).selected(), "a b");
        QCOMPARE(driver.doubleClick({30, 30}).selected(), "a");
        driver.drag({40, 40}, {40, 240});
        QCOMPARE(driver.frame("a").y, 200);
        QCOMPARE(driver.frame("b").y, 0);
        for (const char* expected : {"a b", "a b c", ""})
            QCOMPARE(driver.escape().selected(), expected);
    }

    void whatIsDrawnInsideAGroupJoinsIt()
    {
        Driver driver({makeBox("a", {0, 0, 80, 80}), makeBox("b", {200, 0, 80, 80})});
        driver.select({"a", "b"}).group().doubleClick({40, 40});
        const Id line = driver.draw(Tool::Line, {0, 200}, {280, 200});
        QCOMPARE(driver.escape().selected(), "a b " + line);
    }

    void aBandTakesOnlyWholeGroups()
    {
        Driver driver({makeBox("a", {0, 0, 80, 80}), makeBox("b", {200, 0, 80, 80})});
        QCOMPARE(driver.select({"a", "b"}).group().escape().drag({-50, -50}, {150, 150}).selected(), "");
    }

    void aRotatedGroupResizesAlongItsOwnAxes()
    {
        Driver driver({makeBox("a", {0, 0, 100, 60}), makeBox("b", {200, 40, 100, 60})});
        rotateBy(driver.select({"a", "b"}).group(), 30);
        driver.reopen().select({"a"});
        const Transform turn = Transform::rotation(30, {150, 50});
        resizeBy(driver.zoom(1e5), {1, 0.5}, turn(Vector{150, 0}));
        for (const auto& [id, centre] : {std::pair{"a", Point{75, 30}}, {"b", Point{375, 70}}}) {
            COMPARE_POINTS(driver.frame(id).centre(), turn(centre));
            COMPARE_NEAR(driver.frame(id).width, 150, 1e-3);
            QCOMPARE(driver.frame(id).height, 60);
            QCOMPARE(driver.frame(id).rotation, 30);
        }
    }

    void aTurnedRectanglesCornerLandsOnTheGridEachTime()
    {
        Driver driver({labelled(makeBox("box", {0, 0, 125, 63}), "A label")});
        driver.toolbox.setGrid(true);
        rotateBy(driver.select({"box"}), 89);
        QCOMPARE(driver.frame("box").rotation, 90);
        const Point opposite = driver.frame("box").at({0, 1});
        for (const Point to : {Point{143, 168}, Point{207, 121}, Point{96, 244}}) {
            driver.drag(driver.frame("box").at({1, 0}), to);
            QCOMPARE(driver.frame("box").at({1, 0}), PageGrid{}.snapped(to));
            QCOMPARE(driver.frame("box").at({0, 1}), opposite);
        }
    }

    void shiftKeepsProportionsAndHoldsAngles()
    {
        Driver driver({makeBox("box", {0, 0, 100, 50})});
        resizeBy(driver.select({"box"}), {1, 1}, {100, 10}, shiftKey);
        QCOMPARE(driver.frame("box"), (Frame{0, 0, 200, 100}));
        rotateBy(driver, 41, shiftKey);
        QCOMPARE(driver.frame("box"), (Frame{0, 0, 200, 100, 45}));
    }

    void aSideHandleChangesOneLengthAndNeverFlattens()
    {
        Driver driver({makeBox("box", {0, 0, 100, 50})});
        resizeBy(driver.select({"box"}), {0, 0.5}, {-40, 25});
        QCOMPARE(driver.frame("box"), (Frame{-40, 0, 140, 50}));
        resizeBy(driver, {0.5, 1}, {0, -300});
        QCOMPARE(driver.frame("box"), (Frame{-40, 0, 140, 2}));
    }

    void noBuildArrowCoversTheRotateHandle()
    {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            Driver driver({makeBox("box", {0, 0, 120, 60, static_cast<double>(degrees)})});
            const Point rotate = driver.select({"box"}).handle(Handle::Role::Rotate);
            QVERIFY(driver.handle(Handle::Role::Build, rotate).distanceTo(rotate) >= 18);
        }
    }

    void handlesStandOffByOneDistanceAtEveryZoom()
    {
        Driver driver({makeBox("box", {0, 0, 400, 400})});
        const double usual = driver.select({"box"}).handle(Handle::Role::Rotate).distanceTo({400, 0});
        for (const double zoom : {0.25, 8.0})
            COMPARE_NEAR(driver.zoom(zoom).handle(Handle::Role::Rotate).distanceTo({400, 0}) * zoom, usual, 1e-9);
    }
};

NEARSIDE_TEST(ArrangingTest)
#include "arranging_test.moc"
