#include "tests/geometry_pane/teacher.h"
#include "ui/inspector/choices.h"

#include <QAbstractButton>

#include <numbers>

using namespace nearside;
using namespace nearside::testing;

class ConstructionStyleTest : public QObject {
    Q_OBJECT

    /// Null unless the Style pane shows it.
    static QWidget* control(Teacher& teacher, const QString& name)
    {
        for (QWidget* widget : teacher.parts().inspector.findChildren<QWidget*>())
            if (widget->accessibleName() == name && widget->isVisible())
                return widget;
        return nullptr;
    }

    static QWidget& shown(Teacher& teacher, const QString& name)
    {
        if (!control(teacher, name))
            throw std::runtime_error("the Style pane has no " + name.toStdString());
        return *control(teacher, name);
    }

    static void fillIn(Teacher& teacher, const QString& name, const QString& number)
    {
        shown(teacher, name).setFocus();
        teacher.press("Ctrl+A").type(number).press("Return");
    }

private slots:
    void onlyAFreePointHasCoordinates()
    {
        Teacher teacher;
        for (const char* name : {"c", "M"})
            for (const char* field : {"X", "Width", "Angle", "Point x"})
                QVERIFY2(!control(teacher.clickRow(name), field), field);
        teacher.clickRow("A").clickRow("c", Qt::ShiftModifier);
        fillIn(teacher, "Point y", "2");
        QVERIFY(teacher.isAt("M", {3, 2}));
    }

    void captionsAndDecimalsReachAllThatIsSelected()
    {
        Teacher teacher;
        teacher.clickRow("M").clickRow("c", Qt::ShiftModifier);
        emit static_cast<ChoiceBox&>(shown(teacher, "Caption")).edited("name-and-value", false);
        fillIn(teacher, "Decimals", "4");
        for (const char* name : {"M", "c"}) {
            QCOMPARE(teacher.body(name).caption, Caption::NameAndValue);
            QCOMPARE(teacher.body(name).decimals, 4);
        }
        QCOMPARE(teacher.body("A").decimals, 2);
    }

    void marksAndHatching()
    {
        Teacher teacher;
        QVERIFY(!control(teacher, "Marks"));
        teacher.click(shown(teacher, "Hatching"));
        QVERIFY(teacher.body("c").hatched);
        teacher.enter("t = Ticks(A, M)").click(shown(teacher, "Marks: 3"));
        QCOMPARE(teacher.body("t").marks, 3);
    }

    void axesHaveARangeAUnitAndAGrid()
    {
        Teacher teacher({"u = Axes()", "P = (1, 1)"});
        teacher.clickRow("u");
        const bool hadGrid = teacher.body("u").grid;
        teacher.click(shown(teacher, "Grid of the axes"));
        QCOMPARE(teacher.body("u").grid, !hadGrid);
        fillIn(teacher, "Greatest y", "9");
        fillIn(teacher, "Unit of x", "2");
        fillIn(teacher, "Least y", "10");
        const Rect range = std::get<plane::Axes>(teacher.value("u").data).range;
        QVERIFY(range.bottom == 9 && range.top < 0);
        QVERIFY(teacher.isAt("P", {2, 1}));

        teacher.enter("n = NumberLine(0, 2 x(P))");
        QVERIFY(!control(teacher, "Least x"));
    }

    void aSliderKeepsItsNumberWithinItsRange()
    {
        Teacher teacher({"a = 90 deg"});
        teacher.clickTick("a");
        fillIn(teacher, "Slider to", "60");
        COMPARE_NEAR(teacher.body("a").slider.value().most, std::numbers::pi / 3, 1e-9);
        QCOMPARE(teacher.row("a").data().toString().left(7), "a = 60°");
    }
};

NEARSIDE_TEST(ConstructionStyleTest)
#include "construction_style_test.moc"
