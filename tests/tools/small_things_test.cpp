#include "tests/support/ring_picture.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// However small a thing is on the screen, and whatever lies on it, it can be dragged.
class SmallThingsTest : public QObject {
    Q_OBJECT

    static constexpr Point centre{3, 3};

    static Element dot(Id id, Point corner) { return makeShape(std::move(id), "ellipse", {corner.x, corner.y, 6, 6}); }

    static std::vector<Element> joinedDots()
    {
        return {dot("a", {0, 0}), dot("b", {2000, 800}), makeConnector("line", "a", "b", Route::Straight)};
    }

private slots:
    void aDotIsDraggedByItsCentreAndItsLineFollows()
    {
        for (const double zoom : {0.1, 0.5, 1.0, 2.0, 8.0}) {
            for (const std::vector<Id>& selection : {std::vector<Id>{"a"}, {"a", "b"}, {}}) {
                Driver driver(joinedDots());
                driver.zoom(zoom).select(selection).drag(centre, centre + Vector{0, 300});
                QCOMPARE(driver.frame("a"), (Frame{0, 300, 6, 6}));
                QCOMPARE(driver.holder("line", End::Start) + driver.holder("line", End::Finish), "ab");
                QVERIFY(driver.ends("line").startPoint.near({3, 303}, 3.1));
            }
        }
    }

    void aLineThatEndsAtADotsCentreIsNotTornOff()
    {
        for (const double zoom : {0.1, 1.0, 4.0}) {
            for (const std::vector<Id>& selection : {std::vector<Id>{"a"}, {}}) {
                Driver driver({dot("a", {0, 0}),
                               glued(makeLine("line", {{}, {2000, 800}}), End::Start, {"a", Glue::Port{{0.5, 0.5}}})});
                driver.zoom(zoom).select(selection).drag(centre, centre + Vector{0, 300});
                QCOMPARE(driver.ends("line"), (Line{{3, 303}, {2000, 800}}));
                QCOMPARE(driver.selected(), "a");
            }
        }
    }

    void aDotWithNoOutlineIsDraggedToo()
    {
        std::vector<Element> elements = joinedDots();
        elements.front().style = Style{.stroke = {}, .fill = black};
        Driver driver(elements);
        QCOMPARE(driver.select({"a"}).drag(centre, {3, 303}).frame("a"), (Frame{0, 300, 6, 6}));
    }

    void aSelectedDotIsTakenByAPressThatIsAFewPixelsOut()
    {
        for (const double zoom : {0.1, 0.5, 1.0}) {
            Driver driver(joinedDots());
            const Point press = driver.ends("line").startPoint + Vector{3, 1} / zoom;
            driver.zoom(zoom).select({"a"}).drag(press, press + Vector{0, 300});
            QCOMPARE(driver.frame("a"), (Frame{0, 300, 6, 6}));
            QCOMPARE(driver.holder("line", End::Start), "a");
        }
    }

    void aClickStillTakesTheNearestLine()
    {
        Driver driver(joinedDots());
        QCOMPARE(driver.select({"a"}).click({8, 5}).selected(), "line");
        QCOMPARE(driver.click({8, 5}).selected(), "a");
    }

    void theLineBesideASelectedDotIsStillDragged()
    {
        Driver driver({dot("a", {0, 0}), makeLine("line", {{3, 3}, {203, 3}})});
        driver.select({"a"}).drag({11, 3}, {11, 103});
        QCOMPARE(driver.ends("line"), (Line{{3, 103}, {203, 103}}));
        QCOMPARE(driver.frame("a"), (Frame{0, 0, 6, 6}));
    }

    void aSelectedDotIsDraggedFromUnderWhatCrossesIt()
    {
        for (const Element& over :
             {makeLine("over", {{-100, 3}, {100, 3}}), makeShape("over", "ellipse", {3, -97, 200, 200}, {.fill = {}}),
              labelled(makeLine("over", {{-100, 3}, {100, 3}}), "Label")}) {
            Driver driver({dot("a", {0, 0}), over});
            driver.select({"a"}).drag(centre, {503, 303});
            QCOMPARE(driver.frame("a"), (Frame{500, 300, 6, 6}));
            QVERIFY(driver["over"].body == over.body);
        }
    }

    void aSelectedDotLeavesThePressToItsNeighbourAndToWhatHidesIt()
    {
        Driver driver(
            {dot("a", {0, 0}), dot("beside", {6, 0}), dot("hidden", {100, 100}), makeBox("cover", {50, 50, 100, 100})});
        QCOMPARE(driver.select({"a"}).drag({9, 3}, {9, 403}).selected(), "beside");
        QCOMPARE(driver.select({"hidden"}).drag({103, 103}, {403, 103}).selected(), "cover");
    }

    void aSelectedBoxIsDraggedFromBesideTheEndOfItsConnector()
    {
        Element connector = makeLine("line", {{}, {500, 50}}, {.width = 4});
        Driver driver(
            {makeBox("box", {0, 0, 200, 100}), glued(connector, End::Start, {"box", Glue::Port{{0.9, 0.3}}})});
        driver.select({"box"}).drag({176, 30}, {176, 330});
        QCOMPARE(driver.frame("box"), (Frame{0, 300, 200, 100}));
        QCOMPARE(driver.holder("line", End::Start), "box");
    }

    void handlesLeaveASmallPolygonOrAShortLineFreeToBeDragged()
    {
        for (const double zoom : {0.25, 1.0}) {
            Driver driver({makePolygon("arrow", {{0, 0}, {12, 6}, {0, 12}}), makeLine("tick", {{500, 0}, {512, 0}})});
            driver.zoom(zoom).select({"arrow"}).drag({4, 6}, {4, 206}, ctrlKey);
            QCOMPARE(driver["arrow"].as<PathBody>()->points, (Polyline{{0, 200}, {12, 206}, {0, 212}}));
            driver.select({"tick"}).drag({506, 0}, {506, 200}, ctrlKey);
            QCOMPARE(driver.ends("tick"), (Line{{500, 200}, {512, 200}}));
            driver.drag({512, 200}, {700, 200}, ctrlKey);
            QCOMPARE(driver.ends("tick"), (Line{{500, 200}, {700, 200}}));
        }
    }

    void aSelectedPictureIsDraggedByItsClearPixels()
    {
        Driver driver({makeLine("line", {{30, 50}, {70, 50}}), makeImage("ring", {0, 0, 100, 100}, ringPng())});
        QCOMPARE(driver.click({50, 50}).selected(), "line");
        QCOMPARE(driver.click({50, 5}).selected(), "ring");
        driver.drag({50, 50}, {350, 250}).drag({350, 230}, {450, 230});
        QCOMPARE(driver.frame("ring"), (Frame{400, 200, 100, 100}));
    }
};

NEARSIDE_TEST(SmallThingsTest)
#include "small_things_test.moc"
