#include "core/document/wording.h"
#include "core/figure/captions.h"
#include "core/formats/geogebra/latex.h"
#include "tests/construction_files/opened.h"
#include "tests/support/formulas.h"

using namespace nearside;
using namespace nearside::testing;

class FormulasTest : public QObject {
    Q_OBJECT

    static std::string caption(const Opened& file, const std::string& name)
    {
        const Slot slot = file.scene.page().elements.slotOf(name).value();
        return bracketed(captionOf(Existing::of(file[name], file.scene.resolved(slot)).value()));
    }

    static std::string shown(const std::string& term)
    {
        return caption(Opened("A = (0, 0)\na = 0.75\nt = " + term), "t");
    }

    /// A GeoGebra file with the point A, the function f, and the LaTeX text t that `maker` makes.
    static Opened withLatex(const std::string& maker)
    {
        return Opened("<geogebra format='5.0'><construction><element type='point' label='A'><labelMode val='3'/>"
                      "<caption val='$\\vec{%n}$'/><coords x='0.5' y='0' z='1'/></element>"
                      "<expression label='f' exp='f(x) = sqrt(x) / 2'/><element type='function' label='f'/>" +
                      maker +
                      "<element type='text' label='t'><isLaTeX val='true'/></element></construction></geogebra>");
    }

private slots:
    void aTextHoldsFormulasWithLiveNumbers()
    {
        QCOMPARE(shown("Text(\"so $\\frac{\" + a + \"}{2}$\", A)"), "so ⟦\\frac{0.75}{2}⟧");
        QCOMPARE(shown("Text(\"$\" + FractionText(-a) + \"+\" + FractionText(4a) + FractionText(pi) + \"$\")"),
                 "⟦-\\frac{3}{4}+33.14⟧");
        QCOMPARE(shown("Text(\"\\sqrt{\" + a + \"}\", A, true, true)"), "⟦\\sqrt{0.75}⟧");
        QCOMPARE(shown("Text(\"\\$x$, $5 or $6\")"), "$x$, $5 or $6");
    }

    void aNewLineSpoilsNoCommand()
    {
        QCOMPARE(shown("Text(\"$\\nu \\neq 1$\\\\nor $\\begin{matrix}m\\\\n\\\\\\nu\\end{matrix}$\")"),
                 "⟦\\nu \\neq 1⟧\nor ⟦\\begin{matrix}m\\\\n\\\\\\nu\\end{matrix}⟧");
    }

    void anyCaptionComesBackFromAScriptAndFromDrawio()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 80; ++round) {
            const Label label = randomLabelWithFormulas(random);
            Document document = Opened("A = (0, 0)").reading.document;
            Page& page = document.pages.front();
            page.elements.edit(page.elements.slotOf("A").value()).setLabel(label);
            const std::string script = scriptOf(document);
            QVERIFY2(bracketed(Opened(script)["A"].label(0)) == bracketed(label), script.c_str());
            if (label.hasFormula()) {
                const Opened drawing(exportBytes(document, *exportFormatFor(".drawio"), {}));
                QCOMPARE(bracketed(joinedLabelsOf(drawing["A-text"])), bracketed(label));
            }
        }
    }

    void aTallCaptionKeepsClearOfItsSegment()
    {
        const Opened file("s = Segment((0, 0), (4, 0))\nSetCaption(s, \"$\\frac{a}{b}$\")");
        const PlacedText text = file.scene.figure(file.scene.page().elements.slotOf("s").value()).texts.at(0);
        const Rect box = text.toPage(text.box);
        QVERIFY(box.top > 2 || box.bottom < -2);
    }

    void geogebrasLatexIsSplitIntoLinesAndFormulas()
    {
        for (const auto& [latex, text] :
             {std::pair("\\frac{a}{b}", "⟦\\frac{a}{b}⟧"),
              {"Area $ \\pi r^2 $, 5\\%", "Area ⟦\\pi r^2⟧, 5%"},
              {"a \\\\ b\nc \\\\\n\\begin{matrix}1\\\\2\\end{matrix}",
               "⟦a⟧\n⟦b⟧\n⟦c⟧\n⟦\\begin{matrix}1\\\\2\\end{matrix}⟧"},
              {"\\text{if $x$ is\\\\odd}", "⟦\\text{if }x\\text{ is}⟧\n⟦\\text{odd}⟧"},
              {"\\Large \\red{x} \\left(a\\right)", "⟦\\textcolor{red}{x} \\left(a\\right)⟧"}})
            QCOMPARE(bracketed(geogebra::labelOfLatex(latex)), text);
    }

    void geogebrasValuesStayLive()
    {
        Opened file =
            withLatex("<expression label='t' exp='\"$x =$\" + x(A) + \" or $\" + FractionText[x(A)] + \"$\"'/>");
        file.move("A", {0.2, 0});
        QCOMPARE(caption(file, "t"), "⟦x =⟧0.2 or ⟦\\frac{1}{5}⟧");
        QCOMPARE(caption(Opened(scriptOf(file.reading.document)), "t"), "⟦x =⟧0.5 or ⟦\\frac{1}{2}⟧");
        QCOMPARE(caption(file, "A"), "⟦\\vec{A}⟧");
    }

    void geogebrasFunctionsAreWrittenOut()
    {
        const Opened file = withLatex("<command name='LaTeX'><input a0='f'/><output a0='t'/></command>");
        QCOMPARE(caption(file, "t"), "⟦\\frac{\\sqrt{x}}{2}⟧");
        VERIFY_CONTAINS(file.notes(), "Functions in texts, fixed");
    }

    void aValueThatIsDroppedDisplacesNoOther()
    {
        const Opened file =
            withLatex("<expression label='t' exp='\"\\rotatebox{\" + y(A) + \"}{x=\" + x(A) + \"}\"'/>");
        QCOMPARE(caption(file, "t"), "⟦{x=0.5}⟧");
    }
};
NEARSIDE_TEST(FormulasTest)

#include "formulas_test.moc"
