#include "core/compare/merge.h"
#include "core/document/references.h"
#include "core/edit/clipboard.h"
#include "core/edit/dimensions.h"
#include "core/edit/manipulation.h"
#include "core/edit/upkeep.h"
#include "core/figure/measuring.h"
#include "core/files/native.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/scene/pick.h"
#include "core/text/text_layout.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// A scene, with a dimension called "d" once one is added.
struct Measured : Scene {
    explicit Measured(std::vector<Element> elements) : Scene(makePage(std::move(elements))) {}

    [[nodiscard]] MeasuredSide side(Point at) const { return sideToMeasure(*this, at, 2).value(); }
    [[nodiscard]] Slot slot() const { return slotNamed(*this, "d"); }
    [[nodiscard]] const Measurement& found() const { return std::get<Measurement>(resolved(slot())); }
    [[nodiscard]] Rect textBox() const
    {
        const PlacedText text = figure(slot()).texts.at(0);
        return text.toPage(text.box);
    }

    void add(const DimensionDraft& draft)
    {
        const Style style{.width = 0.75, .startArrow = Arrowhead::Slim, .endArrow = Arrowhead::Slim, .fontSize = 12};
        apply(addElements(*this, {{"d", Shared(draft.body), style}}));
    }
    void measure(Point on, Point place) { add(dimensionOf(*this, side(on), place)); }

    void edit(const Id& id, const std::function<void(Element&)>& how)
    {
        Change change = editElements(*this, {slotNamed(*this, id)}, how);
        addUpkeep(change, page(), *this);
        apply(change);
    }
};

Measured measuredWall(double length = 200)
{
    Measured scene({makeLine("wall", {{0, 0}, {length, 0}})});
    scene.measure({length / 2, 0}, {length / 2, -30});
    return scene;
}

std::string wordsIn(const Figure& figure)
{
    std::string words;
    for (const PlacedText& text : figure.texts)
        for (const TextSpan& span : text.layout->lines.at(0).spans)
            words += span.text;
    return words;
}

} // namespace

class DimensionsTest : public QObject {
    Q_OBJECT

private slots:
    void aLengthFollowsItsLine()
    {
        Measured scene = measuredWall();
        QCOMPARE(wordsIn(scene.figure(scene.slot())), "200");
        QCOMPARE(scene.box(scene.slot()), (Rect{0, -30, 200, -30}));
        scene.edit("wall", [](Element& wall) { wall.edit<LineBody>().ends = {{0, 50}, {320, 50}}; });
        QCOMPARE(wordsIn(scene.figure(scene.slot())), "320");
        QCOMPARE(scene.box(scene.slot()), (Rect{0, 20, 320, 20}));
        QCOMPARE(differenceFromFresh(scene), "");
    }

    void theNumberFollowsThePagesUnitsAndScale()
    {
        Measured scene = measuredWall(96);
        PageHeader header = scene.page().header;
        header.units = {LengthUnit::Cm, 50};
        const std::vector<Rect> damage = scene.apply({scene.page().id, Edit<PageHeader>{scene.page().header, header}});
        QCOMPARE(scene.found().text, "127 cm");
        const Rect text = scene.textBox();
        QVERIFY(std::ranges::any_of(damage, [&](const Rect& area) { return area.encloses(text); }));
        QCOMPARE(differenceFromFresh(scene), "");
    }

    void aLabelTakesTheNumbersPlace()
    {
        Measured scene = measuredWall();
        const Point middle = scene.textBox().centre();
        scene.edit("d", [](Element& dimension) { dimension.setLabel(Label::plain("varies")); });
        QCOMPARE(wordsIn(scene.figure(scene.slot())), "varies");
        COMPARE_POINTS(scene.textBox().centre(), middle);
    }

    void aSideOfAPathKeepsItsDimensionWhenAnotherGrows()
    {
        Measured scene({makePolygon("room", {{0, 0}, {70, 0}, {70, 110}, {0, 110}})});
        scene.measure({70, 50}, {100, 50});
        scene.edit("room", [](Element& room) { room.edit<PathBody>().points[0].x = -333; });
        QCOMPARE(scene.found().points[0], (Point{70, 0}));
        QCOMPARE(scene.found().amount, 110);
    }

    void aSideOfATurnedRectangleFollowsIt()
    {
        Measured scene({makeBox("box", {0, 0, 120, 80})});
        scene.measure({60, 80}, {60, 110});
        scene.edit("box", [](Element& box) { box.setFrame({0, 0, 150, 80, 30}); });
        COMPARE_NEAR(scene.found().amount, 150, 1e-9);
    }

