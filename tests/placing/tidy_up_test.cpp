#include "core/edit/grouping.h"
#include "core/edit/making_room.h"
#include "core/edit/manipulation.h"
#include "core/placing/lay_out.h"
#include "core/placing/tidy_up.h"
#include "tests/edit/edited.h"

using namespace nearside;
using namespace nearside::testing;

class TidyUpTest : public QObject {
    Q_OBJECT

    static Element box(const Id& id, double x, double y, double width = 120) { return makeBox(id, {x, y, width, 60}); }

    static Element locked(Element element)
    {
        element.extras.edit().locked = true;
        return element;
    }

    static Edited tidy(std::vector<Element> elements, const std::vector<Id>& chosen = {})
    {
        Edited scene(std::move(elements));
        scene.apply(tidyUp(scene, scene.some(chosen)));
        return scene;
    }

    static double gapAcross(const Edited& scene, const Id& a, const Id& b)
    {
        return scene.frame(b).x - scene.frame(a).box().right;
    }

    static std::size_t bendsOf(const Edited& scene, const Id& line)
    {
        return scene.course(slotNamed(scene, line)).points.size() - 2;
    }

private slots:
    void aRowComesStraightWithEvenGaps()
    {
        const Edited scene = tidy({box("a", 0, 0), box("b", 160, 14, 80), box("c", 300, -9), box("d", 560, 5, 150),
                                   makeConnector("ab", "a", "b"), makeConnector("bc", "b", "c")});
        QCOMPARE(scene.frame("a"), (Frame{0, 0, 120, 60}));
        for (const auto& [a, b] : {std::pair("a", "b"), {"b", "c"}, {"c", "d"}}) {
            QCOMPARE(scene.frame(b).y, 0);
            QCOMPARE(gapAcross(scene, a, b), 60);
        }
        QCOMPARE(bendsOf(scene, "ab") + bendsOf(scene, "bc"), 0U);
    }

    void aParentStaysInTheMiddleOfItsChildren()
    {
        const Edited scene = tidy({box("root", 270, 0), box("p", 80, 120), box("q", 460, 120), box("a", 0, 240),
                                   box("b", 160, 240), box("c", 350, 240), box("d", 570, 240)});
        QCOMPARE(gapAcross(scene, "a", "b"), gapAcross(scene, "c", "d"));
        QCOMPARE(gapAcross(scene, "a", "b"), gapAcross(scene, "b", "c"));
        for (const auto& [parent, first, last] : {std::tuple("p", "a", "b"), {"q", "c", "d"}})
            QCOMPARE(2 * scene.frame(parent).x, scene.frame(first).x + scene.frame(last).x);
    }

    void overlapsPartTheWayThatTheyLie()
    {
        const Edited beside = tidy({box("a", 0, 0), box("b", 30, 4)});
        QCOMPARE(beside.frame("b"), (Frame{150, 0, 120, 60}));
        const Edited below = tidy({box("a", 0, 0), box("b", 8, 25)});
        QCOMPARE(below.frame("b"), (Frame{0, 90, 120, 60}));
    }

    void aPileOfThousandsBecomesAColumn()
    {
        std::vector<Element> pile(5000);
        for (std::size_t i = 0; i < pile.size(); ++i)
            pile[i] = box(std::to_string(i), 0, 0);
        QCOMPARE(tidy(pile).frame("4999"), (Frame{0, 4999 * 90, 120, 60}));
    }

    void aLabelKeepsItsRoom()
    {
        const Edited scene = tidy({box("a", 0, 0), box("b", 160, 0), box("c", 320, 0), box("d", 480, 0),
                                   labelled(makeConnector("bc", "b", "c"), "only if the order is paid")});
        const Rect label = scene.figure(slotNamed(scene, "bc")).texts.front().bounds();
        QVERIFY(label.left > scene.frame("b").box().right + 10 && label.right < scene.frame("c").x - 10);
        QCOMPARE(gapAcross(scene, "c", "d"), 40);
    }

    void othersLineUpWithWhatIsLocked()
    {
        const Edited scene = tidy({box("a", 0, 0), locked(box("b", 130, 12)), box("c", 350, 0)});
        QCOMPARE(scene.frame("b"), (Frame{130, 12, 120, 60}));
        QCOMPARE(scene.frame("a").y + scene.frame("c").y, 24);
        QCOMPARE(gapAcross(scene, "a", "b"), gapAcross(scene, "b", "c"));
    }

