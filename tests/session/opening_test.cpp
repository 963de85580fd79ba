#include "tests/session/workbench.h"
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
        Workbench bench;
        QVERIFY(bench.session.isPristine());
        QCOMPARE(bench.session.displayName(), "Untitled");
        bench.open(plan);
        QCOMPARE(bench.ids(), "a");
        QCOMPARE(bench.session.displayName(), "plan.nearside.json");
        QVERIFY(!bench.editor.isModified() && !bench.session.isPristine());
        QVERIFY(bench.session.noticeBar()->isHidden());
    }

    void theDialogGivesTheChosenFile()
    {
        const Workbench bench(plan);
        writeTo(path("other"), diagramOf({"b"}));
        answers = {"other"};
        QCOMPARE(bench.session.askFilesToOpen(), std::vector<FilePath>{path("other")});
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
        Workbench bench(plan);
        bench.draw("b");
        bench.open(path("bad"));
        VERIFY_CONTAINS(bench.notice(Topic::Failure), path("bad: " + message).toStdString());
        QCOMPARE(bench.ids(), "a b");
        QCOMPARE(bench.session.path().shown(), plan);
        QVERIFY(bench.editor.isModified());
    }

    void repairsAreListed()
    {
        writeTo(plan, QByteArray::fromStdString(diagramOf({"a", "b"})).replace("\"b\"", "\"a\"").toStdString());
        VERIFY_CONTAINS(Workbench(plan).notice(Topic::Notes), "repeated id");
    }

    void anImportGetsOneSummaryWithCounts()
    {
        std::string cells = "<mxCell id='0'/><mxCell id='1' parent='0'/>";
        for (const std::string id : {"a", "b", "c"})
            cells += "<mxCell id='" + id + "' style='shape=mxgraph.unheard.of' vertex='1' parent='1'>" +
                     "<mxGeometry width='80' height='60' as='geometry'/></mxCell>";
        writeTo(path("net.drawio"), "<mxGraphModel><root>" + cells + "</root></mxGraphModel>");
        Workbench bench(path("net.drawio"));
        const QStringList summary = QString::fromStdString(bench.notice(Topic::Notes)).split('\n');
        QCOMPARE(summary.size(), 2);
        VERIFY_CONTAINS(summary[1].toStdString(), "as boxes: 3 (");
        for (const auto* label : bench.window.findChildren<QLabel*>())
            QVERIFY(label->isVisibleTo(&bench.window));
        bench.open(plan);
        QVERIFY(bench.session.noticeBar()->isHidden());
    }

    void aLongSummaryIsFolded()
    {
        Notes notes;
        for (const char* kind : {"One", "Two", "Three", "Four"})
            notes.add(kind);
        Workbench bench;
        bench.session.showNotes(notes);
        const QLabel* details = bench.window.findChildren<QLabel*>().back();
        QVERIFY(details->text().endsWith("Four: 1") && details->isHidden());
        bench.click("Details");
        QVERIFY(!details->isHidden());
    }

    void aFileOfVersion1OpensAndSavesUnchanged()
    {
        const std::string kept = contentsOf(sourcePath("tests/files/fixtures/version-1.nearside.json"));
        writeTo(plan, kept);
        Workbench bench(plan);
        QVERIFY(bench.session.noticeBar()->isHidden());
        answers = {"copy"};
        bench.saveAs();
        QCOMPARE(contentsOf(path("copy.nearside.json")), kept);
    }

    void unsavedWorkIsNotReplacedUnasked()
    {
        writeTo(path("other"), diagramOf({"z"}));
        Workbench bench(plan);
        bench.draw("b");
        answers = {"Cancel"};
        bench.open(path("other"));
        QCOMPARE(bench.ids(), "a b");
        answers = {"Save"};
        bench.open(path("other"));
        QCOMPARE(bench.ids(), "z");
        QCOMPARE(idsInFile(plan), "a b");
    }

    void aNewNameOfOursStartsADiagramThatIsSavedThere()
    {
        Workbench bench;
        bench.session.openOrCreate(path("new.nearside.json"));
        bench.session.waitUntilIdle();
        QVERIFY(!QFile::exists(path("new.nearside.json")));
        bench.draw("b");
        bench.save();
        QCOMPARE(idsInFile(path("new.nearside.json")), "b");
    }

    void anyOtherMissingFileIsAnError()
    {
        Workbench bench;
        bench.session.openOrCreate(path("typo.drawio"));
        bench.session.waitUntilIdle();
        VERIFY_CONTAINS(bench.notice(Topic::Failure), "typo.drawio: cannot be read: No such file");
        QVERIFY(bench.session.isPristine());
    }

    void aPipeOpensAsAnUntitledDiagram()
    {
        std::array<int, 2> ends{};
        const std::string bytes = diagramOf({"piped"});
        QVERIFY(::pipe(ends.data()) == 0 && ::write(ends[1], bytes.data(), bytes.size()) == std::ssize(bytes));
        ::close(ends[1]);
        const Workbench bench(QString("/dev/fd/%1").arg(ends[0]));
        ::close(ends[0]);
        QCOMPARE(bench.ids(), "piped");
        QCOMPARE(bench.session.path().shown(), "");
        QVERIFY(bench.editor.isModified());
        QCOMPARE(journals().size(), 1);
    }

    void recentFilesAreTheLastTenEachOnce()
    {
        Workbench bench;
        QStringList expected;
        for (const char name : std::string_view("abcdefghijkl")) {
            expected.prepend(path(QChar(name)));
            writeTo(expected.front(), diagramOf({}));
            bench.open(expected.front());
        }
        bench.open(path("missing"));
        bench.open(expected[3]);
        expected.move(3, 0);
        QCOMPARE(Session::recentFiles(), std::vector<FilePath>(expected.begin(), expected.begin() + 10));
    }

    void aSlowOpeningShowsProgressAndCanBeCancelled()
    {
        Workbench bench;
        QSignalSpy statuses(&bench.session, &Session::status);
        STALL_OR_SKIP(slow, plan);
        bench.session.open(plan);
        QTRY_COMPARE(bench.notice(Topic::Progress), "Opening plan.nearside.json…");
        bench.draw("meanwhile");
        bench.click("Cancel");
        slow.release();
        bench.session.waitUntilIdle();
        QCOMPARE(bench.ids(), "meanwhile");
        QCOMPARE(statuses.value(0).value(0), "Cancelled");
        QVERIFY(bench.session.noticeBar()->isHidden());
    }
};
NEARSIDE_TEST(OpeningTest)

#include "opening_test.moc"
