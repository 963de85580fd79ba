#include "core/figure/catalogue.h"
#include "core/figure/label_placement.h"
#include "core/figure/outline.h"
#include "core/text/text_layout.h"
#include "tests/support/elements.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

Figure levelLine(const Style& style, std::string_view text = {})
{
    return figureOf(labelled(makeLine("l", {{0, 0}, {200, 0}}, style), text));
}

Rect textBoxOf(const Element& element)
{
    const PlacedText text = figureOf(element).texts.at(0);
    return text.toPage(text.box);
}

double below(std::mt19937& random, unsigned limit)
{
    return static_cast<double>(random() % limit);
}

Style randomTextStyle(std::mt19937& random)
{
    return {.width = below(random, 9),
            .cornerRadius = below(random, 2) * 9.0,
            .fontSize = 6 + below(random, 30),
            .lineSpacing = 0.6 + below(random, 3) * 0.6,
            .align = valuesOf<Align>()[random() % 3],
            .verticalAlign = valuesOf<VerticalAlign>()[random() % 3],
            .textPlace = random() % 2 ? TextPlace::Inside : valuesOf<TextPlace>()[random() % 5],
            .wrap = random() % 2 == 0,
            .textRotation = below(random, 3) * 40.0};
}

} // namespace

class FigureTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeFillsItsFrameAndHasPortsOnItsOutline()
    {
        QVERIFY(shapeCatalogue().size() >= 30);
        for (const ShapeKind& kind : shapeCatalogue()) {
            QCOMPARE(findShapeKind(kind.name), &kind);
            for (int turns = 0; turns < 4; ++turns) {
                const Frame frame{10, 20, kind.size.x, kind.size.y, 0, turns == 1};
                Element shape = makeShape("s", std::string(kind.name), frame);
                shape.edit<ShapeBody>().quarterTurns = turns;
                const Path outline = outlineOf(shape);
                QVERIFY2(frame.box().grown(0.1).encloses(outline.bounds()), kind.name.data());
                QVERIFY2(outline.bounds().grown(0.1).encloses(frame.box()), kind.name.data());
                for (const Point port : portsOf(shape))
                    QVERIFY2(outline.distanceTo(frame.at(port)) < 0.11, kind.name.data());
            }
        }
    }

    void reachHoldsEveryShape()
    {
        std::mt19937 random(1);
        for (const ShapeKind& kind : shapeCatalogue()) {
            for (int trial = 0; trial < 24; ++trial) {
                const Frame frame{
                    5, 7, below(random, 4) * 50.0, below(random, 4) * 40.0, below(random, 3) * 35.0, random() % 2 == 0};
                Element shape = labelled(makeShape("s", std::string(kind.name), frame, randomTextStyle(random)),
                                         trial % 2 ? "Wide words, WWW\n--\nand more\n--" : "Й");
                shape.edit<ShapeBody>().quarterTurns = trial % 4;
                if (trial % 3 == 0)
                    shape.edit<ShapeBody>().inset = below(random, 300);
                QVERIFY2(reachOf(shape).grown(1e-9).encloses(figureOf(shape).bounds()), kind.name.data());
            }
        }
    }

    void reachHoldsEveryArrowhead()
    {
        for (const Arrowhead head : valuesOf<Arrowhead>()) {
            for (const Point end : {Point{0, 0}, Point{3, 1}, Point{90, -40}}) {
                const Element line =
                    makeLine("l", {{0, 0}, end}, {.width = 5, .startArrow = head, .endArrow = head, .arrowScale = 3});
                const Course course{{{0, 0}, end}};
                QVERIFY2(reachOf(line, course).encloses(figureOf(line, course).bounds()), nameOf(head).data());
            }
        }
    }

    void reachOfAShortLabelIsItsShapes()
    {
        const Frame frame{0, 0, 120, 60};
        QVERIFY(frame.box().grown(2).encloses(reachOf(labelled(makeShape("s", "rectangle", frame), "Start"))));
    }

    void aHollowHeadTouchesTheEndAndStopsTheLine()
    {
        const Figure figure = levelLine({.dash = Dash::Dashed, .endArrow = Arrowhead::Triangle});
        const PaintedPath& head = figure.paths.at(1);
        QCOMPARE(head.stroking.dash, Dash::Solid);
        COMPARE_NEAR(head.path.bounds().right + head.width / 2, 200, 1e-9);
        COMPARE_NEAR(figure.paths[0].path.bounds().right, head.path.bounds().left, 1e-9);
    }

    void aLineGivesWayToALabelOnIt()
    {
        QVERIFY(levelLine({}, "yes").paths[0].path.distanceTo({100, 0}) > 10);
        QCOMPARE(levelLine({.textBackground = white}, "yes").paths[0].path.distanceTo({100, 0}), 0);
        QCOMPARE(levelLine({.verticalAlign = VerticalAlign::Bottom}, "yes").paths[0].path.distanceTo({100, 0}), 0);
    }

    void aFlipMovesTextButNeverMirrorsIt()
    {
        Element shape = labelled(makeShape("s", "callout", {0, 0, 120, 80}), "Hi");
        const double above = 40 - textBoxOf(shape).centre().y;
        QVERIFY(above > 5);
        shape.edit<ShapeBody>().frame.flipY = true;
        COMPARE_NEAR(textBoxOf(shape).centre().y, 40 + above, 1e-9);
        QVERIFY(figureOf(shape).texts[0].toPage.onlyMoves());
    }

    void freeTextHasNoOutline()
    {
        const Figure figure = figureOf(labelled(makeShape("s", "text", {0, 0, 80, 30}, {.fill = black}), "Hi"));
        QVERIFY(figure.paths.empty());
        QCOMPARE(figure.texts.size(), 1U);
    }

    void aClassHasCompartments()
    {
        const Figure figure =
            figureOf(labelled(makeShape("s", "class", {0, 0, 160, 100}), "Name\n--\nfield\n--\ncall()"));
        QCOMPARE(figure.texts.size(), 3U);
        QCOMPARE(figure.paths.back().path.flattened().size(), 2U);
        QVERIFY(figure.texts[0].layout->lines[0].spans[0].face.bold);
        COMPARE_NEAR(figure.texts[0].toPage(figure.texts[0].box).centre().x, 80, 1e-9);
        COMPARE_NEAR(figure.texts[2].toPage(figure.texts[2].box).left, Style{}.padding, 1e-9);
    }

    void aShapeGrowsUntilItsTextFitsAndNoFurther()
    {
        for (const char* name : {"rectangle", "diamond", "triangle", "cylinder", "class", "text"}) {
            Element shape =
                labelled(makeShape("s", name, {0, 0, 60, 30, 30}), "A rather incomprehensible and long label");
            shape.setFrame(frameFittingText(shape));
            const LabelPlace place = placeOf(shape.extras->labels[0], shape);
            const PlacedText text = figureOf(shape).texts.at(0);
            QVERIFY2(place.box.grown(0.1).encloses(text.toPage.then(place.toPage.inverse())(text.box)), name);
            QVERIFY2(place.box.height() < text.box.height() + 2, name);
            QVERIFY(frameFittingText(shape) == *shape.frame());
        }
    }

    void onlyUnwrappedFreeTextShrinks()
    {
        const Frame frame{10, 10, 300, 200};
        QVERIFY(frameFittingText(labelled(makeShape("s", "rectangle", frame, {.wrap = false}), "Hi")) == frame);
        const Frame fitted =
            frameFittingText(labelled(makeShape("s", "text", frame, {.align = Align::Left, .wrap = false}), "Hi"));
        QVERIFY(fitted == (Frame{10, 10, 26, 29}));
    }
};

NEARSIDE_TEST(FigureTest)

#include "figure_test.moc"