    void geometryStaysWithItsNames()
    {
        const Edited before({makePolygon("triangle", {{0, 200}, {200, 210}, {90, 400}}),
                             makeLine("line", {{0, 420}, {300, 430}}), makeShape("name", "text", {203, 190, 20, 20}),
                             box("a", 0, 0), box("b", 170, 9)});
        const Change change = tidyUp(before, {});
        QCOMPARE(change.elements.size(), 1U);
        QCOMPARE(change.elements.front().id(), "b");
    }

    void aGroupAndACaptionMoveWithWhatTheyBelongTo()
    {
        Edited scene({box("a", 0, 0), box("b", 100, 7, 50), box("c", 140, 7, 50),
                      makeLine("rule", {{110, 20}, {180, 20}}), box("d", 200, 5),
                      makeShape("words", "text", {210, 15, 60, 20})});
        scene.apply(group(scene, scene.some({"b", "c", "rule"}), {}));
        scene.apply(tidyUp(scene, {}));
        QCOMPARE(gapAcross(scene, "a", "b"), 30);
        QCOMPARE(gapAcross(scene, "b", "c"), -10);
        QCOMPARE(endsOf(scene, "rule").startPoint - scene.frame("b").box().topLeft(), (Vector{10, 13}));
        QCOMPARE(scene.frame("words").box().topLeft() - scene.frame("d").box().topLeft(), (Vector{10, 10}));
    }

    void aSelectionStopsShortOfTheRest()
    {
        const Edited scene =
            tidy({box("a", 0, 0), box("b", 100, 6), box("c", 200, 3), box("wall", 400, 0), box("far", 7, 300)},
                 {"a", "b", "c"});
        QCOMPARE(scene.frame("wall").x, 400);
        QCOMPARE(scene.frame("far").x, 7);
        QCOMPARE(gapAcross(scene, "a", "b"), 30);
        QVERIFY(gapAcross(scene, "c", "wall") >= 20);
    }

    void swimlanesStayTogetherAndConnectorsCrossThemStraight()
    {
        const Edited scene =
            tidy({makeShape("top", "container", {0, 0, 400, 160}), makeShape("bottom", "container", {0, 160, 400, 160}),
                  box("a", 40, 60), box("b", 120, 64), box("c", 52, 220), makeConnector("ac", "a", "c")});
        QCOMPARE(bendsOf(scene, "ac"), 0U);
        QCOMPARE(scene.frame("top").box().bottom, scene.frame("bottom").y);
        QCOMPARE(scene.frame("top").width, scene.frame("bottom").width);
        QVERIFY(scene.frame("top").box().encloses(roomFor(scene.frame("b").box(), scene.at("top"))));
    }

    void containersThatOverlapPartWithTheirMembers()
    {
        const Edited scene =
            tidy({makeShape("one", "container", {0, 0, 300, 160}), makeShape("two", "container", {200, 10, 300, 160}),
                  box("a", 130, 60), box("b", 320, 70)});
        QVERIFY(gapAcross(scene, "one", "two") >= 30);
        QVERIFY(scene.frame("one").box().encloses(scene.frame("a").box()));
        QVERIFY(scene.frame("two").box().encloses(scene.frame("b").box()));
    }

    void aLayoutStaysAndAShapeThatLeftItGetsBackIntoLine()
    {
        Edited scene({box("a", 0, 0), box("b", 0, 0), box("c", 0, 0), box("d", 0, 0), makeConnector("ab", "a", "b"),
                      labelled(makeConnector("bc", "b", "c"), "then"), makeConnector("cd", "c", "d")});
        scene.apply(layOut(scene, {}, Direction::Down));
        QVERIFY(tidyUp(scene, {}).empty());
        scene.apply(moveBy(scene, scene.some({"d"}), {17, 9}));
        const Change change = tidyUp(scene, {});
        QCOMPARE(change.elements.size(), 2U);
        scene.apply(change);
        QCOMPARE(scene.frame("d").x, scene.frame("c").x);
    }

    void waypointsKeepTheirPlacesAmongTheShapes()
    {
        Element back = makeConnector("back", "c", "a");
        back.edit<LineBody>().routing.edit().waypoints = {{460, 120}, {60, 120}};
        const Edited scene = tidy({box("a", 0, 0), box("b", 130, 0), box("c", 400, 0), back});
        QCOMPARE(scene.at("back").as<LineBody>()->routing->waypoints,
                 (Polyline{{scene.frame("c").centre().x, 120}, {60, 120}}));
    }
};

NEARSIDE_TEST(TidyUpTest)
#include "tidy_up_test.moc"
