#include "core/edit/containers.h"
#include "core/edit/manipulation.h"
#include "tests/support/tables.h"
#include "tests/tools/driver.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

class ContainersTest : public QObject {
    Q_OBJECT

    static constexpr Frame snug{0, 0, 160, 130};

    static Element container(Id id, const Frame& frame) { return makeShape(std::move(id), "container", frame); }

    /// The container "c" fits round the box "a".
    static std::vector<Element> heldBox(std::vector<Element> behind = {})
    {
        behind.insert(behind.end(), {container("c", snug), makeBox("a", {20, 50, 120, 60})});
        return behind;
    }

    static Id wrap(Driver& driver, const std::vector<Id>& ids)
    {
        Element wrapper = newShape("container", {});
        wrapper.id = randomId();
        driver.select(ids).perform([&](const Scene& scene, const Selection& selection) {
            return wrapInContainer(scene, selection, wrapper, {});
        });
        return wrapper.id;
    }

private slots:
    void aWrapperHoldsTheSelectionAndMakesRoomForItself()
    {
        Driver driver({container("outer", {-20, -170, 340, 250}), makeBox("above", {0, -120, 120, 60}),
                       makeBox("a", {0, 0, 120, 60}), makeBox("b", {180, 0, 120, 60}),
                       makeConnector("out", "above", "a")});
        const Id wrapper = wrap(driver, {"a", "b", "out"});
        QCOMPARE(driver.frame(wrapper), (Frame{-20, -50, 340, 130}));
        QCOMPARE(driver.frame("above").y, -170);
        QCOMPARE(driver.frame("outer"), (Frame{-40, -220, 380, 320}));
        const Selection held = withContents(driver.editor.scene(), {slotNamed(driver.editor.scene(), wrapper)});
        QCOMPARE(namesOf(driver.editor.page(), held), wrapper + " a b");
    }

    void aWrapperHoldsCaptionsToo()
    {
        Driver driver({labelled(makeShape("a", "actor", {0, 0, 30, 60}), "Administrator")});
        const Rect box = driver.frame(wrap(driver, {"a"})).box();
        QVERIFY(box.bottom > 90 && box.left < -40);
    }

    void itGrowsRoundWhatIsPlacedPastedOrDroppedIn()
    {
        Driver placer({container("c", {0, 0, 300, 200})});
        const std::string before = placer.bytes();
        placer.use(Tool::Rectangle).click({270, 120}, ctrlKey);
        QCOMPARE(placer.frame("c"), (Frame{0, 0, 350, 200}));
        placer.copyAndPaste({0, 65});
        QCOMPARE(placer.frame("c"), (Frame{0, 0, 350, 235}));
        placer.editor.undo();
        placer.editor.undo();
        QCOMPARE(placer.bytes(), before);

        Driver dropper({makeBox("x", {500, 90, 120, 60}), container("c", {0, 0, 300, 200})});
        dropper.press({560, 120}, ctrlKey).moveTo({270, 120});
        QCOMPARE(dropper.frame("c").width, 300);
        QCOMPARE(dropper.release().frame("c").width, 350);
        QCOMPARE(dropper.stack(), "c x");
    }

    void itStaysAsItIsForWhatLeavesOrOnlyTouchesIt()
    {
        Driver driver(heldBox());
        QCOMPARE(driver.drag({80, 80}, {130, 80}, ctrlKey).frame("c"), snug);
        QCOMPARE(driver.drag({130, 80}, {400, 80}, ctrlKey).frame("c"), snug);
        QCOMPARE(driver.drag({400, 80}, {160, 80}, ctrlKey).frame("c"), snug);
        QCOMPARE(driver.frame("a").centre(), (Point{160, 80}));
        QCOMPARE(driver.select({"c"}).copyAndPaste({20, 20}).frame("c"), snug);

        std::vector<Element> locked = heldBox();
        locked.front().extras.edit().locked = true;
        QCOMPARE(Driver(locked).select({"a"}).copyAndPaste({40, 0}).frame("c"), snug);
    }

