#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

class DraggingTest : public QObject {
    Q_OBJECT

private slots:
    void aSlipOfAPixelOrTwoMovesNothing()
    {
        Driver driver({makeBox("box", {0, 0, 120, 60})});
        driver.drag({60, 30}, {62, 31}).escape().doubleClick({40, 30}, {2, -1});
        QVERIFY(driver.toolbox.typing());
        driver.escape();
        QCOMPARE(driver.frame("box"), (Frame{0, 0, 120, 60}));
        QCOMPARE(driver.lastStep(), "");
    }

    void escapeLeavesNoCopy()
    {
        Driver driver({makeBox("box", {0, 0, 120, 60}), makeBox("other", {300, 0, 120, 60})});
        const Page before = driver.editor.page();
        driver.click({360, 30}).press({60, 30}, altKey).moveTo({60, 200});
        QCOMPARE(driver.editor.page().elements.size(), 3U);
        driver.escape().moveTo({60, 300}).release();
        QVERIFY(driver.editor.page() == before);
        QCOMPARE(driver.selected(), "other");
        QCOMPARE(driver.toolbox.tool(), Tool::Select);
        QCOMPARE(driver.lastStep(), "");
    }

    void escapeCancelsTheDragOfEveryHandleAndTool()
    {
        Driver driver({makeBox("a", {0, 0, 120, 60}), makeBox("b", {300, 200, 120, 60}), makeConnector("c", "a", "b"),
                       makePolygon("p", {{0, 300}, {200, 300}, {100, 450}})});
        const Page before = driver.editor.page();
        for (const char* id : {"a", "c", "p"}) {
            driver.toolbox.leave();
            for (const Handle& handle : driver.select({id}).toolbox.handles()) {
                driver.press(handle.at).moveTo(handle.at + Vector{45, 135});
                QVERIFY(driver.editor.page() != before);
                driver.escape().release();
                QVERIFY(driver.editor.page() == before);
                QCOMPARE(driver.selected(), id);
            }
        }
        for (const ToolKind& kind : toolKinds()) {
            driver.use(kind.tool).press({500, 0}).moveTo({600, 90}).escape().release();
            QVERIFY(driver.editor.page() == before);
            QCOMPARE(driver.toolbox.tool(), kind.tool);
        }
        QCOMPARE(driver.lastStep(), "");
    }

    void altDragsACopy()
    {
        Driver driver({makeLine("line", {{0, 0}, {100, 0}})});
        const Id copy = driver.drag({50, 3}, {50, 83}, altKey).selected();
        QCOMPARE(driver.ends("line"), (Line{{0, 0}, {100, 0}}));
        QCOMPARE(driver.ends(copy), (Line{{0, 80}, {100, 80}}));
    }

    void altPressedInMidDragLeavesTheOriginalBehind()
    {
        Driver driver({makeBox("box", {0, 0, 120, 60})});
        driver.press({60, 30}).moveTo({60, 130}).toolbox.release({{60, 230}, altKey});
        QCOMPARE(driver.frame("box").y, 0);
        QCOMPARE(driver.frame(driver.selected()).y, 200);
        QCOMPARE(driver.lastStep(), "Duplicate");
    }

    void aSelectionMovesTogetherAndShiftHoldsItLevel()
    {
        Driver driver({makeLine("line", {{0, 0}, {100, 0}}), makeBox("box", {0, 50, 100, 50})});
        driver.select({"line", "box"}).drag({30, 70}, {130, 90}, shiftKey);
        QCOMPARE(driver.ends("line"), (Line{{100, 0}, {200, 0}}));
        QCOMPARE(driver.frame("box"), (Frame{100, 50, 100, 50}));
        QCOMPARE(driver.selected(), "line box");
    }

