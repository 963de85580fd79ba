#include "core/formats/export.h"
#include "tests/session/workbench.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>

using namespace nearside;
using namespace nearside::testing;

class CrashTest : public SessionFixture {
    Q_OBJECT

    static void recoverUntitledIn(Workbench& bench)
    {
        QCOMPARE(Session::abandonedUntitled().size(), 1U);
        bench.session.recoverUntitled(Session::abandonedUntitled().front());
        bench.session.waitUntilIdle();
    }

private slots:
    void openingTheFileBringsTheWorkBackAndSaysSo()
    {
        Workbench(plan).draw("b");
        QCOMPARE(Session::abandonedFiles(), std::vector<FilePath>{plan});
        QVERIFY(Session::abandonedUntitled().empty());
        Workbench bench(plan);
        QCOMPARE(bench.ids(), "a b");
        QCOMPARE(idsInFile(plan), "a");
        QVERIFY(bench.editor.isModified());
        VERIFY_CONTAINS(bench.notice(Topic::Recovery), "recovered");
        bench.choose("Save");
        QCOMPARE(idsInFile(plan), "a b");
        QVERIFY(bench.session.noticeBar()->isHidden());
        QCOMPARE(journals(), QStringList());
    }

    void discardAsksAndThenGoesBackToTheFile()
    {
        Workbench(plan).draw("b");
        Workbench bench(plan);
        answers = {"Cancel", "Discard"};
        bench.choose("Discard");
        QCOMPARE(bench.ids(), "a b");
        bench.draw("c");
        bench.choose("Discard");
        QCOMPARE(bench.ids(), "a");
        QVERIFY(!bench.editor.isModified());
        QVERIFY(bench.session.noticeBar()->isHidden());
        QCOMPARE(journals(), QStringList());
    }

    void untitledWorkComesBackAtTheStart()
    {
        {
            Workbench bench;
            bench.session.openCopy(diagramOf({"example"}), "Flowchart");
            bench.session.waitUntilIdle();
            bench.draw("b");
        }
        Workbench bench;
        recoverUntitledIn(bench);
        QCOMPARE(bench.ids(), "example b");
        QCOMPARE(bench.session.displayName(), "Flowchart");
        answers = {"Discard"};
        bench.choose("Discard");
        QVERIFY(bench.session.isPristine());
        QCOMPARE(journals(), QStringList());
    }

    void workLastsThroughOneCrashAfterAnother()
    {
        for (const char* id : {"b", "c", "d"})
            Workbench(plan).draw(id);
        QCOMPARE(Workbench(plan).ids(), "a b c d");
        QCOMPARE(journals().size(), 1);
    }

    void anUndoAfterASaveIsUnsavedWorkToo()
    {
        {
            Workbench bench(plan);
            bench.draw("b");
            bench.save();
            bench.editor.undo();
        }
        QCOMPARE(Workbench(plan).ids(), "a");
    }

    void workThatWasUndoneLeavesNothing()
    {
        {
            Workbench bench(plan);
            bench.draw("b");
            bench.editor.undo();
        }
        QCOMPARE(journals(), QStringList());
    }

    void aTornLastRecordCostsOnlyItself()
    {
        {
            Workbench bench(plan);
            bench.draw("b");
            bench.draw("torn");
        }
        QFile edits(stateFolder() + "/nearside/" + journals().value(0) + "/edits.jsonl");
        QVERIFY(edits.resize(edits.size() - 20));
        Workbench(plan).draw("c");
        const Workbench bench(plan);
        QCOMPARE(bench.ids(), "a b c");
        VERIFY_CONTAINS(bench.notice(Topic::Recovery), "may be missing");
    }

    void aFileThatChangedMeanwhileIsKeptBesideTheWork()
    {
        Workbench(plan).draw("mine");
        writeTo(plan, diagramOf({"theirs"}));
        Workbench bench(plan);
        QCOMPARE(bench.ids(), "a mine");
        QTRY_COMPARE(bench.notice(Topic::Disk), "The file has changed on disk, and you have unsaved edits.");
        answers = {"Cancel"};
        bench.save();
        QCOMPARE(idsInFile(plan), "theirs");
    }

    void aSaveJustBeforeTheCrashIsNotTakenForAnotherProgramsChange()
    {
        {
            Workbench bench(plan);
            bench.draw("b");
            STALL_OR_SKIP(slow, plan);
            bench.session.save();
            bench.draw("c");
        }
        QCOMPARE(idsInFile(plan), "a b");
        Workbench bench(plan);
        bench.save();
        QCOMPARE(idsInFile(plan), "a b c");
    }

    void anUndoDuringASaveIsNotTakenForSavedWork()
    {
        {
            Workbench bench(plan);
            bench.draw("b");
            STALL_OR_SKIP(slow, plan);
            bench.session.save();
            bench.editor.undo();
            QCOMPARE(journals().size(), 1);
        }
        QCOMPARE(idsInFile(plan), "a b");
        QCOMPARE(Workbench(plan).ids(), "a");
    }

