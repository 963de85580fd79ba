#include "core/edit/arrange.h"
#include "core/edit/connectors.h"
#include "core/edit/joints.h"
#include "core/edit/making_room.h"
#include "core/edit/plans.h"
#include "core/graph/looks.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// Editing what a layout or a text diagram made.
class LaidOutTest : public QObject {
    Q_OBJECT

    /// It leaves "a" at the bottom and reaches "b" at the bottom, as no line would by itself.
    static std::vector<Element> detour(Route route)
    {
        Element line = makeConnector("ab", "a", "b", route);
        line.edit<LineBody>().routing.edit().plan = {{{60, 60}, {60, 260}, {460, 260}, {460, 60}}, 0.4};
        std::vector elements{makeBox("a", {0, 0, 120, 60}), makeBox("b", {400, 0, 120, 60}), line,
                             makeBox("c", {400, -200, 120, 60})};
        for (Element& element : elements)
            element.extras.edit().fromText = "digest";
        return elements;
    }

    static std::vector<Element> cluster()
    {
        Element group = labelled(usualGroup("group"), "Title");
        group.setFrame({0, 0, 600, 300});
        Element unseen = makeConnector("unseen", "a", "b");
        makeInvisible(unseen);
        return {group, makeBox("a", {60, 100, 120, 60}), makeBox("b", {420, 100, 120, 60}), unseen};
    }

    static const Routing& routingOf(const Driver& driver, const Id& id = "ab")
    {
        return *driver[id].as<LineBody>()->routing;
    }

    /// How far the first strays from the second.
    static double strayOf(const Polyline& course, const Polyline& other)
    {
        double most = 0;
        for (int step = 0; step <= 50; ++step)
            most = std::max(most, distanceTo(other, stationAt(course, step / 50.0).point));
        return most;
    }

    static Polyline movedBy(Polyline points, Vector offset)
    {
        for (Point& point : points)
            point = point + offset;
        return points;
    }

private slots:
    void thePlanGoesWhereBothEndsGo()
    {
        for (const Route route : valuesOf<Route>()) {
            Driver driver(detour(route));
            const Polyline drawn = driver.course("ab");
            QVERIFY(Rect::bounding(drawn).bottom > 200);
            driver.select({"a", "b"}).drag({30, 30}, {30, 530}, ctrlKey);
            QVERIFY(strayOf(driver.course("ab"), movedBy(drawn, {0, 500})) < 0.1);
            driver.perform([](auto& scene, auto& chosen) { return flip(scene, chosen, Way::Down); });
            QVERIFY(Rect::bounding(driver.course("ab")).top < 360);
        }
    }

    void aCopyHasThePlanButIsNotFromText()
    {
        Driver driver(detour(Route::Curved));
        driver.select({"a", "b", "ab"}).copyAndPaste({0, 500});
        for (const Slot slot : driver.editor.selection())
            QCOMPARE(driver.editor.scene()[slot].extras->fromText, "");
        const Id copy = driver.editor.scene()[driver.editor.selection().back()].id;
        QVERIFY(strayOf(driver.course(copy), movedBy(driver.course("ab"), {0, 500})) < 0.1);
    }

    void reversingMovesNeitherTheLineNorItsLabel()
    {
        std::vector<Element> elements = detour(Route::Elbow);
        elements[2].setLabel(Label::plain("calls"));
        Driver driver(elements);
        const auto labelAt = [&] { return driver.editor.scene().figure(2).texts.front().bounds().centre(); };
        const Point before = labelAt();
        driver.select({"ab"}).perform(reverseLines);
        QCOMPARE(driver.course("ab"), (Polyline{{460, 60}, {460, 260}, {60, 260}, {60, 60}}));
        COMPARE_POINTS(labelAt(), before);
    }

    void anotherRouteOrEndOrATurnDropsThePlan()
    {
        const std::vector<std::function<void(Driver&)>> edits{
            [](Driver& driver) { driver.drag({460, 60}, {460, -170}); },
            [](Driver& driver) { driver.drag({460, 60}, {700, 300}); },
            [](Driver& driver) { driver.drag({260, 260}, {260, 300}); },
            [](Driver& driver) { driver.toolbox.dropShape("rectangle", {{260, 260}}); },
            [](Driver& driver) { driver.select({"b"}).perform(removeElements); },
            [](Driver& driver) {
                driver.select({"a", "b"}).perform([](auto& scene, auto& chosen) { return turn(scene, chosen, 30); });
            },
            [](Driver& driver) {
                driver.perform([](auto& scene, auto& chosen) {
                    return editElements(scene, chosen, [](Element& line) { setRoute(line, Route::Curved); });
                });
            }};
        for (const auto& edit : edits) {
            Driver driver(detour(Route::Elbow));
            edit(driver.select({"ab"}));
            QVERIFY2(driver.bytes().find("laidOut") == std::string::npos, driver.lastStep().c_str());
            driver.editor.undo();
            QVERIFY(isLaidOut(driver["ab"]));
        }
    }

    void aHandleStartsFromTheDrawnCourse()
    {
        for (const Route route : {Route::Straight, Route::Curved}) {
            for (const Handle::Role role : {Handle::Role::Point, Handle::Role::NewPoint}) {
                Driver driver(detour(route));
                const Polyline drawn = driver.course("ab");
                const Point handle = driver.select({"ab"}).handle(role, {260, 260});
                driver.drag(handle, handle + Vector{0, 8}, ctrlKey);
                QVERIFY(routingOf(driver).plan.empty() && !routingOf(driver).waypoints.empty());
                QVERIFY(strayOf(driver.course("ab"), drawn) < 16);
            }
        }
    }

    void aCurveThatComesFreeKeepsItsBends()
    {
        Driver driver(detour(Route::Curved));
        const Polyline drawn = driver.course("ab");
        driver.select({"ab"}).perform(unglue);
        QVERIFY(routingOf(driver).plan.empty());
        QVERIFY(strayOf(driver.course("ab"), drawn) < 2);
    }

    void aDragInAFilledContainerIsABandUntilThatIsSelected()
    {
        Driver driver(cluster());
        QCOMPARE(driver.drag({30, 70}, {220, 200}).selected(), "a");
        QCOMPARE(driver.click({300, 250}).selected(), "group");
        driver.drag({200, 250}, {200, 290}, ctrlKey);
        QCOMPARE(driver.frame("a").y, 140);
        driver.select({}).drag({400, 55}, {400, 15}, ctrlKey);
        QCOMPARE(driver.frame("a").y, 100);
    }

    void anInvisibleLineIsNotInTheWay()
    {
        Driver driver(cluster());
        QCOMPARE(driver.click({300, 130}).selected(), "group");
        driver.toolbox.dropShape("rectangle", {{300, 130}});
        QCOMPARE(driver.holder("unseen", End::Finish), "b");
        driver.editor.undo();
        const Id drawn = driver.draw(Tool::Connector, {300, 400}, {260, 131});
        QVERIFY(driver.holder(drawn, End::Finish) != "unseen");
        QCOMPARE(driver.select({}).drag({30, 70}, {580, 200}).selected(), "a b unseen");
    }

    void aContainerLeavesRoomForATitleAtItsTop()
    {
        const Rect contents{0, 0, 40, 40};
        Element group = labelled(usualGroup("group"), "A title that is wider than what it holds");
        group.setFrame(Frame::of(roomFor(contents, group)));
        const Rect title = figureOf(group, {}).texts.front().bounds();
        QVERIFY(group.frame()->box().encloses(title) && title.bottom < contents.top);
    }
};

NEARSIDE_TEST(LaidOutTest)
#include "laid_out_test.moc"
