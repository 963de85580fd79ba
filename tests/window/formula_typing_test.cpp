#include "core/document/dollars.h"
#include "tests/support/images.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QClipboard>
#include <QGraphicsTextItem>
#include <QInputMethodEvent>
#include <QLabel>

#include <random>

using namespace nearside;
using namespace nearside::testing;

class FormulaTypingTest : public QObject {
    Q_OBJECT

    /// Such as "Area <x^2>", where a formula is in angle brackets.
    static QString spelled(const Label& label)
    {
        std::string text;
        for (const TextRun& run : label.runs)
            text += run.format.math ? '<' + run.text + '>' : run.text;
        return QString::fromStdString(text);
    }

    /// Someone who has opened the label of a box, with all of it selected.
    struct Typist : User {
        explicit Typist(const Label& label = {}, const Style& style = {})
        {
            Element box = makeBox("box", {200, 150, 240, 120}, style);
            box.setLabel(label);
            editor().add("Add", {box});
            press("F2");
        }

        /// Null once typing has ended.
        [[nodiscard]] QGraphicsTextItem* field()
        {
            for (QGraphicsItem* item : canvas().items())
                if (item->isVisible())
                    return qgraphicsitem_cast<QGraphicsTextItem*>(item);
            return nullptr;
        }
        /// What the editor shows, with "#" for a formula.
        [[nodiscard]] QString shown() { return field()->toPlainText().replace(QChar::ObjectReplacementCharacter, '#'); }
        [[nodiscard]] QWidget& preview() { return part("formulaPreview"); }
        [[nodiscard]] Label label() { return elements().front().label(0); }
        [[nodiscard]] QString ended()
        {
            press("Return");
            return elements().front().labelCount() > 0 ? spelled(label()) : QString();
        }
        /// A "~" is Backspace, and "‹" and "›" are the arrow keys.
        Typist& keys(const QString& text)
        {
            for (const QChar key : text)
                key == '~'    ? press("Backspace")
                : key == u'‹' ? press("Left")
                : key == u'›' ? press("Right")
                              : type(key);
            return *this;
        }
    };

