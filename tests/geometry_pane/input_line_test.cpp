#include "tests/geometry_pane/teacher.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>

using namespace nearside;
using namespace nearside::testing;

class InputLineTest : public QObject {
    Q_OBJECT

    static QStringList offers()
    {
        QStringList all;
        if (const auto* popup = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget()))
            for (int row = 0; row < popup->model()->rowCount(); ++row)
                all << popup->model()->index(row, 0).data().toString();
        return all;
    }

private slots:
    void eachStatementIsOneStepAndComesIntoView()
    {
        Teacher teacher;
        QCOMPARE(teacher.committed(), 4U);
        QVERIFY(teacher.isAt("M", {3, 0}));
        QVERIFY(teacher.sees("c"));
        QVERIFY(teacher.input().text().isEmpty());
        teacher.enter("P = (40, 70)");
        QVERIFY(teacher.sees("P"));
        teacher.press("Ctrl+Z").press("Ctrl+Z");
        QCOMPARE(teacher.committed(), 3U);
    }

    void aTakenNameIsDefinedAnew()
    {
        Teacher teacher;
        teacher.type("B = (2, 2)");
        VERIFY_CONTAINS(teacher.message(), "defined anew");
        teacher.press("Return");
        QCOMPARE(teacher.committed(), 4U);
        QVERIFY(teacher.isAt("M", {1, 1}));
    }

    void aCaptionThatSpellsTheNameAsAFormulaFollowsIt()
    {
        Teacher teacher;
        teacher.clickRow("B").canvas().setFocus();
        teacher.press("F2").type("$B_1$\r");
        teacher.clickRow("B_1").press("F2").press("Ctrl+A").type("K\r");
        QVERIFY(teacher.editor().scene()[teacher.slotOf("K")].label(0) == Label().appendFormula("K"));
    }

    void whatIsLockedIsNotDefinedAnew()
    {
        Teacher teacher;
        teacher.clickRow("B").choose("lock");
        teacher.enter("B = (2, 2)");
        VERIFY_CONTAINS(teacher.message(), "locked");
        QVERIFY(teacher.isAt("B", {6, 0}));
    }

    void thePreviewLastsOnlyWhileTheLineHasTheKeyboard()
    {
        Teacher teacher;
        teacher.type("d = Circle(A, 2");
        QCOMPARE(teacher.elements().size(), 5U);
        QCOMPARE(teacher.committed(), 4U);
        teacher.press("F6");
        QCOMPARE(teacher.elements().size(), 4U);
        teacher.press("F4");
        QCOMPARE(teacher.elements().size(), 5U);
        teacher.press("Escape");
        QCOMPARE(teacher.elements().size(), 4U);
        teacher.press("Escape");
        QVERIFY(teacher.canvas().hasFocus());
    }

    void noToolHoldsOnToThePreview()
    {
        Teacher teacher;
        teacher.choose("line").press("F4").type("P = (3, 1)");
        QCOMPARE(teacher.parts().toolbox.tool(), Tool::Select);
        teacher.hover(plane::toPage(Point{3, 1}));
        QVERIFY(teacher.parts().toolbox.context().overlay.hovered);
        teacher.press("Escape");
        QVERIFY(!teacher.parts().toolbox.context().overlay.hovered);
    }

    void nothingThatIsRightIsMarkedOnItsWay_data()
    {
        QTest::addColumn<QString>("statement");
        for (const char* statement :
             {"P = Intersect(c, PerpendicularBisector(A, B), 1)", "f(x) = 2x^2 - sin x", "D(1; 2,5)", "y = sqrt(x) / 2",
              "Text(\"r = \" + Distance(A, M))", "a = Slider(0, 5, 0.5)", "Polygon[A, B, 5]", "Rotate(B, 30 deg, A)"})
            QTest::newRow(statement) << statement;
    }

    void nothingThatIsRightIsMarkedOnItsWay()
    {
        QFETCH(QString, statement);
        Teacher teacher;
        for (const QChar letter : statement) {
            teacher.type(letter);
            QVERIFY2(!teacher.input().marked(),
                     (teacher.input().text().toStdString() + ": " + teacher.message()).c_str());
        }
        teacher.press("Return");
        QVERIFY(teacher.committed() > 4);
    }

    void aMistakeIsMarkedWhereItIs()
    {
        Teacher teacher;
        teacher.input().insert("α = Angle(A, Q, B)");
        QCOMPARE(teacher.input().marked(), 13);
        VERIFY_CONTAINS(teacher.message(), "\"Q\"");
        teacher.press("Return");
        QCOMPARE(teacher.input().cursorPosition(), 13);
        QCOMPARE(teacher.committed(), 4U);
        teacher.press("Delete").type("M").press("Return");
        QCOMPARE(teacher.committed(), 5U);

        teacher.type("2 +");
        QVERIFY(!teacher.input().marked());
        teacher.press("Return");
        QVERIFY(teacher.input().marked());
    }

    void whatDoesNotExistSaysSo()
    {
        Teacher teacher;
        teacher.enter("P = Intersect(c, Circle((20, 0), 1), 1)");
        VERIFY_CONTAINS(teacher.message(), "does not exist");
        QCOMPARE(teacher.listedValue("P"), "undefined");
    }

    void commandsAndNamesAreCompleted()
    {
        Teacher teacher({"Apex = (1, 2)", "B = (3, 2)"});
        teacher.type("N = midp");
        QVERIFY(offers().value(0).startsWith("Midpoint("));
        teacher.press("Tab");
        QCOMPARE(teacher.input().text(), "N = Midpoint(");
        VERIFY_CONTAINS(teacher.message(), "Midpoint(");
        teacher.type("Ap");
        QCOMPARE(offers(), QStringList{"Apex"});
        teacher.press("Down").press("Return").type(", B").press("Return");
        QVERIFY(teacher.isAt("N", {2, 2}));
        QVERIFY(offers().empty());
    }

    void upAndDownRecallStatements()
    {
        Teacher teacher;
        teacher.type("1 +").press("Up").press("Up");
        QCOMPARE(teacher.input().text(), "M = Midpoint(A, B)");
        teacher.press("Down").press("Down").press("Down");
        QCOMPARE(teacher.input().text(), "1 +");
    }

    void pastedLinesAreOneStepOrNone()
    {
        Teacher teacher({"Z = (0, 0)"});
        QApplication::clipboard()->setText("# A segment\r\n(1, 1)\r\n\r\nA = (2, 3)\r\nSegment(A, Q)\r\n");
        teacher.press("Ctrl+V").press("Return");
        VERIFY_CONTAINS(teacher.message(), "Line 5");
        QCOMPARE(teacher.committed(), 1U);
        teacher.press("Delete").type("Z").press("Return");
        QCOMPARE(teacher.committed(), 4U);
        teacher.press("Ctrl+Z");
        QCOMPARE(teacher.committed(), 1U);
    }

    void coordinatesCountInTheSelectedAxesOrElseTheLast()
    {
        Teacher teacher({"u = Axes(-2, 2, -2, 2, 2)", "w = Axes(-2, 2, -2, 2, 3) in (0, 0)", "P = (1, 1)"});
        const auto& note = teacher.part<QLabel>("coordinates");
        VERIFY_CONTAINS(note.text().toStdString(), ": w");
        QVERIFY(teacher.isAt("P", {3, 3}));
        teacher.clickRow("u").enter("Q = (1, 0)").enter("R = (0, 1)").enter("M = Midpoint(Q, R)");
        VERIFY_CONTAINS(note.text().toStdString(), ": u");
        QVERIFY(teacher.isAt("M", {1, 1}));
        QCOMPARE(teacher.listedValue("M"), "(0.5, 0.5)");
    }

    void newAxesKeepOffTheLastAndOnThePaper()
    {
        Teacher teacher({"u = Axes()", "w = Axes()"});
        QVERIFY(std::get<plane::Axes>(teacher.value("u").data).placed == Transform{});
        QVERIFY(!teacher.scene().box(teacher.slotOf("u")).intersects(teacher.scene().box(teacher.slotOf("w"))));
        QVERIFY(teacher.sees("w"));

        Document document = Document::blank();
        const Paper paper;
        document.pages.front().header.paper = paper;
        teacher.editor().open(document);
        teacher.enter("u = Axes()");
        QVERIFY(paper.area().encloses(teacher.scene().box(teacher.slotOf("u"))));
    }

    void slidersAndTextsFindClearPlacesInView()
    {
        Teacher teacher;
        teacher.enter("a = Slider(0, 5)").enter("b = Slider(0, 5)").enter("t = Text(\"Thales\")");
        QVERIFY(teacher.sees("a") && teacher.sees("b") && teacher.sees("t") && teacher.sees("c"));
        QVERIFY(teacher.body("a").at.distanceTo(teacher.body("b").at) > 30);
        QVERIFY(teacher.body("t").at.distanceTo(teacher.body("b").at) > 30);
    }
};

NEARSIDE_TEST(InputLineTest)
#include "input_line_test.moc"
