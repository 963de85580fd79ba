#include "core/constructing/workbench.h"
#include "tests/geometry_pane/teacher.h"

#include <QDockWidget>
#include <QSignalSpy>

using namespace nearside;
using namespace nearside::testing;

class ConstructionListTest : public QObject {
    Q_OBJECT

    static Document withPoints(int count)
    {
        Document document = Document::blank();
        const Scene scene(document.pages.front());
        Workbench bench(scene);
        for (int index = 0; index < count; ++index)
            bench.addFreePoint({index * 40.0, 0});
        document.apply(bench.change());
        return document;
    }

private slots:
    void opensByItselfUntilItIsClosed()
    {
        User user;
        const auto& dock = user.part<QDockWidget>("geometryDock");
        QVERIFY(dock.isHidden());
        user.editor().open(withPoints(2));
        QVERIFY(dock.isVisible());
        QVERIFY(user.canvas().hasFocus());
        user.editor().open(Document::blank());
        QVERIFY(dock.isHidden());
        user.editor().open(withPoints(2));
        user.choose("geometry-pane");
        user.editor().open(withPoints(3));
        QVERIFY(dock.isHidden());
    }

    void isInTheSavedLayoutOnlyIfTheUserOpenedIt()
    {
        for (const bool byHand : {false, true}) {
            User user;
            const int shapesWidth = user.parts().shapes.width();
            if (byHand)
                user.choose("geometry-pane");
            user.editor().open(withPoints(2));
            QCoreApplication::processEvents();
            user.window().close();
            User next;
            QCOMPARE(next.part("geometryDock").isVisible(), byHand);
            COMPARE_NEAR(next.parts().shapes.width(), shapesWidth, 8);
        }
    }

    void rowsFollowEditsAndPages()
    {
        Teacher teacher;
        QCOMPARE(teacher.row("M").data().toString(), "M = Midpoint(A, B)");
        QCOMPARE(teacher.listedValue("M"), "(3, 0)");
        QCOMPARE(teacher.listedValue("B"), "");
        teacher.clickRow("M").press("Delete");
        QCOMPARE(teacher.list().model()->rowCount(), 2);
        teacher.choose("add-page");
        QCOMPARE(teacher.list().model()->rowCount(), 0);
        teacher.choose("undo").choose("undo");
        QCOMPARE(teacher.list().model()->rowCount(), 4);
    }

    void valuesFollowADragWithoutTheRowsBeingReadAgain()
    {
        Teacher teacher;
        const QSignalSpy resets(teacher.list().model(), &QAbstractItemModel::modelReset);
        QStringList seen;
        connect(&teacher.editor(), &Editor::damaged, &teacher.list(), [&] { seen << teacher.listedValue("M"); });
        teacher.drag(plane::toPage(Point{6, 0}), plane::toPage(Point{6, 4}));
        teacher.editor().disconnect(&teacher.list());
        seen.removeDuplicates();
        QVERIFY(seen.size() >= 2);
        QCOMPARE(resets.size(), 0);
    }

    void theSelectionIsTheCanvases()
    {
        Teacher teacher;
        teacher.click(plane::toPage(Point{6, 0}));
        QCOMPARE(teacher.list().selectionModel()->selectedRows(), QModelIndexList{teacher.row("B")});
        teacher.clickRow("A").clickRow("c", Qt::ControlModifier);
        QCOMPARE(teacher.editor().selection(), selectionOf({teacher.slotOf("A"), teacher.slotOf("c")}));
        teacher.choose("select-none");
        QVERIFY(!teacher.list().selectionModel()->hasSelection());
    }

    void aTickHidesAndShows()
    {
        Teacher teacher;
        teacher.clickTick("M");
        QVERIFY(teacher.body("M").hidden);
        QCOMPARE(teacher.editor().selection(), Selection{teacher.slotOf("c")});
        teacher.clickRow("M");
        QCOMPARE(teacher.editor().selection(), Selection{teacher.slotOf("M")});
        teacher.press("Space");
        QVERIFY(teacher.sees("M"));
    }

    void aNumberIsShownInViewAndABareOneAsASlider()
    {
        Teacher teacher;
        teacher.enter("r = -12").enter("s = 2r");
        teacher.canvas().scrollBy({5000, 5000});
        teacher.clickTick("r");
        teacher.clickTick("s");
        QVERIFY(teacher.sees("r") && teacher.sees("s"));
        QVERIFY(teacher.body("r").slider.value().least <= -12);
        QVERIFY(!teacher.body("s").slider);
    }

    void aRowIsEditedInPlace()
    {
        Teacher teacher;
        auto& field = teacher.part<StatementField>("rowField");
        teacher.clickRow("M").press("F2");
        QCOMPARE(field.text(), "M = Midpoint(A, B)");
        teacher.type("M = Center(c)").press("Return");
        QVERIFY(field.isVisible() && field.marked());
        QVERIFY(teacher.part("rowMessage").isVisible());
        teacher.press("Ctrl+A").type("N = (A + B) / 3").press("Return");
        QVERIFY(!field.isVisible() && teacher.list().hasFocus());
        QVERIFY(teacher.isAt("N", {2, 0}));
        QCOMPARE(teacher.row("c").data().toString(), "c = Circle(N, A)");

        teacher.press("Return").type("O").press("Return");
        QCOMPARE(teacher.row("c").data().toString(), "c = Circle(O, A)");
        teacher.press("Return").type("O = (9, 9)").press("Escape");
        QVERIFY(teacher.isAt("O", {2, 0}));
        teacher.press("Return").type("O = (1, 0)").press("F6");
        QVERIFY(teacher.isAt("O", {1, 0}) && !field.isVisible());
        QCOMPARE(teacher.committed(), 4U);
    }

    void aLongListIsThereOnlyWhileItIsShown()
    {
        constexpr int count = 20'000;
        Teacher teacher(QStringList{});
        teacher.editor().open(withPoints(count));
        QCOMPARE(teacher.list().model()->rowCount(), count);
        teacher.choose("select-all");
        QCOMPARE(teacher.list().selectionModel()->selection().size(), 1);
        teacher.choose("geometry-pane");
        QCOMPARE(teacher.list().model()->rowCount(), 0);
    }
};

NEARSIDE_TEST(ConstructionListTest)
#include "construction_list_test.moc"
