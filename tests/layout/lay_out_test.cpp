#include "core/edit/manipulation.h"
#include "core/files/native.h"
#include "core/placing/lay_out.h"
#include "tests/benchmarks/layouts/quality.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace nearside {
namespace {

using testing::makeBox;
using testing::makeConnector;
using testing::slotNamed;

Element labelled(Element element, std::string_view text)
{
    element.setLabel(Label::plain(text));
    return element;
}

Scene sceneHolding(const std::vector<Element>& elements)
{
    Page page;
    for (Element element : elements) {
        element.order = static_cast<double>(page.elements.size());
        page.elements.put(std::move(element));
    }
    return Scene(page);
}

/// A chain of three in a heap, with an edge past the middle one, and then `more`.
Scene heapAnd(std::vector<Element> more = {}, Route route = Route::Elbow)
{
    more.insert(more.begin(), {makeBox("a", {100, 100, 80, 40}), makeBox("b", {110, 100, 80, 40}),
                               makeBox("c", {120, 100, 80, 40}), makeConnector("ab", "a", "b", route),
                               makeConnector("bc", "b", "c", route), makeConnector("ac", "a", "c", route)});
    return sceneHolding(more);
}

Rect boxNamed(const Scene& scene, const Id& id)
{
    return scene.box(slotNamed(scene, id));
}

void moveNamed(Scene& scene, const Id& id, Vector by)
{
    scene.apply(moveBy(scene, {slotNamed(scene, id)}, by));
}

} // namespace

class LayOutTest : public QObject {
    Q_OBJECT

private slots:
    void startsWhereTheShapesDid()
    {
        Scene scene = heapAnd();
        scene.apply(layOut(scene, {}, Direction::Right));
        QCOMPARE(boxNamed(scene, "a").united(boxNamed(scene, "b")).united(boxNamed(scene, "c")).topLeft(),
                 (Point{100, 100}));
        QCOMPARE(directionOf(scene.page()), Direction::Right);
        QCOMPARE(bench::layoutFaultsIn(scene), std::vector<std::string>{});
    }

    void whatIsUnconnectedStaysAndIsKeptClearOf()
    {
        Scene scene = heapAnd({labelled(makeBox("legend", {60, 200, 200, 60}), "Legend")});
        scene.apply(layOut(scene, {}, Direction::Down));
        QCOMPARE(boxNamed(scene, "legend"), (Rect{60, 200, 260, 260}));
        QCOMPARE(bench::layoutFaultsIn(scene), std::vector<std::string>{});
    }

    void anUnconnectedShapeInTheHeapIsLaidOutToo()
    {
        Scene scene =
            heapAnd({labelled(makeBox("d", {100, 100, 80, 40}), "D"), labelled(makeBox("e", {100, 100, 60, 30}), "E")});
        scene.apply(layOut(scene, {}, Direction::Down));
        QCOMPARE(bench::layoutFaultsIn(scene), std::vector<std::string>{});
    }

    void aBadgeAndALooseArrowGoWithTheirShape()
    {
        const Element arrow{"arrow", LineBody{{{}, {300, 120}}, Routing{.glue = {Glue{"c"}}}}};
        Scene scene = heapAnd({makeBox("badge", {192, 96, 12, 12}), arrow});
        scene.apply(layOut(scene, {}, Direction::Down));
        const Point corner = boxNamed(scene, "c").topLeft();
        QCOMPARE(boxNamed(scene, "badge").topLeft(), (corner + Vector{72, -4}));
        QCOMPARE(testing::endsOf(scene, "arrow").endPoint, (corner + Vector{180, 20}));
    }

    void onlyTheSelectionMovesAndNothingLocked()
    {
        Element locked = makeBox("locked", {900, 0, 80, 40});
        locked.extras.edit().locked = true;
        Scene scene = heapAnd({locked, makeBox("x", {700, 500, 80, 40}), makeConnector("cx", "c", "x"),
                               makeConnector("al", "a", "locked")});
        scene.apply(
            layOut(scene, selectionOf(scene.page(), std::vector<Id>{"a", "b", "c", "locked"}), Direction::Down));
        QCOMPARE(boxNamed(scene, "x").topLeft(), (Point{700, 500}));
        QCOMPARE(boxNamed(scene, "locked").topLeft(), (Point{900, 0}));
        QVERIFY(boxNamed(scene, "b").bottom < boxNamed(scene, "c").top);
    }

    void aContainerRoundTheSelectionGrows()
    {
        Scene scene =
            sceneHolding({testing::makeShape("lane", "container", {0, 0, 300, 160}), makeBox("a", {30, 50, 80, 40}),
                          makeBox("b", {150, 50, 80, 40}), makeConnector("ab", "a", "b")});
        scene.apply(layOut(scene, selectionOf(scene.page(), std::vector<Id>{"a", "b"}), Direction::Down));
        QVERIFY(boxNamed(scene, "b").bottom > 160);
        QVERIFY(boxNamed(scene, "lane").encloses(boxNamed(scene, "b")));
    }

    void connectorsOfADraggedShapeStillMissTheOthers()
    {
        for (const Route route : {Route::Elbow, Route::Straight, Route::Curved}) {
            Scene scene = heapAnd({}, route);
            scene.apply(layOut(scene, {}, Direction::Down));
            const Polyline planned = scene.course(slotNamed(scene, "ac")).points;
            const Vector aside{400, -100};
            moveNamed(scene, "c", aside);
            const Polyline points = scene.course(slotNamed(scene, "ac")).points;
            QVERIFY(lengthOf(points) < 1.5 * points.front().distanceTo(points.back()));
            moveNamed(scene, "c", -aside);
            QCOMPARE(scene.course(slotNamed(scene, "ac")).points, planned);

            // The middle one is now right between them.
            moveNamed(scene, "a", {boxNamed(scene, "b").left - boxNamed(scene, "a").left, -30});
            moveNamed(scene, "c", {boxNamed(scene, "b").left - boxNamed(scene, "c").left, 30});
            QCOMPARE(bench::layoutFaultsIn(scene), std::vector<std::string>{});
            QCOMPARE(testing::differenceFromFresh(scene), "");
        }
    }

    void anElbowGivesWayToAShapeThatIsPutOnIt()
    {
        Scene scene = heapAnd({makeBox("other", {900, 900, 10, 10})});
        scene.apply(layOut(scene, {}, Direction::Down));
        const Point middle = stationAt(scene.course(slotNamed(scene, "ac")).points, 0.5).point;
        moveNamed(scene, "other", middle - Point{905, 905});
        QCOMPARE(bench::layoutFaultsIn(scene), std::vector<std::string>{});
        QCOMPARE(testing::differenceFromFresh(scene), "");
    }

    void plansSurviveASave()
    {
        Scene scene = heapAnd({labelled(makeConnector("ca", "c", "a", Route::Curved), "again")});
        scene.apply(layOut(scene, {}, Direction::Down));
        const Scene opened(readNative(writeNative({{scene.page()}})).document.pages.front());
        for (const Id line : {"ac", "ca"})
            QVERIFY(opened.course(slotNamed(opened, line)) == scene.course(slotNamed(scene, line)));
    }
};

NEARSIDE_TEST(LayOutTest)

} // namespace nearside

#include "lay_out_test.moc"
