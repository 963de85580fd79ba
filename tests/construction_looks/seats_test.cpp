#include "core/figure/captions.h"
#include "core/figure/path_cutting.h"
#include "core/scene/caption_seats.h"
#include "core/scene/pick.h"
#include "tests/construction_looks/built.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

Page triangleWithHeights()
{
    return pageBuiltBy({"A = (0, 0)", "B = (7, 0)", "C = (2.5, 5)", "t = Polygon(A, B, C)",
                        "D = ClosestPoint(Line(B, C), A)", "E = ClosestPoint(Line(A, C), B)",
                        "F = ClosestPoint(Line(A, B), C)", "d = Segment(A, D)", "e = Segment(B, E)",
                        "f = Segment(C, F)", "H = Intersect(d, e)", "c = Circle(A, B, C)"});
}

} // namespace

class SeatsTest : public QObject {
    Q_OBJECT

private slots:
    void namesKeepClearOfLinesAndOutsideTheFigure()
    {
        const Scene scene(triangleWithHeights());
        for (const Id name : {"A", "B", "C", "D", "E", "F", "H"}) {
            const Rect box = captionBoxOf(scene, name);
            for (const Id line : {"t", "d", "e", "f", "c"})
                QVERIFY2(!crosses(scene.outline(slotNamed(scene, line)), box, {}), (name + line).c_str());
            QCOMPARE(scene.outline(slotNamed(scene, "t")).encloses(box.centre()), name == "H");
        }
    }

    void namesKeepClearOfEachOther()
    {
        const Scene scene(pageBuiltBy({"A = (0, 0)", "B = (0, 0)", "C = (0.1, 0)", "D = (0, 0.2)"}));
        for (const Id a : {"A", "B", "C", "D"})
            for (const Id b : {"A", "B", "C", "D"})
                QCOMPARE(captionBoxOf(scene, a).intersects(captionBoxOf(scene, b)), a == b);
    }

    void aNameMakesWayForAPlainLine()
    {
        Scene scene(pageBuiltBy({"A = (0, 0)"}));
        const Rect usual = captionBoxOf(scene, "A");
        const Line line{usual.centre(), usual.centre() + Vector{100, 0}};
        Change change{scene.page().id};
        change.add(makeLine("line", line));
        scene.apply(change);
        QVERIFY(!line.spanIn(captionBoxOf(scene, "A")));
    }

    void lengthsLieOutsideTheirTriangle()
    {
        Page page = pageBuiltBy(
            {"A = (0, 0)", "B = (4, 0)", "C = (0, 3)", "a = Segment(B, C)", "b = Segment(A, C)", "c = Segment(A, B)"});
        for (const Id side : {"a", "b", "c"})
            bodyIn(page, side).caption = Caption::Value;
        const Scene scene(page);
        const Path triangle = Path::through(std::array{Point{}, inCentimetres(4, 0), inCentimetres(0, 3)}, true);
        for (const Id side : {"a", "b", "c"})
            QVERIFY(!triangle.encloses(captionBoxOf(scene, side).centre()) &&
                    !crosses(triangle, captionBoxOf(scene, side), {}));
    }

    void anAngleTooNarrowForItsCaptionHasItBeside()
    {
        for (const std::string degrees : {"5°", "20°"}) {
            const Scene scene(pageBuiltBy({"A = (0, 0)", "B = (6, 0)", "C = Rotate(B, " + degrees + ", A)",
                                           "t = Polygon(A, B, C)", "α = Angle(B, A, C)"}));
            const Path triangle = scene.outline(slotNamed(scene, "t"));
            QVERIFY(!crosses(triangle, captionBoxOf(scene, "α"), {}));
            QCOMPARE(triangle.encloses(captionBoxOf(scene, "α").centre()), degrees == "20°");
        }
    }

    void aCaptionStaysWhenItsSeatBecomesItsOffset()
    {
        const Scene scene(pageOfEverySort());
        for (const Slot slot : scene.page().elements.usedSlots()) {
            Element element = scene[slot];
            const Resolved seated = seatedValueOf(scene, slot);
            element.edit<ConstructionBody>().captionOffset =
                captionMiddleOf(element, seated) - captionAnchorOf(element, seated);
            const PlacedText text = figureOf(element, scene.resolved(slot)).texts.at(0);
            QVERIFY2(text.bounds().centre().near(scene.figure(slot).texts.at(0).bounds().centre(), 1e-6),
                     element.id.c_str());
        }
    }

    void everyNameThatMovesIsRepaintedAndSitsAsInAFreshScene()
    {
        Page page = pageBuiltBy({"A = (0, 0)", "B = (1, 0)", "C = (2, 1)", "D = (0, 1)", "E = (1, 1)", "F = (2, 0)",
                                 "s = Segment(A, C)", "α = Angle(B, D, F)"});
        Scene scene(page);
        std::mt19937 random(15);
        std::uniform_real_distribution<double> place(0, 110);
        for (int step = 0; step < 60; ++step) {
            const Scene before(scene.page());
            const double x = place(random);
            const std::vector<Rect> areas = dragTo(scene, std::string(1, "ABCDEF"[step % 6]), {x, place(random) / 2});
            const Scene fresh(scene.page());
            for (const Id name : {"A", "B", "C", "D", "E", "F"}) {
                const Rect was = captionBoxOf(before, name);
                const Rect now = captionBoxOf(scene, name);
                QVERIFY(now == captionBoxOf(fresh, name));
                for (const Rect& box : {was, now})
                    QVERIFY(was == now ||
                            std::ranges::any_of(areas, [&](const Rect& area) { return area.encloses(box); }));
            }
        }
    }

    void inACrowdNoSeatIsLookedFor()
    {
        const Scene scene(pageBuiltBy(std::vector<std::string>(200, "(0, 0)")));
        QCOMPARE(scene.page().elements.size(), 200U);
        for (const Slot slot : scene.page().elements.usedSlots())
            QVERIFY(seatedValueOf(scene, slot) == scene.resolved(slot));
    }

    void aPointIsPickedBeforeTheLinesThroughIt()
    {
        const Scene scene(triangleWithHeights());
        const std::vector<Hit> hits = pick(scene, {5, 0}, 4);
        QVERIFY(hits.size() > 2 && hits.front().onPoint && !hits.front().onCaption && !hits[1].onPoint);
        QCOMPARE(scene[hits.front().slot].id, "A");
    }

    void aCaptionIsPickedBeforeAFillOverIt()
    {
        const Scene scene(pageBuiltBy({"A = (0, 0)", "t = Polygon((-3, -3), (3, -3), (0, 4))"}));
        const Hit hit = pick(scene, captionBoxOf(scene, "A").centre(), 3).at(0);
        QVERIFY(scene[hit.slot].id == "A" && hit.onCaption && !hit.onPoint);
    }

    void hatchingAndGridsTakeNoClickFromALine()
    {
        Page page = pageBuiltBy({"s = Segment((1, 1), (3, 1))", "c = Circle((2, 1), 0.9)", "o = Axes()"});
        bodyIn(page, "c").hatched = true;
        bodyIn(page, "o").grid = true;
        const Scene scene(page);
        QCOMPARE(scene[pick(scene, inCentimetres(2, 1) + Vector{0, 3}, 4).at(0).slot].id, "s");
        QCOMPARE(scene[pick(scene, inCentimetres(2, 1.5), 4).at(0).slot].id, "c");
        QVERIFY(pick(scene, inCentimetres(-2, 2), 4).empty());
    }
};

NEARSIDE_TEST(SeatsTest)

#include "seats_test.moc"
