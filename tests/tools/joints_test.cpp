#include "core/edit/joints.h"
#include "core/edit/manipulation.h"
#include "core/edit/true_points.h"
#include "core/files/native.h"
#include "tests/support/test.h"
#include "tests/tools/driver.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

class JointsTest : public QObject {
    Q_OBJECT

    static std::vector<Element> room()
    {
        return {makeLine("top", {{0, 0}, {400, 0}}), makeLine("right", {{400, 0}, {400, 300}}),
                makeLine("bottom", {{400, 300}, {0, 300}}), makeLine("left", {{0, 300}, {0, 0}}),
                makeLine("partition", {{150, 0}, {150, 300}})};
    }

    /// Every line from its lesser end, in order, so that neither ids nor directions count.
    static std::vector<std::array<Point, 2>> linesOf(const Driver& driver)
    {
        std::vector<std::array<Point, 2>> lines;
        for (const Element& element : driver.editor.page().elements.all()) {
            for (Point& end : lines.emplace_back(driver.ends(element.id).points()))
                end = {std::round(end.x * 1e8) / 1e8, std::round(end.y * 1e8) / 1e8};
            std::ranges::sort(lines.back());
        }
        std::ranges::sort(lines);
        return lines;
    }

private slots:
    void draggingAnySideStretchesItsNeighbours()
    {
        Driver driver(room());
        driver.drag({80, 0}, {80, -50}).drag({0, 80}, {-70, 80});
        QCOMPARE(driver.ends("top"), (Line{{-70, -50}, {400, -50}}));
        QCOMPARE(driver.ends("right"), (Line{{400, -50}, {400, 300}}));
        QCOMPARE(driver.ends("bottom"), (Line{{400, 300}, {-70, 300}}));
        QCOMPARE(driver.ends("partition"), (Line{{150, -50}, {150, 300}}));
    }

    void draggingACornerMovesEveryEndThere()
    {
        Driver driver(room());
        driver.select({"right"}).drag({400, 0}, {600, -120});
        QCOMPARE(driver.ends("top").endPoint, (Point{600, -120}));
        QCOMPARE(driver.ends("right").startPoint, (Point{600, -120}));
        QCOMPARE(driver.ends("partition"), (Line{{150, -30}, {150, 300}}));
    }

    void lengtheningAWallLeavesAPartitionWhereItIs()
    {
        Driver driver({makeLine("wall", {{0, 0}, {400, 0}})});
        const Id partition = driver.draw(Tool::Line, {150, 300}, {152, 3});
        driver.select({"wall"}).drag({400, 0}, {700, 2});
        QCOMPARE(driver.ends("wall"), (Line{{0, 0}, {700, 0}}));
        QCOMPARE(driver.ends(partition), (Line{{150, 300}, {150, 0}}));
        QCOMPARE(driver.holder(partition, End::Finish), "");

        driver.drag({500, 0}, {560, -40});
        QCOMPARE(driver.ends(partition), (Line{{150, 300}, {150, -40}}));
        driver.drag({500, -40}, {900, -90}); // It would miss the wall now.
        QCOMPARE(driver.ends(partition), (Line{{150, 300}, {150, -40}}));
    }

    void ctrlTearsASideOrAnEndAway()
    {
        Driver driver(room());
        driver.drag({80, 0}, {80, -50}, ctrlKey).select({"right"}).drag({400, 300}, {450, 350}, ctrlKey);
        QCOMPARE(driver.ends("left"), (Line{{0, 300}, {0, 0}}));
        QCOMPARE(driver.ends("partition").startPoint, (Point{150, 0}));
        QCOMPARE(driver.ends("bottom"), (Line{{400, 300}, {0, 300}}));
    }

    void anUngluedLineComesAwayOnceAndThenJoinsAgain()
    {
        Driver driver(room());
        const auto before = linesOf(driver);
        QVERIFY(driver.select({"top"}).toolbox.handles().front().glued);
        driver.perform(unglue).reopen().select({"top"});
        QVERIFY(linesOf(driver) == before);
        QVERIFY(!driver.toolbox.handles().front().glued);

        driver.drag({80, 0}, {80, -50});
        QCOMPARE(driver.ends("left").endPoint, (Point{0, 0}));
        driver.drag({80, -50}, {81, 2}).drag({80, 0}, {80, -50});
        QCOMPARE(driver.ends("left").endPoint, (Point{0, -50}));
    }

    void unglueFreesAConnectorWhereItIs()
    {
        Driver driver({makeBox("a", {0, 0, 100, 60}), makeBox("b", {300, 0, 100, 60}), makeConnector("c", "a", "b")});
        const Line drawn = driver.ends("c");
        driver.select({"a"}).perform(unglue);
        QCOMPARE(driver.holder("c", End::Start) + driver.holder("c", End::Finish), "b");
        QCOMPARE(driver.ends("c"), drawn);
    }