    void nestedOnesGrowRoundTypedText()
    {
        Driver driver(heldBox({container("outer", {-20, -50, 200, 200})}));
        driver.select({"a"}).enter().type("1\n2\n3\n4\n5\n6\n7\n8");
        QCOMPARE_GT(driver.frame("a").height, 130);
        COMPARE_NEAR(driver.frame("c").box().bottom, driver.frame("a").box().bottom + 20, 1);
        COMPARE_NEAR(driver.frame("c").y, driver.frame("a").y - 50, 1);
        QCOMPARE(driver.frame("outer").box().bottom, driver.frame("c").box().bottom + 20);
        driver.editor.undo();
        QCOMPARE(driver.frame("c"), snug);
    }

    void buildingStaysInsideAndPushesTheNeighbourOn()
    {
        Driver driver(heldBox({container("next", {200, 0, 160, 130}), makeBox("n", {220, 50, 120, 60}),
                               makeBox("far", {2000, 50, 120, 60})}));
        driver.select({"a"}).toolbox.build({1, 0});
        QCOMPARE(driver.frame(driver.type("b").selected()), (Frame{200, 50, 120, 60}));
        QCOMPARE(driver.frame("c"), (Frame{0, 0, 340, 130}));
        QCOMPARE(driver.frame("next").x, 380);
        QCOMPARE(driver.frame("n").x, 400);
        QCOMPARE(driver.frame("far").x, 2000);
        QCOMPARE(differenceFromFresh(driver.editor.scene()), "");
    }

    void buildingAnywhereLeavesEachShapeInItsOwnContainer()
    {
        for (unsigned seed = 0; seed < 30; ++seed) {
            std::mt19937 random(seed);
            std::vector<Element> elements;
            std::vector<std::pair<Id, Id>> homes;
            for (const Point corner : {Point{0, 0}, {200, 0}, {0, 170}, {200, 170}}) {
                const Id home = "c" + std::to_string(homes.size());
                elements.push_back(container(home, {corner.x, corner.y, snug.width, snug.height}));
                elements.push_back(makeBox("in " + home, {corner.x + 20, corner.y + 50, 120, 60}));
                homes.emplace_back("in " + home, home);
            }
            Driver driver(elements);
            for (int step = 0; step < 12; ++step) {
                const auto [source, home] = homes[random() % homes.size()];
                driver.select({source}).toolbox.build(Vector::atDegrees(90.0 * static_cast<double>(random() % 4)));
                if (const Id added = driver.type("x").selected(); driver[added].frame())
                    homes.emplace_back(added, home);
            }
            for (const auto& [shape, home] : homes) {
                QVERIFY2(driver.frame(home).box().encloses(driver.frame(shape).box()), QByteArray::number(seed));
                for (const auto& [other, otherHome] : homes) {
                    const auto& [a, b] = home == otherHome ? std::pair(shape, other) : std::pair(home, otherHome);
                    QVERIFY2(a == b || !driver.frame(a).box().intersects(driver.frame(b).box()),
                             QByteArray::number(seed));
                }
            }
        }
    }

    void aClassThatGetsMoreRowsPushesOnWhatIsBelowIt()
    {
        Driver driver({makeTable("t", "Base / a", {}, TablePreset::Class), makeBox("sub", {0, 90, 120, 60}),
                       makeBox("aside", {300, 90, 120, 60})});
        const double gap = driver.frame("sub").y - driver.frame("t").box().bottom;
        driver.select({"t"}).editor.selectParts(PartSelection{1, 1});
        driver.enter().type("a\nb\nc\nd");
        QCOMPARE(driver.frame("sub").y - driver.frame("t").box().bottom, gap);
        QCOMPARE(driver.frame("aside").y, 90);
        driver.editor.undo();
        QCOMPARE(driver.frame("sub").y, 90);
    }

    void swimlanesStayFlush()
    {
        Driver driver(heldBox({container("pool", {0, -30, 160, 290}), container("lane", {0, 130, 160, 130})}));
        driver.select({"a"}).toolbox.build({1, 0});
        driver.type("b").toolbox.build({0, 1});
        driver.type("c");
        QCOMPARE(driver.frame("c"), (Frame{0, 0, 340, 250}));
        QCOMPARE(driver.frame("lane"), (Frame{0, 250, 340, 130}));
        QCOMPARE(driver.frame("pool"), (Frame{0, -30, 340, 410}));
    }
};

NEARSIDE_TEST(ContainersTest)
#include "containers_test.moc"
