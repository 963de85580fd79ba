#include "core/edit/pages.h"
#include "core/formats/export.h"
#include "tests/session/session_user.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>

using namespace nearside;
using namespace nearside::testing;

class CrashTest : public SessionFixture {
    Q_OBJECT

    static void recoverUntitledIn(SessionUser& user)
    {
        QCOMPARE(Session::abandonedUntitled().size(), 1U);
        user.session.recoverUntitled(Session::abandonedUntitled().front());
        waitUntilIdle(user.session);
    }

private slots:
    void openingTheFileBringsTheWorkBackAndSaysSo()
    {
        SessionUser(plan).draw("b");
        QCOMPARE(Session::abandonedFiles(), std::vector<FilePath>{plan});
        QVERIFY(Session::abandonedUntitled().empty());
        SessionUser user(plan);
        QCOMPARE(user.ids(), "a b");
        QCOMPARE(idsInFile(plan), "a");
        QVERIFY(user.editor.isModified());
        VERIFY_CONTAINS(user.notice(Topic::Recovery), "recovered");
        user.choose("Save");
        QCOMPARE(idsInFile(plan), "a b");
        QVERIFY(user.session.noticeBar()->isHidden());
        QCOMPARE(journals(), QStringList());
    }

    void discardAsksAndThenGoesBackToTheFile()
    {
        SessionUser(plan).draw("b");
        SessionUser user(plan);
        answers = {"Cancel", "Discard"};
        user.choose("Discard");
        QCOMPARE(user.ids(), "a b");
        user.draw("c");
        user.choose("Discard");
        QCOMPARE(user.ids(), "a");
        QVERIFY(!user.editor.isModified());
        QVERIFY(user.session.noticeBar()->isHidden());
        QCOMPARE(journals(), QStringList());
    }

    void untitledWorkComesBackAtTheStart()
    {
        {
            SessionUser user;
            user.session.openCopy(diagramOf({"example"}), "Flowchart");
            waitUntilIdle(user.session);
            user.draw("b");
        }
        SessionUser user;
        recoverUntitledIn(user);
        QCOMPARE(user.ids(), "example b");
        QCOMPARE(user.session.displayName(), "Flowchart");
        answers = {"Discard"};
        user.choose("Discard");
        QVERIFY(user.session.isPristine());
        QCOMPARE(journals(), QStringList());
    }

    void workLastsThroughOneCrashAfterAnother()
    {
        for (const char* id : {"b", "c", "d"})
            SessionUser(plan).draw(id);
        QCOMPARE(SessionUser(plan).ids(), "a b c d");
        QCOMPARE(journals().size(), 1);
    }

    void anUndoAfterASaveIsUnsavedWorkToo()
    {
        {
            SessionUser user(plan);
            user.draw("b");
            user.save();
            user.editor.undo();
        }
        QCOMPARE(SessionUser(plan).ids(), "a");
    }

    void workThatWasUndoneLeavesNothing()
    {
        {
            SessionUser user(plan);
            user.draw("b");
            user.editor.undo();
        }
        QCOMPARE(journals(), QStringList());
    }

    void aTornLastRecordCostsOnlyItself()
    {
        {
            SessionUser user(plan);
            user.draw("b");
            user.draw("torn");
        }
        QFile edits(stateFolder() + "/nearside/" + journals().value(0) + "/edits.jsonl");
        QVERIFY(edits.resize(edits.size() - 20));
        SessionUser(plan).draw("c");
        const SessionUser user(plan);
        QCOMPARE(user.ids(), "a b c");
        VERIFY_CONTAINS(user.notice(Topic::Recovery), "may be missing");
    }