    void aLockedLineAndAGroupAreNotPulled()
    {
        std::vector<Element> lines = room();
        lines[1].extras.edit().locked = true;
        Driver driver(lines);
        driver.select({"left", "partition"}).group().drag({80, 0}, {80, -50});
        QCOMPARE(driver.ends("top"), (Line{{0, -50}, {400, -50}}));
        QCOMPARE(driver.ends("right").startPoint, (Point{400, 0}));
        QCOMPARE(driver.ends("left").endPoint, (Point{0, 0}));
    }

    void anArcAndAPolylineMakeJointsToo()
    {
        Driver driver({makeLine("leaf", {{0, 0}, {100, 0}}),
                       {"swing", Shared(PathBody{{{100, 0}, {0, 100}}, false, false, {90}})},
                       {"walls", Shared(PathBody{{{300, 0}, {600, 0}, {600, 300}}})},
                       makeLine("stem", {{400, 200}, {400, 0}})});
        driver.drag({50, 0}, {50, -40});
        QVERIFY(driver["swing"].as<PathBody>()->points == (Polyline{{100, -40}, {0, 100}}));
        driver.select({"walls"}).drag({600, 0}, {600, -90});
        QCOMPARE(driver.ends("stem"), (Line{{400, 200}, {400, -30}}));
    }

    void aCornerIsDraggedWithNothingSelected()
    {
        Driver driver(room());
        QVERIFY(driver.moveTo({398, 2}).overlay().pins == (Polyline{{400, 0}}));
        driver.drag({398, 2}, {600, -120});
        QCOMPARE(driver.ends("top"), (Line{{0, 0}, {600, -120}}));
        QCOMPARE(driver.ends("right"), (Line{{600, -120}, {400, 300}}));
    }

    void aSlantedSideIsDraggedWithoutTurningItsNeighbours()
    {
        Driver driver({makeLine("side", {{0, 0}, {400, -300}}), makeLine("next", {{400, -300}, {700, 100}})});
        driver.drag({200, -150}, {138, -228});
        QCOMPARE(driver.ends("next"), (Line{{340, -380}, {700, 100}}));
    }

    void aFilletGoesAlongWithItsSide()
    {
        Driver driver({makeLine("top", {{0, 0}, {360, 0}}),
                       makeLine("right", {{400, 40}, {400, 300}}),
                       {"fillet", Shared(PathBody{{{360, 0}, {400, 40}}, false, false, {90}})}});
        driver.drag({400, 200}, {480, 200});
        QVERIFY(driver["fillet"].as<PathBody>()->points == (Polyline{{440, 0}, {480, 40}}));
        QCOMPARE(driver.ends("top"), (Line{{0, 0}, {440, 0}}));
    }

    void wideningARectangleLeavesItsPartitionsWhereTheyAre()
    {
        Driver driver({makeBox("room", {0, 0, 400, 300}, {.fill = {}})});
        const Id wall = driver.draw(Tool::Line, {120, 0}, {120, 300});
        const Id stem = driver.draw(Tool::Line, {120, 90}, {400, 90});
        driver.select({"room"}).drag({400, 300}, {640, 500});
        QCOMPARE(driver.ends(wall), (Line{{120, 0}, {120, 500}}));
        QCOMPARE(driver.ends(stem), (Line{{120, 90}, {640, 90}}));
        driver.toolbox.nudge({0, 1}, true, false);
        QCOMPARE(driver.ends(stem), (Line{{120, 100}, {640, 100}}));
    }

    void aCornerDroppedOnAShapeHoldsToIt()
    {
        Driver driver({makeLine("a", {{100, 100}, {300, 100}}), makeLine("b", {{300, 100}, {300, 400}}),
                       makeBox("box", {500, 0, 100, 60})});
        driver.select({"a"}).drag({300, 100}, {502, 61});
        QCOMPARE(driver.ends("b").startPoint, (Point{500, 60}));
        driver.drag({550, 30}, {750, 30});
        QCOMPARE(driver.ends("a").endPoint, (Point{700, 60}));
        QCOMPARE(driver.ends("b").startPoint, (Point{700, 60}));
    }

    void aLineThatEndsOnAShapeStillMakesJoints()
    {
        Driver driver({makeBox("room", {0, 0, 800, 600}, {.fill = {}})});
        const Id wall = driver.draw(Tool::Line, {300, 0}, {300, 360});
        const Id corner = driver.draw(Tool::Line, {300, 360}, {500, 360});
        const Id stem = driver.draw(Tool::Line, {0, 120}, {300, 120});
        driver.select({wall}).drag({300, 360}, {301, 480});
        QCOMPARE(driver.ends(corner), (Line{{300, 480}, {500, 360}}));
        QCOMPARE(driver.ends(stem), (Line{{0, 120}, {300, 120}}));

        driver.select({corner}).drag({300, 480}, {360, 480});
        QCOMPARE(driver.ends(wall), (Line{{300, 0}, {360, 480}}));
        QCOMPARE(driver.ends(stem), (Line{{0, 120}, {315, 120}}));
        driver.select({"room"}).toolbox.nudge({1, 0}, true, false);
        COMPARE_NEAR(driver.ends(wall).nearest(driver.ends(stem).endPoint).distance, 0, 1e-9);
    }

