#include "tests/geometry_pane/teacher.h"
#include "ui/session/notice_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

using namespace nearside;
using namespace nearside::testing;

class ConstructionCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void deletingAParentSaysWhatGoesWithIt()
    {
        Teacher teacher;
        const auto& notice = teacher.part<NoticeBar>("undoNotice");
        teacher.clickRow("c").press("Delete");
        QVERIFY(notice.isHidden());
        teacher.choose("undo");
        const Document before = teacher.editor().document();
        teacher.clickRow("A").press("Delete");
        QCOMPARE(notice.text(Topic::Notes), "Deleted A, and with it M and c.");
        teacher.click(*notice.findChild<QPushButton*>());
        QVERIFY(teacher.editor().document() == before);
        QVERIFY(notice.isHidden());

        teacher.enter("Polygon(A, B, 8)").clickRow("A").clickRow("B", Qt::ControlModifier).press("Delete");
        QCOMPARE(notice.text(Topic::Notes), "Deleted A and B, and with them M, C, D, E, F and 4 more.");
        teacher.enter("Z = (1, 1)");
        QVERIFY(notice.isHidden());
    }

    void aCutHoldsAllThatItTakesAway()
    {
        Teacher teacher;
        teacher.clickRow("A").choose("cut");
        QCOMPARE(teacher.committed(), 1U);
        QVERIFY(teacher.part("undoNotice").isVisible());
        teacher.choose("paste-in-place");
        QCOMPARE(teacher.committed(), 4U);
        QVERIFY(teacher.isAt("M", {3, 0}));
    }

    void whatIsHiddenCanBeCutAndPasted()
    {
        Teacher teacher({"r = 2", "s = 3r"});
        teacher.clickRow("r").choose("cut").choose("paste");
        QCOMPARE(teacher.listedValue("s"), "6");
    }

    void helpersAreHiddenAndShownAgain()
    {
        Teacher teacher;
        teacher.enter("r = 2").clickRow("M").clickRow("c", Qt::ControlModifier).press("Ctrl+Shift+H");
        QVERIFY(teacher.body("M").hidden && teacher.body("c").hidden);
        QVERIFY(teacher.editor().selection().empty());
        int stops = 0;
        while (teacher.editor().selectNext(true))
            ++stops;
        QCOMPARE(stops, 2);
        teacher.choose("show-helpers");
        QCOMPARE(teacher.editor().selection(), selectionOf({teacher.slotOf("M"), teacher.slotOf("c")}));
        QVERIFY(teacher.sees("c") && teacher.body("r").hidden);
    }

    void selectAllLeavesNoHelperBehindAndFramesOnlyWhatIsSeen()
    {
        Teacher teacher;
        teacher.enter("Far = (50, 50)").clickTick("Far");
        teacher.choose("select-all");
        QVERIFY(teacher.editor().selectionFrame().width < 7 * plane::unitsPerCentimetre);
        teacher.choose("delete");
        QCOMPARE(teacher.committed(), 0U);
    }

    void namesAreFoundButNotReplaced()
    {
        Teacher teacher({"A_1 = (0, 0)", "A = (1, 0)", "B = (6, 0)"});
        for (const char* query : {"A_1", "a1"}) {
            teacher.choose("select-none").choose("find").type(query);
            QCOMPARE(teacher.editor().selection(), Selection{teacher.slotOf("A_1")});
        }
        const Document before = teacher.editor().document();
        teacher.choose("replace").type("A").press("Tab").type("B").press("Return").press("Ctrl+Return");
        QVERIFY(teacher.editor().document() == before);
    }

    void aPastedScriptIsConstructed()
    {
        Teacher teacher(QStringList{});
        QApplication::clipboard()->setText("A = (0, 0)\nB = (6, 0)\nC = (2, 40)\nM = Midpoint(A, B)\n");
        teacher.press("F6").choose("paste");
        QCOMPARE(teacher.committed(), 4U);
        QVERIFY(teacher.sees("M") && teacher.sees("C"));
        QVERIFY(teacher.isAt("M", {3, 0}));
    }

    void theCanvasDescribesAConstruction()
    {
        Teacher teacher;
        QCOMPARE(teacher.canvas().accessibleDescription(), "Circle c");
    }
};

NEARSIDE_TEST(ConstructionCommandsTest)
#include "construction_commands_test.moc"
