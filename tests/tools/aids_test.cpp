#include "core/edit/pages.h"
#include "tests/support/test.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// Snaps that combine, and the lines that are not in the drawing.
class AidsTest : public QObject {
    Q_OBJECT

    /// Starts a line at `from`, points at `to`, and says where its end went.
    static Snap aim(Driver& driver, Point from, Point to, Qt::KeyboardModifiers keys = {})
    {
        driver.use(Tool::Line).click(from).press(to, keys);
        return driver.overlay().snap.value_or(Snap{to});
    }

    static bool isBy(const Snap& snap, std::initializer_list<AidKind> kinds)
    {
        return std::ranges::equal(snap.aids, kinds, {}, &Aid::kind);
    }

private slots:
    void levelAndPlumbNeedNoShift()
    {
        Driver driver;
        QCOMPARE(driver.ends(driver.draw(Tool::Line, {0, 0}, {200, 4})), (Line{{0, 0}, {200, 0}}));
        const Snap snap = aim(driver, {500, 100}, {497, 400});
        QCOMPARE(snap.point, (Point{500, 400}));
        QVERIFY(isBy(snap, {AidKind::Plumb}));
        QCOMPARE(aim(driver, {500, 100}, {520, 105}).point, (Point{520, 105})); // A short line may slant.
    }

    void aPlumbLineEndsOnASlantedWall()
    {
        Driver driver({makeLine("wall", {{0, 0}, {600, 150}})});
        for (const Qt::KeyboardModifiers keys : {Qt::KeyboardModifiers(), Qt::KeyboardModifiers(shiftKey)}) {
            const Snap snap = aim(driver, {130, 400}, {133, 36}, keys);
            QCOMPARE(snap.point, (Point{130, 32.5}));
            QCOMPARE(snap.kind, SnapKind::OnLine);
        }
    }

    void aPlumbLineCanEndJustBesideAMidpoint()
    {
        Driver driver({makeLine("wall", {{0, 0}, {400, 0}})});
        QCOMPARE(aim(driver, {206, 300}, {205, 1}).point, (Point{206, 0}));
        QCOMPARE(aim(driver, {206, 300}, {201, 1}).kind, SnapKind::Midpoint);
    }

    void aGridLineMeetsALine()
    {
        Driver driver({makeLine("wall", {{0, 3}, {400, 103}})});
        driver.use(Tool::Line).toolbox.setGrid(true);
        QCOMPARE(driver.moveTo({61, 19}).overlay().snap->point, (Point{60, 18}));
        QCOMPARE(aim(driver, {400, 103}, {402, 298}).point, (Point{400, 300}));
    }

    void aLineIsExtendedAndItsEndsLinedUpWith()
    {
        Driver driver({makeLine("a", {{0, 0}, {300, 400}}), makeLine("b", {{900, 800}, {900, 700}})});
        driver.use(Tool::Line).moveTo({452, 598});
        QVERIFY(isBy(*driver.overlay().snap, {AidKind::Extension}));
        QCOMPARE(driver.overlay().snap->point, (Point{450, 600}));
        QCOMPARE(driver.moveTo({602, 797}).overlay().snap->point, (Point{600, 800}));
        const Snap snap = aim(driver, {-200, 100}, {-198, 403});
        QVERIFY(isBy(snap, {AidKind::Plumb, AidKind::Aligned}));
        QCOMPARE(snap.point, (Point{-200, 400}));
    }

    void aLineIsParallelOrPerpendicularToAnother()
    {
        Driver driver({makeLine("a", {{0, 0}, {300, 400}})});
        const Snap parallel = aim(driver, {200, 50}, {383, 288});
        QVERIFY(isBy(parallel, {AidKind::Parallel}));
        QCOMPARE(parallel.point, (Point{380, 290}));
        const Snap foot = aim(driver, {220, -40}, {62, 84});
        QVERIFY(isBy(foot, {AidKind::Perpendicular}));
        QCOMPARE(foot.point, (Point{60, 80}));
        QCOMPARE(aim(driver, {300, 400}, {462, 283}).point, (Point{460, 280}));
    }

    void aCircleHasTangentsAndACentre()
    {
        Driver driver({makeShape("circle", "ellipse", {-60, -60, 120, 120}, {.fill = {}})});
        const Snap touch = aim(driver, {100, 0}, {38, 45});
        QVERIFY(isBy(touch, {AidKind::Tangent}));
        QCOMPARE(touch.point, (Point{36, 48}));
        const Snap centre = aim(driver, {300, 200}, {3, -2});
        QCOMPARE(centre.kind, SnapKind::Centre);
        QCOMPARE(centre.point, Point{});
    }

    void anArcHasACentreOutsideItsBoxAndGoesOnAsATangent()
    {
        Driver driver({{"arc", Shared(PathBody::of({{Segment::through({60, -80}, {100, 0}, {60, 80})}}))}});
        QCOMPARE(driver.use(Tool::Line).moveTo({2, 3}).overlay().snap->point, Point{});
        const Snap onwards = aim(driver, {60, 80}, {-98, 203});
        QVERIFY(isBy(onwards, {AidKind::Tangent}));
        COMPARE_POINTS(onwards.point, Point{-100, 200});
    }

    void aHoleIsPutAtTheCentreOfAPlate()
    {
        Driver driver({makeShape("hole", "ellipse", {600, 600, 40, 40}),
                       {"plate", Shared(PathBody{{{0, 0}, {301, 0}, {301, 201}, {0, 201}}, true}), Style{.fill = {}}}});
        QCOMPARE(driver.drag({620, 620}, {157, 103}).frame("hole").centre(), (Point{150.5, 100.5}));
    }

    void aRulersGuideTakesPointsAndShapes()
    {
        Driver driver({makeBox("box", {0, 600, 100, 60})});
        driver.editor.commit(
            "Guides", editHeader(driver.editor.page(), [](PageHeader& header) { header.guides = {{333}, {-77}}; }));
        QCOMPARE(driver.use(Tool::Line).moveTo({330, -75}).overlay().snap->point, (Point{333, -77}));
        QCOMPARE(driver.use(Tool::Select).drag({50, 630}, {380, 630}).frame("box").x, 333);
    }

    void aDraggedCornerKeepsItsNeighbourPlumb()
    {
        Driver driver({makeLine("a", {{0, 0}, {400, 0}}), makeLine("b", {{400, 0}, {400, 300}})});
        driver.select({"a"}).drag({400, 0}, {403, -90});
        QCOMPARE(driver.ends("b"), (Line{{400, -90}, {400, 300}}));
    }

    void aFlowchartIsShownNoAids()
    {
        Driver driver({makeBox("a", {0, 0, 100, 60}), makeBox("b", {300, 200, 100, 60})});
        QVERIFY(!driver.use(Tool::Connector).press({50, 30}).moveTo({302, 32}).overlay().snap);
        driver.escape().use(Tool::Rectangle).moveTo({102, 202});
        QVERIFY(!driver.overlay().snap && driver.overlay().guides.alignments.empty());
        QVERIFY(driver.use(Tool::Select).press({50, 30}).moveTo({150, 32}).overlay().readout.isEmpty());
    }
};

NEARSIDE_TEST(AidsTest)

#include "aids_test.moc"
