#include "core/scene/pick.h"
#include "tests/benchmarks/drawings/drawings.h"
#include "tests/support/elements.h"
#include "tests/support/test.h"

#include <QThread>

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

Page drawnPage(const std::string& drawing, std::size_t count)
{
    return bench::documentOf(bench::elementsOf({drawing, count})).pages.front();
}

Element shifted(Element element, Vector offset)
{
    if (const Frame* frame = element.frame()) {
        element.setFrame(frame->transformed(Transform::translation(offset)));
    } else {
        Line& ends = element.edit<LineBody>().ends;
        ends = {ends.startPoint + offset, ends.endPoint + offset};
    }
    return element;
}

/// Moves, raises or removes up to so many elements.
Change randomChange(const Scene& scene, std::size_t most, std::mt19937& random)
{
    std::vector<Slot> chosen = scene.page().backToFront();
    std::ranges::shuffle(chosen, random);
    chosen.resize(std::min(most, chosen.size()));
    const auto step = [&] { return static_cast<double>(random() % 300) - 150; };
    Change change{scene.page().id};
    for (const Slot slot : chosen) {
        Element after = shifted(scene[slot], {step(), step()});
        if (random() % 4 == 0)
            after.order = scene.frontOrder();
        if (random() % 8 == 0 && scene.dependentsOf(after.id).empty())
            change.remove(scene[slot]);
        else
            change.replace(scene[slot], std::move(after));
    }
    return change;
}

/// What it is that a scene built afresh has otherwise, or nothing.
std::string departureOf(const Scene& scene)
{
    const Scene fresh(scene.page());
    for (const Slot slot : scene.page().elements.usedSlots()) {
        const Element& element = scene[slot];
        if (scene.resolved(slot) != fresh.resolved(slot) || scene.reach(slot) != fresh.reach(slot) ||
            scene.dependentsOf(element.id) != fresh.dependentsOf(element.id))
            return "element " + element.id;
    }
    const Rect quarter = Rect::between(fresh.reach().topLeft(), fresh.reach().centre());
    if (scene.reach() != fresh.reach() || scene.elementsIn(quarter) != fresh.elementsIn(quarter))
        return "the index";
    return scene.membersOf("all") == fresh.membersOf("all") ? "" : "the group";
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void afterAnyChangeItEqualsOneBuiltAfresh_data()
    {
        QTest::addColumn<QString>("drawing");
        for (const std::string& name : bench::drawingNames())
            QTest::newRow(name.c_str()) << name.c_str();
    }

    void afterAnyChangeItEqualsOneBuiltAfresh()
    {
        QFETCH(QString, drawing);
        std::mt19937 random(5);
        Scene scene(drawnPage(drawing.toStdString(), 50));
        for (const std::size_t count : {1, 1, 2, 5, 50}) {
            Change change = randomChange(scene, count, random);
            scene.apply(change);
            QCOMPARE(departureOf(scene), "");
            if (count > 1) {
                change.invert();
                scene.apply(change);
                QCOMPARE(departureOf(scene), "");
            }
        }
    }

    void itFollowsManyChangesOnOneSpot()
    {
        std::mt19937 random(6);
        Scene scene(drawnPage("spot", 3000));
        for (int round = 0; round < 2; ++round) {
            scene.apply(randomChange(scene, 900, random));
            QCOMPARE(departureOf(scene), "");
        }
    }

    void theDamageHoldsAllThatChangedAndLittleElse()
    {
        Scene scene(drawnPage("diagram", 800));
        const Scene before(scene.page());
        Change change{scene.page().id};
        change.replace(scene[400], shifted(scene[400], {70, 50}));
        const std::vector<Rect> damage = scene.apply(change);
        const auto isDamaged = [&](const Rect& reach) {
            return std::ranges::any_of(damage, [&](const Rect& area) { return area.encloses(reach); });
        };
        int rerouted = 0;
        for (const Slot slot : scene.page().elements.usedSlots()) {
            if (slot == 400 || scene.course(slot) != before.course(slot)) {
                QVERIFY(isDamaged(before.reach(slot)) && isDamaged(scene.reach(slot)));
                rerouted += slot != 400;
            }
        }
        QVERIFY(rerouted > 0);
        for (const Rect& area : damage)
            QVERIFY(scene.reach(400).grown(800).encloses(area));
    }

    void theIndexFindsWhatALookAtEveryElementFinds()
    {
        std::mt19937 random(8);
        Scene scene(drawnPage("lines", 3000));
        Change stray{scene.page().id};
        stray.add(makeLine("stray", {{1e9, 1e9}, {1e9, 1e9 - 1}}));
        const Point middle = scene.reach().centre();
        scene.apply(stray);
        for (const std::size_t count : {900, 100, 900, 900, 300, 1, 1, 1, 20, 1})
            scene.apply(randomChange(scene, count, random));
        const std::vector<Slot> stack = scene.page().backToFront();
        for (const double size : {0, 10, 100, 1000, 1600, 10'000, 2'000'000'000}) {
            const Rect area = Rect::around(middle, size);
            std::vector<Slot> expected = stack;
            std::erase_if(expected, [&](Slot slot) { return !scene.reach(slot).intersects(area); });
            QCOMPARE(scene.elementsIn(area), expected);
        }
    }

    void aPickTakesTheNearestOfAllLines()
    {
        const Scene scene(drawnPage("long", 200));
        for (int i = 1; i < 50; ++i) {
            const Point point = scene.reach().at({i / 50.0, std::fmod(i * 0.37, 1)});
            const auto distance = [&](Slot slot) { return scene[slot].as<LineBody>()->ends.nearest(point).distance; };
            const Slot nearest = std::ranges::min(scene.page().backToFront(), {}, distance);
            const std::vector<Hit> hits = pick(scene, point, 8);
            QCOMPARE(hits.empty(), distance(nearest) > 8);
            QVERIFY(hits.empty() || hits.front().slot == nearest);
        }
    }

    void aLongChainNeedsNoDeepStack()
    {
        // Against the order of the slots, so that the first line to be laid waits for all the others.
        std::vector<Element> links = bench::elementsOf({"chain", 10'000});
        std::ranges::reverse(links);
        const Page page = makePage(links);
        Course second;
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            Scene scene(page);
            Change change{page.id};
            change.replace(*page.elements.find("e0"), shifted(*page.elements.find("e0"), {1000, 0}));
            scene.apply(change);
            second = scene.course(*page.elements.slotOf("e1"));
        }));
        thread->setStackSize(256 << 10);
        thread->start();
        thread->wait();
        const Point middle = links.back().as<LineBody>()->ends.pointAt(0.5) + Vector{1000, 0};
        QVERIFY(second.points.front().near(middle, 1e-9));
    }

    void aHiddenLayerIsNeitherFoundNorPicked()
    {
        Scene scene(makePage({makeLine("l", {{0, 0}, {100, 0}})}));
        QCOMPARE(pick(scene, {50, 0}, 8).size(), 1U);
        PageHeader hidden = scene.page().header;
        hidden.layers.front().visible = false;
        const std::vector<Rect> damage = scene.apply({scene.page().id, Edit<PageHeader>{scene.page().header, hidden}});
        QVERIFY(damage.front().contains({50, 0}));
        QVERIFY(pick(scene, {50, 0}, 8).empty() && scene.reach().empty());
    }
};

NEARSIDE_TEST(SceneTest)

#include "scene_test.moc"
