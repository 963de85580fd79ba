#include "core/document/solid_element.h"
#include "core/scene/pick.h"
#include "core/scene/snap.h"
#include "core/solid/built_in.h"
#include "tests/support/ring_picture.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

/// An element hides, and is picked, only where it paints.
class TransparencyTest : public QObject {
    Q_OBJECT

    static constexpr Frame square{0, 0, 100, 100};

    static Element line() { return makeLine("line", {{30, 50}, {70, 50}}); }

    static std::string picked(std::vector<Element> backToFront, Point point)
    {
        const Scene scene(makePage(std::move(backToFront)));
        std::string names;
        for (const Hit& hit : pick(scene, point, 8))
            names += (names.empty() ? "" : " ") + scene[hit.slot].id;
        return names;
    }

private slots:
    void aLineIsPickedThroughAHoleInAPicture()
    {
        for (const Picture& picture : {ringPng(), ringSvg()}) {
            const Element ring = makeImage("ring", square, picture);
            QCOMPARE(picked({line(), ring}, {50, 50}), "line");
            QCOMPARE(picked({line(), ring}, {50, 35}), "");
            QCOMPARE(picked({line(), ring}, {1, 1}), "");
            QCOMPARE(picked({makeLine("line", {{0, 5}, {100, 5}}), ring}, {50, 5}), "ring");
        }
    }

    void aNearMissTakesAPictureOnlyIfNothingElseIsThere()
    {
        const Element ring = makeImage("ring", square, ringPng());
        QCOMPARE(picked({ring}, {50, 14}), "ring");
        QCOMPARE(picked({makeBox("box", {-50, -50, 200, 200}), ring}, {50, 14}), "box ring");
    }

    void aPicturesPixelsAreTurnedAndMirroredWithIt()
    {
        QImage leftHalf(2, 1, QImage::Format_ARGB32);
        leftHalf.setPixelColor(0, 0, Qt::red);
        leftHalf.setPixelColor(1, 0, Qt::transparent);
        const auto pickedIn = [&](const Frame& frame, Point point) {
            return picked({makeImage("half", frame, pngPictureOf(leftHalf))}, point);
        };
        QCOMPARE(pickedIn(square, {10, 50}) + '/' + pickedIn(square, {90, 50}), "half/");
        const Frame mirrored{0, 0, 100, 100, 0, true};
        QCOMPARE(pickedIn(mirrored, {10, 50}) + '/' + pickedIn(mirrored, {90, 50}), "/half");
        const Frame turned{0, 0, 100, 100, 90};
        QCOMPARE(pickedIn(turned, {50, 10}) + '/' + pickedIn(turned, {50, 90}), "half/");
    }

    void aLineIsPickedThroughWhatItIsSeenThrough()
    {
        const auto over = [](const Style& style) { return picked({line(), makeBox("box", square, style)}, {50, 50}); };
        QCOMPARE(over({.opacity = 0}), "line");
        QCOMPARE(over({.opacity = 0.02}), "line box");
        QCOMPARE(over({.fill = white.faded(0.02)}), "line box");
        QCOMPARE(over({.fill = white.faded(0.5)}), "line box");
        QCOMPARE(over({.fill = white.faded(0.95)}), "box");

        Element photograph = makeImage("ring", {-400, 0, 900, 900}, ringPng());
        QCOMPARE(picked({line(), photograph}, {50, 50}), "ring");
        photograph.style.edit().opacity = 0.3;
        QCOMPARE(picked({line(), photograph}, {50, 50}), "line ring");
    }

    void tintsHideOnceTheyAddUp()
    {
        const Style tint{.fill = white.faded(0.6)};
        QCOMPARE(picked({line(), makeBox("a", square, tint), makeBox("b", square, tint)}, {50, 50}), "b a");
    }

    void whatCanHardlyBeSeenGivesWayButCanStillBeSelected()
    {
        const Element box = makeBox("box", square);
        QCOMPARE(picked({box, makeBox("veil", square, {.opacity = 0.03})}, {50, 50}), "box veil");
        QCOMPARE(picked({box, makeBox("tint", square, {.opacity = 0.3})}, {50, 50}), "tint box");
        QCOMPARE(picked({line(), makeLine("unseen", {{30, 54}, {70, 54}}, {.opacity = 0})}, {50, 54}), "line unseen");
        QCOMPARE(picked({makeBox("unseen", square, {.opacity = 0})}, {2, 50}), "unseen");
    }

    void aLabelHidesOnlyIfItShows()
    {
        const auto under = [](std::string_view text, const Style& style) {
            return picked({line(), labelled(makeShape("text", "text", square, style), text)}, {50, 50});
        };
        QCOMPARE(under("Words", {}), "text");
        QCOMPARE(under("      ", {}), "line");
        QCOMPARE(under("Words", {.textColor = {}}), "line");
    }

    void aSolidWithNoFillHidesNothing()
    {
        Element cube = solidElement(textbookSolid(builtIns().front().make()));
        cube.id = "cube";
        cube.setFrame({-450, -450, 1000, 1000});
        cube.style.edit().fill = {};
        QVERIFY(picked({line(), cube}, {50, 50}).starts_with("line"));
        cube.style.edit().fill = white;
        QCOMPARE(picked({line(), cube}, {50, 50}), "cube");
    }

    void aConnectorStillGluesToTheClearPartsOfAPicture()
    {
        const Scene scene(makePage({line(), makeImage("ring", square, ringPng())}));
        QVERIFY(snapPoint(scene, {50, 30}, {.radius = 8, .intoShapes = true}).glue == Glue{"ring"});
        QCOMPARE(snapPoint(scene, {69, 51}, {.radius = 8}).glue.value().element, "line");
    }
};

NEARSIDE_TEST(TransparencyTest)
#include "transparency_test.moc"
