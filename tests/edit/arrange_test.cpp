#include "core/edit/arrange.h"
#include "core/edit/elements.h"
#include "core/edit/grouping.h"
#include "core/edit/stacking.h"
#include "tests/edit/edited.h"

using namespace nearside;
using namespace nearside::testing;

class ArrangeTest : public QObject {
    Q_OBJECT

    static Edited threeBoxes()
    {
        return Edited({makeBox("a", {0, 0, 100, 20}), makeBox("b", {120, 50, 40, 40}),
                       makeBox("c", {340, 100, 60, 100}), makeConnector("ac", "a", "c")});
    }

private slots:
    void aligningLinesUpEdgesOrCentresAndLeavesConnectorsGlued()
    {
        for (const auto& [fraction, tops] :
             {std::pair{0.0, std::array{0.0, 0.0}}, {0.5, {90.0, 80.0}}, {1.0, {180.0, 160.0}}}) {
            Edited scene = threeBoxes();
            const Element connector = scene.at("ac");
            scene.apply(align(scene, scene.all(), {}, Way::Down, fraction));
            QCOMPARE(scene.frame("a"), (Frame{0, tops[0], 100, 20}));
            QCOMPARE(scene.frame("b"), (Frame{120, tops[1], 40, 40}));
            QVERIFY(scene.at("ac") == connector);
        }
    }

    void aGroupIsAlignedAsOneThing()
    {
        Edited scene = threeBoxes();
        scene.apply(group(scene, scene.some({"b", "c"}), {}));
        scene.apply(align(scene, scene.all(), {}, Way::Across, 0));
        QCOMPARE(scene.frame("b").x, 0);
        QCOMPARE(scene.frame("c").x, 220);
    }

    void thingsLineUpWithALockedOne()
    {
        Edited scene = threeBoxes();
        scene.apply(setLocked(scene, scene.some({"b"}), true));
        scene.apply(align(scene, scene.all(), {}, Way::Across, 0));
        for (const char* id : {"a", "b", "c"})
            QCOMPARE(scene.frame(id).x, 120);
    }

    void distributingMakesTheGapsEqual()
    {
        Edited scene = threeBoxes();
        scene.apply(distribute(scene, scene.all(), {}, Way::Across));
        QCOMPARE(scene.frame("b"), (Frame{200, 50, 40, 40}));
        QVERIFY(distribute(scene, scene.all(), {}, Way::Across).empty());
    }

    void theSameSizeIsTheLargestAboutEachCentre()
    {
        Edited scene = threeBoxes();
        scene.apply(matchSize(scene, scene.all(), {}, {Way::Across}));
        QCOMPARE(scene.frame("b"), (Frame{90, 50, 100, 40}));
        scene.apply(matchSize(scene, scene.all(), {}, {Way::Across, Way::Down}));
        QCOMPARE(scene.frame("b"), (Frame{90, 20, 100, 100}));
    }

    void twoFlipsOrFourTurnsChangeNothing()
    {
        Edited scene({makeBox("box", {0.5, 0, 100, 20, 30}), makePolygon("polygon", {{0, 0}, {300, 0}, {100, 200}})});
        const Page first = scene.page();
        for (int count = 1; count <= 2; ++count) {
            scene.apply(flip(scene, scene.all(), Way::Across));
            QCOMPARE(scene.page() == first, count == 2);
        }
        for (int count = 1; count <= 4; ++count) {
            scene.apply(turn(scene, scene.all(), 90));
            QCOMPARE(scene.page() == first, count == 4);
        }
    }

    void aStepInTheStackPassesTheNextThingThatOverlaps()
    {
        const Frame here{0, 0, 50, 50};
        Edited scene({makeBox("a", here), makeBox("far", {500, 0, 50, 50}), makeBox("b", here), makeBox("c", here)});
        const std::vector<std::pair<Restack, std::string>> steps{
            {Restack::Forward, "far b a c"},  {Restack::Forward, "far b c a"}, {Restack::Forward, "far b c a"},
            {Restack::Backward, "far b a c"}, {Restack::ToBack, "a far b c"},  {Restack::ToFront, "far b c a"}};
        for (const auto& [how, stack] : steps) {
            scene.apply(restack(scene, scene.some({"a"}), how));
            QCOMPARE(scene.stack(), stack);
        }
    }

    void steppingStillWorksOnceTheKeysHaveNoRoomBetweenThem()
    {
        const Frame here{0, 0, 50, 50};
        Edited scene({makeBox("a", here), makeBox("b", here), makeBox("top", here)});
        for (int swap = 0; swap < 200; ++swap) {
            scene.apply(restack(scene, scene.some({swap % 2 == 0 ? "a" : "b"}), Restack::Forward));
            QCOMPARE(scene.stack(), swap % 2 == 0 ? "b a top" : "a b top");
        }
    }

    void ungroupingDissolvesOneLevel()
    {
        Edited scene = threeBoxes();
        scene.apply(group(scene, scene.some({"a", "b"}), {}));
        const Page inner = scene.page();
        QVERIFY(group(scene, scene.some({"a", "b"}), {}).empty());
        scene.apply(group(scene, scene.all(), {}));
        QCOMPARE(withGroups(scene, scene.some({"a"}), {}), scene.all());
        scene.apply(ungroup(scene, scene.all(), {}));
        QVERIFY(scene.page() == inner);
    }
};

NEARSIDE_TEST(ArrangeTest)
#include "arrange_test.moc"
