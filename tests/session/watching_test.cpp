#include "core/edit/pages.h"
#include "tests/session/session_user.h"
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
        SessionUser user(plan);
        user.editor.selectAll();
        git({"checkout", "other"});
        QTRY_COMPARE(user.ids(), "a theirs");
        QCOMPARE(user.editor.selected()->id, "a");
        git({"checkout", "main"});
        QTRY_COMPARE(user.ids(), "a");
        QVERIFY(!user.editor.isModified());
        QVERIFY(user.session.noticeBar()->isHidden());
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
        SessionUser user(plan);
        user.draw("mine");
        git({"checkout", "other"});
        QVERIFY(user.comesToSay(Topic::Disk, "you have unsaved edits"));
        QCOMPARE(user.ids(), "a mine");
        answers = then;
        user.choose(choice);
        QTEST(user.ids(), "shown");
        QTEST(user.editor.isModified(), "modified");
        QCOMPARE(idsInFile(plan), "a theirs");
        QCOMPARE(user.notice(Topic::Disk), "");
    }

    void savingAsksEvenBeforeTheChangeIsNoticed()
    {
        SessionUser user(plan);
        user.draw("mine");
        writeTo(plan, diagramOf({"z"}));
        answers = {"Cancel"};
        user.save();
        QCOMPARE(asked, QStringList{"“plan.nearside.json” has been changed by another program."});
        answers = {"Save As…", "plan", "Cancel"};
        user.save();
        QCOMPARE(idsInFile(plan), "z");
        answers = {"Overwrite"};
        user.save();
        QCOMPARE(idsInFile(plan), "a mine");
        QVERIFY(!user.editor.isModified());
    }

    void theQuestionGoesWhenTheFileChangesBack()
    {
        SessionUser user(plan);
        user.draw("mine");
        writeTo(plan, diagramOf({"z"}));
        QVERIFY(user.comesToSay(Topic::Disk, "you have unsaved edits"));
        user.editor.undo();
        QVERIFY(user.editor.isModified());
        writeTo(plan, diagramOf({"a"}));
        QTRY_COMPARE(user.notice(Topic::Disk), "");
        QVERIFY(!user.editor.isModified());
    }

    void aConflictedMergeIsNamedAndItsResolutionLoads()
    {
        makeBranches();
        writeTo(plan, diagramOf({"a", "ours"}));
        git({"commit", "-am", "Draw something else"});
        const SessionUser user(plan);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, git({"merge", "other"}));
        QVERIFY(user.comesToSay(Topic::Disk, "git's conflict markers"));
        QCOMPARE(user.ids(), "a ours");
        git({"checkout", "--theirs", plan});
        QTRY_COMPARE(user.ids(), "a theirs");
        QCOMPARE(user.notice(Topic::Disk), "");
    }

    void aDeletedFileLeavesTheDrawingUnsaved()
    {
        SessionUser user(plan);
        QVERIFY(QFile::remove(plan));
        QVERIFY(user.comesToSay(Topic::Disk, "moved or deleted"));
        QVERIFY(user.editor.isModified());
        user.choose("Save");
        QCOMPARE(idsInFile(plan), "a");
    }

    void aFolderThatGoesAndComesBackIsFollowed()
    {
        const SessionUser user(plan);
        QVERIFY(QDir(path("")).removeRecursively());
        QVERIFY(user.comesToSay(Topic::Disk, "moved or deleted"));
        QVERIFY(QDir().mkpath(path("")));
        writeTo(plan, diagramOf({"z"}));
        QTRY_COMPARE(user.ids(), "z");
        QVERIFY(!user.editor.isModified());
    }

    void theTargetOfALinkIsFollowed()
    {
        QVERIFY(QFile::link(plan, homeFolder() + "/link"));
        const SessionUser linked(homeFolder() + "/link");
        SessionUser direct(plan);
        for (const char* id : {"b", "c"}) {
            direct.draw(id);
            direct.save();
            QTRY_COMPARE(linked.ids(), direct.ids());
        }
    }

    void aReloadStaysOnThePageOfThatName()
    {
        SessionUser writer(plan);
        writer.editor.commit("Add", addPage(writer.editor.document(), 0, "Second"));
        writer.save();
        SessionUser reader(plan);
        reader.editor.showPage(1);
        writer.editor.commit("Add", addPage(writer.editor.document(), 0, "Between"));
        writer.save();
        QTRY_COMPARE(reader.editor.document().pages.size(), 3U);
        QCOMPARE(reader.editor.page().header.name, "Second");
    }

    void twoEditorsOfOneFileDoNotOverwriteEachOther()
    {
        SessionUser first(plan);
        SessionUser second(plan);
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