    void aRadiusFollowsItsCircleOrItsArc()
    {
        Measured circle({makeShape("c", "ellipse", {-50, -50, 100, 100})});
        circle.measure({0, 50}, {70, -70});
        QCOMPARE(circle.found().text, "R 50");
        circle.edit("c", [](Element& shape) { shape.setFrame({0, 0, 180, 180}); });
        COMPARE_NEAR(circle.found().amount, 90, 1e-9);

        Measured door({{"door", Shared(PathBody{.points = {{0, 0}, {0, -80}, {80, 0}}, .sweeps = {0, 90}})}});
        door.measure({64, -48}, {30, -30});
        COMPARE_POINTS(door.found().points[0], Point{});
        door.edit("door", [](Element& path) { path.edit<PathBody>().points[0].y = 900; });
        COMPARE_NEAR(door.found().amount, 80, 1e-9);
        door.edit("door", [](Element& path) { path.edit<PathBody>().sweeps[1] = 180; });
        COMPARE_NEAR(door.found().amount, 40 * std::numbers::sqrt2, 1e-9);
    }

    void anAngleIsThatOfTheSectorWhereItIsPlaced()
    {
        const Vector slant = Vector::atDegrees(-30);
        for (const auto& [way, text] : {std::pair(-15, "30°"), {-100, "150°"}, {165, "30°"}, {80, "150°"}}) {
            Measured scene({makeLine("a", {{0, 0}, {100, 0}}), makeLine("b", {Point{} + slant * 100, {}})});
            const Point place = Point{} + Vector::atDegrees(way) * 70;
            scene.add(dimensionBetween(scene, scene.side({50, 0}), scene.side(Point{} + slant * 50), place));
            QCOMPARE(scene.found().text, text);
            COMPARE_NEAR(scene.outline(scene.slot()).distanceTo(place), 0, 0.1);
        }
    }

    void theDistanceOfParallelLinesOutlastsLengtheningOne()
    {
        Measured scene({makeLine("a", {{0, 0}, {80, 60}}), makeLine("b", {{-30, 40}, {50, 100}})});
        scene.add(dimensionBetween(scene, scene.side({40, 30}), scene.side({10, 70}), {0, 30}));
        COMPARE_NEAR(scene.found().amount, 50, 1e-9);
        scene.edit("b", [](Element& line) { line.edit<LineBody>().ends.endPoint = {770, 640}; });
        COMPARE_NEAR(scene.found().amount, 50, 1e-9);
    }

    void itStaysWhereItWasWhenItsTargetGoesOrIsNotCopied()
    {
        Measured scene({makeShape("c", "ellipse", {-50, -50, 100, 100})});
        scene.measure({0, 50}, {70, -70});
        const Measurement before = scene.found();
        const Scene copy(copyOf(scene, {scene.slot()}));
        QVERIFY(std::get<Measurement>(copy.resolved(slotNamed(copy, "d"))) == before);
        scene.apply(removeElements(scene, {slotNamed(scene, "c")}));
        QVERIFY(!hasReferences(scene[scene.slot()]));
        QVERIFY(scene.found() == before);
    }

    void itTurnsAndMirrorsWithWhatItMeasures()
    {
        for (const Point place : {Point{50, -30}, {130, 20}, {-40, 90}}) {
            for (const Transform& by : {Transform::rotation(90), Transform::rotation(180), Transform::scaling(-1, 1)}) {
                Measured scene({makeLine("l", {{0, 0}, {100, 40}})});
                scene.add(dimensionBetween(*pointToMeasure(scene, {}, 2), *pointToMeasure(scene, {100, 40}, 2), place));
                const Rect expected = by(scene.box(scene.slot()));
                scene.apply(Manipulation(scene, selectionOf(scene.page().backToFront())).by(by));
                COMPARE_POINTS(scene.box(scene.slot()).topLeft(), expected.topLeft());
                COMPARE_POINTS(scene.box(scene.slot()).bottomRight(), expected.bottomRight());
            }
        }
    }

    void theTextIsAboveTheLineAndNeverUpsideDown()
    {
        for (int degrees = 0; degrees < 360; degrees += 30) {
            Measured scene({});
            const Point end = Point{} + Vector::atDegrees(degrees) * 200;
            scene.add({{.points = {Point{}, end}}});
            const Transform toPage = scene.figure(scene.slot()).texts.at(0).toPage;
            QVERIFY(toPage.xAxis.x > 0.1 || toPage.xAxis.y < -0.99);
            QCOMPARE_LT(toPage.yAxis.dot(scene.textBox().centre() - Point{}), -6);
            QCOMPARE(pick(scene, scene.textBox().centre(), 1).at(0).slot, scene.slot());
        }
    }

    void aShortLengthHasItsTextAndItsHeadsOutside()
    {
        const Measured scene = measuredWall(10);
        QCOMPARE_GT(scene.textBox().left, 10);
        int heads = 0;
        for (const PaintedPath& painted : scene.figure(scene.slot()).paths) {
            if (painted.fill.visible()) {
                QVERIFY(painted.path.bounds().right < 1e-9 || painted.path.bounds().left > 10 - 1e-9);
                ++heads;
            }
        }
        QCOMPARE(heads, 2);
    }

