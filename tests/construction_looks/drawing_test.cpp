#include "core/figure/hatching.h"
#include "core/figure/label_placement.h"
#include "core/figure/math_text.h"
#include "core/figure/outline.h"
#include "core/figure/slider.h"
#include "core/figure/traits.h"
#include "tests/construction_looks/built.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

std::ptrdiff_t strokeCountOf(const Path& path)
{
    return std::ranges::count(path.steps(), Path::Verb::Move, &Path::Step::verb);
}

/// With what may slant between stars, and scripts after a `_` or a `^`.
std::string markedUp(const Label& label)
{
    std::string text;
    for (const TextRun& run : label.runs) {
        text += std::array{"", "_", "^"}[static_cast<std::size_t>(run.format.script)];
        text += run.format.italic.value_or(true) ? '*' + run.text + '*' : run.text;
    }
    return text;
}

bool isFinite(const Figure& figure)
{
    const auto holds = [](Point point) { return std::isfinite(point.x + point.y); };
    for (const PaintedPath& painted : figure.paths)
        for (const Path::Step& step : painted.path.steps())
            if (!holds(step.to) || !holds(step.control1) || !holds(step.control2))
                return false;
    return std::ranges::all_of(figure.texts, [&](const PlacedText& text) { return holds(text.toPage(Point{})); });
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void everySortIsDrawn()
    {
        const Scene scene(pageOfEverySort());
        std::set<plane::Sort> sorts;
        for (const Slot slot : scene.page().elements.usedSlots()) {
            QVERIFY2(!scene.figure(slot).bounds().empty() && !scene.box(slot).empty(), scene[slot].id.c_str());
            sorts.insert(scene[slot].as<ConstructionBody>()->sort);
        }
        QCOMPARE(sorts.size(), namesOf(plane::Sort{}).size());
    }

    void figuresAreFiniteAndWithinReachThroughDegeneratePositions()
    {
        Page page = pageOfEverySort();
        elementIn(page, "B").setLabel(Label::plain("a long label\nof two lines"));
        Scene scene(page);
        std::mt19937 random(15);
        for (int step = 0; step < 60; ++step) {
            const double scale = std::array{1.0, 1.0, 1e-9, 1e5}[random() % 4];
            const auto x = static_cast<double>(random() % 3);
            const auto y = static_cast<double>(random() % 2);
            dragTo(scene, std::array{"A", "B", "C"}[step % 3], inCentimetres(x * scale, y * scale));
            for (const Slot slot : scene.page().elements.usedSlots()) {
                const Figure figure = scene.figure(slot);
                QVERIFY2(isFinite(figure), scene[slot].id.c_str());
                QVERIFY2(scene.reach(slot).encloses(figure.bounds()), scene[slot].id.c_str());
            }
        }
    }

    void whatIsHiddenOrUnresolvedHasNoFigure()
    {
        Page page = pageOfEverySort();
        for (const Slot slot : page.elements.usedSlots()) {
            Element& element = page.elements.edit(slot);
            element.setLabel(Label::plain("label"));
            QVERIFY(figureOf(element).bounds().empty() && reachOf(element).empty() && outlineOf(element).empty());
            QVERIFY(!placeOf(element.label(0), element).box.empty());
            element.edit<ConstructionBody>().hidden = true;
        }
        const Scene scene(page);
        for (const Slot slot : page.elements.usedSlots())
            QVERIFY(scene.figure(slot).bounds().empty());
    }

    void anAngleIsASquareJustWhileItIsRight()
    {
        Page page = pageBuiltBy({"A = (0, 0)", "B = (4, 0)", "C = (0, 3)", "α = Angle(B, A, C)"});
        bodyIn(page, "α").marks = 3;
        Scene scene(page);
        const Figure square = figureNamed(scene, "α");
        QCOMPARE(square.paths.back().path.steps().size(), 3U);
        const Point corner = square.paths.back().path.steps()[1].to;
        QVERIFY(corner.x > 0 && corner.x == -corner.y);
        QCOMPARE(wordsOf(square), "");

        dragTo(scene, "C", inCentimetres(3, 3));
        const Figure arcs = figureNamed(scene, "α");
        QCOMPARE(strokeCountOf(arcs.paths.back().path), 3);
        QCOMPARE(wordsOf(arcs), "45°");
        const Vector toCaption = captionBoxOf(scene, "α").centre() - Point{};
        COMPARE_NEAR(toCaption.degrees(), -22.5, 0.1);
    }

    void marksCountAndBracesLieOnTheLeft()
    {
        Page page = pageBuiltBy({"A = (0, 0)", "B = (4, 0)", "m = Ticks(A, B)", "n = Arrows(A, B)", "b = Brace(A, B)"});
        bodyIn(page, "m").marks = 2;
        bodyIn(page, "b").caption = Caption::Value;
        const Scene scene(page);
        const Path ticks = figureNamed(scene, "m").paths.at(0).path;
        const Path arrows = figureNamed(scene, "n").paths.at(0).path;
        QCOMPARE(strokeCountOf(ticks), 2);
        QVERIFY(ticks.hull().centre().near(inCentimetres(2, 0), 1e-9));
        QVERIFY(!arrows.hull().intersects(ticks.hull()));
        QCOMPARE_LT(figureNamed(scene, "b").bounds().bottom, 0);
        QCOMPARE(wordsOf(figureNamed(scene, "b")), "4 cm");
    }

    void aLargeCircleIsTrue()
    {
        const Scene scene(pageBuiltBy({"c = Circle((0, 0), 100)"}));
        const std::vector<Polyline> circle = figureNamed(scene, "c").paths.at(0).path.flattened(0.001);
        for (const Point point : circle.at(0))
            COMPARE_NEAR(point.distanceTo({}), 100 * plane::unitsPerCentimetre, 0.006);
    }

    void aGraphIsFinerInASmallArea()
    {
        const Scene scene(pageBuiltBy({"f(x) = x^2"}));
        const Figure figure =
            scene.figure(slotNamed(scene, "f"), Detail::WithText, Rect::around(inCentimetres(0.3, 0.09), 2));
        for (int thousandths = 270; thousandths < 330; ++thousandths) {
            const double x = thousandths / 1000.0;
            QCOMPARE_LT(figure.paths.at(0).path.distanceTo(inCentimetres(x, x * x)), 0.001);
        }
    }

    void hatchingStaysInsideAndLeavesHolesOpen()
    {
        const Path ring = Path().arc(Arc::circle({}, 100)).close().arc(Arc::circle({}, 60, 0, -360)).close();
        const std::vector<Polyline> lines = hatchingOf(ring, {}).path.flattened();
        double length = 0;
        for (const Polyline& line : lines) {
            QVERIFY(distanceTo(line, {}) > 59.8 && line.front().near({}, 100.1) && line.back().near({}, 100.1));
            length += lengthOf(line);
        }
        const double spacing = 4 + 2 * hatchWidthOf({});
        COMPARE_NEAR(length * spacing, std::numbers::pi * (100 * 100 - 60 * 60), 300);
        QVERIFY(ring.encloses(roomyPointIn(ring)));
        QCOMPARE_LE(strokeCountOf(hatchingOf(Path::rectangle({0, 0, 1e8, 1e8}), {}).path), 1001);
    }

    void axesAreNumberedToSuitTheirUnit_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("words");
        QTest::newRow("centimetres") << "Axes(-2, 2, -1, 1)" << "x|−2|−1|1|2|−1|1|O|y";
        QTest::newRow("large") << "Axes(0, 0.3, 0, 0.1, 15)" << "x|0.1|0.2|0.3|0.1|O|y";
        QTest::newRow("small") << "Axes(0, 100, 0, 2, 0.02, 1)" << "x|50|100|1|2|O|y";
        QTest::newRow("without the origin") << "Axes(3, 4, 5, 6)" << "x|3|4|5|6|y";
        QTest::newRow("number line") << "NumberLine(-1, 2)" << "x|−1|0|1|2";
    }

    void axesAreNumberedToSuitTheirUnit()
    {
        QFETCH(QString, statement);
        QFETCH(QString, words);
        const Scene scene(pageBuiltBy({"o = " + statement.toStdString()}));
        QCOMPARE(QString::fromStdString(wordsOf(figureNamed(scene, "o"))), words);
    }

    void vastAxesCostLittle()
    {
        Page page = pageBuiltBy({"o = Axes(-1000000, 1000000, -1000000, 1000000)"});
        bodyIn(page, "o").grid = true;
        const Figure figure = figureNamed(Scene(page), "o");
        QVERIFY(figure.texts.size() > 100 && figure.texts.size() < 500);
        QCOMPARE_LT(strokeCountOf(figure.paths.front().path), 2100);
    }

    void anIntervalShowsWhichEndsBelongToIt()
    {
        const Scene scene(
            pageBuiltBy({"h = NumberLine(-3, 3)", "i = Interval(h, -1, 2, true, false)", "j = Interval(h, 2.5, ∞)"}));
        const Figure figure = figureNamed(scene, "i");
        QCOMPARE(figure.paths.at(1).fill, figure.paths.at(1).stroke);
        QCOMPARE(figure.paths.at(2).fill, white);
        QCOMPARE(figureNamed(scene, "j").paths.size(), 2U);
    }

    void aSliderHasItsKnobAtItsValue()
    {
        Page page = pageBuiltBy({"a = 2"});
        ConstructionBody& number = bodyIn(page, "a");
        number.hidden = false;
        number.slider = {1, 5};
        const Figure figure = figureNamed(Scene(page), "a");
        QVERIFY(figure.paths.back().path.hull().centre().near(sliderTrackOf(number).pointAt(0.25), 1e-9));
        QCOMPARE(wordsOf(figure), "a = 2");
        QVERIFY(traitsOf(elementIn(page, "a")).testFlag(Trait::Slider));
    }

    void captionsSayWhatIsAskedFor()
    {
        Page page = pageBuiltBy({"A = (1, -2)", "s = Segment(A, (2, -1))", "f(x) = 2x^2 - 1"});
        const auto wordsWith = [&](const Id& id, Caption caption) {
            bodyIn(page, id).caption = caption;
            return wordsOf(figureNamed(Scene(page), id));
        };
        bodyIn(page, "s").decimals = 3;
        QCOMPARE(wordsWith("A", Caption::None), "");
        QCOMPARE(wordsWith("A", Caption::NameAndValue), "A(1, −2)");
        QCOMPARE(wordsWith("s", Caption::NameAndValue), "s = 1.414 cm");
        QCOMPARE(wordsWith("f", Caption::Value), "y = 2x2 − 1");
        elementIn(page, "s").setLabel(Label::plain("x"));
        QCOMPARE(wordsWith("s", Caption::Value), "x");
    }

    void aPointShowsItsCoordinatesInItsAxes()
    {
        Page page = pageBuiltBy({"o = Axes(-3, 3, -3, 3, 0.5) in (10, 10)", "f(x) = x^3", "g(x) = 2 - x",
                                 "P = Intersect(f, g)", "Q = (3, 0)", "M = Midpoint(P, Q)"});
        for (const Id point : {"P", "M"})
            bodyIn(page, point).caption = Caption::Value;
        const Scene scene(page);
        QCOMPARE(wordsOf(figureNamed(scene, "P")), "(1, 1)");
        QCOMPARE(wordsOf(figureNamed(scene, "M")), "(2, 0.5)");
    }

    void textIsSetAsInMathematics()
    {
        QCOMPARE(markedUp(labelOfName("A_1")), "*A*_1");
        QCOMPARE(markedUp(labelOfName("A1")), "*A*_1");
        QCOMPARE(markedUp(labelOfName("B_{12}''")), "*B*_12′′");
        QCOMPARE(markedUp(labelOfName("α'_a")), "*α*′_a");
        QCOMPARE(markedUp(labelOfName("A_{")), "*A*");
        QCOMPARE(markedUp(asMathematics(Label::plain("C_1"))), "*C*_1");
        QCOMPARE(markedUp(asMathematics(Label::plain("AB = 2x + 5 m or so"))), "*AB* = 2*x* + 5 m or so");
        QCOMPARE(markedUp(labelOfFormula("3x^2 - sin(x)")), "3*x*^2 − sin(*x*)");
    }
};

NEARSIDE_TEST(DrawingTest)

#include "drawing_test.moc"
