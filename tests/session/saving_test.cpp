#include "core/formats/export.h"
#include "tests/session/workbench.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>

using namespace nearside;
using namespace nearside::testing;

class SavingTest : public SessionFixture {
    Q_OBJECT

    /// The bench has the line "b" unsaved, and the file is as it was.
    void verifyNotSaved(const Workbench& bench, const QString& file, std::string_view cause) const
    {
        VERIFY_CONTAINS(bench.notice(Topic::Failure), "Not saved. " + plan.toStdString());
        VERIFY_CONTAINS(bench.notice(Topic::Failure), cause);
        QCOMPARE(idsInFile(file), "a");
        QCOMPARE(bench.ids(), "a b");
        QVERIFY(bench.editor.isModified());
    }

private slots:
    void savingOrUndoingClearsTheMark()
    {
        Workbench bench(plan);
        bench.draw("b");
        QVERIFY(bench.editor.isModified());
        bench.editor.undo();
        QVERIFY(!bench.editor.isModified());
        bench.editor.redo();
        bench.save();
        QVERIFY(!bench.editor.isModified());
        QCOMPARE(idsInFile(plan), "a b");
        bench.editor.undo();
        QVERIFY(bench.editor.isModified());
    }

    void aNewDiagramGetsANameThatReopens_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("start");
        QTest::newRow("no ending") << "v1.2" << "v1.2.nearside.json" << "{";
        QTest::newRow("half an ending") << "x.nearside" << "x.nearside.json" << "{";
        QTest::newRow("JSON") << "x.json" << "x.json" << "{";
        QTest::newRow("SVG") << "x.svg" << "x.nearside.svg" << "<";
        QTest::newRow("PNG") << "x.nearside.png" << "x.nearside.png" << "PNG";
        QTest::newRow("a format that loses") << "x.pdf" << "x.pdf.nearside.json" << "{";
    }

    void aNewDiagramGetsANameThatReopens()
    {
        QFETCH(QString, typed);
        QFETCH(QString, written);
        QFETCH(QString, start);
        Workbench first;
        answers = {typed};
        first.save();
        QCOMPARE(asked, QStringList{"Untitled.nearside.json"});
        QCOMPARE(Session::recentFiles(), std::vector<FilePath>{path(written)});

        Workbench second(path(written));
        second.draw("b");
        second.save();
        QCOMPARE(idsInFile(path(written)), "b");
        VERIFY_CONTAINS(contentsOf(path(written)).substr(0, 4), start.toStdString());
    }

    void saveAsLeavesTheFirstFile()
    {
        Workbench bench(plan);
        bench.draw("b");
        answers = {"y"};
        bench.saveAs();
        bench.draw("c");
        bench.save();
        bench.open(plan);
        QCOMPARE(bench.ids(), "a");
        QCOMPARE(idsInFile(path("y.nearside.json")), "a b c");
    }

    void saveAsAsksAboutTheFileThatItWouldReplace()
    {
        Workbench bench;
        bench.draw("b");
        answers = {"plan", "Cancel", "Cancel"};
        bench.save();
        QCOMPARE(asked.value(1), "Replace “plan.nearside.json”?");
        QCOMPARE(idsInFile(plan), "a");
        answers = {"plan", "Replace"};
        bench.save();
        QCOMPARE(idsInFile(plan), "b");
    }

    void anImportedFileIsNeverOverwritten()
    {
        const std::string foreign = exportBytes(readNative(diagramOf({"a"})).document, *exportFormatFor(".drawio"));
        writeTo(path("theirs.drawio.json"), foreign);
        QVERIFY(QFile::link("theirs.drawio.json", path("link.json")));
        Workbench bench(path("theirs.drawio.json"));
        bench.draw("b");
        answers = {"theirs.drawio.json", "OK", "link.json", "OK", "mine"};
        bench.save();
        QCOMPARE(asked.value(0), "theirs.nearside.json");
        VERIFY_CONTAINS(asked.value(1).toStdString(), "never overwritten");
        bench.draw("c");
        bench.save();
        QCOMPARE(contentsOf(path("theirs.drawio.json")), foreign);
        QCOMPARE(idsInFile(path("mine.nearside.json")), "a b c");
    }

    void aLinkAndThePermissionsStay()
    {
        QVERIFY(QFile::setPermissions(plan, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(plan);
        QVERIFY(QFile::link("plan.nearside.json", path("link")));
        Workbench bench(path("link"));
        bench.draw("b");
        bench.save();
        QVERIFY(QFileInfo(path("link")).isSymLink());
        QCOMPARE(idsInFile(plan), "a b");
        QCOMPARE(QFile::permissions(plan), permissions);
    }

    void aNewConnectorIsOneLineOfTheDiff()
    {
        writeTo(plan, contentsOf(sourcePath("tests/files/fixtures/flowchart.nearside.json")));
        git({"init"});
        git({"add", "."});
        git({"commit", "-m", "Draw"});
        Workbench bench(plan);
        const QStringList ids = bench.ids().split(' ');
        Element connector = makeLine("new", {});
        for (const End end : bothEnds)
            connector.edit<LineBody>().setEnd(end, {}, Glue{ids[static_cast<int>(end)].toStdString()});
        bench.editor.add("Connect", {connector});
        bench.save();

        const QStringList diff = QString::fromStdString(git({"diff", "--unified=0"})).trimmed().split('\n').mid(5);
        QCOMPARE(diff.size(), 3);
        QCOMPARE(diff[1], '+' + diff[0].mid(1) + ',');
        VERIFY_CONTAINS(diff[2].toStdString(), "+        {\"id\":\"new\"");
    }

    void aWriteThatStopsShortKeepsBothVersionsAndTheWindow()
    {
        Workbench bench(plan);
        bench.draw("b");
        bench.session.waitUntilIdle();
        answers = {"Save"};
        QVERIFY(!(FileSizeCap(100), bench.session.confirmClose()));
        verifyNotSaved(bench, plan, "File too large");
        bench.save();
        QCOMPARE(idsInFile(plan), "a b");
        QCOMPARE(bench.notice(Topic::Failure), "");
    }

    void aReadOnlyFolderKeepsBothVersions()
    {
        Workbench bench(plan);
        bench.draw("b");
        bench.session.waitUntilIdle();
        const OrdinaryUser user({homeFolder(), path(""), plan});
        QVERIFY(QFile::setPermissions(path(""), QFile::ReadOwner | QFile::ExeOwner));
        bench.save();
        QVERIFY(QFile::setPermissions(path(""), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        verifyNotSaved(bench, plan, "/drawings is read-only");
    }

    void aVanishedFolderKeepsBothVersionsAndOffersAnotherPlace()
    {
        Workbench bench(plan);
        bench.draw("b");
        QVERIFY(QDir(homeFolder()).rename("drawings", "moved"));
        bench.save();
        verifyNotSaved(bench, homeFolder() + "/moved/plan.nearside.json", "/drawings does not exist");
        answers = {"../elsewhere"};
        bench.choose("Save As…");
        QCOMPARE(idsInFile(homeFolder() + "/elsewhere.nearside.json"), "a b");
    }

    void closingAsksOnlyAboutUnsavedWork()
    {
        QVERIFY(Workbench(plan).session.confirmClose());
        const auto closesAfterDrawing = [this](const Id& id, const QString& answer) {
            Workbench bench(plan);
            bench.draw(id);
            answers = {answer};
            return bench.session.confirmClose();
        };
        QVERIFY(closesAfterDrawing("discarded", "Discard"));
        QVERIFY(closesAfterDrawing("saved", "Save"));
        QVERIFY(Session::abandonedFiles().empty());
        QVERIFY(!closesAfterDrawing("pending", "Cancel"));
        QCOMPARE(asked.value(0), "Save the changes to “plan.nearside.json”?");
        QCOMPARE(idsInFile(plan), "a saved");
    }

    void closingDuringASaveWaitsForIt()
    {
        Workbench bench(plan);
        bench.draw("b");
        STALL_OR_SKIP(slow, plan);
        bench.session.save();
        QVERIFY(bench.editor.isModified());
        QTimer::singleShot(0, &bench.window, [&] { slow.release(); });
        QVERIFY(bench.session.confirmClose());
        QCOMPARE(idsInFile(plan), "a b");
    }

    void editsMadeDuringASaveStayUnsavedAndSafe()
    {
        {
            Workbench bench(plan);
            bench.draw("b");
            STALL_OR_SKIP(slow, plan);
            bench.session.save();
            bench.draw("c");
            slow.release();
            bench.session.waitUntilIdle();
            QCOMPARE(idsInFile(plan), "a b");
            QVERIFY(bench.editor.isModified());
        }
        Workbench bench(plan);
        QCOMPARE(bench.ids(), "a b c");
        bench.save();
        QCOMPARE(idsInFile(plan), "a b c");
    }

    void aCancelledSaveLeavesTheFile()
    {
        Workbench bench(plan);
        bench.draw("b");
        STALL_OR_SKIP(slow, plan);
        bench.session.save();
        QTRY_COMPARE(bench.notice(Topic::Progress), "Saving plan.nearside.json…");
        bench.click("Cancel");
        slow.release();
        bench.session.waitUntilIdle();
        QCOMPARE(idsInFile(plan), "a");
        QVERIFY(bench.editor.isModified());
    }
};
NEARSIDE_TEST(SavingTest)

#include "saving_test.moc"
