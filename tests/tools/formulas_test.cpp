#include "core/document/dollars.h"
#include "tests/tools/geometer.h"
#include "ui/tools/unfinished_formulas.h"

using namespace nearside;
using namespace nearside::testing;

class FormulasTest : public QObject {
    Q_OBJECT

    /// The caret is at the "|", or else at the end.
    static std::string completedAtBar(std::string source)
    {
        const std::size_t caret = std::min(source.find('|'), source.size());
        return completed(source.erase(caret, 1), caret);
    }

    static void retype(Geometer& user, const std::string& name, std::string_view text)
    {
        user.select({user.named(name).id}).enter();
        user.toolbox.typing()->setRuns(labelWithFormulas(text).runs);
        user.toolbox.finishTyping();
    }

private slots:
    void anUnfinishedSourceIsCompleted()
    {
        QCOMPARE(completedAtBar("x+1"), "x+1");
        QCOMPARE(completedAtBar("x^"), "x^{\\square}");
        QCOMPARE(completedAtBar("\\text{if $x"), "\\text{if $x$}");
        QCOMPARE(completedAtBar("1+\\fra"), "1+");
        QCOMPARE(completedAtBar("\\frac"), "\\frac{\\square}{\\square}");
        QCOMPARE(completedAtBar("\\frac{a"), "\\frac{a}{\\square}");
        QCOMPARE(completedAtBar("\\sqrt{a|+b"), "\\sqrt{a+b}");
        QCOMPARE(completedAtBar("a\\al|+b"), "a+b");
        QCOMPARE(completedAtBar("\\left(\\begin{matrix}a"), "\\left(\\begin{matrix}a\\end{matrix}\\right.");
    }

    void aMistakeIsLeftAsItIs()
    {
        for (const char* source : {"\\oops x", "a}", "x^1^2", "\\frac{\\oops a"})
            QCOMPARE(completedAtBar(source), source);
    }

    void pricesAreToldFromFormulas()
    {
        for (const char* price : {"5", "5 or ", "1,200.50 a month", "5k", "5-"})
            QVERIFY2(mayBePrice(price), price);
        for (const char* formula : {"x", "2x", "2^n", "2 + 2 = 4", "5\\cdot"})
            QVERIFY2(!mayBePrice(formula), formula);
    }

    void aTextOpensWithItsWordsUnlessItIsLive()
    {
        Geometer user;
        user.given({"a = 2", "fixed = Text(\"$\\sqrt2$\")", "live = Text(\"a is \" + a)"});
        user.select({user.named("fixed").id}).enter();
        QCOMPARE(textWithDollars(user.toolbox.typing()->label()), "$\\sqrt2$");
        user.toolbox.finishTyping();
        user.select({user.named("live").id}).enter();
        QVERIFY(!user.toolbox.typing());
        QCOMPARE(user.refusals.size(), 1);
    }

    void aPointKeepsItsFormulaAndTakesTheNameThatItSpells()
    {
        Geometer user;
        user.given({"A = (0, 0)", "B = (3, 0)"});
        retype(user, "A", "$M_1$");
        user.reopen();
        QVERIFY(user.named("M_1").label(0) == Label().appendFormula("M_1"));
        retype(user, "B", "$\\hat{B}$");
        QVERIFY(user.named("B").label(0).isFormula());
        QCOMPARE(user.refusals, QStringList());
        retype(user, "B", "$M_1$");
        QVERIFY(user.named("B").label(0).isFormula());
        QCOMPARE(user.refusals.size(), 1);
    }
};

NEARSIDE_TEST(FormulasTest)

#include "formulas_test.moc"
