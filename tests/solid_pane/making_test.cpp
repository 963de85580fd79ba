#include "core/figure/solid_names.h"
#include "core/files/native.h"
#include "core/solid/built_in.h"
#include "tests/solid_pane/pane_driver.h"
#include "ui/solid/place_button.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMimeData>
#include <QTableView>

using namespace nearside;
using namespace nearside::testing;

class MakingTest : public QObject {
    Q_OBJECT

    static std::string namesIn(const SolidBody& solid)
    {
        std::string names;
        for (int vertex = 0; solid.showNames && vertex < std::ssize(solid.polyhedron->vertices()); ++vertex)
            names += solid.vertexName(vertex);
        return names;
    }

    static QTableView* goToCell(PaneDriver& user, int row, int column)
    {
        auto* table = user.find<QTableView>("solidPoints");
        table->setCurrentIndex(table->model()->index(row, column));
        return table;
    }

    static void typeInCell(PaneDriver& user, int row, int column, const QString& text)
    {
        QTableView* table = goToCell(user, row, column);
        QTest::keyClick(table, Qt::Key_F2);
        QWidget* editor = table->indexWidget(table->currentIndex());
        QVERIFY(editor);
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    static void paste(PaneDriver& user, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        user.click("pastePoints");
    }

private slots:
    void oneClickPlacesTheTextbookCube()
    {
        PaneDriver user;
        const SolidBody cube = user.place();
        QCOMPARE(namesIn(cube), "ABCDA₁B₁C₁D₁");
        QCOMPARE(cube, SolidBody{cube.frame});
        QVERIFY(cube.frame.width > 100);

        const auto data = user.find<PlaceButton>("placeSolid")->dragData();
        const Page page = readNative(data->data("application/x-nearside").toStdString()).document.pages.at(0);
        QCOMPARE(*page.elements[page.backToFront().at(0)].as<SolidBody>(), cube);
    }

    void whatTheUserChoseIsPlaced()
    {
        PaneDriver user;
        user.pull({40, 10});
        user.release();
        QCOMPARE(user.place().turn, user.shown().turn);
        QCOMPARE(user.place().look, SolidLook::Lines);
        user.click("solidViewPage");
        user.choose("solidLook", "S");
        user.choose("solidProjection", "I");
        QCOMPARE(user.place().look, SolidLook::Shaded);
        QCOMPARE(user.place().projection, Projection::Isometric);
        QVERIFY(!user.place().hiddenEdges);
    }

    void sizesShapeTheChosenSolid()
    {
        PaneDriver user;
        user.choose("solidChooser", "Py");
        user.click("solidSizesPage");
        user.type("sides", "6");
        user.type("height", "4");
        QCOMPARE(user.text("solidKind"), "Pyramid");
        QCOMPARE(namesIn(user.place()), "ABCDEFS");
        COMPARE_NEAR(user.place().polyhedron->volume(), 200 * std::sqrt(3), 1e-6);
        QVERIFY(!user.find("width")->isVisible());
    }

    void aFollowedSolidShowsItsOwnSizes()
    {
        PaneDriver user;
        for (const BuiltIn& builtIn : builtIns()) {
            const auto& [dimension, usual] = builtIn.dimensions.back();
            const SolidBody solid{.polyhedron = builtIn.make({{std::string(dimension->name), usual + 1}})};
            user.pane.follow(&solid);
            QCOMPARE(user.find<QComboBox>("solidChooser")->currentText().toLower().toStdString(), builtIn.name);
            QCOMPARE(user.find<QDoubleSpinBox>(std::string(dimension->name).c_str())->value(), usual + 1);
        }
        QVERIFY(user.edits.empty());
    }

    void anApexKeepsItsNameInView()
    {
        PaneDriver user;
        const SolidBody pyramid = textbookSolid(findBuiltIn("pyramid")->make());
        user.pane.follow(&pyramid);
        user.view()->setFixedSize(270, 150);
        Element shown = solidElement(user.shown());
        shown.style.edit().fontSize = 15;
        QCOMPARE_GE(vertexNamePosition(shown, 4).y, 9);
    }

    void theKindFollowsTheTable()
    {
        PaneDriver user;
        user.click("solidPointsPage");
        paste(user, "P(0;0;0)\nQ(2;0;0)\nR(2;2;0)\nT(0;2;0)\nV(1;1;1,5)\nW(1;1;0,5)");
        QCOMPARE(user.text("solidKind"), "Pyramid");
        QCOMPARE(namesIn(user.place()), "PQRTV");
        VERIFY_CONTAINS(user.text("solidReason"), "1 inner");

        typeInCell(user, 5, 3, "-1");
        QCOMPARE(user.text("solidKind"), "Bipyramid");
        typeInCell(user, 0, 0, "M1");
        QCOMPARE(namesIn(user.shown()), "M₁QRTVW");
        typeInCell(user, 1, 1, "two");
        VERIFY_CONTAINS(user.text("solidReason"), "not a number");

        QTest::keyClick(goToCell(user, 5, 0), Qt::Key_Delete);
        QTest::keyClick(goToCell(user, 3, 0), Qt::Key_Delete);
        QCOMPARE(user.text("solidKind"), "Tetrahedron");
        typeInCell(user, 4, 2, "2");
        QCOMPARE(user.text("solidKind"), "Pyramid");
    }

    void badPointsLeaveTheSolid()
    {
        PaneDriver user;
        user.click("solidPointsPage");
        paste(user, "0 0 0\n1 0 0\n0 1 0\n1 1 0");
        VERIFY_CONTAINS(user.text("solidReason"), "flat");
        paste(user, "0 0 0\n1 <b>0</b> 0");
        VERIFY_CONTAINS(user.text("solidReason"), "Line 2");
        QCOMPARE(user.text("solidKind"), "Cube");
    }

    void aMeshThatIsNotConvexBecomesItsHullOnlyOnRequest()
    {
        const QString dented = "OFF 5 6 0\n0 0 0\n3 0 0\n0 3 0\n0 0 3\n.5 .5 .5\n"
                               "3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 4\n3 2 3 4\n3 3 1 4";
        PaneDriver user;
        user.click("solidPointsPage");
        QVERIFY(!user.find("takeHull")->isVisible());
        paste(user, dented);
        user.type("solidTolerance", "0.001");
        VERIFY_CONTAINS(user.text("solidReason"), "Non-convex polyhedron");
        VERIFY_CONTAINS(user.text("solidReason"), "5 vertices, 9 edges, 6 faces\nVolume 2.25,");
        QCOMPARE(user.text("solidKind"), "Cube");
        user.click("refuseHull");
        QVERIFY(user.find("solidPoints")->isVisible());
        QCOMPARE(user.text("solidKind"), "Cube");

        paste(user, dented);
        user.click("takeHull");
        QCOMPARE(user.text("solidKind"), "Tetrahedron");
        QVERIFY(!user.find("takeHull")->isVisible());
    }

    void aFinerToleranceTriesThePastedPointsAgain()
    {
        PaneDriver user;
        user.click("solidPointsPage");
        paste(user, "0 0 0\n2500 0 0\n0 1250 0\n0 0 0.2");
        VERIFY_CONTAINS(user.text("solidReason"), "tolerance of 0.00001");
        user.type("solidTolerance", "0.00001");
        QCOMPARE(user.text("solidKind"), "Tetrahedron");
    }

    void aCellThatMayHoldThousandsIsRefused()
    {
        PaneDriver user;
        user.click("solidPointsPage");
        typeInCell(user, 0, 1, "1,200");
        VERIFY_CONTAINS(user.text("solidReason"), "two ways");
        QCOMPARE(user.text("solidKind"), "Cube");
    }

    void threeTypedPointsMakeASection()
    {
        PaneDriver user;
        user.click("solidSectionPage");
        user.type("sectionPoint1", "A");
        user.type("sectionPoint2", "ab");
        user.type("sectionPoint3", "B");
        VERIFY_CONTAINS(user.text("sectionResult"), "one line");
        user.type("sectionPoint1", "Q");
        VERIFY_CONTAINS(user.text("sectionResult"), "is not a vertex");
        user.type("sectionPoint3", "BB1");
        user.type("sectionPoint1", "5, -5, 0");
        QCOMPARE(user.text("sectionResult"), "6 sides, area 129.904");
        QCOMPARE(user.place().sections.size(), 1U);
        user.click("clearSections");
        QVERIFY(user.place().sections.empty());
    }
};
NEARSIDE_TEST(MakingTest)

#include "making_test.moc"