    static Label areaLabel() { return labelWithFormulas("Area $x^2$ cm"); }

private slots:
    void whatIsTyped_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("kept");
        QTest::newRow("one") << "Area $x^2$ cm" << "Area # cm" << "Area <x^2> cm";
        QTest::newRow("spaces round TeX") << "$ \\frac12 $ or $x^2 $" << "# or #" << "< \\frac12 > or <x^2 >";
        QTest::newRow("variables") << "$a = $b" << "$a = $b" << "$a = $b";
        QTest::newRow("side by side") << "$a$$a$" << "##" << "<a><a>";
        QTest::newRow("double signs") << "$$ a $$ and $$b$$3" << "# and #3" << "< a > and <b>3";
        QTest::newRow("prices") << "Costs $5 or $6" << "Costs $5 or $6" << "Costs $5 or $6";
        QTest::newRow("a range of prices") << "$5-$6" << "$5-$6" << "$5-$6";
        QTest::newRow("a digit after TeX") << "2$\\times$3" << "2#3" << "2<\\times>3";
        QTest::newRow("a price and a formula") << "$5 for $n$" << "$5 for #" << "$5 for <n>";
        QTest::newRow("escaped") << "\\$x\\$ \\$y$" << "$x$ $y$" << "$x$ $y$";
        QTest::newRow("escaped within") << "$\\$5$" << "#" << "<\\$5>";
        QTest::newRow("within its text") << "$\\text{if $x^{2}$}$." << "#." << "<\\text{if $x^{2}$}>.";
        QTest::newRow("unfinished") << "$x^2" << "$x^2" << "$x^2";
        QTest::newRow("both signs first") << "$$‹a$ b" << "# b" << "<a> b";
        QTest::newRow("backspace") << "$x^2$~~3$" << "#" << "<x^3>";
        QTest::newRow("erased whole") << "a$x^2$~~~~~" << "a" << "a";
        QTest::newRow("left goes in") << "$x$‹+1" << "$x+1$" << "<x+1>";
        QTest::newRow("right comes out") << "$x$‹+1› m" << "# m" << "<x+1> m";
        QTest::newRow("typed over the sign") << "$x$‹+1$2" << "#2" << "<x+1>2";
        QTest::newRow("a space at its end") << "$x$‹ " << "$x $" << "<x >";
        QTest::newRow("emptied") << "a $x$‹~›b" << "a b" << "a b";
        QTest::newRow("split") << "$ab$‹‹$, $›› " << "#, # " << "<a>, <b> ";
    }

    void whatIsTyped()
    {
        QFETCH(QString, keys);
        Typist user;
        QTEST(user.keys(keys).shown(), "shown");
        QTEST(user.ended(), "kept");
    }

    void oldTextStaysTextUntilASignIsTypedAgain()
    {
        Typist user(Label::plain("$x$ and \\$y, one"));
        user.press("End").type(" more").press("Home").press("Right").type("2");
        QVERIFY(!user.preview().isVisible());
        QCOMPARE(user.ended(), "$2x$ and \\$y, one more");
        user.press("F2").press("Home");
        QCOMPARE(user.keys("››››~$").ended(), "<2x> and \\$y, one more");
    }

    void aVisitChangesNothing()
    {
        // No dollar signs could spell these.
        const Label label = Label().appendFormula(" a\n\\text{$b$} ").appendFormula("c", {.bold = false}).append("2");
        Typist user(label);
        const History::State before = user.editor().history().state();
        user.press("Home");
        user.keys(QString(25, u'›') + QString(25, u'‹')).press("Return");
        QVERIFY(user.label() == label);
        QVERIFY(user.editor().history().state() == before);
    }

    void aLoneFormulaOpensAsItsSourceAndOthersAtAClick()
    {
        Typist user(Label().appendFormula("x^2"));
        QCOMPARE(user.shown(), "$x^2$");
        QVERIFY(user.preview().isVisible());
        QCOMPARE(user.keys("ab $y+z$ cd").shown(), "ab # cd");
        QVERIFY(!user.preview().isVisible());
        user.click({320, 210});
        QCOMPARE(user.keys("+1").shown(), "ab $y+z+1$ cd");
        user.press("Home");
        QCOMPARE(user.shown(), "ab # cd");
    }

    void deleteOpensAFormulaFromTheFront()
    {
        Typist user(labelWithFormulas("$x$ m"));
        user.press("Home").press("Del");
        QCOMPARE(user.shown(), "x$ m");
        QCOMPARE(user.keys("$2").ended(), "<2x> m");
    }

    void undoTakesBackEditsAndSkipsVisits()
    {
        Typist user;
        user.keys("Area $x^2$ cm‹‹‹‹").press("Home");
        for (const char* before : {"Area #", "Area $x^2", "Area $", "Area ", ""}) {
            user.press("Ctrl+Z");
            QCOMPARE(user.shown(), before);
        }
        for (int step = 0; step < 5; ++step)
            user.press("Ctrl+Shift+Z");
        QCOMPARE(user.ended(), "Area <x^2> cm");
    }

    void anyKeysCanBeUndoneAndRedone()
    {
        const QStringList shortcuts{"Backspace",  "Del",         "Left",         "Left", "Right",  "Home",   "End",
                                    "Shift+Left", "Shift+Right", "Shift+Return", "Up",   "Ctrl+B", "Ctrl+X", "Ctrl+V"};
        const QString characters = "$$$$\\ax5 {}^";
        constexpr int keyCount = 60;
        Typist user(areaLabel().append(" $old$"));
        const auto current = [&] { return user.parts().toolbox.typing()->label(); };
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            const Label first = current();
            for (int key = 0; key < keyCount; ++key) {
                const auto choice = static_cast<qsizetype>(random() % (shortcuts.size() + characters.size()));
                if (choice < shortcuts.size())
                    user.press(shortcuts[choice]);
                else
                    user.type(characters[choice - shortcuts.size()]);
                QVERIFY(!spelled(current()).contains(QChar::ObjectReplacementCharacter));
            }
            const Label last = current();
            for (const auto& [shortcut, wanted] : {std::pair("Ctrl+Z", first), {"Ctrl+Shift+Z", last}}) {
                for (int key = 0; key < keyCount; ++key)
                    user.press(shortcut);
                QCOMPARE(spelled(current()), spelled(wanted));
                QVERIFY(current() == wanted);
            }
            user.press("Return").press("F2").press("End");
        }
    }

    void anInputMethodTypesInAFormula()
    {
        Typist user;
        const auto compose = [&](const QString& unsettled, const QString& settled) {
            QInputMethodEvent event(unsettled, {});
            event.setCommitString(settled);
            QCoreApplication::sendEvent(&user.canvas(), &event);
        };
        user.type("$a$ ");
        compose({}, "$");
        compose("mian", {});
        QVERIFY(!user.picture().isNull());
        compose({}, "面");
        compose({}, "$");
        QCOMPARE(user.shown(), "# #");
        QCOMPARE(user.ended(), "<a> <面>");
    }

    void whatIsCopiedComesBackAsItWas()
    {
        Typist user(Label::plain("$a$ ").appendFormula("b").append("2 "));
        user.press("Ctrl+X");
        QCOMPARE(QGuiApplication::clipboard()->text(), "$a$ $b$2 ");
        user.press("Ctrl+V").press("Ctrl+V");
        QCOMPARE(user.ended(), "$a$ <b>2 $a$ <b>2 ");
    }

    void pastedTextHasFormulasButASourceGetsOnlySource()
    {
        Typist user;
        QGuiApplication::clipboard()->setText("$y^2$");
        user.press("Ctrl+V").type(" = $x+").press("Ctrl+V").type("$");
        QCOMPARE(user.ended(), "<y^2> = <x+y^2>");
    }

    void aFormulaHasOneFormat()
    {
        const TextFormat red{.color = Color::rgb(0xff0000)};
        Typist user(Label::plain("a ").appendFormula("xy", red));
        user.press("End");
        user.keys("‹‹").press("Ctrl+B").type("+").press("Return");
        TextFormat boldRed = red;
        boldRed.bold = true;
        QVERIFY(user.label() == Label::plain("a ").appendFormula("x+y", boldRed));
    }

    void thePreviewIsBesideTheTextAndDoesNotNag()
    {
        Typist user;
        user.type("Costs $5 or ");
        QVERIFY(!user.preview().isVisible());
        user.type("$");
        for (const QChar key : QString("\\frac{\\sqrt[3]{x^2}}{\\left(\\begin{matrix}a&b\\end{matrix}\\right)}")) {
            user.type(key);
            QVERIFY(user.preview().isVisible());
            QVERIFY2(user.preview().accessibleDescription() == "End it with $", qPrintable(user.shown()));
            QVERIFY(!user.field()->mapToScene(user.field()->shape()).intersects(QRectF(user.preview().geometry())));
        }
        user.type("\\oops ");
        QCOMPARE(user.preview().accessibleDescription(), "\"\\oops\" is not a known command");
    }

    void whatAFormulaLacksIsShownOnComingBackToIt()
    {
        Typist user(Label().appendFormula("\\frac{a}"));
        QCOMPARE(user.preview().accessibleDescription(), "\"\\frac\" lacks an argument");
    }

    void nothingMovesWhenTypingEnds_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("lines") << "one\n\ntwo and three";
        QTest::newRow("alone") << "$\\sum_{i=1}^n \\frac{1}{i}$";
        QTest::newRow("wrapped") << "Let $\\dfrac{a}{b}$ be the ratio of the sides, and let $x_1^2$, $y$ be what "
                                    "is left of $\\sqrt{2}$.\nDone";
        for (QString lead = "it is"; lead.size() < 25; lead += " i")
            QTest::addRow("%d letters before brackets", int(lead.size())) << lead + " then ($x+y$), $z$.";
    }

    void nothingMovesWhenTypingEnds()
    {
        QFETCH(QString, text);
        Typist user({}, {.fontSize = 20});
        QGuiApplication::clipboard()->setText(text);
        user.press("Ctrl+V");
        user.field()->clearFocus(); // So that there is no caret.
        const QRect inside(user.onScreen({205, 155}), user.onScreen({435, 265}));
        const QImage typed = user.picture().copy(inside);
        user.editor().settle();
        user.editor().select({});
        const QImage drawn = user.picture().copy(inside);
        QCOMPARE_GT(inkIn(drawn), 50);
        QCOMPARE_LT(differenceBetween(typed, drawn).mean * inside.width() * inside.height() / 255, inkIn(drawn) / 4);
    }

    void theDraftHoldsAnOpenFormulaAsOne()
    {
        Typist user(areaLabel());
        user.press("End");
        user.keys("‹‹‹‹+1");
        QCOMPARE(spelled(user.editor().draft().elements.at(0).after->label(0)), "Area <x^2+1> cm");
    }

    void aBoxGrowsForATallFormulaButNotForItsSource()
    {
        Typist user;
        user.type("$\\mathrm{\\mathrm{\\mathrm{\\mathrm{\\mathrm{\\mathrm{x}}}}}}$");
        user.press("Left").press("Return");
        QCOMPARE(user.elements().front().frame()->width, 240);
        user.press("F2").type("$\\begin{matrix}1\\\\2\\\\3\\\\4\\\\5\\\\6\\\\7\\\\8\\\\9\\\\10\\end{matrix}$\r");
        QCOMPARE_GT(user.elements().front().frame()->height, 130);
    }

    void cellsTakeFormulasAndTheirRowsGrow()
    {
        User user;
        user.editor().add("Add", {makeTable("t", "a|b / c|d", {200, 150})});
        user.press("F2").type("$\\frac{1}{2}$\t$x$").press("Left").type("\t").press("Esc");
        const Element table = user.elements().front();
        QCOMPARE(spelled(table.label(0)) + spelled(table.label(1)), "<\\frac{1}{2}><x>");
        QCOMPARE_GT(boxOfCell(table, {0, 0}).height(), boxOfCell(table, {1, 0}).height() + 5);
    }

    void anEntitysFieldIsNotTakenApartAtAFormula()
    {
        User user;
        user.press("N").type("Body\r").type("$m v$ float\r").press("Esc");
        QCOMPARE(spelled(user.elements().front().as<TableBody>()->cell({1, 0}).label), "<m v> float");
    }

    void aMessageTakesAFormula()
    {
        User user;
        user.press("Z").type("a\r").type("b\r").press("Return").press("Alt+Return").type("send $g^a$\r");
        QCOMPARE(spelled(user.elements().front().as<SequenceBody>()->steps.at(0).label), "send <g^a>");
        QVERIFY(user.canvas().accessibleDescription().contains("send $g^a$"));
    }

    void aDimensionTakesAFormula()
    {
        User user;
        user.press("L").drag({200, 200}, {500, 200}).press("M").drag({300, 200}, {300, 150}).press("V");
        user.press("F2").type("$2\\sqrt{3}$ cm\r");
        QCOMPARE(user.elements().back().kind(), Kind::Dimension);
        QCOMPARE(spelled(user.elements().back().label(0)), "<2\\sqrt{3}> cm");
    }

    void theStatusBarTellsOfFormulas()
    {
        Typist user;
        QVERIFY(user.part<QLabel>("hint").text().contains("$x^2$"));
    }
};

NEARSIDE_TEST(FormulaTypingTest)

#include "formula_typing_test.moc"
