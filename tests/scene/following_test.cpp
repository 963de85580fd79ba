#include "core/base/progress.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <map>
#include <random>

using namespace nearside;
using namespace nearside::testing;

/// A scene follows changes.
class FollowingTest : public QObject {
    Q_OBJECT

    /// Elements 0 to 9 are shapes, and 10 to 29 are lines that may be glued to any of the thirty.
    static Element randomElement(unsigned index, std::mt19937& random)
    {
        const auto below = [&](unsigned limit) { return static_cast<double>(random() % limit); };
        const Id id = std::to_string(index);
        if (index < 10)
            return makeShape(id, index % 2 == 0 ? "rectangle" : "ellipse",
                             {below(700), below(500), 20 + below(120), 20 + below(80), index == 4 ? below(360) : 0});
        Element line = makeLine(id, {{below(700), below(500)}, {below(700), below(500)}});
        line.edit<LineBody>().routing.edit().route = random() % 2 == 0 ? Route::Elbow : Route(random() % 3);
        for (const End end : bothEnds) {
            const auto target = random() % (random() % 2 == 0 ? 10 : 40);
            if (target < 10)
                line = glued(line, end, {std::to_string(target)});
            else if (target < 30 && target != index)
                line = glued(line, end, {std::to_string(target), Glue::Along{below(5) / 4}});
        }
        return line;
    }

    /// The same with all that is tidied: labels of each sort, jumps, captions, containers, rows and parallel lines.
    static Element randomTidiedElement(unsigned index, std::mt19937& random)
    {
        Element element = randomElement(index, random);
        element.order = static_cast<double>(random() % 30);
        if (index < 2)
            return makeTable(element.id, "a|b / c|d", element.frame()->centre());
        if (index < 4)
            element.edit<ShapeBody>().shape = random() % 2 == 0 ? "container" : "actor";
        if (index < 10)
            return labelled(element, "Some shape");
        for (const End end : bothEnds) {
            if (const auto target = random() % 12; target < 6)
                element =
                    glued(element, end,
                          target < 2 ? Glue{std::to_string(target), Glue::Row{"r1"}} : Glue{std::to_string(target)});
        }
        element.style =
            Style{.endArrow = Arrowhead::Arrow, .align = Align(random() % 3), .lineJump = LineJump(random() % 3)};
        for (auto count = random() % 3; count > 0; --count) {
            Label label = Label::plain(std::string(1 + random() % 14, 'n'));
            label.spot = random() % 2 == 0 ? LabelSpot::Usual : LabelSpot(random() % 4);
            element.setLabel(label, element.labelCount());
        }
        return element;
    }

    /// Boxes in rows, each with an elbow to the one in the middle, and a line that is glued to one of those.
    static Page hub()
    {
        constexpr int side = 11;
        std::vector<Element> elements{glued(makeLine("tail", {}), End::Start, {"from 0", Glue::Along{0.5}})};
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const Id id = std::to_string(row * side + column);
                elements.push_back(makeBox(id, {column * 200.0 + row * 9, row * 150.0 + column * 7, 120, 60}));
                if (id != "60")
                    elements.push_back(makeConnector("from " + id, id, "60"));
            }
        }
        return makePage(elements);
    }

    static Change moving(const Scene& scene, const Id& box, Vector offset)
    {
        Element moved = scene[slotNamed(scene, box)];
        moved.setFrame(moved.frame()->transformed(Transform::translation(offset)));
        Change change{scene.page().id};
        change.replace(scene[slotNamed(scene, box)], moved);
        return change;
    }

