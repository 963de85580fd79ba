#include "core/figure/label_placement.h"
#include "core/text/text_layout.h"
#include "tests/support/elements.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

struct ShownSpan {
    std::string text;
    Point middle;   ///< On the page.
    Vector readsTo; ///< Where its baseline points.
};

std::vector<ShownSpan> spansShownBy(const Element& element, const Course& course = {})
{
    std::vector<ShownSpan> shown;
    for (const PlacedText& placed : figureOf(element, course).texts) {
        for (const TextLine& line : placed.layout->lines) {
            for (const TextSpan& span : line.spans) {
                const Vector middle{(span.left + span.right) / 2, -span.size * middleAboveBaseline};
                shown.push_back({span.text, placed.toPage(line.origin + middle), placed.toPage.xAxis});
            }
        }
    }
    return shown;
}

/// With a bar after each span.
std::string textShownBy(const Element& element, const Course& course = {})
{
    std::string text;
    for (const ShownSpan& span : spansShownBy(element, course))
        text += span.text + "|";
    return text;
}

Element boxSaying(std::string_view text, const Frame& frame, const Style& style)
{
    return labelled(makeShape("s", "rectangle", frame, style), text);
}

} // namespace

class LabelStyleTest : public QObject {
    Q_OBJECT

private slots:
    void aCaptionWrapsAtItsOwnWidth()
    {
        const Frame icon{0, 0, 40, 40};
        const char* text = "Order processing service";
        QCOMPARE(textShownBy(boxSaying(text, icon, {.textPlace = TextPlace::Below})), "Order processing|service|");
        const auto spans = spansShownBy(boxSaying(text, icon, {.textPlace = TextPlace::Below, .textWidth = 170}));
        QCOMPARE(spans.size(), 1U);
        COMPARE_NEAR(spans[0].middle.x, 20, 1e-9);
    }

    void aLinesLabelWrapsAtItsOwnWidth()
    {
        const Element line = labelled(makeLine("l", {{0, 0}, {300, 0}}, {.textWidth = 55}), "one two three four");
        const Course course{{{0, 0}, {300, 0}}};
        QCOMPARE(textShownBy(line, course), "one two|three|four|");
        QVERIFY(spansShownBy(line, course)[1].middle.near({150, 0}, 1e-6));
    }

    void clippedTextShowsOnlyWithinTheFrame()
    {
        const Style style{.verticalAlign = VerticalAlign::Top, .wrap = false, .clipText = true};
        for (const double rotation : {0, 30, 90})
            QCOMPARE(textShownBy(boxSaying("Shown\n\n\nCut off", {5, 7, 120, 30, rotation}, style)), "Shown|");
        const Element narrow = boxSaying("0123456789", {0, 0, 30, 30}, style);
        QCOMPARE(textShownBy(narrow), "3456|");
        QVERIFY(Rect(0, 0, 30, 30).grown(3).encloses(figureOf(narrow).bounds()));
        QCOMPARE(frameFittingText(narrow), *narrow.frame());
    }

    void aClippedCaptionHasAsMuchRoomAsItsFrame()
    {
        const Style style{.textPlace = TextPlace::Below, .clipText = true};
        QCOMPARE(textShownBy(boxSaying("one\ntwo\nthree", {0, 0, 80, 40}, style)), "one|two|");
    }

    void compartmentsAreClippedAndKnowTheirBytes()
    {
        const std::string text = "Title\n--\nfield\n--\nmethod";
        const Figure figure = figureOf(labelled(makeShape("s", "class", {0, 0, 120, 56}, {.clipText = true}), text));
        QCOMPARE(figure.texts.size(), 2U);
        QCOMPARE(figure.texts[1].offset, text.find("field"));
        QCOMPARE_LE(figure.bounds().bottom, 58);
    }

