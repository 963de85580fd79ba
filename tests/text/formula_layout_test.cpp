#include "core/text/set_formula.h"
#include "core/text/text_cutting.h"
#include "core/text/text_estimate.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;

/// Formulas among the words of a label.
class FormulaLayoutTest : public QObject {
    Q_OBJECT

    static const SetFormula& firstFormulaIn(const TextLayout& layout)
    {
        for (const TextLine& line : layout.lines)
            for (const TextSpan& span : line.spans)
                if (span.formula)
                    return *span.formula;
        throw std::runtime_error("there is no formula");
    }

private slots:
    void sitsOnTheBaselineInTheLabelsSizeAndColour()
    {
        const Style style{.fontSize = 100, .textColor = Color::rgb(0x123456)};
        const auto layout = layOutText(Label::plain("If ").appendFormula("H").append(" is"), style);
        const std::vector<TextSpan>& spans = layout->lines.at(0).spans;
        QCOMPARE(spans.size(), 3U);
        QCOMPARE(spans[1].source, "H");
        QCOMPARE(spans[1].left, spans[0].right);
        QCOMPARE(spans[2].left, spans[1].right);
        QCOMPARE(spans[2].offset, 4U);
        COMPARE_NEAR(spans[1].formula->ink.bottom, 0, 1e-9);
        COMPARE_NEAR(spans[1].formula->ink.top, -68.3, 1e-9);
        QVERIFY(spans[1].formula->marks.at(0).color == style.textColor);
        QCOMPARE(layout->size.y, 120);
    }

    void onlyAWholeLabelIsADisplay()
    {
        const Label alone = Label().appendFormula("\\frac ab");
        const double inText = firstFormulaIn(*layOutText(Label(alone).append("."), {})).box.height();
        QVERIFY(firstFormulaIn(*layOutText(alone, {})).box.height() > 1.5 * inText);
    }

    void dollarSignsInTextAreText()
    {
        QCOMPARE(layOutText(Label::plain("$x^2$"), {})->lines.at(0).spans.at(0).text, "$x^2$");
    }

    void aMistakeShowsItsSourceMarkedAndItsCause()
    {
        const auto layout = layOutText(Label().appendFormula("a+\\foo b"), {});
        const SetFormula& formula = firstFormulaIn(*layout);
        QVERIFY(formula.hasMistake);
        std::string shown;
        for (const TextLine& line : formula.words->lines)
            shown += line.spans.at(0).text + (line.spans.at(0).underline ? "!|" : "|");
        QCOMPARE(shown, "a+|\\foo!| b|\"\\foo\" is not a known command|");
    }

    void aCutFormulaLosesItsSource()
    {
        const auto layout = layOutText(Label().appendFormula("x=42\\text{ шт}"), {});
        const TextLayout left = keepingOnly(*layout, [](const Rect& ink, const TextSpan&) { return ink.left < 24; });
        QCOMPARE(firstFormulaIn(left).marks.size(), 2U);
        QVERIFY(!firstFormulaIn(left).words);
        QCOMPARE(left.lines.at(0).spans.at(0).source, "");
        QCOMPARE(columnsOf(layout).turned->lines.at(0).spans.at(0).source, "x=42\\text{ шт}");
    }

    void linesKeepApartAndWithinTheirEstimate()
    {
        constexpr std::array sources{"x",
                                     "\\dfrac{a}{b}",
                                     "a\nb",
                                     "\\displaystyle\\sum_1^n",
                                     "\\text{время 时间}",
                                     "\\sqrt{x",
                                     "\\hspace{-3em}x",
                                     "\\quad",
                                     "a\\\\b\\\\c"};
        constexpr std::array words{"word ", " ", "a", "\n", "שלום ", "时"};
        std::mt19937 random(16);
        for (int trial = 0; trial < 200; ++trial) {
            Label label;
            for (int i = 0; i < 8; ++i)
                random() % 2 == 0 ? label.appendFormula(sources[random() % sources.size()])
                                  : label.append(words[random() % words.size()]);
            const TextRoom room{.width = 200, .wrap = trial % 2 == 0, .upwards = trial % 3 == 0};
            const auto layout = layOutText(label, {}, room);
            const Vector most = textSizeAtMost(label, {}, room);
            QVERIFY(layout->box.width() <= most.x + 1e-6 && layout->size.y <= most.y + 1e-6);
            std::vector<Rect> boxes;
            for (const TextLine& line : layout->lines) {
                for (const TextSpan& span : line.spans) {
                    if (!span.formula)
                        continue;
                    const Rect box = span.formula->box.moved(formulaOffsetOf(span, line));
                    QVERIFY(layout->box.grown(1e-6).encloses(box));
                    QVERIFY(box.grown(2.2).encloses(span.formula->ink.moved(formulaOffsetOf(span, line))));
                    QVERIFY(std::ranges::none_of(
                        boxes, [&](const Rect& other) { return other.grown(-1e-3).intersects(box); }));
                    boxes.push_back(box);
                }
            }
        }
    }

    void wrapsAsAWordOfItsWidth()
    {
        const Label label = Label::plain("so ").appendFormula("a+b+c").append(" and ").appendFormula("\\dfrac12");
        const Vector size = layOutText(label, {})->size;
        COMPARE_NEAR(likelyWidth(label, {}), size.x, 0.5);
        COMPARE_NEAR(likelyHeight(label, {}), size.y, 1e-9);
        QCOMPARE(layOutText(label, {}, {size.x, true})->lines.size(), 1U);
        QCOMPARE(layOutText(label, {}, {size.x - 1, true})->lines.size(), 2U);
    }
};
NEARSIDE_TEST(FormulaLayoutTest)

#include "formula_layout_test.moc"
