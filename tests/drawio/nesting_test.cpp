#include "core/edit/manipulation.h"
#include "core/figure/outline.h"
#include "tests/drawio/round_trip.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// How containers and groups become cells within cells.
class NestingTest : public QObject {
    Q_OBJECT

    static Element grouped(Element element, const Id& group)
    {
        element.extras.edit().group = group;
        return element;
    }

    static Element lane(const Id& id, const Frame& frame) { return boxNamed(id, frame, "container"); }

    static bool isInFront(const Imported& page, const Id& front, const Id& back)
    {
        return page[front].order > page[back].order;
    }

    static std::vector<Element> randomStack(unsigned seed)
    {
        std::mt19937 random(seed);
        const auto tens = [&](unsigned count) { return 10.0 * static_cast<double>(random() % count); };
        std::vector<Element> elements;
        for (int i = 0; i < 24; ++i) {
            const Id id = "n" + std::to_string(i);
            const bool holds = random() % 4 == 0;
            Element element = holds ? lane(id, {tens(20), tens(20), 100 + tens(25), 100 + tens(25)})
                                    : boxNamed(id, {tens(35), tens(35), 20 + tens(6), 20 + tens(6)});
            if (i > 2 && random() % 5 == 0)
                element = lineBetween(id, {"n" + std::to_string(random() % 3)}, {elements.back().id});
            elements.push_back(random() % 3 == 0 ? grouped(element, "g" + std::to_string(random() % 3)) : element);
        }
        return elements;
    }

private slots:
    void membersAreWithinTheirContainers()
    {
        Element plain = boxNamed("inner", {150.5, 260, 200, 150}, "cloud");
        plain.edit<ShapeBody>().container = true;
        const std::vector<Element> elements{lane("lane", {100, 200, 400, 300}),
                                            plain,
                                            boxNamed("outside", {600, 0, 50, 50}),
                                            boxNamed("a", {170, 300, 40, 40}),
                                            boxNamed("b", {400, 300, 40, 40}),
                                            boxNamed("astride", {480, 440, 40, 40}),
                                            lineBetween("e", {"a"}, {"b"}, Route::Straight, {{300, 450}}),
                                            lineBetween("out", {"b"}, {"outside"}),
                                            {"free", LineBody{{{110, 480}, {130, 490}}}}};
        const RoundTrip trip(elements);
        for (const auto& [id, parent] : {std::pair("lane", "1"),
                                         {"inner", "lane"},
                                         {"a", "inner"},
                                         {"b", "lane"},
                                         {"e", "lane"},
                                         {"free", "lane"},
                                         {"out", "1"},
                                         {"astride", "1"}})
            QCOMPARE(trip.parentOf(id), parent);
        for (const Element& element : elements) {
            COMPARE_NEAR(trip.drift(element.id), 0, 0.5);
            QCOMPARE(trip.after[element.id].extras->group, "");
        }
        QCOMPARE(withContents(trip.after.scene, {trip.after.slotOf("lane")}).size(), 6U);
        QCOMPARE(trip.warnings(), "");
    }

    void whatIsBehindAContainerIsNotItsMember()
    {
        const RoundTrip trip({boxNamed("a", {50, 50, 40, 40}), lane("lane", {0, 0, 200, 200})});
        QCOMPARE(trip.parentOf("a"), "1");
    }

    void groupsAndContainersHoldEachOther()
    {
        const RoundTrip trip({grouped(lane("lane", {0, 0, 300, 300}), "outer"),
                              grouped(boxNamed("fellow", {20, 50, 40, 40}), "outer"),
                              boxNamed("loose", {80, 50, 40, 40}), grouped(boxNamed("a", {20, 150, 40, 40}), "pair"),
                              grouped(boxNamed("b", {80, 150, 40, 40}), "pair")});
        for (const auto& [id, parent] :
             {std::pair("lane", "outer"), {"fellow", "lane"}, {"loose", "lane"}, {"pair", "lane"}, {"a", "pair"}})
            QCOMPARE(trip.parentOf(id), parent);
        QCOMPARE(trip.after.scene.membersOf("outer").size(), 2U);
        QCOMPARE(trip.after.scene.membersOf("pair").size(), 2U);
    }

    void lanesKeepMembersThatWereAddedInTurn()
    {
        const RoundTrip trip({lane("left", {0, 0, 200, 300}), lane("right", {200, 0, 200, 300}),
                              boxNamed("a", {20, 50, 40, 40}), boxNamed("b", {300, 50, 40, 40}),
                              lineBetween("e", {"a"}, {"b"}), boxNamed("over", {120, 50, 40, 40}),
                              boxNamed("c", {300, 200, 40, 40})});
        for (const auto& [id, parent] : {std::pair("a", "left"), {"over", "left"}, {"b", "right"}, {"c", "right"}})
            QCOMPARE(trip.parentOf(id), parent);
        QVERIFY(isInFront(trip.after, "over", "e") && isInFront(trip.after, "e", "right"));
        QCOMPARE(trip.warnings(), "");
    }

    void aGroupStaysWholeIfThePictureAllows()
    {
        const RoundTrip trip({grouped(boxNamed("red", {0, 0, 60, 60}), "g"), boxNamed("overRed", {20, 20, 60, 60}),
                              boxNamed("underBlue", {200, 20, 60, 60}),
                              grouped(boxNamed("blue", {220, 0, 60, 60}), "g")});
        QCOMPARE(trip.after.scene.membersOf("g").size(), 2U);
        QVERIFY(isInFront(trip.after, "overRed", "red") && isInFront(trip.after, "blue", "underBlue"));
        QCOMPARE(trip.warnings(), "");
    }

    void theStackingComesBeforeMembership()
    {
        const Element green = boxNamed("green", {40, 20, 300, 60});
        const Element blue = boxNamed("blue", {80, 40, 120, 60});
        const RoundTrip group({grouped(boxNamed("red", {0, 0, 120, 60}), "g"), green, grouped(blue, "g")});
        QVERIFY(isInFront(group.after, "blue", "green") && isInFront(group.after, "green", "red"));
        VERIFY_CONTAINS(group.warnings(), "split to keep the stacking: 1 (\"g\")");

        const RoundTrip container({lane("lane", {0, 0, 250, 200}), green, blue, boxNamed("clear", {20, 150, 30, 30})});
        QVERIFY(isInFront(container.after, "blue", "green") && isInFront(container.after, "green", "lane"));
        QCOMPARE(container.parentOf("clear"), "lane");
        VERIFY_CONTAINS(container.warnings(), "outside their container, to keep the stacking: 1 (\"blue\")");
    }

    void anyStackReadsBackToTheSamePicture()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const std::vector<Element> elements = randomStack(seed);
            const RoundTrip trip(elements);
            const QByteArray where = "seed " + QByteArray::number(seed);
            QVERIFY2(trip.after.scene.page().elements.size() == elements.size() && trip.after.notes().empty(), where);
            for (std::size_t front = 0; front < elements.size(); ++front) {
                const Frame* upper = elements[front].frame();
                QVERIFY2(!upper || *trip.after[elements[front].id].frame() == *upper, where);
                for (const Element& back : std::span(elements).first(upper ? front : 0))
                    if (back.frame() && back.frame()
                                            ->box()
                                            .grown(isContainer(back) || isContainer(elements[front]) ? -3 : 0)
                                            .intersects(upper->box()))
                        QVERIFY2(isInFront(trip.after, elements[front].id, back.id), where);
            }
        }
    }
};
NEARSIDE_TEST(NestingTest)

#include "nesting_test.moc"