    void anyDimensionIsDrawnWithinItsReachAndSavedWhole()
    {
        std::mt19937 random(12);
        const auto number = [&] { return std::array{0.0, 0.0, 3.0, -40.0, 250.0, 1e9}[random() % 6]; };
        for (int round = 0; round < 300; ++round) {
            DimensionBody body{.measure = valuesOf<Measure>()[round % 6], .offset = number()};
            for (std::size_t i = 0; i < pointCountOf(body.measure); ++i)
                body.points[i] = {number(), number()};
            Measured scene({});
            scene.add({body});
            QVERIFY(std::isfinite(scene.found().amount));
            QVERIFY(scene.reach(scene.slot()).encloses(scene.figure(scene.slot()).bounds()));
            QVERIFY(readNative(writeNative({{scene.page()}})).document.pages.front().elements == scene.page().elements);
        }
    }

    void aFileHoldsNeitherItsNumberNorTheGluedPoints()
    {
        const std::string text = writeNative({{measuredWall().page()}});
        VERIFY_CONTAINS(text,
                        doubleQuoted("'type':'dimension','measure':'length','points':[{'element':'wall','along':0},"
                                     "{'element':'wall','along':1}],'offset':-30,'style'"));
        VERIFY_CONTAINS(text, "\"version\": 2");
    }

    void tooFewPointsAreRefused()
    {
        const std::string text = doubleQuoted("[{'type':'dimension','measure':'angle','points':[[0,0],[1,1]]}]");
        VERIFY_CONTAINS(errorFrom([&] { (void)readNative(text); }), "needs 4");
    }

    void aLongerWallMergesWithAMovedDimension()
    {
        const Measured base = measuredWall();
        Measured ours = measuredWall();
        ours.edit("wall", [](Element& wall) { wall.edit<LineBody>().ends.endPoint.x = 300; });
        Measured theirs = measuredWall();
        theirs.edit("d", [](Element& dimension) { dimension.edit<DimensionBody>().offset = 50; });
        const Merge merged = merge({{{base.page()}}}, {{{ours.page()}}}, {{{theirs.page()}}});
        QCOMPARE(merged.conflicts.size(), 0U);
        const Scene scene(merged.document.pages.front());
        QCOMPARE(scene.box(slotNamed(scene, "d")), (Rect{0, 50, 300, 50}));
    }

    void anExportHoldsNoNumberOrWallThatIsCovered()
    {
        const auto exported = [](Measured& scene, const Rect& cover, const char* suffix) {
            Page page = scene.page();
            addElements(scene, {makeBox("cover", Frame::of(cover), {.fill = black})}).applyTo(page);
            return Scene(readDiagram(exportBytes({{page}}, *exportFormatFor(suffix))).document.pages.front());
        };
        for (const char* suffix : {".drawio", ".nearside.svg"}) {
            Measured scene = measuredWall(437);
            const auto showsNumber = [](const Scene& back) {
                return wordsIn(back.figure(slotNamed(back, "d"))).find_first_of("437") != std::string::npos;
            };
            QVERIFY(showsNumber(exported(scene, {0, 100, 50, 150}, suffix)));
            QVERIFY(!showsNumber(exported(scene, scene.textBox().grown(2), suffix)));
            scene.edit("d", [](Element& dimension) { dimension.setLabel(Label::plain("n/a")); });
            QVERIFY(!showsNumber(exported(scene, scene.textBox().grown(2), suffix)));
            QCOMPARE(exported(scene, {-100, -100, 600, 100}, suffix).page().elements.size(), 1U);
        }
    }

    void drawioWarnsOfWhatItLoses()
    {
        Page page = measuredWall().page();
        page.header.units.scale = 50;
        Notes notes;
        (void)writeDrawio({{page}}, notes);
        QCOMPARE(notes.lines().size(), 2U);
        VERIFY_CONTAINS(notes.lines()[0] + notes.lines()[1], "no longer measure");
        VERIFY_CONTAINS(notes.lines()[0] + notes.lines()[1], "units, scale and paper");
    }

    void drawioGetsItsDrawingAndItsNumber()
    {
        Measured scene({makeLine("wall", {{0, 0}, {0, 200}})});
        scene.measure({0, 100}, {-30, 100});
        const Scene back(
            readDiagram(exportBytes({{scene.page()}}, *exportFormatFor(".drawio"))).document.pages.front());
        const Figure figure = back.figure(slotNamed(back, "d"));
        QCOMPARE(wordsIn(figure), "200");
        QCOMPARE(figure.paths.size(), scene.figure(scene.slot()).paths.size());
        const PlacedText& text = figure.texts.front();
        COMPARE_NEAR(text.toPage(text.box.centre()).distanceTo(scene.textBox().centre()), 0, 1.5);
        COMPARE_NEAR(text.toPage.xAxis.degrees(), -90, 1e-6);
    }

    void aFractionKeepsClearOfTheLine()
    {
        Measured scene = measuredWall();
        const double underNumber = scene.textBox().bottom;
        scene.edit("d", [](Element& element) { element.setLabel(Label().appendFormula("\\frac{a}{2}")); });
        QVERIFY(scene.textBox().bottom < underNumber - 2);
    }
};
NEARSIDE_TEST(DimensionsTest)

#include "dimensions_test.moc"
