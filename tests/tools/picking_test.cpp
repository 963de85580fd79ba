#include "core/edit/pages.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

class PickingTest : public QObject {
    Q_OBJECT

private slots:
    void horizontalVerticalAndSlantedLinesHaveOneReach()
    {
        for (const Point end : {Point{200, 0}, Point{0, 200}, Point{120, 160}}) {
            Driver driver;
            const Id line = driver.draw(Tool::Line, {0, 0}, end);
            const Vector aside = (end - Point{}).unit().perpendicular();
            const Point middle = Line{{}, end}.pointAt(0.5);

            QCOMPARE(driver.moveTo(middle + aside * 8.1).hovered(), "");
            QCOMPARE(driver.click(middle + aside * 8.1).selected(), "");
            QCOMPARE(driver.moveTo(middle + aside * 7.9).hovered(), line);
            QCOMPARE(driver.click(middle + aside * 7.9).selected(), line);
            driver.escape().drag(middle - aside * 7.9, middle - aside * 7.9 + Vector{50, 30});
            QCOMPARE(driver.ends(line), (Line{{50, 30}, end + Vector{50, 30}}));
        }
    }

    void reachIsOneSizeOnTheScreenAtEveryZoom()
    {
        for (const double zoom : {0.05, 1.25, 4.0}) {
            Driver driver({makeLine("thin", {{0, 0}, {2000, 0}}, {.width = 0.5})});
            QCOMPARE(driver.zoom(zoom).click({1000, 7 / zoom}).selected(), "thin");
            QCOMPARE(driver.click({1000, 9 / zoom}).selected(), "");
        }
    }

    void zoomingInSeparatesTwoCloseEnds()
    {
        Driver driver({makeLine("a", {{-400, 0}, {0, 0}}), makeLine("b", {{2, 0}, {400, 0}})});
        driver.zoom(20).click({0, 0.1}).drag({0, 0.1}, {0, 5});
        QCOMPARE(driver.ends("a"), (Line{{-400, 0}, {0, 5}}));
        driver.click({2, 0.1}).drag({2, 0.1}, {2, -5}, ctrlKey);
        QCOMPARE(driver.ends("b"), (Line{{2, -5}, {400, 0}}));

        // Far out, the selected line's handle is still seven pixels' reach away.
        driver.zoom(0.1).drag({2, 65}, {0, 300});
        QCOMPARE(driver.ends("b"), (Line{{0, 300}, {400, 0}}));
        QCOMPARE(driver.ends("a"), (Line{{-400, 0}, {0, 5}}));
    }

    void theCloserLineWinsWhateverTheStack()
    {
        Driver driver({makeLine("back", {{0, 0}, {200, 0}}), makeLine("middle", {{0, 4}, {200, 4}}),
                       makeLine("front", {{0, 8}, {200, 8}})});
        QCOMPARE(driver.click({60, 1.5}).selected(), "back");
        QCOMPARE(driver.click({80, 5.5}).selected(), "middle");
        QCOMPARE(driver.click({100, 6.5}).selected(), "front");
        driver.drag({120, 1}, {120, -50});
        QCOMPARE(driver.selected(), "back");
        QCOMPARE(driver.ends("front"), (Line{{0, 8}, {200, 8}}));
    }

    void aSmallShapeInFrontOfTheSelectedOneTakesTheClick()
    {
        Driver driver({makeBox("large", {0, 0, 400, 300}), makeBox("small", {100, 100, 60, 40})});
        QCOMPARE(driver.click({300, 200}).selected(), "large");
        QCOMPARE(driver.click({130, 120}).selected(), "small");
        driver.click({300, 200}).drag({130, 120}, {180, 220});
        QCOMPARE(driver.frame("small"), (Frame{150, 200, 60, 40}));
        QCOMPARE(driver.frame("large"), (Frame{0, 0, 400, 300}));
    }