    void aStepThatSpansPagesComesBackWholeOrNotAtAll()
    {
        for (const bool torn : {false, true}) {
            writeTo(plan, diagramOf({"a"}));
            std::string before;
            std::string after;
            {
                SessionUser user(plan);
                Editor& editor = user.editor;
                editor.commit("Add", addPage(editor.document(), 0, "Goes"));
                editor.showPage(0);
                before = writeNative(editor.document());
                ChangeList step = addElements(editor.scene(), {makeLine("b", {{0, 0}, {10, 10}})});
                step.append(duplicatePage(editor.document(), 0, "Comes"));
                step.append(removePage(editor.document(), 1));
                editor.commit("Step", step);
                QCOMPARE(user.ids(), "a b");
                after = writeNative(editor.document());
            }
            QFile edits(stateFolder() + "/nearside/" + journals().value(0) + "/edits.jsonl");
            QVERIFY(edits.resize(edits.size() - (torn ? 2 : 0)));
            SessionUser user(plan);
            QCOMPARE(writeNative(user.editor.document()), torn ? before : after);
            QCOMPARE(user.notice(Topic::Recovery).find("may be missing") != std::string::npos, torn);
            user.choose("Save");
        }
    }

    void aFileThatChangedMeanwhileIsKeptBesideTheWork()
    {
        SessionUser(plan).draw("mine");
        writeTo(plan, diagramOf({"theirs"}));
        SessionUser user(plan);
        QCOMPARE(user.ids(), "a mine");
        QTRY_COMPARE(user.notice(Topic::Disk), "The file has changed on disk, and you have unsaved edits.");
        answers = {"Cancel"};
        user.save();
        QCOMPARE(idsInFile(plan), "theirs");
    }

    void aSaveJustBeforeTheCrashIsNotTakenForAnotherProgramsChange()
    {
        {
            SessionUser user(plan);
            user.draw("b");
            STALL_OR_SKIP(slow, plan);
            user.session.save();
            user.draw("c");
        }
        QCOMPARE(idsInFile(plan), "a b");
        SessionUser user(plan);
        user.save();
        QCOMPARE(idsInFile(plan), "a b c");
    }

    void anUndoDuringASaveIsNotTakenForSavedWork()
    {
        {
            SessionUser user(plan);
            user.draw("b");
            STALL_OR_SKIP(slow, plan);
            user.session.save();
            user.editor.undo();
            QCOMPARE(journals().size(), 1);
        }
        QCOMPARE(idsInFile(plan), "a b");
        QCOMPARE(SessionUser(plan).ids(), "a");
    }

    void anUndoDuringASaveThatIsCancelledLeavesNothing()
    {
        SessionUser user(plan);
        user.draw("b");
        STALL_OR_SKIP(slow, plan);
        user.session.save();
        user.editor.undo();
        QTRY_VERIFY(!user.notice(Topic::Progress).empty());
        user.click("Cancel");
        slow.release();
        waitUntilIdle(user.session);
        QCOMPARE(journals(), QStringList());
    }

    void workComesBackEvenIfItsFileNoLongerOpens()
    {
        SessionUser(plan).draw("b");
        writeTo(plan, "<<<<<<< HEAD");
        QCOMPARE(SessionUser(plan).ids(), "a b");
        QVERIFY(QFile::remove(plan));
        QCOMPARE(Session::abandonedFiles(), std::vector<FilePath>{plan});
        QCOMPARE(SessionUser(plan).ids(), "a b");
    }

    void recoveredWorkOnAnImportedFileStillSparesIt()
    {
        exportDiagram(readNative(diagramOf({"a"})).document, path("theirs.drawio"));
        SessionUser(path("theirs.drawio")).draw("b");
        SessionUser user(path("theirs.drawio"));
        answers = {"theirs"};
        user.save();
        QCOMPARE(idsInFile(path("theirs.nearside.json")), "a b");
        QCOMPARE(idsInFile(path("theirs.drawio")), "a");
    }

