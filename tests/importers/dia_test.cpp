#include "core/document/row_index.h"
#include "core/encoding/inflate.h"
#include "tests/importers/imported.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

/// The fixtures' lengths are mostly multiples of 2.54 cm, which is 96 units.
class DiaTest : public QObject {
    Q_OBJECT

    static Imported flow() { return Imported(fixture("flow.dia")); }
    static Imported uml() { return Imported(fixture("uml.dia")); }

private slots:
    void gzippedAndPlainAreAlike()
    {
        QVERIFY(Imported(deflated(fixture("flow.dia"), Packing::Gzip)).page() == flow().page());
    }

    void shapesKeepTheirSizeColourAndText()
    {
        const Imported file = flow();
        QCOMPARE(file.shape("ask").shape, "diamond");
        QCOMPARE(file.shape("ask").frame, (Frame{0, 0, 192, 96}));
        QCOMPARE(file["ask"].style->fill.hex(), "#ffff0080");
        QCOMPARE(file["ask"].extras->labels, std::vector{Label::plain("Prêt ?")});
        QVERIFY(file.path("wedge").closed);
    }

    void aZigzagToTheCentreStopsAtTheOutline()
    {
        const Imported file = flow();
        QCOMPARE(file.ends("zigzag"), "ask>box");
        QCOMPARE(file.course("zigzag"), (Polyline{{192, 48}, {432, 48}, {432, 192}}));
        QCOMPARE(file["zigzag"].style->endArrow, Arrowhead::Arrow);
        QCOMPARE(file["zigzag"].style->dash, Dash::Dashed);
    }

    void aPolylinesLastHandleIsGluedToAnotherLine()
    {
        const Imported file = flow();
        QCOMPARE(file.ends("branch"), "ask>zigzag");
        QCOMPARE(file.course("branch"), (Polyline{{96, 96}, {288, 144}, {288, 48}}));
    }

    void aShapeCarriesTheTextTiedToIt()
    {
        const Imported file = flow();
        QVERIFY(file.shape("box").container);
        COMPARE_NEAR(file["caption"].frame()->centre().x, 432, 0.01);
    }

    void curvesFollowTheOriginalInAMovedGroup()
    {
        const Imported file = flow();
        for (const Point point : file.course("arc"))
            COMPARE_NEAR(point.distanceTo({96, 384}), 96, 1);
        COMPARE_NEAR(Rect::bounding(file.course("arc")).bottom, 480, 0.5);
        QVERIFY(distanceTo(file.course("curve"), {318, 438}) < 1); // The Bézier's point at a quarter.
        QVERIFY(!file["arc"].extras->group.empty());
        QCOMPARE(file["arc"].extras->group, file["curve"].extras->group);
    }

    void layersKeepTheirNamesAndVisibility()
    {
        const Imported file = flow();
        QCOMPARE(file.page().header.layers.size(), 2);
        QCOMPARE(file.page().layerOf(file["ask"]).name, "Main");
        QCOMPARE(file.page().layerOf(file["router"]).name, "Spare");
        QVERIFY(!file.page().layerOf(file["router"]).visible);
    }

    void libraryShapesAndNamedPicturesBecomeBoxes()
    {
        const Imported file = flow();
        QCOMPARE(file.shape("router").original, "Cisco - Router");
        QCOMPARE(file["router"].text(), "Router");
        QCOMPARE(file["router"].style->fill.hex(), "#00aaff");
        QCOMPARE(file["photo"].text(), "team.png");
        VERIFY_CONTAINS(file.notes(), "Shapes drawn as plain boxes: 2");
    }

    void aClassListsItsMembers()
    {
        const Imported file = uml();
        const TableBody& table = *file["shape"].as<TableBody>();
        QCOMPARE(table.preset, TablePreset::Class);
        QCOMPARE(table.rows.size(), 3U);
        QCOMPARE(table.frame.box(), (Rect{0, 0, 340.16, 158.74}));
        QCOMPARE(file["shape"].text(), "«entity»\nShape\n-sides: int = 3\n+grow(n:int): void");
        QCOMPARE(file["star"].text(), "Star");
    }

    void aDatabaseTableIsAnEntityWithLinesOnItsRows()
    {
        const Imported file = uml();
        const TableBody& table = *file["users"].as<TableBody>();
        QCOMPARE(table.preset, TablePreset::Entity);
        QCOMPARE(file["users"].text(), "users\nid\nint\nPK\nemail\ntext");
        COMPARE_NEAR(table.frame.height, 109.6, 0.1);
        QCOMPARE(indexOfRow(file["users"], *file.routing("refers").glue[0]), 1U);
        QVERIFY(file.routing("refers").glue[1]->at<Glue::Row>());
        QCOMPARE(file.course("refers").size(), 4);
        QCOMPARE(file["refers"].label(0).spot, LabelSpot::Start);
    }

    void umlLinesGetTheirNotation()
    {
        const Imported file = uml();
        QCOMPARE(file["isa"].style->startArrow, Arrowhead::Triangle);
        QCOMPARE(file["has"].style->startArrow, Arrowhead::Diamond);
        QCOMPARE(file["has"].style->endArrow, Arrowhead::Open);
        QCOMPARE(file["has"].text(), "#parts\n0..*");
        QCOMPARE(file["call"].text(), "draw()");
        QCOMPARE(file["reply"].style->dash, Dash::Dashed);
        QCOMPARE(file.course("self").size(), 4);
    }

    void aLifelineHasItsActivation()
    {
        const Imported file = uml();
        QVERIFY(distanceTo(file.course("life.line"), file["life"].frame()->centre()) < 0.1);
    }

    void aWeakEntityHasTwoOutlines()
    {
        const Imported file = uml();
        QCOMPARE(file["weak"].text(), "ORDER");
        QCOMPARE(file.shape("weak").outline.size(), 2);
    }
};

NEARSIDE_TEST(DiaTest)
#include "dia_test.moc"