    void aSelectedUnfilledShapeIsDraggedFromInside()
    {
        Driver driver({makeBox("filled", {0, 0, 400, 300}), makeBox("hollow", {100, 100, 120, 80}, {.fill = {}})});
        QCOMPARE(driver.click({130, 100}).selected(), "hollow");
        driver.drag({160, 140}, {200, 200});
        QCOMPARE(driver.frame("hollow"), (Frame{140, 160, 120, 80}));
        QCOMPARE(driver.frame("filled"), (Frame{0, 0, 400, 300}));
        QCOMPARE(driver.click({200, 200}).selected(), "filled");
    }

    void anIconSizedShapeIsDraggedByItsMiddle()
    {
        for (const double size : {2.0, 16.0, 24.0}) {
            Driver driver({makeBox("icon", {0, 0, size, size})});
            const Point middle{size / 2, size / 2};
            driver.click(middle).drag(middle, middle + Vector{70, 40});
            QCOMPARE(driver.frame("icon"), (Frame{70, 40, size, size}));
            QCOMPARE(driver.stack(), "icon");
        }
    }

    void clickingAgainReachesWhatIsBuried()
    {
        const Line ends{{0, 50}, {200, 50}};
        Driver driver({makeLine("buried", ends), makeBox("box", {50, 0, 100, 100}), makeLine("top", ends)});
        for (const char* expected : {"top", "box", "buried", "top", "box", "buried"})
            QCOMPARE(driver.click({100, 50}).selected(), expected);
        driver.drag({100, 50}, {100, 200});
        QCOMPARE(driver.ends("buried"), (Line{{0, 200}, {200, 200}}));
        QCOMPARE(driver.ends("top"), ends);
    }

    void shiftAddsAndRemoves()
    {
        Driver driver({makeLine("a", {{0, 0}, {200, 0}}), makeLine("b", {{0, 50}, {200, 50}})});
        QCOMPARE(driver.click({60, 0}).click({60, 50}, shiftKey).selected(), "a b");
        QCOMPARE(driver.click({60, 300}, shiftKey).selected(), "a b");
        QCOMPARE(driver.click({60, 0}, shiftKey).selected(), "b");
    }

    void aRubberBandTakesWhatLiesWhollyWithinIt()
    {
        Driver driver({makeLine("a", {{0, 0}, {100, 0}}), makeBox("b", {0, 50, 100, 50}),
                       makeLine("long", {{0, 150}, {500, 150}})});
        driver.press({-50, -50}).moveTo({200, 200});
        QVERIFY(driver.overlay().band == (Rect{-50, -50, 200, 200}));
        QCOMPARE(driver.release().selected(), "a b");
        QCOMPARE(driver.drag({600, 200}, {-50, 130}, shiftKey).selected(), "a b long");
        QCOMPARE(driver.lastStep(), "");
    }

    void clicksPassThroughHiddenAndLockedLayers()
    {
        for (const Layer& layer : {Layer{.id = "top", .visible = false}, Layer{.id = "top", .locked = true}}) {
            Driver driver({makeBox("below", {0, 0, 100, 100}), makeBox("above", {0, 0, 100, 100})});
            driver.editor.commit(
                "Layer", editHeader(driver.editor.page(), [&](PageHeader& header) { header.layers.push_back(layer); }));
            driver.select({"above"}).perform(
                [](const Scene& scene, const Selection& selection) { return moveToLayer(scene, selection, "top"); });
            QCOMPARE(driver.selected(), "");
            QCOMPARE(driver.click({50, 50}).selected(), "below");
            driver.editor.selectAll();
            QCOMPARE(driver.selected(), "below");
        }
    }

    void tabGoesThroughTheElementsAndGroups()
    {
        Driver driver({makeBox("a", {0, 0, 9, 9}), makeBox("b", {20, 0, 9, 9}), makeBox("c", {40, 0, 9, 9})});
        driver.select({"a", "c"}).group().escape();
        for (const char* expected : {"a c", "b"}) {
            QVERIFY(driver.editor.selectNext(true));
            QCOMPARE(driver.selected(), expected);
        }
        QVERIFY(!driver.editor.selectNext(true));
        QVERIFY(driver.editor.selectNext(false));
        QCOMPARE(driver.selected(), "b");
    }
};

NEARSIDE_TEST(PickingTest)
#include "picking_test.moc"
