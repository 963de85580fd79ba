#include "core/document/dollars.h"
#include "core/edit/replacing.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "ui/editor/editor.h"

using namespace nearside;
using namespace nearside::testing;

class ReplacingFormulasTest : public QObject {
    Q_OBJECT

    /// With "#" at both ends of a formula.
    static std::string replaced(std::string_view text, std::string_view query, std::string_view replacement)
    {
        Element box = makeBox("box", {0, 0, 200, 100});
        box.setLabel(labelWithFormulas(text));
        Editor editor;
        editor.open({{makePage({box})}});
        const auto matches = SearchedDocument(editor.document(), true).find(query, false);
        editor.commit("Replace", replaceMatches(editor.document(), matches, replacement));
        return textWithDollars(editor.page().elements.find("box")->label(0), "#");
    }

private slots:
    void aFormulaStaysOne()
    {
        QCOMPARE(replaced("AB is $\\overline{AB}+AB$", "AB", "CD"), "CD is #\\overline{CD}+CD#");
        QCOMPARE(replaced("$a$ and $b$", " and ", ""), "#a##b#");
        QCOMPARE(replaced("a $x$ b", "x", ""), "a  b");
    }

    void noMatchRunsAcrossItsEdge() { QCOMPARE(replaced("a$b$c", "ab", "x"), "a#b#c"); }

    void aCommandIsReplacedWholeOrNotAtAll()
    {
        QCOMPARE(replaced("angle $\\angle a$", "a", "b"), "bngle #\\angle b#");
        QCOMPARE(replaced("$\\begin{cases}α s\\end{cases}$", "s", "t"), "#\\begin{cases}α t\\end{cases}#");
        QCOMPARE(replaced("$\\le \\left(\\right)$", "\\le", "\\ge"), "#\\ge \\left(\\right)#");
        QCOMPARE(replaced("$\\pi2$", "2", "r"), "#\\pi r#");
    }

    void theReplacementMayHoldAFormula()
    {
        QCOMPARE(replaced("w is $2w$", "w", "$\\omega$"), "#\\omega# is #2\\omega#");
    }
};

NEARSIDE_TEST(ReplacingFormulasTest)

#include "replacing_formulas_test.moc"
