#include "core/formats/script/script.h"
#include "tests/construction_files/opened.h"

#include <QStringEncoder>

using namespace nearside;
using namespace nearside::testing;

class ScriptReaderTest : public QObject {
    Q_OBJECT

private slots:
    void makesLiveConstructions()
    {
        Opened file(triangleScript);
        QCOMPARE(file.count(), 9U);
        QCOMPARE(file.notes(), "");
        QVERIFY(file.reading.imported);
        QCOMPARE(file.body("C").at, (Point{2 * 96 / 2.54, -4 * 96 / 2.54}));
        QCOMPARE(file.shown("O"), "(3, 1)");
        file.move("C", {0, 8});
        QCOMPARE(file.shown("r"), "5 cm");
    }

    void takesWhatEditorsSave()
    {
        const QString text = "# Points\r\n\r\n\tA = (1; 2,5)  # the first\r\n\u00a0B=(3,4);\rM = MIDPOINT[A, B]";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            QCOMPARE(Opened(bytes.toStdString()).shown("M"), "(2, 3.25)");
        }
        QCOMPARE(Opened("t = Text(\"no # comment\") # but this\nu = Text(“nor # this”)").shown("u"), "nor # this");
    }

    void namesMayComeLater()
    {
        const Opened file("SetColor(s, \"red\")\ns = AB\n(7, 7)\nn = f(2) + ∠ABC / 1°\nf(x) = a x\n"
                          "A = (0, 0)\nB = (3, 0)\nC = (3, 1)\na = 4");
        QCOMPARE(file.shown("s"), "3 cm");
        QCOMPARE(file["s"].style->stroke, Color::rgb(0xff0000));
        QCOMPARE(file.shown("n"), "98");
        QCOMPARE(file.shown("D"), "(7, 7)");
    }

    void aLineThatWaitsKeepsItsAxes()
    {
        const Opened file("P = (a, 1)\nAxes(0, 4, 0, 4, 2)\nQ = (a, 1)\na = 3\nR = (1, 1)");
        QCOMPARE(file.shown("P"), "(3, 1)");
        QCOMPARE(file.shown("Q"), "(6, 2)");
        QCOMPARE(file.shown("R"), "(2, 2)");
    }

    void laterLinesSeeAValueThatWasSet()
    {
        const Opened file("r = Slider(0, 5)\nSetValue(r, 3)\nIntersect(Circle((0, 0), r), Line((2, 0), (2, 1)))");
        QCOMPARE(file.count(), 3U);
    }

    void aLongChainLoadsInEitherOrder()
    {
        constexpr int length = 100'000;
        std::string backwards;
        for (int n = length; n > 0; --n)
            backwards += 'a' + std::to_string(n) + "=a" + std::to_string(n - 1) + "+1\n";
        QCOMPARE(Opened(backwards + "a0=0").shown("a100000"), "100000");
        std::string forwards = "a0=0\n";
        for (int n = 1; n <= length / 10; ++n)
            forwards += 'a' + std::to_string(n) + "=a" + std::to_string(n - 1) + "+1\n";
        QCOMPARE(Opened(forwards).shown("a10000"), "10000");
        VERIFY_CONTAINS(errorInOpening(backwards.substr(backwards.find("a100=")) + "a0=a100"), "→ … → ");
    }

    void setsLooks()
    {
        const Opened file(triangleScript +
                          doubleQuoted("setvisibleinview[O, 1, false]\nShowLabel(A, false);\n"
                                       "SetCaption(B, 'x, (y')\nSetLabelMode(c, 2)\n"
                                       "SetColor(c, 0, 0, 1)\nSetFilling(c; 0,2)\nSetDecoration(c, 1)\n"
                                       "SetLineThickness(f, 6)\nSetLineStyle(f, 3)\n"
                                       "SetColor(f, 'Dark Green')\nSetCoords(C, 0, 2 + 6)\n"
                                       "s = Segment(A, B)\nSetDecoration(s, 5)"));
        QVERIFY(file.body("O").hidden);
        QCOMPARE(file.body("A").caption, Caption::None);
        QCOMPARE(file["B"].text(), "x, (y");
        QCOMPARE(file.body("c").caption, Caption::Value);
        QCOMPARE(file["c"].style->fill.hex(), "#0000ff33");
        QVERIFY(file.body("c").hatched);
        QCOMPARE(file["f"].style->width, 3);
        QCOMPARE(file["f"].style->dash, Dash::Dotted);
        QCOMPARE(file["f"].style->stroke.hex(), "#006400");
        QCOMPARE(file.shown("r"), "5 cm");
        const ConstructionBody& mark = *file.scene[file.scene.dependentsOf("s").at(0)].as<ConstructionBody>();
        QCOMPARE(mark.sort, plane::Sort::Arrows);
        QCOMPARE(mark.marks, 2);
    }

    void saysWhatIsWrongAndWhere_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* script, const char* message) {
            QTest::newRow(message) << QString(script).replace('\'', '"') << QString(message).replace('\'', '"');
        };
        row("A = (0, 0", "line 1, column 10: a closing bracket is missing");
        row("Cirle(A, 2)\nA = (0, 0)", "line 1, column 1: there is no command or function called 'Cirle'");
        row("α = 1\r\n\r\n  β = α + Q", "line 3, column 11: nothing is called 'Q'");
        row("A = (0, 0)\nMidpoint(A, 2)", "line 2, column 1: Midpoint takes");
        row("A = (0, 0)\n\nA = (1, 1)", "line 3, column 1: 'A' is already defined in line 1");
        row("Z = A\nA = Midpoint(B, B)\nB = C\nC = A",
            "line 2, column 1: the definitions go round in a ring, each using the next: 'A' → 'B' → 'C' → 'A'");
        row("a = a + 1", "'a' → 'a'");
        row("Axes(0, a, 0, a)\na = 3", "line 1, column 1: axes must come after all that they use");
        row("A = (0, 0)\nSetColor(A, 'nope')", "line 2, column 13: 'nope' is no colour");
        row("A = (0, 0)\nSetColor(Z, 'red')", "line 2, column 10: nothing is called 'Z'");
        row("A = (0, 0)\nShowLabel(A)", "it is written ShowLabel(name, true or false)");
        row("A = (0, 0)\nSetValue(A, 1)", "'A' is not a slider or a bare number");
        row("A = (0, 0)\nSetLineStyle(A, 9)", "line 2, column 17: a number from 0 to 4");
        row("A = (0, 0)\n<<<<<<< HEAD\nB = (1, 1)", "line 2, column 1: the file holds git");
    }
    void saysWhatIsWrongAndWhere()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorInOpening(script.toStdString()), message.toStdString());
    }

    void leavesOtherFormatsAlone()
    {
        for (const char* text :
             {"Note: buy milk", "A = (0, 0, 0)\nB = (1, 0, 0)", "graph TD\nA(a, b) --> B", "digraph {\nrankdir = LR\n}",
              "x = 5\n```mermaid\ngraph TD\n```", "[package]\nname = 1", "# Only a heading", "", "Circle the answer"})
            QVERIFY2(!isScript(text), text);
        QCOMPARE(Opened("graph = 2\npie = graph + 1").shown("pie"), "3");
    }

    /// Pasting goes by this.
    void aFormulaIsNotPlainlyAScript()
    {
        QVERIFY(isMereFormula("x = 5"));
        QVERIFY(isMereFormula("a = 3\nb = sqrt(a)"));
        QVERIFY(!isMereFormula(triangleScript));
    }
};
NEARSIDE_TEST(ScriptReaderTest)

#include "script_reader_test.moc"