    void glueBetweenPlainLinesInAFileActsAsAJoint()
    {
        std::vector<Element> lines = room();
        lines[1] = glued(lines[1], End::Start, {"top", Glue::Along{1}});
        lines[2] = glued(lines[2], End::Start, {"right", Glue::Along{1}});
        lines[3] = glued(glued(lines[3], End::Start, {"bottom", Glue::Along{1}}), End::Finish, {"top", Glue::Along{0}});
        lines[4] = glued(glued(lines[4], End::Start, {"top", Glue::Along{0.375}}), End::Finish,
                         {"bottom", Glue::Along{0.625}});
        for (const Qt::KeyboardModifiers keys : {Qt::KeyboardModifiers(), Qt::KeyboardModifiers(ctrlKey)}) {
            for (const Point grip : {Point{80, 0}, Point{400, 80}, Point{80, 300}, Point{0, 80}, Point{150, 80}}) {
                Driver plain(room());
                Driver withGlue(lines);
                plain.drag(grip, grip + Vector{-70, 40}, keys);
                withGlue.drag(grip, grip + Vector{-70, 40}, keys);
                QVERIFY(linesOf(plain) == linesOf(withGlue));
            }
        }
    }

    void anyOrderOfDrawingGivesTheSameJointsAndEveryEditUndoes()
    {
        std::mt19937 random(12);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const auto onTheLattice = [&] { return Point{below(5) * 120.0, below(5) * 120.0}; };
        int pulls = 0;
        for (int round = 0; round < 60; ++round) {
            std::vector<Line> plan;
            while (plan.size() < 9) {
                const Line line{onTheLattice(), onTheLattice()};
                const auto overlaps = [&](const Line& other) {
                    return other.vector().cross(line.vector()) == 0 &&
                           other.vector().cross(line.startPoint - other.startPoint) == 0;
                };
                if (line.length() > 0 && std::ranges::none_of(plan, overlaps))
                    plan.push_back(line);
            }
            const Line leader = plan.front();
            const Vector offset{below(81) - 40.0, below(40) + 1.0};
            const bool byEnd = round % 2 == 0;

            std::optional<std::vector<std::array<Point, 2>>> first;
            for (int order = 0; order < 3; ++order) {
                std::ranges::shuffle(plan, random);
                Driver driver;
                driver.zoom(50).toolbox.setGrid(true);
                Id leaderId;
                for (const Line& line : plan) {
                    const Line drawn = line != leader && below(2) == 0 ? line.reversed() : line;
                    const Id id = driver.draw(Tool::Line, drawn.startPoint, drawn.endPoint);
                    QCOMPARE(driver.ends(id), drawn);
                    leaderId = line == leader ? id : leaderId;
                }
                const std::string before = driver.bytes();
                driver.select({leaderId}).perform([&](const Scene& scene, const Selection& selection) {
                    Change change = byEnd ? moveEnd(scene, selection.front(), End::Start, leader.startPoint + offset)
                                          : moveBy(scene, selection, offset);
                    pulls += change.elements.size() > 1;
                    return change;
                });
                QVERIFY(linesOf(driver) == first.value_or(linesOf(driver)));
                first = linesOf(driver);
                driver.editor.undo();
                QCOMPARE(driver.bytes(), before);
            }
        }
        QVERIFY(pulls > 60);
    }

    void savingMovesNoRingOfGlue()
    {
        const Page ring = makePage({glued(makeLine("a", {{5, 5}, {100, 0}}), End::Start, {"b", Glue::Along{0.99}}),
                                    glued(makeLine("b", {{0, 100}, {5, 5}}), End::Finish, {"a", Glue::Along{0.01}})});
        QCOMPARE(endsOf(Scene(withTruePoints({{ring}}).pages.front()), "a"), endsOf(Scene(ring), "a"));
    }

    void aFileHasAGluedEndWhereItIsDrawn()
    {
        Driver driver({makeLine("rail", {{0, 0}, {607, 0}})});
        driver.draw(Tool::Connector, {446, 300}, {446, 3});
        VERIFY_CONTAINS(driver.bytes(), R"("x":446,"y":0)");
        driver.drag({100, 0}, {130, -80});
        const Document saved = withTruePoints(driver.editor.document());
        VERIFY_CONTAINS(writeNative(saved), R"("x":476,"y":-80)");
        QVERIFY(withTruePoints(saved) == saved);
    }
};

NEARSIDE_TEST(JointsTest)

#include "joints_test.moc"
