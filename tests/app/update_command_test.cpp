#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QFile>
#include <QFileInfo>

using namespace nearside::testing;

class UpdateCommandTest : public QObject {
    Q_OBJECT

    Workspace here_;

    Outcome update(const QString& diagram, std::string_view source)
    {
        here_.write("source", source);
        return here_.nearside({"update", diagram, "source"});
    }

private slots:
    void makesADiagramAndThenChangesOnlyWhatItMust_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("a.nearside.json") << "{";
        QTest::newRow("a.nearside.svg") << "<svg";
        QTest::newRow("a.nearside.png") << "PNG";
    }

    void makesADiagramAndThenChangesOnlyWhatItMust()
    {
        QFETCH(QString, start);
        const QString name = QTest::currentDataTag();
        QCOMPARE(update(name, "digraph { a -> b }").out, name.toStdString() + ": made; added 2 nodes and 1 edge\n");
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QFile file(here_.path(name));
        QVERIFY(file.open(QFile::ReadOnly) && file.setFileTime(longAgo, QFile::FileModificationTime));
        VERIFY_CONTAINS(update(name, "digraph { a -> b }").out, "up to date");
        QCOMPARE(QFileInfo(here_.path(name)).lastModified(), longAgo);

        here_.write("twin-" + name, here_.read(name));
        VERIFY_CONTAINS(update(name, "digraph { a [label=A]; a -> c }").out,
                        "added 1 node and 1 edge; changed 1 node; removed 1 node and 1 edge");
        VERIFY_CONTAINS(here_.read(name).substr(0, 100), start.toStdString());
        here_.nearside({"update", "twin-" + name, "source"});
        QVERIFY(here_.read("twin-" + name) == here_.read(name));
    }

    void aBadSourceLeavesTheDiagramAlone()
    {
        update("b.nearside.json", "flowchart TD\nA --> B");
        const std::string before = here_.read("b.nearside.json");
        const Outcome outcome = update("b.nearside.json", "flowchart TD\nA --> B[");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "source: line 2, column");
        QCOMPARE(update("b.nearside.json", "").status, 1);
        QCOMPARE(here_.read("b.nearside.json"), before);
    }

    void anotherFormatIsNeverOverwritten()
    {
        const std::string text = "flowchart TD\nA --> B";
        here_.write("other.mmd", text);
        VERIFY_CONTAINS(update("other.mmd", "flowchart TD\nC").err, "another program's format");
        QCOMPARE(here_.read("other.mmd"), text);
        QCOMPARE(update("new.drawio", text).status, 1);
        QVERIFY(!QFile::exists(here_.path("new.drawio")));
    }
};

NEARSIDE_TEST(UpdateCommandTest)
#include "update_command_test.moc"
