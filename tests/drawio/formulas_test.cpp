#include "tests/drawio/round_trip.h"
#include "tests/support/formulas.h"

using namespace nearside;
using namespace nearside::testing;

class FormulasTest : public QObject {
    Q_OBJECT

    static Imported withMath(const std::string& cells)
    {
        return Imported(model(cells).insert(std::string_view("<mxGraphModel").size(), " math='1'"));
    }

    static Imported labelled(const std::string& text, const std::string& style = "html=1")
    {
        return withMath(vertex("a", {0, 0, 200, 100}, style, valued(text)));
    }

    static std::string shown(const std::string& html) { return bracketed(labelled(html)["a"].label(0)); }

    static Element boxSaying(const Id& id, const Label& label)
    {
        Element box = boxNamed(id, {0, 0, 200, 100});
        box.setLabel(label);
        return box;
    }

private slots:
    void areFoundAsMathJaxFindsThem()
    {
        for (const auto& [html, text] :
             {std::pair("$$\\sqrt{x}$$", "⟦\\sqrt{x}⟧"),
              {"if \\(a &lt; b\\), \\(c\\)", "if ⟦a < b⟧, ⟦c⟧"},
              {"a\\[x\\] b", "a\n⟦x⟧\nb"},
              {"<div>$$a +</div><div>b&nbsp;<b>=</b><br>c$$&nbsp;</div><br><br>", "⟦a + b = c⟧"},
              {"\\begin{cases}a\\\\b\\end{cases}", "⟦\\begin{cases}a\\\\b\\end{cases}⟧"},
              {"\\(\\text{a\\)}\\)", "⟦\\text{a\\)}⟧"},
              {"$5, $x$, \\$$ and $$ \\(", "$5, $x$, $$ and $$ \\("},
              {"<code>$$x$$ `y`</code>\\(z\\)", "$$x$$ `y`⟦z⟧"}})
            QCOMPARE(shown(html), text);
        QCOMPARE(bracketed(labelled("\\(a<b\\) c", "")["a"].label(0)), "⟦a<b⟧ c");
        QCOMPARE(labelled("<font color=red>\\(x\\)</font>")["a"].label(0).runs.at(0).format.color->hex(), "#ff0000");
    }

    void areTextWithoutMath()
    {
        const std::string text = "$$x$$ \\(y\\) `z` \\$";
        QCOMPARE(bracketed(Imported(model(vertex("a", {0, 0, 90, 90}, "html=1", valued(text))))["a"].label(0)), text);
    }

    void areFoundOnEdgesAndInCells()
    {
        const Imported page =
            withMath(vertex("a", {0, 0, 200, 60}, "html=1;overflow=fill",
                            valued("<table border=1 width=100% height=100%><tr><td>\\(x\\)<td>$$y$$</table>")) +
                     vertex("b", {400, 0, 90, 60}) + edge("e", "a", "b", "", {}, valued("\\(f \\circ g\\)")));
        QCOMPARE(bracketed(page["a"].label(0)) + bracketed(page["a"].label(1)), "⟦x⟧⟦y⟧");
        QCOMPARE(bracketed(page["e"].label(0)), "⟦f \\circ g⟧");
    }

    void asciiMathBecomesTex()
    {
        for (const auto& [typed, source] :
             {std::pair("x = (-b +- sqrt(b^2-4ac))/(2a)", "x=\\frac{-b\\pm\\sqrt{b^{2}-4ac}}{2a}"),
              {"sum_(i=1)^n alpha x^-1", "\\sum_{i=1}^{n}\\alpha x^{-1}"},
              {"f(x)/2 -> root(3)(x) \"if\" RR", "\\frac{f(x)}{2}\\to\\sqrt[3]{x}\\text{if}\\mathbb{R}"},
              {"[[a,b],[c,d]]", "\\left[\\begin{matrix} a & b \\\\ c & d \\end{matrix}\\right]"},
              {"abs(x) in (0,1]", "\\left|x\\right|\\in(0,1]"}})
            QCOMPARE(shown('`' + std::string(typed) + '`'), "⟦" + std::string(source) + "⟧");
        const std::string deep = '`' + std::string(5000, '(') + '`';
        QCOMPARE(shown(deep), deep);
        VERIFY_CONTAINS(labelled("`cancel(x)`").notes(), "AsciiMath that Nearside cannot set");
    }

    void areWrittenInTheirStyle()
    {
        const RoundTrip trip({boxSaying("a", Label().appendFormula("α<1")),
                              boxSaying("b", Label::plain("at ").appendFormula("x")),
                              boxSaying("c", Label::plain("$$y$$"))});
        VERIFY_CONTAINS(trip.bytes, "math=\"1\"");
        VERIFY_CONTAINS(trip.bytes, "value=\"$$\\alpha&amp;lt;1$$\"");
        VERIFY_CONTAINS(trip.bytes, "value=\"at \\(x\\)\"");
        VERIFY_CONTAINS(trip.bytes, "geDisableMathJax&quot;&gt;$$y$$");
    }

    void aPageWithNoneHasNoMath()
    {
        const RoundTrip trip({boxSaying("a", Label::plain("$$y$$"))});
        QVERIFY(trip.bytes.find("math=") == std::string::npos);
        VERIFY_CONTAINS(trip.bytes, "value=\"$$y$$\"");
    }

    void aMistakeComesBackButIsHiddenFromMathJax()
    {
        const Label label = Label().appendFormula(" \\require{html}\\) </span>\n$$ {");
        const RoundTrip trip({boxSaying("a", label)});
        VERIFY_CONTAINS(trip.bytes, "geDisableMathJax nearsideFormula&quot;&gt; \\require");
        QCOMPARE(bracketed(trip.after["a"].label(0)), bracketed(label));
        VERIFY_CONTAINS(trip.warnings(), "Formulas with a mistake");
    }

    void anyLabelComesBack()
    {
        std::mt19937 random(1);
        std::vector<Element> boxes;
        boxes.reserve(200);
        for (int i = 0; i < 200; ++i)
            boxes.push_back(boxSaying("box" + std::to_string(i), randomLabelWithFormulas(random)));
        const RoundTrip trip(boxes);
        for (const Element& box : boxes)
            QCOMPARE(bracketed(trip.after[box.id].label(0)), bracketed(box.label(0)));
    }

    void keepTheStyleThatTheirDelimitersGive()
    {
        for (const auto& [html, text, written] :
             {std::tuple("so $$\\sum x$$", "so\n⟦\\displaystyle \\sum x⟧", "$$\\sum x$$"),
              {"\\(\\frac{a}{b}\\)", "⟦\\textstyle \\frac{a}{b}⟧", "\\(\\frac{a}{b}\\)"},
              {"so \\(\\displaystyle \\sum x\\)", "so ⟦\\displaystyle \\sum x⟧", "\\(\\displaystyle"}}) {
            QCOMPARE(shown(html), text);
            const RoundTrip trip({boxSaying("a", labelled(html)["a"].label(0))});
            VERIFY_CONTAINS(trip.bytes, written);
            QCOMPARE(bracketed(trip.after["a"].label(0)), text);
        }
    }
};
NEARSIDE_TEST(FormulasTest)

#include "formulas_test.moc"
