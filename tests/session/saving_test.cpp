#include "core/formats/export.h"
#include "tests/session/session_user.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>

using namespace nearside;
using namespace nearside::testing;

class SavingTest : public SessionFixture {
    Q_OBJECT

    /// The user has the line "b" unsaved, and the file is as it was.
    void verifyNotSaved(const SessionUser& user, const QString& file, std::string_view cause) const
    {
        VERIFY_CONTAINS(user.notice(Topic::Failure), "Not saved. " + plan.toStdString());
        VERIFY_CONTAINS(user.notice(Topic::Failure), cause);
        QCOMPARE(idsInFile(file), "a");
        QCOMPARE(user.ids(), "a b");
        QVERIFY(user.editor.isModified());
    }

private slots:
    void savingOrUndoingClearsTheMark()
    {
        SessionUser user(plan);
        user.draw("b");
        QVERIFY(user.editor.isModified());
        user.editor.undo();
        QVERIFY(!user.editor.isModified());
        user.editor.redo();
        user.save();
        QVERIFY(!user.editor.isModified());
        QCOMPARE(idsInFile(plan), "a b");
        user.editor.undo();
        QVERIFY(user.editor.isModified());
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
        SessionUser first;
        answers = {typed};
        first.save();
        QCOMPARE(asked, QStringList{"Untitled.nearside.json"});
        QCOMPARE(Session::recentFiles(), std::vector<FilePath>{path(written)});

        SessionUser second(path(written));
        second.draw("b");
        second.save();
        QCOMPARE(idsInFile(path(written)), "b");
        VERIFY_CONTAINS(contentsOf(path(written)).substr(0, 4), start.toStdString());
    }

    void saveAsLeavesTheFirstFile()
    {
        SessionUser user(plan);
        user.draw("b");
        answers = {"y"};
        user.saveAs();
        user.draw("c");
        user.save();
        user.open(plan);
        QCOMPARE(user.ids(), "a");
        QCOMPARE(idsInFile(path("y.nearside.json")), "a b c");
    }

    void saveAsAsksAboutTheFileThatItWouldReplace()
    {
        SessionUser user;
        user.draw("b");
        answers = {"plan", "Cancel", "Cancel"};
        user.save();
        QCOMPARE(asked.value(1), "Replace “plan.nearside.json”?");
        QCOMPARE(idsInFile(plan), "a");
        answers = {"plan", "Replace"};
        user.save();
        QCOMPARE(idsInFile(plan), "b");
    }

    void anImportedFileIsNeverOverwritten()
    {
        const std::string foreign = exportBytes(readNative(diagramOf({"a"})).document, *exportFormatFor(".drawio"));
        writeTo(path("theirs.drawio.json"), foreign);
        QVERIFY(QFile::link("theirs.drawio.json", path("link.json")));
        SessionUser user(path("theirs.drawio.json"));
        user.draw("b");
        answers = {"theirs.drawio.json", "OK", "link.json", "OK", "mine"};
        user.save();
        QCOMPARE(asked.value(0), "theirs.nearside.json");
        VERIFY_CONTAINS(asked.value(1).toStdString(), "never overwritten");
        user.draw("c");
        user.save();
        QCOMPARE(contentsOf(path("theirs.drawio.json")), foreign);
        QCOMPARE(idsInFile(path("mine.nearside.json")), "a b c");
    }

    void aLinkAndThePermissionsStay()
    {
        QVERIFY(QFile::setPermissions(plan, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(plan);
        QVERIFY(QFile::link("plan.nearside.json", path("link")));
        SessionUser user(path("link"));
        user.draw("b");
        user.save();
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
        SessionUser user(plan);
        const QStringList ids = user.ids().split(' ');
        Element connector = makeLine("new", {});
        for (const End end : bothEnds)
            connector.edit<LineBody>().setEnd(end, {}, Glue{ids[static_cast<int>(end)].toStdString()});
        user.editor.add("Connect", {connector});
        user.save();

        const QStringList diff = QString::fromStdString(git({"diff", "--unified=0"})).trimmed().split('\n').mid(5);
        QCOMPARE(diff.size(), 3);
        QCOMPARE(diff[1], '+' + diff[0].mid(1) + ',');
        VERIFY_CONTAINS(diff[2].toStdString(), "+        {\"id\":\"new\"");
    }

    void aWriteThatStopsShortKeepsBothVersionsAndTheWindow()
    {
        SessionUser user(plan);
        user.draw("b");
        waitUntilIdle(user.session);
        answers = {"Save"};
        QVERIFY(!(FileSizeCap(100), user.session.confirmClose()));
        verifyNotSaved(user, plan, "File too large");
        user.save();
        QCOMPARE(idsInFile(plan), "a b");
        QCOMPARE(user.notice(Topic::Failure), "");
    }

    void aReadOnlyFolderKeepsBothVersions()
    {
        SessionUser user(plan);
        user.draw("b");
        waitUntilIdle(user.session);
        const OrdinaryUser unprivileged({homeFolder(), path(""), plan});
        QVERIFY(QFile::setPermissions(path(""), QFile::ReadOwner | QFile::ExeOwner));
        user.save();
        QVERIFY(QFile::setPermissions(path(""), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        verifyNotSaved(user, plan, "/drawings is read-only");
    }

    void aVanishedFolderKeepsBothVersionsAndOffersAnotherPlace()
    {
        SessionUser user(plan);
        user.draw("b");
        QVERIFY(QDir(homeFolder()).rename("drawings", "moved"));
        user.save();
        verifyNotSaved(user, homeFolder() + "/moved/plan.nearside.json", "/drawings does not exist");
        answers = {"../elsewhere"};
        user.choose("Save As…");
        QCOMPARE(idsInFile(homeFolder() + "/elsewhere.nearside.json"), "a b");
    }

    void closingAsksOnlyAboutUnsavedWork()
    {
        QVERIFY(SessionUser(plan).session.confirmClose());
        const auto closesAfterDrawing = [this](const Id& id, const QString& answer) {
            SessionUser user(plan);
            user.draw(id);
            answers = {answer};
            return user.session.confirmClose();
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
        SessionUser user(plan);
        user.draw("b");
        STALL_OR_SKIP(slow, plan);
        user.session.save();
        QVERIFY(user.editor.isModified());
        QTimer::singleShot(0, &user.window, [&] { slow.release(); });
        QVERIFY(user.session.confirmClose());
        QCOMPARE(idsInFile(plan), "a b");
    }

    void editsMadeDuringASaveStayUnsavedAndSafe()
    {
        {
            SessionUser user(plan);
            user.draw("b");
            STALL_OR_SKIP(slow, plan);
            user.session.save();
            user.draw("c");
            slow.release();
            waitUntilIdle(user.session);
            QCOMPARE(idsInFile(plan), "a b");
            QVERIFY(user.editor.isModified());
        }
        SessionUser user(plan);
        QCOMPARE(user.ids(), "a b c");
        user.save();
        QCOMPARE(idsInFile(plan), "a b c");
    }

    void aCancelledSaveLeavesTheFile()
    {
        SessionUser user(plan);
        user.draw("b");
        STALL_OR_SKIP(slow, plan);
        user.session.save();
        QTRY_COMPARE(user.notice(Topic::Progress), "Saving plan.nearside.json…");
        user.click("Cancel");
        slow.release();
        waitUntilIdle(user.session);
        QCOMPARE(idsInFile(plan), "a");
        QVERIFY(user.editor.isModified());
    }
};
NEARSIDE_TEST(SavingTest)

#include "saving_test.moc"