    void twoEditorsOfOneFileEachGetTheirWorkBack()
    {
        {
            SessionUser first(plan);
            first.draw("first");
            waitUntilIdle(first.session);
            SessionUser second(plan);
            QCOMPARE(second.ids(), "a");
            second.draw("second");
        }
        QCOMPARE(Session::abandonedFiles(), (std::vector<FilePath>{plan, plan}));
        const SessionUser newer(plan);
        const SessionUser older(plan);
        QCOMPARE((QSet{newer.ids(), older.ids()}), (QSet<QString>{"a first", "a second"}));
    }

    void workThatWasNotLetInStaysForLater()
    {
        SessionUser(plan).draw("b");
        SessionUser busy;
        busy.draw("other");
        answers = {"Cancel"};
        busy.open(plan);
        QCOMPARE(busy.ids(), "other");
        QCOMPARE(SessionUser(plan).ids(), "a b");
    }

    void damagedWorkIsToldOfAndTheFileOpens()
    {
        SessionUser(plan).draw("b");
        writeTo(stateFolder() + "/nearside/" + journals().value(0) + "/base.nearside.json", "");
        const SessionUser user(plan);
        QCOMPARE(user.ids(), "a");
        VERIFY_CONTAINS(user.notice(Topic::Failure), "set aside. " + stateFolder().toStdString());
    }

    void theUserIsWarnedWhenNoJournalCanBeKept()
    {
        writeTo(stateFolder(), "a file in the way");
        SessionUser user(plan);
        user.draw("b");
        QTRY_VERIFY(user.notice(Topic::Journal).starts_with("Your edits would not survive a crash"));
        user.save();
        QCOMPARE(idsInFile(plan), "a b");
        QCOMPARE(user.notice(Topic::Journal), "");
    }

    void theJournalResumesWhenThereIsRoomAgain()
    {
        {
            SessionUser user(plan);
            user.draw("b");
            waitUntilIdle(user.session);
            {
                const FileSizeCap full(50);
                user.draw("c");
                std::ignore = user.comesToSay(Topic::Journal, "File too large");
            }
            VERIFY_CONTAINS(user.notice(Topic::Journal), "File too large");
            QTRY_COMPARE_WITH_TIMEOUT(user.notice(Topic::Journal), "", 30'000);
            QCOMPARE(journals().size(), 1);
            user.draw("d");
        }
        const SessionUser user(plan);
        QCOMPARE(user.ids(), "a b c d");
        QCOMPARE(user.notice(Topic::Recovery), "Your unsaved work has been recovered.");
    }

    void aJournalThatIsDeletedIsWrittenAgain()
    {
        SessionUser user(plan);
        user.draw("b");
        waitUntilIdle(user.session);
        QVERIFY(QDir(stateFolder()).removeRecursively());
        QTRY_COMPARE_WITH_TIMEOUT(journals().size(), 1, 30'000);
        VERIFY_CONTAINS(contentsOf(stateFolder() + "/nearside/" + journals()[0] + "/base.nearside.json"), "\"b\"");
    }

    void workThatLacksEditsIsNotCalledWhole_data()
    {
        QTest::addColumn<bool>("drewBefore");
        QTest::addColumn<QString>("ids");
        QTest::addColumn<QString>("notice");
        QTest::newRow("some kept") << true << "a b" << "Some edits may be missing";
        QTest::newRow("none kept") << false << "a" << "could not be recovered";
    }

    void workThatLacksEditsIsNotCalledWhole()
    {
        QFETCH(bool, drewBefore);
        QFETCH(QString, notice);
        {
            std::optional<SessionUser> user(std::in_place, plan);
            if (drewBefore)
                user->draw("b");
            waitUntilIdle(user->session);
            const FileSizeCap full(1000);
            user->draw(std::string(2000, 'c'));
            user.reset();
        }
        const SessionUser user(plan);
        QTEST(user.ids(), "ids");
        VERIFY_CONTAINS(user.notice(Topic::Recovery), notice.toStdString());
    }
};
NEARSIDE_TEST(CrashTest)

#include "crash_test.moc"
