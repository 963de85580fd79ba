#include "core/figure/outline.h"
#include "tests/importers/imported.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class DiagramoTest : public QObject {
    Q_OBJECT

    static Imported steps() { return Imported(fixture("steps.dmo")); }

private slots:
    void aTurnedRectangleBecomesOneOfOurs()
    {
        const Imported file = steps();
        QCOMPARE(file.shape("figure-1"), (ShapeBody{{-20, 20, 100, 60, 90}}));
        QCOMPARE(file["figure-1"].text(), "Début");
        QCOMPARE(file["figure-1"].style->fill.hex(), "#ff6600");
        QCOMPARE(file["figure-1"].style->textColor, white);
    }

    void anyOtherFigureKeepsItsOutlineAndThePlaceOfItsText()
    {
        const Imported file = steps();
        QVERIFY(outlineOf(file["figure-2"]).distanceTo({275, 75}) < 0.1);
        QCOMPARE(file["figure-2"].extras->labels.at(0).offset, (Vector{0, 70}));
        QCOMPARE(file["figure-2"].extras->group, "group-7");
    }

    void connectorsAreGluedThroughTheirConnectionPoints()
    {
        const Imported file = steps();
        QCOMPARE(file.ends("connector-3"), "figure-1>figure-2");
        QCOMPARE(file.course("connector-3"), (Polyline{{60, 20}, {130, 20}, {130, 80}, {200, 80}}));
        QCOMPARE(file["connector-3"].text(), "next");
        QCOMPARE(file["connector-3"].style->endArrow, Arrowhead::Arrow);
        QCOMPARE(file["connector-3"].style->dash, Dash::Dotted);
    }

    void aPictureAtAnAddressBecomesABox()
    {
        const Imported file = steps();
        QCOMPARE(file.shape("figure-4").frame, (Frame{0, 180, 80, 40}));
        QCOMPARE(file["figure-4"].text(), "logo.png");
        VERIFY_CONTAINS(file.notes(), "Shapes drawn as plain boxes: 1");
    }
};

NEARSIDE_TEST(DiagramoTest)

#include "diagramo_test.moc"