    void ideographsStandUprightInAColumn()
    {
        const auto spans =
            spansShownBy(boxSaying("订单处理", {0, 0, 40, 160}, {.fontSize = 16, .textFlow = TextFlow::ColumnsToLeft}));
        QCOMPARE(spans.size(), 4U);
        for (int i = 0; i < 4; ++i) {
            QCOMPARE(spans[i].readsTo, (Vector{1, 0}));
            QVERIFY(spans[i].middle.near({20, 56.0 + 16 * i}, 1));
        }
    }

    void columnsFollowEachOtherEitherWay()
    {
        for (const TextFlow flow : {TextFlow::ColumnsToLeft, TextFlow::ColumnsToRight}) {
            const Style style{.align = Align::Left, .verticalAlign = VerticalAlign::Top, .textFlow = flow};
            const auto spans = spansShownBy(boxSaying("Order service", {0, 0, 200, 70}, style));
            QCOMPARE(spans.size(), 2U);
            QCOMPARE(spans[0].readsTo, (Vector{0, 1}));
            COMPARE_NEAR(spans[flow == TextFlow::ColumnsToLeft ? 1 : 0].middle.x, 6 + 8.4, 1e-6);
            COMPARE_NEAR(spans[flow == TextFlow::ColumnsToLeft ? 0 : 1].middle.x, 6 + 3 * 8.4, 1e-6);
            QCOMPARE_LT(spans[0].middle.y, 25);
        }
    }

    void aShapeGrowsToHoldColumnsAndTextOfItsOwnWidth()
    {
        for (const Style& style : {Style{.textFlow = TextFlow::ColumnsToLeft}, Style{.textWidth = 150}}) {
            Element shape = boxSaying("Reconciliation of the accounts at night", {0, 0, 30, 30}, style);
            shape.setFrame(frameFittingText(shape));
            const PlacedText text = figureOf(shape).texts.at(0);
            const Rect room = shape.frame()->box().grown(-style.padding);
            const Rect covered = text.toPage(text.box);
            QVERIFY(room.grown(0.1).encloses(covered) && covered.grown(1).encloses(room));
        }
    }

    void reachHoldsLabelsOfEveryStyle()
    {
        std::mt19937 random(1);
        const auto upTo = [&](unsigned limit) { return static_cast<double>(random() % limit); };
        for (int trial = 0; trial < 300; ++trial) {
            const Style style{.lineSpacing = 0.6 + upTo(3) * 0.6,
                              .align = valuesOf<Align>()[random() % 3],
                              .verticalAlign = valuesOf<VerticalAlign>()[random() % 3],
                              .textPlace = valuesOf<TextPlace>()[random() % 5],
                              .wrap = random() % 2 == 0,
                              .textRotation = upTo(3) * 40,
                              .textWidth = upTo(2) * upTo(150),
                              .breakWords = random() % 2 == 0,
                              .clipText = random() % 4 == 0,
                              .textFlow = valuesOf<TextFlow>()[random() % 3]};
            Element element = trial % 3 == 0
                                  ? makeLine("l", {{0, 0}, {90, 20}}, style)
                                  : makeShape("s", "rectangle", {5, 7, upTo(150), upTo(90), upTo(2) * 35}, style);
            element.setLabel(Label().append("Wide WWWWWWWW 中文。\n", {.highlight = black}).append("so\u00adft 字、"));
            const Course course{{{0, 0}, {90, 20}}};
            QVERIFY2(reachOf(element, course).grown(1e-9).encloses(figureOf(element, course).bounds()),
                     std::to_string(trial).c_str());
        }
    }

    void aHeadWithItsOwnFillIsOutlinedAndStillEndsAtTheEnd()
    {
        const Style style{.startArrow = Arrowhead::Arrow, .endArrow = Arrowhead::Diamond, .endArrowFill = white};
        const Figure figure = figureOf(makeLine("l", {{0, 0}, {200, 0}}, style));
        QCOMPARE(figure.paths.at(1).fill, style.stroke);
        QCOMPARE(figure.paths.at(2).fill, white);
        QCOMPARE(figure.paths[2].stroke, style.stroke);
        COMPARE_NEAR(figure.bounds().right, 200, 1e-9);
    }
};

NEARSIDE_TEST(LabelStyleTest)

#include "label_style_test.moc"
