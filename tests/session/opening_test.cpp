#include "tests/session/session_user.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QSignalSpy>

using namespace nearside;
using namespace nearside::testing;

class OpeningTest : public SessionFixture {
    Q_OBJECT

private slots:
    void aFileOpensUnmodifiedUnderItsName()
    {
        SessionUser user;
        QVERIFY(user.session.isPristine());
        QCOMPARE(user.session.displayName(), "Untitled");
        user.open(plan);
        QCOMPARE(user.ids(), "a");
        QCOMPARE(user.session.displayName(), "plan.nearside.json");
        QVERIFY(!user.editor.isModified() && !user.session.isPristine());
        QVERIFY(user.session.noticeBar()->isHidden());
    }

    void theDialogGivesTheChosenFile()
    {
        const SessionUser user(plan);
        writeTo(path("other"), diagramOf({"b"}));
        answers = {"other"};
        QCOMPARE(user.session.askFilesToOpen(), std::vector<FilePath>{path("other")});
    }

    void aBadFileGetsItsPlaceAndCauseAndLeavesTheDiagram_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* name, const std::string& bytes, const QByteArray& message) {
            QTest::newRow(name) << QByteArray::fromStdString(doubleQuoted(bytes)) << message;
        };
        const std::string conflict = "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n";
        const QByteArray markers = "column 1: the file holds git's conflict markers";
        row("a wrong value", "{'format':'nearside',\n'pages':7}", "line 2, column 9: expected a list");
        row("a conflict", "{'format':'nearside','pages':[\n" + conflict + "]}", "line 2, " + markers);
        row("a conflict in draw.io", "<mxfile>\n<diagram>\n" + conflict + "</diagram></mxfile>", "line 3, " + markers);
        row("a conflict in the first line", conflict + "<mxfile/>", "line 1, " + markers);
        row("a conflict in SVG", "<svg>\n" + conflict + "</svg>", "line 2, " + markers);
    }

    void aBadFileGetsItsPlaceAndCauseAndLeavesTheDiagram()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, message);
        writeTo(path("bad"), bytes.toStdString());
        SessionUser user(plan);
        user.draw("b");
        user.open(path("bad"));
        VERIFY_CONTAINS(user.notice(Topic::Failure), path("bad: " + message).toStdString());
        QCOMPARE(user.ids(), "a b");
        QCOMPARE(user.session.path().shown(), plan);
        QVERIFY(user.editor.isModified());
    }

    void repairsAreListed()
    {
        writeTo(plan, QByteArray::fromStdString(diagramOf({"a", "b"})).replace("\"b\"", "\"a\"").toStdString());
        VERIFY_CONTAINS(SessionUser(plan).notice(Topic::Notes), "repeated id");
    }

    void anImportGetsOneSummaryWithCounts()
    {
        std::string cells = "<mxCell id='0'/><mxCell id='1' parent='0'/>";
        for (const std::string id : {"a", "b", "c"})
            cells += "<mxCell id='" + id + "' style='shape=mxgraph.unheard.of' vertex='1' parent='1'>" +
                     "<mxGeometry width='80' height='60' as='geometry'/></mxCell>";
        writeTo(path("net.drawio"), "<mxGraphModel><root>" + cells + "</root></mxGraphModel>");
        SessionUser user(path("net.drawio"));
        const QStringList summary = QString::fromStdString(user.notice(Topic::Notes)).split('\n');
        QCOMPARE(summary.size(), 2);
        VERIFY_CONTAINS(summary[1].toStdString(), "as boxes: 3 (");
        for (const auto* label : user.window.findChildren<QLabel*>())
            QVERIFY(label->isVisibleTo(&user.window));
        user.open(plan);
        QVERIFY(user.session.noticeBar()->isHidden());
    }

    void aLongSummaryIsFolded()
    {
        Notes notes;
        for (const char* kind : {"One", "Two", "Three", "Four"})
            notes.add(kind);
        SessionUser user;
        user.session.showNotes(notes);
        const QLabel* details = user.window.findChildren<QLabel*>().back();
        QVERIFY(details->text().endsWith("Four: 1") && details->isHidden());
        user.click("Details");
        QVERIFY(!details->isHidden());
    }

    void aFileOfVersion1OpensAndSavesUnchanged()
    {
        const std::string kept = contentsOf(sourcePath("tests/files/fixtures/version-1.nearside.json"));
        writeTo(plan, kept);
        SessionUser user(plan);
        QVERIFY(user.session.noticeBar()->isHidden());
        answers = {"copy"};
        user.saveAs();
        QCOMPARE(contentsOf(path("copy.nearside.json")), kept);

        // This end's point had fallen behind the line that it is glued to.
        VERIFY_CONTAINS(kept, R"("along":0.5,"x":240,"y":120})");
        user.draw("more");
        user.save();
        VERIFY_CONTAINS(contentsOf(path("copy.nearside.json")), R"("along":0.5,"x":240,"y":101.733)");
    }

    void unsavedWorkIsNotReplacedUnasked()
    {
        writeTo(path("other"), diagramOf({"z"}));
        SessionUser user(plan);
        user.draw("b");
        answers = {"Cancel"};
        user.open(path("other"));
        QCOMPARE(user.ids(), "a b");
        answers = {"Save"};
        user.open(path("other"));
        QCOMPARE(user.ids(), "z");
        QCOMPARE(idsInFile(plan), "a b");
    }

    void aNewNameOfOursStartsADiagramThatIsSavedThere()
    {
        SessionUser user;
        user.session.openOrCreate(path("new.nearside.json"));
        waitUntilIdle(user.session);
        QVERIFY(!QFile::exists(path("new.nearside.json")));
        user.draw("b");
        user.save();
        QCOMPARE(idsInFile(path("new.nearside.json")), "b");
    }

    void anyOtherMissingFileIsAnError()
    {
        SessionUser user;
        user.session.openOrCreate(path("typo.drawio"));
        waitUntilIdle(user.session);
        VERIFY_CONTAINS(user.notice(Topic::Failure), "typo.drawio: cannot be read: No such file");
        QVERIFY(user.session.isPristine());
    }

    void aPipeOpensAsAnUntitledDiagram()
    {
        std::array<int, 2> ends{};
        const std::string bytes = diagramOf({"piped"});
        QVERIFY(::pipe(ends.data()) == 0 && ::write(ends[1], bytes.data(), bytes.size()) == std::ssize(bytes));
        ::close(ends[1]);
        const SessionUser user(QString("/dev/fd/%1").arg(ends[0]));
        ::close(ends[0]);
        QCOMPARE(user.ids(), "piped");
        QCOMPARE(user.session.path().shown(), "");
        QVERIFY(user.editor.isModified());
        QCOMPARE(journals().size(), 1);
    }

    void recentFilesAreTheLastTenEachOnce()
    {
        SessionUser user;
        QStringList expected;
        for (const char name : std::string_view("abcdefghijkl")) {
            expected.prepend(path(QChar(name)));
            writeTo(expected.front(), diagramOf({}));
            user.open(expected.front());
        }
        user.open(path("missing"));
        user.open(expected[3]);
        expected.move(3, 0);
        QCOMPARE(Session::recentFiles(), std::vector<FilePath>(expected.begin(), expected.begin() + 10));
    }

    void aSlowOpeningShowsProgressAndCanBeCancelled()
    {
        SessionUser user;
        QSignalSpy statuses(&user.session, &Session::status);
        STALL_OR_SKIP(slow, plan);
        user.session.open(plan);
        QTRY_COMPARE(user.notice(Topic::Progress), "Opening plan.nearside.json…");
        user.draw("meanwhile");
        user.click("Cancel");
        slow.release();
        waitUntilIdle(user.session);
        QCOMPARE(user.ids(), "meanwhile");
        QCOMPARE(statuses.value(0).value(0), "Cancelled");
        QVERIFY(user.session.noticeBar()->isHidden());
    }
};
NEARSIDE_TEST(OpeningTest)

#include "opening_test.moc"
