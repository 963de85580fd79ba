#include "tests/panes/inspector_user.h"
#include "ui/inspector/stroke_box.h"

#include <QLineEdit>

using namespace nearside;
using namespace nearside::testing;

class StrokeBoxTest : public QObject {
    Q_OBJECT

private slots:
    void endsAndCornersLeaveTheDashAlone()
    {
        InspectorUser user({someLine("line", {.dash = Dash::Dotted})});
        user.choose("Dash", "Flat ends");
        user.choose("Dash", "Mitred corners");
        const Style expected{.dash = Dash::Dotted, .lineCap = LineCap::Flat, .lineJoin = LineJoin::Miter};
        QVERIFY(*user["line"].style == expected);
        QVERIFY(*user.editor.pens().line == expected);
        QCOMPARE(user.control<QComboBox>("Dash")->currentText(), "Dotted");
        QCOMPARE(user.undoAll(), 2);
    }

    void anOwnPatternIsTypedAndANamedDashReplacesIt()
    {
        InspectorUser user({someLine()});
        user.choose("Dash", "Own pattern…");
        auto* field = user.control<QComboBox>("Dash")->findChild<QLineEdit*>();
        QTRY_VERIFY(field->isVisible());
        QTest::keyClicks(field, "long");
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(field->isVisible());
        QVERIFY(*user["line"].style == Style{});

        field->selectAll();
        QTest::keyClicks(field, "12 3");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(user["line"].style->dashPattern, (DashPattern{12, 3}));
        QCOMPARE(user.control<QComboBox>("Dash")->currentText(), "Own pattern…");
        user.choose("Dash", "Unbroken");
        QVERIFY(*user["line"].style == Style{});
    }

    void aCommaPartsLengthsOrIsADecimalPoint()
    {
        QCOMPARE(parseDashPattern("8,2,1,2"), (DashPattern{8, 2, 1, 2}));
        QCOMPARE(parseDashPattern(" 8, 2.5 "), (DashPattern{8, 2.5}));
        QCOMPARE(parseDashPattern("2,5 1"), (DashPattern{2.5, 1}));
        QVERIFY(!parseDashPattern("4 -1"));
        QVERIFY(!parseDashPattern(QString("1 ").repeated(17)));
    }
};
NEARSIDE_TEST(StrokeBoxTest)

#include "stroke_box_test.moc"
