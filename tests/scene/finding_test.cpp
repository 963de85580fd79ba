#include "core/scene/pick.h"
#include "core/scene/snap.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// Picking and snapping.
class FindingTest : public QObject {
    Q_OBJECT

    static std::string picked(const Scene& scene, Point point)
    {
        std::string names;
        for (const Hit& hit : pick(scene, point, 8))
            names += (names.empty() ? "" : " ") + scene[hit.slot].id;
        return names;
    }

private slots:
    void theIndexFindsWhatASearchOfEveryLineDoesEvenFarOut()
    {
        std::mt19937 random(5);
        for (const double far : {0.0, 9e8}) {
            const auto coordinate = [&] { return static_cast<double>(random() % 4000) / 7; };
            const auto anywhere = [&] { return Point{far + coordinate(), coordinate()}; };
            std::vector<Element> lines;
            lines.reserve(200);
            for (int i = 0; i < 200; ++i)
                lines.push_back(makeLine(std::to_string(i), {anywhere(), anywhere()}));
            const Scene scene(makePage(lines));
            for (int click = 0; click < 200; ++click) {
                const Point point = anywhere();
                std::vector<double> expected;
                for (const Element& line : lines)
                    if (const double distance = line.as<LineBody>()->ends.nearest(point).distance; distance <= 8)
                        expected.push_back(distance);
                std::ranges::sort(expected);
                QVERIFY(std::ranges::equal(pick(scene, point, 8), expected, {}, &Hit::distance));
            }
        }
    }

    void aFillHidesWhatIsBehindItAndGivesWayToALineInFront()
    {
        const Scene scene(makePage({makeLine("behind", {{-100, 50}, {300, 50}}), makeBox("box", {0, 0, 200, 100}),
                                    makeLine("over", {{100, -100}, {100, 300}})}));
        QCOMPARE(picked(scene, {50, 50}), "box");
        QCOMPARE(picked(scene, {105, 50}), "over box");
        QCOMPARE(hitsAt(scene, {105, 50}, 8).size(), 3U);
    }

    void aHeapIsNotSearchedToItsBottom()
    {
        std::vector<Element> heap;
        heap.reserve(300);
        for (int i = 0; i < 300; ++i)
            heap.push_back(makeBox(std::to_string(i), {0, 0, 200, 100}));
        const Scene scene(makePage(heap));
        QCOMPARE(picked(scene, {50, 50}), "299");
        QCOMPARE(hitsAt(scene, {50, 50}, 8).size(), 101U);
        QCOMPARE(hitsAt(scene, {50, 50}, 8, [](Slot slot) { return slot > 7; }).front().slot, 7U);
    }

    void aShapeIsPickedByItsOutlineNotItsBox()
    {
        const Scene scene(makePage({makeShape("diamond", "diamond", {0, 0, 200, 200}),
                                    makeBox("hollow", {300, 0, 200, 200}, {.fill = {}}),
                                    makeBox("unseen", {600, 0, 200, 200}, {.stroke = {}, .fill = {}})}));
        QCOMPARE(picked(scene, {10, 10}) + picked(scene, {400, 100}), "");
        QCOMPARE(picked(scene, {47, 47}), "diamond");
        QCOMPARE(picked(scene, {305, 100}), "hollow");
        QCOMPARE(picked(scene, {605, 100}), "unseen");
    }

    void aWideStrokeIsPickedAllOver()
    {
        const Scene scene(makePage({makeLine("wide", {{0, 0}, {200, 0}}, {.width = 40})}));
        QCOMPARE(picked(scene, {100, 19}), "wide");
        QCOMPARE(picked(scene, {100, 21}), "");
    }

    void aSnapOffersTheGlueThatHoldsItsPlace()
    {
        const Scene scene(makePage({makeBox("box", {0, 0, 200, 100}), makeLine("line", {{0, 200}, {400, 200}})}));
        const auto glueAt = [&](Point point, bool intoShapes) {
            return snapPoint(scene, point, {.radius = 8, .intoShapes = intoShapes}).glue;
        };
        QVERIFY(glueAt({103, 97}, true) == (Glue{"box", Glue::Port{{0.5, 1}}}));
        QVERIFY(glueAt({50, 3}, false) == (Glue{"box", Glue::Port{{0.25, 0}}}));
        QVERIFY(glueAt({50, 50}, true) == Glue{"box"});
        QVERIFY(!glueAt({50, 50}, false));
        QVERIFY(glueAt({100, 204}, true) == (Glue{"line", Glue::Along{0.25}}));
    }

    void nothingSnapsToWhatIsBuriedOrIgnored()
    {
        const Scene scene(makePage({makeLine("line", {{50, 50}, {400, 50}}), makeBox("box", {0, 0, 200, 100})}));
        QCOMPARE(snapPoint(scene, {52, 52}, {.radius = 8}).kind, SnapKind::None);
        const auto isTheBox = [&](Slot slot) { return scene[slot].id == "box"; };
        QCOMPARE(snapPoint(scene, {52, 52}, {.radius = 8, .ignores = isTheBox}).kind, SnapKind::Endpoint);
    }
};

NEARSIDE_TEST(FindingTest)
#include "finding_test.moc"