    void aHugeSelectionIsDraggedAsAGhost()
    {
        std::vector<Element> lines;
        lines.reserve(1600);
        for (int i = 0; i < 1600; ++i)
            lines.push_back(makeLine(std::to_string(i), {{0, i * 20.0}, {100, i * 20.0}}));
        Driver driver(std::move(lines));
        driver.editor.selectAll();
        driver.press({30, 100}).moveTo({330, 100});
        QVERIFY(driver.overlay().ghost == Transform::translation({300, 0}));
        QCOMPARE(driver.ends("1"), (Line{{0, 20}, {100, 20}}));
        QCOMPARE(driver.release().ends("1"), (Line{{300, 20}, {400, 20}}));
    }

    void arrowKeysNudgeAndAHeldKeyIsOneStep()
    {
        Driver driver({makeBox("box", {0.1, 0, 100, 50})});
        driver.select({"box"}).toolbox.nudge({0, 1}, true, false);
        for (const bool repeated : {false, true, true})
            driver.toolbox.nudge({1, 0}, false, repeated);
        QCOMPARE(driver.frame("box"), (Frame{3.1, 10, 100, 50}));
        driver.editor.undo();
        QCOMPARE(driver.frame("box"), (Frame{0.1, 10, 100, 50}));
    }

    void aLockedElementStaysPut()
    {
        Driver driver({makeBox("box", {0, 0, 120, 60})});
        driver.select({"box"}).perform([](auto& scene, auto& selection) { return setLocked(scene, selection, true); });
        const std::string locked = driver.bytes();
        driver.drag({60, 30}, {200, 200}).click({60, 30}).drag({120, 60}, {200, 200});
        driver.click({50, 30}).enter().type("no").perform(removeElements).toolbox.nudge({1, 0}, false, false);
        QCOMPARE(driver.selected(), "box");
        QCOMPARE(driver.bytes(), locked);
    }

    void aContainerCarriesWhatLiesWithinIt()
    {
        Driver driver({makeBox("within", {-40, 0, 80, 40}), makeBox("outside", {300, 0, 80, 40})});
        driver.toolbox.placeShape("container", {0, 0});
        driver.drag({-60, -90}, {-60, 310});
        QCOMPARE(driver.frame("within"), (Frame{-40, 400, 80, 40}));
        QCOMPARE(driver.frame("outside"), (Frame{300, 0, 80, 40}));
    }

    void aNewContainerGoesBehindAllButItsBackdrop()
    {
        Driver driver({makeBox("backdrop", {-500, -500, 1000, 1000}), makeBox("astride", {100, 0, 200, 40})});
        driver.toolbox.placeShape("container", {0, 0});
        QCOMPARE(driver.stack(), "backdrop " + driver.selected() + " astride");
    }

    void aContainerHoldsOlderShapesThatItIsStretchedOver()
    {
        Driver driver({makeBox("older", {300, 0, 80, 40})});
        driver.toolbox.placeShape("container", {0, 0});
        driver.drag({140, 100}, {450, 100}).drag({-60, -90}, {-60, 310});
        QCOMPARE(driver.frame("older"), (Frame{300, 400, 80, 40}));
    }

    void aShapeDraggedIntoAContainerComesInFrontOfIt()
    {
        Driver driver({makeBox("box", {400, 0, 80, 40}), makeShape("pool", "container", {0, 0, 280, 200})});
        QCOMPARE(driver.drag({440, 20}, {100, 120}).stack(), "pool box");
        driver.drag({100, 10}, {100, 310});
        QCOMPARE(driver.frame("box"), (Frame{60, 400, 80, 40}));
    }

    void nothingIsDraggedPastTheLimit()
    {
        Driver driver({makeBox("box", {0, 0, 120, 60})});
        driver.drag({60, 30}, {2e9, 30});
        QCOMPARE(driver.frame("box"), (Frame{0, 0, 120, 60}));
        QCOMPARE(driver.refusals.size(), 1);
    }
};

NEARSIDE_TEST(DraggingTest)
#include "dragging_test.moc"
