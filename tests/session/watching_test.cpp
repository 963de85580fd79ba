#include "core/edit/pages.h"
#include "tests/session/workbench.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>

using namespace nearside;
using namespace nearside::testing;

class WatchingTest : public SessionFixture {
    Q_OBJECT

    /// Commits the plan on the branch "main", and one with "theirs" too on the branch "other".
    void makeBranches() const
    {
        git({"init", "--initial-branch=main"});
        git({"add", "."});
        git({"commit", "-m", "Draw"});
        git({"checkout", "-b", "other"});
        writeTo(plan, diagramOf({"a", "theirs"}));
        git({"commit", "-am", "Draw more"});
        git({"checkout", "main"});
    }

private slots:
    void anUneditedDrawingFollowsEachCheckout()
    {
        makeBranches();
        Workbench bench(plan);
        bench.editor.selectAll();
        git({"checkout", "other"});
        QTRY_COMPARE(bench.ids(), "a theirs");
        QCOMPARE(bench.editor.selected()->id, "a");
        git({"checkout", "main"});
        QTRY_COMPARE(bench.ids(), "a");
        QVERIFY(!bench.editor.isModified());
        QVERIFY(bench.session.noticeBar()->isHidden());
    }

    void anEditedDrawingAsks_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QStringList>("then");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<bool>("modified");
        QTest::newRow("keep") << "Keep Mine" << QStringList() << "a mine" << true;
        QTest::newRow("save as") << "Save Mine As…" << QStringList{"mine"} << "a mine" << false;
        QTest::newRow("reload") << "Discard Mine and Reload" << QStringList() << "a theirs" << false;
    }

    void anEditedDrawingAsks()
    {
        QFETCH(QString, choice);
        QFETCH(QStringList, then);
        makeBranches();
        Workbench bench(plan);
        bench.draw("mine");
        git({"checkout", "other"});
        QVERIFY(bench.comesToSay(Topic::Disk, "you have unsaved edits"));
        QCOMPARE(bench.ids(), "a mine");
        answers = then;
        bench.choose(choice);
        QTEST(bench.ids(), "shown");
        QTEST(bench.editor.isModified(), "modified");
        QCOMPARE(idsInFile(plan), "a theirs");
        QCOMPARE(bench.notice(Topic::Disk), "");
    }

    void savingAsksEvenBeforeTheChangeIsNoticed()
    {
        Workbench bench(plan);
        bench.draw("mine");
        writeTo(plan, diagramOf({"z"}));
        answers = {"Cancel"};
        bench.save();
        QCOMPARE(asked, QStringList{"“plan.nearside.json” has been changed by another program."});
        answers = {"Save As…", "plan", "Cancel"};
        bench.save();
        QCOMPARE(idsInFile(plan), "z");
        answers = {"Overwrite"};
        bench.save();
        QCOMPARE(idsInFile(plan), "a mine");
        QVERIFY(!bench.editor.isModified());
    }

    void theQuestionGoesWhenTheFileChangesBack()
    {
        Workbench bench(plan);
        bench.draw("mine");
        writeTo(plan, diagramOf({"z"}));
        QVERIFY(bench.comesToSay(Topic::Disk, "you have unsaved edits"));
        bench.editor.undo();
        QVERIFY(bench.editor.isModified());
        writeTo(plan, diagramOf({"a"}));
        QTRY_COMPARE(bench.notice(Topic::Disk), "");
        QVERIFY(!bench.editor.isModified());
    }

    void aConflictedMergeIsNamedAndItsResolutionLoads()
    {
        makeBranches();
        writeTo(plan, diagramOf({"a", "ours"}));
        git({"commit", "-am", "Draw something else"});
        const Workbench bench(plan);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, git({"merge", "other"}));
        QVERIFY(bench.comesToSay(Topic::Disk, "git's conflict markers"));
        QCOMPARE(bench.ids(), "a ours");
        git({"checkout", "--theirs", plan});
        QTRY_COMPARE(bench.ids(), "a theirs");
        QCOMPARE(bench.notice(Topic::Disk), "");
    }

    void aDeletedFileLeavesTheDrawingUnsaved()
    {
        Workbench bench(plan);
        QVERIFY(QFile::remove(plan));
        QVERIFY(bench.comesToSay(Topic::Disk, "moved or deleted"));
        QVERIFY(bench.editor.isModified());
        bench.choose("Save");
        QCOMPARE(idsInFile(plan), "a");
    }

    void aFolderThatGoesAndComesBackIsFollowed()
    {
        const Workbench bench(plan);
        QVERIFY(QDir(path("")).removeRecursively());
        QVERIFY(bench.comesToSay(Topic::Disk, "moved or deleted"));
        QVERIFY(QDir().mkpath(path("")));
        writeTo(plan, diagramOf({"z"}));
        QTRY_COMPARE(bench.ids(), "z");
        QVERIFY(!bench.editor.isModified());
    }

    void theTargetOfALinkIsFollowed()
    {
        QVERIFY(QFile::link(plan, homeFolder() + "/link"));
        const Workbench linked(homeFolder() + "/link");
        Workbench direct(plan);
        for (const char* id : {"b", "c"}) {
            direct.draw(id);
            direct.save();
            QTRY_COMPARE(linked.ids(), direct.ids());
        }
    }

    void aReloadStaysOnThePageOfThatName()
    {
        Workbench writer(plan);
        writer.editor.commit("Add", addPage(writer.editor.document(), 0, "Second"));
        writer.save();
        Workbench reader(plan);
        reader.editor.showPage(1);
        writer.editor.commit("Add", addPage(writer.editor.document(), 0, "Between"));
        writer.save();
        QTRY_COMPARE(reader.editor.document().pages.size(), 3U);
        QCOMPARE(reader.editor.page().header.name, "Second");
    }

    void twoEditorsOfOneFileDoNotOverwriteEachOther()
    {
        Workbench first(plan);
        Workbench second(plan);
        first.draw("first");
        second.draw("second");
        first.save();
        QVERIFY(second.comesToSay(Topic::Disk, "you have unsaved edits"));
        answers = {"Save As…", "second"};
        second.save();
        QCOMPARE(idsInFile(plan), "a first");
        QCOMPARE(idsInFile(path("second.nearside.json")), "a second");
        QVERIFY(first.editor.history().nextUndo());
        QVERIFY(first.session.noticeBar()->isHidden());
    }
};
NEARSIDE_TEST(WatchingTest)

#include "watching_test.moc"
