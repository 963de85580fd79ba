#include "core/edit/grouping.h"
#include "core/edit/pages.h"
#include "tests/panes/inspector_user.h"

using namespace nearside;
using namespace nearside::testing;

class InspectorGeometryTest : public QObject {
    Q_OBJECT

    static Line endsOf(const Element& line) { return line.as<LineBody>()->ends; }

private slots:
    void aLineTakesExactEnds()
    {
        InspectorUser user({someLine()});
        QCOMPARE(user.number("Length"), "50");
        QCOMPARE(user.number("Direction"), "53.13°");
        user.enter("Start X", "-1.23456");
        user.enter("End Y", "1e3");
        QVERIFY(endsOf(user["line"]) == (Line{{-1.23456, 200}, {30, 1000}}));
        QCOMPARE(user.number("Start X"), "-1.23");
        QCOMPARE(user.undoAll(), 2);
    }

    void aLineTakesALengthAndADirection()
    {
        const InspectorUser user({someLine()});
        user.enter("Length", "100");
        QVERIFY(endsOf(user["line"]) == (Line{{0, 200}, {60, 120}}));
        user.enter("Direction", "90");
        QVERIFY(endsOf(user["line"]) == (Line{{0, 200}, {0, 100}}));
    }

    void fieldsTakeUnitsAndArithmetic()
    {
        const InspectorUser user({someBox()});
        user.enter("Width", "5 cm");
        user.enter("Height", "2,5");
        user.enter("X", "350+12*2");
        user.enter("Angle", "90/2");
        const Frame& frame = *user["box"].frame();
        QCOMPARE(frame.width, 5 * 96 / 2.54);
        QCOMPARE((QList{frame.height, frame.x, frame.rotation}), (QList{2.5, 374.0, 45.0}));
    }

    void atAScaleLengthsAreRealButTypeIsNot()
    {
        InspectorUser user({labelled(someBox(), "Hall")});
        user.editor.commit(
            "Set up", editHeader(user.editor.page(), [](PageHeader& header) { header.units = {LengthUnit::Cm, 50}; }));
        QCOMPARE(user.number("Width"), "132.29 cm");
        user.enter("Width", "3,5 m");
        QCOMPARE(user.number("Width"), "350 cm");
        QCOMPARE(user["box"].frame()->width, millimetres.toPage(70));
        user.control("Width")->setFocus();
        pressKey(Qt::Key_Up);
        QCOMPARE(user.number("Width"), "351 cm");
        user.enter("Font size", "12");
        QCOMPARE(user.number("Font size"), "12 pt");
        QCOMPARE(user["box"].style->fontSize, 16);
        user.enter("Stroke width", "0,05 cm");
        QCOMPARE(user.number("Stroke width"), "0.5 mm");
        QCOMPARE(user["box"].style->width, millimetres.toPage(0.5));
    }

    void passingThroughAFieldRoundsNothing()
    {
        InspectorUser user({makeLine("line", {{1.0 / 3, 0}, {5, 5}})});
        user.control("Start X")->setFocus();
        pressKey(Qt::Key_Return);
        pressKey(Qt::Key_Tab);
        QVERIFY(user.control("Start Y")->hasFocus());
        QCOMPARE(user.undoAll(), 0);
    }

    void aGluedEndShowsWhereItIsAndComesAwayWhenMoved()
    {
        Element line = makeLine("line", {{}, {300, 50}});
        line.edit<LineBody>().setEnd(End::Start, {}, Glue{"box", Glue::Port{{1, 0.5}}});
        InspectorUser user({someBox(), line});
        user.select({"line"});
        QCOMPARE(user.number("Start X"), "110");
        user.enter("Start X", "110");
        QVERIFY(user["line"].as<LineBody>()->glue(End::Start));
        user.enter("Start X", "150");
        QVERIFY(!user["line"].as<LineBody>()->glue(End::Start));
        QVERIFY(endsOf(user["line"]) == (Line{{150, 50}, {300, 50}}));
    }

    void aShapeTakesAnExactFrame()
    {
        InspectorUser user({someBox()});
        user.enter("X", "0.3");
        user.enter("Y", "-40");
        user.enter("Width", "70");
        user.enter("Height", "33.3");
        user.enter("Angle", "-30");
        QVERIFY(*user["box"].frame() == (Frame{0.3, -40, 70, 33.3, 330}));
        user.enter("Width", "0");
        QCOMPARE(user.undoAll(), 5);
    }

    void aTurnedShapeIsResizedAlongItsOwnSides()
    {
        const InspectorUser user({makeShape("box", "rectangle", {0, 0, 100, 60, 30})});
        user.enter("Width", "250");
        const Frame& frame = *user["box"].frame();
        QCOMPARE((QList{frame.width, frame.height, frame.rotation}), (QList{250.0, 60.0, 30.0}));
    }

    void severalElementsMoveAndStretchAsOne()
    {
        InspectorUser user({makeShape("a", "rectangle", {0, 0, 10, 10}), makeLine("b", {{20, 0}, {50, 10}})});
        QCOMPARE(user.number("Width"), "50");
        QVERIFY(!user.shows("Angle"));
        user.enter("Width", "100");
        user.enter("X", "5");
        QVERIFY(*user["a"].frame() == (Frame{5, 0, 20, 10}));
        QVERIFY(endsOf(user["b"]) == (Line{{45, 0}, {105, 10}}));

        user.editor.commit("Group", group(user.editor.scene(), user.editor.selection(), {}));
        user.enter("Angle", "90");
        QCOMPARE(user.number("Angle"), "90°");
        QCOMPARE(user.number("Width"), "100");
    }

    void aDimensionHasNoPlaceOrSizeToType()
    {
        const InspectorUser user({Element{"size", Shared(DimensionBody{.points = {{{20, 30}, {180, 150}}}})}});
        QVERIFY(user.shows("Stroke width"));
        QVERIFY(!user.shows("X") && !user.shows("Width"));
    }

    void aContainerCarriesItsContents()
    {
        InspectorUser user({makeShape("frame", "container", {0, 0, 300, 300}), someBox()});
        user.select({"frame"});
        user.enter("X", "1000");
        QCOMPARE(user["box"].frame()->x, 1010);
    }
};

NEARSIDE_TEST(InspectorGeometryTest)
#include "inspector_geometry_test.moc"