    void anUndoDuringASaveThatIsCancelledLeavesNothing()
    {
        Workbench bench(plan);
        bench.draw("b");
        STALL_OR_SKIP(slow, plan);
        bench.session.save();
        bench.editor.undo();
        QTRY_VERIFY(!bench.notice(Topic::Progress).empty());
        bench.click("Cancel");
        slow.release();
        bench.session.waitUntilIdle();
        QCOMPARE(journals(), QStringList());
    }

    void workComesBackEvenIfItsFileNoLongerOpens()
    {
        Workbench(plan).draw("b");
        writeTo(plan, "<<<<<<< HEAD");
        QCOMPARE(Workbench(plan).ids(), "a b");
        QVERIFY(QFile::remove(plan));
        QCOMPARE(Session::abandonedFiles(), std::vector<FilePath>{plan});
        QCOMPARE(Workbench(plan).ids(), "a b");
    }

    void recoveredWorkOnAnImportedFileStillSparesIt()
    {
        exportDiagram(readNative(diagramOf({"a"})).document, path("theirs.drawio"));
        Workbench(path("theirs.drawio")).draw("b");
        Workbench bench(path("theirs.drawio"));
        answers = {"theirs"};
        bench.save();
        QCOMPARE(idsInFile(path("theirs.nearside.json")), "a b");
        QCOMPARE(idsInFile(path("theirs.drawio")), "a");
    }

    void twoEditorsOfOneFileEachGetTheirWorkBack()
    {
        {
            Workbench first(plan);
            first.draw("first");
            first.session.waitUntilIdle();
            Workbench second(plan);
            QCOMPARE(second.ids(), "a");
            second.draw("second");
        }
        QCOMPARE(Session::abandonedFiles(), (std::vector<FilePath>{plan, plan}));
        const Workbench newer(plan);
        const Workbench older(plan);
        QCOMPARE((QSet{newer.ids(), older.ids()}), (QSet<QString>{"a first", "a second"}));
    }

    void workThatWasNotLetInStaysForLater()
    {
        Workbench(plan).draw("b");
        Workbench busy;
        busy.draw("other");
        answers = {"Cancel"};
        busy.open(plan);
        QCOMPARE(busy.ids(), "other");
        QCOMPARE(Workbench(plan).ids(), "a b");
    }

    void damagedWorkIsToldOfAndTheFileOpens()
    {
        Workbench(plan).draw("b");
        writeTo(stateFolder() + "/nearside/" + journals().value(0) + "/base.nearside.json", "");
        const Workbench bench(plan);
        QCOMPARE(bench.ids(), "a");
        VERIFY_CONTAINS(bench.notice(Topic::Failure), "set aside. " + stateFolder().toStdString());
    }

    void theUserIsWarnedWhenNoJournalCanBeKept()
    {
        writeTo(stateFolder(), "a file in the way");
        Workbench bench(plan);
        bench.draw("b");
        QTRY_VERIFY(bench.notice(Topic::Journal).starts_with("Your edits would not survive a crash"));
        bench.save();
        QCOMPARE(idsInFile(plan), "a b");
        QCOMPARE(bench.notice(Topic::Journal), "");
    }

    void theJournalResumesWhenThereIsRoomAgain()
    {
        {
            Workbench bench(plan);
            bench.draw("b");
            bench.session.waitUntilIdle();
            {
                const FileSizeCap full(50);
                bench.draw("c");
                std::ignore = bench.comesToSay(Topic::Journal, "File too large");
            }
            VERIFY_CONTAINS(bench.notice(Topic::Journal), "File too large");
            QTRY_COMPARE_WITH_TIMEOUT(bench.notice(Topic::Journal), "", 30'000);
            QCOMPARE(journals().size(), 1);
            bench.draw("d");
        }
        const Workbench bench(plan);
        QCOMPARE(bench.ids(), "a b c d");
        QCOMPARE(bench.notice(Topic::Recovery), "Your unsaved work has been recovered.");
    }

    void aJournalThatIsDeletedIsWrittenAgain()
    {
        Workbench bench(plan);
        bench.draw("b");
        bench.session.waitUntilIdle();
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
            std::optional<Workbench> bench(std::in_place, plan);
            if (drewBefore)
                bench->draw("b");
            bench->session.waitUntilIdle();
            const FileSizeCap full(1000);
            bench->draw(std::string(2000, 'c'));
            bench.reset();
        }
        const Workbench bench(plan);
        QTEST(bench.ids(), "ids");
        VERIFY_CONTAINS(bench.notice(Topic::Recovery), notice.toStdString());
    }
};
NEARSIDE_TEST(CrashTest)

#include "crash_test.moc"