private slots:
    void aBriskSceneKeepsItsEndsGluedWhileItLagsAndThenEqualsAFreshOne()
    {
        Scene scene(hub(), Pace::Brisk);
        QVERIFY(scene.lags());
        scene.apply(moving(scene, "60", {30, 20}), Pace::Brisk);
        QVERIFY(scene.lags());
        const Rect middle = scene.box(slotNamed(scene, "60"));
        for (const Slot line : scene.dependentsOf("60")) {
            const Point end = scene.course(line).points.back();
            QVERIFY(middle.grown(0.01).contains(end) && !middle.grown(-0.01).contains(end));
        }
        // Edits come while it lags, and take away lines that wait.
        Change removal{scene.page().id};
        for (const char* id : {"from 1", "from 48"})
            removal.remove(scene[slotNamed(scene, id)]);
        scene.apply(removal, Pace::Brisk);
        scene.apply(moving(scene, "9", {-25, 15}), Pace::Brisk);
        scene.apply(moving(scene, "60", {-40, 10}), Pace::Brisk);
        QCOMPARE_NE(differenceFromFresh(scene), "");

        while (scene.lags()) {
            const std::vector<Slot> lines = scene.dependentsOf("60");
            std::map<Slot, Course> before;
            for (const Slot line : lines)
                before[line] = scene.course(line);
            const std::vector<Rect> damage = scene.catchUp();
            for (const Slot line : lines) {
                const auto covers = [&](const Rect& area) { return area.encloses(scene.reach(line)); };
                QVERIFY(scene.course(line) == before[line] || std::ranges::any_of(damage, covers));
            }
        }
        QCOMPARE(differenceFromFresh(scene), "");
    }

    void anOrdinaryEditDoesNotLag()
    {
        Scene scene(makePage({makeBox("a", {0, 0, 80, 40}), makeBox("between", {200, 100, 80, 40}),
                              makeBox("b", {400, 0, 80, 40}), makeConnector("line", "a", "b")}));
        scene.apply(moving(scene, "between", {0, -100}), Pace::Brisk);
        QVERIFY(!scene.lags());
        QCOMPARE_GT(scene.course(slotNamed(scene, "line")).points.size(), 2U);
    }

    void buildingASceneCanBeCancelled()
    {
        Progress progress{.cancelled = true};
        const ProgressScope scope(progress);
        QVERIFY_THROWS_EXCEPTION(Cancelled, Scene{hub()});
    }

    void anElbowGoesRoundAContainerButAcrossSwimlanes()
    {
        Element line = glued(glued(makeLine("line", {}), End::Start, {"a"}), End::Finish, {"b"});
        line.edit<LineBody>().routing.edit().route = Route::Elbow;
        const auto pointsWithFirstLaneOf = [&](double width) {
            const Scene scene(makePage({makeShape("first", "container", {0, 0, width, 400}),
                                        makeShape("second", "container", {200, 0, 200, 400}),
                                        makeShape("a", "rectangle", {20, 180, 80, 40}),
                                        makeShape("b", "rectangle", {460, 180, 80, 40}), line}));
            return scene.course(*scene.page().elements.slotOf("line")).points.size();
        };
        QCOMPARE(pointsWithFirstLaneOf(200), 2U);
        QCOMPARE_GT(pointsWithFirstLaneOf(140), 2U);
    }

    void afterAnyChangesItEqualsAFreshOneAndReportsWhatLooksDifferent()
    {
        std::mt19937 random(3);
        std::vector<Element> elements;
        elements.reserve(30);
        for (unsigned index = 0; index < 30; ++index)
            elements.push_back(randomElement(index, random));
        Scene scene(makePage(elements));
        for (int step = 0; step < 120; ++step) {
            const Scene before(scene.page());
            const auto changed = static_cast<Slot>(random() % 30);
            Change change{scene.page().id};
            change.replace(scene[changed], randomElement(changed, random));
            const std::vector<Rect> damage = scene.apply(change);
            QCOMPARE(differenceFromFresh(scene), "");
            for (const Slot slot : scene.page().elements.usedSlots())
                if (slot == changed || scene.course(slot) != before.course(slot))
                    for (const Rect& area : {before.reach(slot), scene.reach(slot)})
                        QVERIFY(std::ranges::any_of(damage, [&](const Rect& rect) { return rect.encloses(area); }));
        }
    }

    void allThatIsTidiedEqualsAFreshSceneAndIsRepainted()
    {
        std::mt19937 random(4);
        std::vector<Element> elements;
        elements.reserve(24);
        for (unsigned index = 0; index < 24; ++index)
            elements.push_back(randomTidiedElement(index, random));
        Scene scene(makePage(elements));
        Scene before(scene.page());
        for (int step = 0; step < 60; ++step) {
            const Element next = randomTidiedElement(static_cast<unsigned>(random() % 24), random);
            const Element* old = scene.page().elements.find(next.id);
            Change change{scene.page().id};
            if (!old)
                change.add(next);
            else if (step % 4 == 0 && scene.dependentsOf(next.id).empty())
                change.remove(*old);
            else
                change.replace(*old, next);
            std::vector<Rect> damage = scene.apply(change, Pace::Brisk);
            while (scene.lags())
                std::ranges::copy(scene.catchUp(), std::back_inserter(damage));
            QCOMPARE(differenceFromFresh(scene), "");
            for (const Slot slot : scene.page().elements.usedSlots()) {
                if (scene[slot].id != next.id && scene.resolved(slot) == before.resolved(slot))
                    continue;
                const Rect painted = scene.figure(slot).bounds();
                QVERIFY(scene.reach(slot).encloses(painted));
                QVERIFY(std::ranges::any_of(damage, [&](const Rect& area) { return area.encloses(painted); }));
            }
            before.apply(change);
        }
    }

    void linesGluedInARingStayWhereTheyWereGlued()
    {
        const Polyline corners{{0, 0}, {300, 0}, {100, 200}};
        std::vector<Element> sides;
        sides.reserve(3);
        for (std::size_t i = 0; i < 3; ++i)
            sides.push_back(glued(makeLine(std::to_string(i), {corners[i], corners[(i + 1) % 3]}), End::Finish,
                                  {std::to_string((i + 1) % 3), Glue::Along{0}}));
        const Scene scene(makePage(sides));
        QCOMPARE(endsOf(scene, "0"), (Line{corners[0], corners[1]}));
        QCOMPARE(endsOf(scene, "2"), (Line{corners[2], corners[0]}));
    }

    void aLongChainOfGluedLinesNeedsNoDeepStack()
    {
        constexpr int length = 20'000;
        std::vector<Element> chain;
        chain.reserve(length + 1);
        for (int i = 0; i < length; ++i)
            chain.push_back(
                glued(makeLine(std::to_string(i), {}), End::Start, {std::to_string(i + 1), Glue::Along{0}}));
        chain.push_back(makeLine(std::to_string(length), {{7, 9}, {0, 0}}));
        QCOMPARE(endsOf(Scene(makePage(chain)), "0").startPoint, (Point{7, 9}));
    }

    void aFloatingEndLiesOnTheRealOutline()
    {
        const Scene scene(makePage({makeShape("round", "ellipse", {-50, -50, 100, 100}),
                                    makeShape("pointed", "diamond", {250, 350, 100, 100}),
                                    makeConnector("line", "round", "pointed", Route::Straight)}));
        const Line ends = endsOf(scene, "line");
        COMPARE_NEAR(ends.startPoint.distanceTo({30, 40}), 0, 0.2);
        COMPARE_NEAR(700 - ends.endPoint.x - ends.endPoint.y, 50, 1e-9);
    }
};

NEARSIDE_TEST(FollowingTest)
#include "following_test.moc"
