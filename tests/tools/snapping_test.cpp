#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

class SnappingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewLineSnapsOntoAnEndWhileItIsDrawn()
    {
        const Line between{{0.123, 0.456}, {200.789, 50.5}};
        Driver driver({makeLine("a", {between.startPoint, {0, 300}}), makeLine("b", {{200, 300}, between.endPoint})});
        driver.use(Tool::Line).press({3, -4}).moveTo({100, 200}).moveTo({204, 53});
        QCOMPARE(driver.ends(driver.editor.scene()[2].id), between);
        QCOMPARE(driver.ends(driver.release().selected()), between);
    }

    void aNewLineSnapsOntoAnEndThatAShapeHolds()
    {
        Driver driver({makeBox("box", {0, 0, 200, 100}), makeBox("other", {-300, 200, 60, 60}),
                       makeConnector("floating", "other", "box", Route::Straight)});
        const Id first = driver.draw(Tool::Line, {40, -200}, {40, -2});
        QCOMPARE(driver.ends(driver.draw(Tool::Line, {200, -200}, {44, -3})).endPoint, driver.ends(first).endPoint);
        const Point floating = driver.ends("floating").endPoint;
        QCOMPARE(driver.ends(driver.draw(Tool::Line, {0, 400}, floating + Vector{3, -3})).endPoint, floating);
    }

    void endsThenCrossingsThenMidpointsThenLinesThenTheGrid()
    {
        Driver driver({makeLine("level", {{1, 1}, {401, 1}}), makeLine("upright", {{101, -49}, {101, 151}}),
                       makeLine("spur", {{301, -5}, {301, 201}}), makeLine("by", {{205, -49}, {205, 151}})});
        driver.use(Tool::Line).toolbox.setGrid(true);
        const std::vector<std::tuple<Point, SnapKind, Point>> cases{
            {{301, 0}, SnapKind::Endpoint, {301, -5}},    {{104, 3}, SnapKind::Intersection, {101, 1}},
            {{201, 2}, SnapKind::Intersection, {205, 1}}, {{103, 55}, SnapKind::Midpoint, {101, 51}},
            {{53, 4}, SnapKind::OnLine, {50, 1}},         {{53, 44}, SnapKind::Grid, {50, 40}}};
        for (const auto& [pointer, kind, point] : cases) {
            QCOMPARE(driver.moveTo(pointer).overlay().snap->kind, kind);
            COMPARE_POINTS(driver.overlay().snap->point, point);
        }
        driver.toolbox.setGrid(false);
        QVERIFY(!driver.moveTo({53, 44}).overlay().snap);
    }

    void ctrlSuspendsSnapping()
    {
        Driver driver({makeLine("old", {{0, 0}, {200, 0}})});
        driver.toolbox.setGrid(true);
        QCOMPARE(driver.ends(driver.draw(Tool::Line, {0, 4}, {200, 4}, ctrlKey)), (Line{{0, 4}, {200, 4}}));
    }

    void aDraggedLineSnapsByAnEnd()
    {
        Driver driver({makeLine("fixed", {{0, 0}, {200.5, 0.5}}), makeLine("moved", {{300, 100}, {400, 200}})});
        driver.drag({350, 150}, {253, 54});
        QCOMPARE(driver.ends("moved"), (Line{{200.5, 0.5}, {300.5, 100.5}}));
    }

    void aDraggedLineNeverSnapsToWhatItPulls()
    {
        Driver driver({makeLine("rail", {{0, 0}, {400, 0}})});
        driver.draw(Tool::Line, {400, 0}, {400, 300});
        QCOMPARE(driver.drag({100, 0}, {100, 6}).ends("rail"), (Line{{0, 6}, {400, 6}}));
    }

    void guidesLineUpEdgesCentresAndEqualGaps()
    {
        Driver driver(
            {makeBox("a", {0, 0, 100, 60}), makeBox("b", {150, 0, 100, 60}), makeBox("moved", {500, 500, 40, 30})});
        driver.press({520, 515}).moveTo({24, 215});
        QCOMPARE(driver.frame("moved"), (Frame{0, 200, 40, 30}));
        QCOMPARE(driver.overlay().guides.alignments.size(), 1U);
        QCOMPARE(driver.moveTo({203, 215}).frame("moved"), (Frame{180, 200, 40, 30}));
        QCOMPARE(driver.moveTo({323, 33}).frame("moved"), (Frame{300, 15, 40, 30}));
        QCOMPARE(driver.overlay().guides.gaps.size(), 2U);
    }

    void theGridTakesADraggedShape()
    {
        Driver driver({makeBox("box", {3, 3, 100, 60})});
        driver.toolbox.setGrid(true);
        QCOMPARE(driver.drag({50, 30}, {93, 78}).frame("box"), (Frame{50, 50, 100, 60}));
    }
};

NEARSIDE_TEST(SnappingTest)
#include "snapping_test.moc"
